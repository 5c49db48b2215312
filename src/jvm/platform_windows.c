#include "jvm/platform.h"

#include "support/system_windows.h"
#include "support/thread.h"

#include "zend_smart_string.h"

#include <io.h>
#include <locale.h>

/* Windows has no signals for the JVM to take, and file names are UTF-16 whatever the locale. */
void jb_platform_shelter_start(void (*create)(void *context), void *context)
{
	char *locale = pestrdup(setlocale(LC_ALL, NULL), true);
	create(context);
	setlocale(LC_ALL, locale);
	free(locale);
}

bool jb_platform_locale_is_bare(void)
{
	return false;
}

size_t jb_platform_stack_limit(void)
{
	return 0;
}

/* Quotes a word as the C runtime unquotes it: backslashes are doubled only in front of a quote. */
static void append_word(smart_string *line, const char *word)
{
	smart_string_appendc(line, '"');
	for (const char *at = word; *at; at++) {
		char following = at[strspn(at, "\\")];
		if (*at == '"' || (*at == '\\' && (following == '"' || following == '\0'))) {
			smart_string_appendc(line, '\\');
		}
		smart_string_appendc(line, *at);
	}
	smart_string_appends(line, "\" ");
}

bool jb_platform_run_program(char *const *arguments, FILE *file)
{
	HANDLE output = (HANDLE) _get_osfhandle(_fileno(file));
	STARTUPINFOA start = {
		.cb = sizeof(start), .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output, .hStdError = output};
	PROCESS_INFORMATION child;
	smart_string line = {0};

	for (char *const *word = arguments; *word; word++) {
		append_word(&line, *word);
	}
	smart_string_0(&line);
	SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
	bool started = CreateProcessA(NULL, line.c, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &start, &child);
	if (started) {
		WaitForSingleObject(child.hProcess, INFINITE);
		CloseHandle(child.hThread);
		CloseHandle(child.hProcess);
	}
	smart_string_free(&line);
	return started;
}

/* Windows ends every other thread before it runs a library's destructors. */
void jb_platform_on_process_exit(void (*handler)(void))
{
}

typedef struct known_module {
	struct known_module *next;
	HMODULE module;
	char path[MAXPATHLEN];
} known_module;

static const char *module_path(HMODULE module)
{
	static jb_mutex mutex = JB_MUTEX_INITIALIZER;
	static known_module *modules;

	jb_mutex_lock(&mutex);
	known_module *known = modules;
	while (known && known->module != module) {
		known = known->next;
	}
	if (!known) {
		jb_wide_path wide = {0};
		known = pemalloc(sizeof(*known), true);
		*known = (known_module){.next = modules, .module = module};
		GetModuleFileNameW(module, wide.text, JB_COUNT(wide.text));
		WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, known->path, sizeof(known->path) - 1, NULL, NULL);
		modules = known;
	}
	jb_mutex_unlock(&mutex);
	return known->path;
}

/* A module's handle is the address of its image, in which all else is found by offset. */
static const char *exported_name(HMODULE module, const char *address)
{
	const char *image = (const char *) module;
	const IMAGE_NT_HEADERS *headers = (const void *) (image + ((const IMAGE_DOS_HEADER *) image)->e_lfanew);
	DWORD offset = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress;
	if (offset == 0) {
		return NULL;
	}

	const IMAGE_EXPORT_DIRECTORY *exports = (const void *) (image + offset);
	const DWORD *functions = (const void *) (image + exports->AddressOfFunctions);
	const DWORD *names = (const void *) (image + exports->AddressOfNames);
	const WORD *ordinals = (const void *) (image + exports->AddressOfNameOrdinals);
	for (DWORD i = 0; i < exports->NumberOfNames; i++) {
		if (image + functions[ordinals[i]] == address) {
			return image + names[i];
		}
	}
	return NULL;
}

bool jb_platform_locate_code(void *address, const char **library, const char **symbol)
{
	HMODULE module;

	if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, address, &module)) {
		return false;
	}
	*library = module_path(module);
	*symbol = exported_name(module, address);
	return true;
}

#include "support/shared_library.h"

#include "support/system/common_windows.h"
#include "support/thread.h"

#include "win32/winutil.h"

/* Windows binds each symbol to the library that the linker found it in, so there is no order to choose. */
void *jb_shared_library_open_global(const char *path, char *reason, size_t reason_size)
{
	jb_wide_path wide;
	HMODULE library = NULL;
	DWORD error_mode;

	/* A missing dependency is to be an error, not a dialog box. Dependencies are sought beside the library. */
	SetThreadErrorMode(SEM_FAILCRITICALERRORS, &error_mode);
	if (jb_wide_path_from(&wide, path)) {
		library = LoadLibraryExW(wide.text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
	}
	if (!library) {
		char *message = php_win32_error_to_msg((HRESULT) GetLastError());
		strlcpy(reason, message, reason_size);
		php_win32_error_msg_free(message);
	}
	SetThreadErrorMode(error_mode, NULL);
	return library;
}

void *jb_shared_library_open_with(const char *path, const jb_shared_symbol *provided, char *reason, size_t reason_size)
{
	return jb_shared_library_open_global(path, reason, reason_size);
}

void *jb_shared_library_symbol(void *library, const char *name)
{
	return (void *) GetProcAddress(library, name);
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

bool jb_shared_library_locate(void *address, const char **library, const char **symbol)
{
	HMODULE module;

	if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, address, &module)) {
		return false;
	}
	*library = module_path(module);
	*symbol = exported_name(module, address);
	return true;
}

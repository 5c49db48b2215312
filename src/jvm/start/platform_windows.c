#include "jvm/start/platform.h"

#include "support/zend.h"

#include "zend_smart_string.h"

#include <io.h>

/* Windows has no signals for the JVM to take, and file names are UTF-16 whatever the locale. */
void jb_platform_shelter_start(void (*create)(void *context), void *context)
{
	create(context);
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

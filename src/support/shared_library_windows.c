#include "support/shared_library.h"

#include "support/system_windows.h"

#include "win32/winutil.h"

void *jb_shared_library_open(const char *path, char *reason, size_t reason_size)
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

void *jb_shared_library_symbol(void *library, const char *name)
{
	return (void *) GetProcAddress(library, name);
}

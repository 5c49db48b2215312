#include "support/shared_library.h"

#include "support/system_windows.h"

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

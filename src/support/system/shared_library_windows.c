#include "support/shared_library.h"

#include "support/system/common_windows.h"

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

void *jb_shared_library_open_with(
	const char *path, const jb_shared_symbol *provided, jb_binding_time binding, char *reason, size_t reason_size)
{
	return jb_shared_library_open_global(path, reason, reason_size);
}

void *jb_shared_library_symbol(void *library, const char *name)
{
	return (void *) GetProcAddress(library, name);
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

bool jb_shared_library_locate(void *address, char *path, size_t path_size, const char **symbol)
{
	HMODULE module;
	jb_wide_path wide = {0};

	if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, address, &module)) {
		return false;
	}
	GetModuleFileNameW(module, wide.text, JB_COUNT(wide.text));
	*symbol = exported_name(module, address);
	return WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, path, (int) path_size, NULL, NULL) > 0;
}

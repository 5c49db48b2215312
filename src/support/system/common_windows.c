#include "support/system/common_windows.h"

#include "win32/winutil.h"

bool jb_wide_path_from(jb_wide_path *wide, const char *path)
{
	if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->text, JB_COUNT(wide->text))) {
		return false;
	}
	for (wchar_t *slash = wcschr(wide->text, L'/'); slash; slash = wcschr(slash, L'/')) {
		*slash = L'\\';
	}
	return true;
}

HANDLE jb_windows_open(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
	jb_wide_path wide;
	if (!jb_wide_path_from(&wide, path)) {
		return INVALID_HANDLE_VALUE;
	}
	return CreateFileW(wide.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
		flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool jb_windows_set_errno(void)
{
	errno = php_win32_code_to_errno(GetLastError());
	return false;
}

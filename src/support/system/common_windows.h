/* What the files for Windows share. Paths are UTF-8 everywhere else in the module. */

#ifndef JB_SUPPORT_SYSTEM_COMMON_WINDOWS_H
#define JB_SUPPORT_SYSTEM_COMMON_WINDOWS_H

#include "support/zend.h"

typedef struct {
	wchar_t text[MAXPATHLEN];
} jb_wide_path;

/* Converts a path, and its slashes to backslashes. On failure GetLastError() has the cause. */
bool jb_wide_path_from(jb_wide_path *wide, const char *path);

/* CreateFile, sharing everything. It opens folders too. */
HANDLE jb_windows_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

/* Sets errno from GetLastError(). Always returns false. */
bool jb_windows_set_errno(void);

#endif

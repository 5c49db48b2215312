#include "support/private_folder.h"

#include "support/system/common_windows.h"

#include <aclapi.h>
#include <sddl.h>

/* Inherits nothing, and gives all access to the owner alone, on the folder and on what it holds. */
#define OWNER_ONLY L"D:P(A;OICI;FA;;;OW)"

/* Whom the files that this process makes belong to. */
typedef union {
	TOKEN_OWNER token;
	char room[sizeof(TOKEN_OWNER) + SECURITY_MAX_SID_SIZE];
} process_owner;

static bool find_owner(process_owner *owner)
{
	HANDLE token;
	DWORD length;
	if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
		return false;
	}
	bool found = GetTokenInformation(token, TokenOwner, owner, sizeof(*owner), &length);
	CloseHandle(token);
	return found;
}

void jb_private_folder_name(const char *temporary_folder, char *path, size_t size)
{
	process_owner owner;
	char *name = NULL;
	bool named = find_owner(&owner) && ConvertSidToStringSidA(owner.token.Owner, &name);
	(void) snprintf(path, size, "%s/jnibridge-%s", temporary_folder, named ? name : "user");
	LocalFree(name);
}

static bool make_folder(const jb_wide_path *path)
{
	SECURITY_ATTRIBUTES security = {.nLength = sizeof(security)};
	if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(
			OWNER_ONLY, SDDL_REVISION_1, &security.lpSecurityDescriptor, NULL)) {
		return jb_windows_set_errno();
	}
	bool made =
		CreateDirectoryW(path->text, &security) || GetLastError() == ERROR_ALREADY_EXISTS || jb_windows_set_errno();
	LocalFree(security.lpSecurityDescriptor);
	return made;
}

static bool admits_only_its_owner(ACL *access)
{
	ACCESS_ALLOWED_ACE *entry;
	return access && access->AceCount == 1 && GetAce(access, 0, (void **) &entry)
		&& IsWellKnownSid(&entry->SidStart, WinCreatorOwnerRightsSid);
}

static const char *check_security(jb_wide_path *path)
{
	process_owner process;
	PSID owner;
	ACL *access;
	PSECURITY_DESCRIPTOR descriptor;

	if (!find_owner(&process)
		|| GetNamedSecurityInfoW(path->text, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
			   &owner, NULL, &access, NULL, &descriptor)
			!= ERROR_SUCCESS) {
		return "its owner cannot be found";
	}
	const char *fault = NULL;
	if (!EqualSid(owner, process.token.Owner)) {
		fault = "it belongs to another user";
	} else if (!admits_only_its_owner(access)) {
		fault = "other users have access to it";
	}
	LocalFree(descriptor);
	return fault;
}

const char *jb_private_folder_ensure(const char *path)
{
	jb_wide_path wide;
	if (!jb_wide_path_from(&wide, path)) {
		return strerror(ENAMETOOLONG);
	}
	if (!make_folder(&wide)) {
		return strerror(errno);
	}
	DWORD kind = GetFileAttributesW(wide.text) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
	return kind == FILE_ATTRIBUTE_DIRECTORY ? check_security(&wide) : "it is a link or a file, not a folder";
}

#include "runtime/jni/library_owner.h"
#include "support/file.h"
#include "support/thread.h"

typedef struct claim {
	jb_file_identity file;
	jb_library_owner owner;
	struct claim *next;
} claim;

static jb_mutex mutex = JB_MUTEX_INITIALIZER;
static claim *claims;

bool jb_library_claim(const char *path, jb_library_owner owner, jb_error *error)
{
	jb_file_identity file;

	if (jb_file_identify(path, &file) != JB_FILE_REGULAR) {
		return true;
	}

	jb_mutex_lock(&mutex);
	claim *found = claims;
	while (found && (found->file.device != file.device || found->file.number != file.number)) {
		found = found->next;
	}
	if (!found) {
		found = pemalloc(sizeof(claim), true);
		*found = (claim){file, owner, claims};
		claims = found;
	}
	jb_mutex_unlock(&mutex);

	return found->owner == owner
		|| jb_fail(error, JB_ERROR_LINK,
			"Cannot load %s: %s has loaded it, and one file cannot serve both runtimes; give one of them a copy", path,
			found->owner == JB_OWNER_JVM ? "the embedded JVM" : "jnibridge_load_library()");
}

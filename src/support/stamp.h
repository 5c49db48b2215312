/* Tells whether a file has been replaced or written to. Nothing here uses PHP's caches, which outlast a deploy. */

#ifndef JB_SUPPORT_STAMP_H
#define JB_SUPPORT_STAMP_H

#include "support/zend.h"

#include "support/thread.h"

/* Times are in nanoseconds since 1970. */
typedef struct {
	uint64_t device;
	uint64_t inode;
	uint64_t size;
	int64_t modified;
	int64_t changed; /* no tool can set this one back, and a rename or a chmod moves it too */
	bool is_file;
	bool is_folder;
} jb_stamp;

/* One stat(). Returns false with errno set. */
bool jb_stamp_take(const char *path, jb_stamp *stamp);

/* Whether a further change is sure to show. File times go up in ticks, so two changes within one look the same. */
bool jb_stamp_is_settled(const jb_stamp *stamp);

static inline bool jb_stamps_share_file(const jb_stamp *one, const jb_stamp *other)
{
	return one->device == other->device && one->inode == other->inode;
}

static inline bool jb_stamps_share_contents(const jb_stamp *one, const jb_stamp *other)
{
	return jb_stamps_share_file(one, other) && one->size == other->size && one->modified == other->modified;
}

static inline bool jb_stamps_equal(const jb_stamp *one, const jb_stamp *other)
{
	return jb_stamps_share_contents(one, other) && one->changed == other->changed;
}

/* Puts the script's working folder in front of a relative path, and resolves nothing. */
bool jb_absolute_path(const char *path, char absolute[MAXPATHLEN]);

/* Resolves every link of an absolute path. */
bool jb_real_path(const char *path, char real[MAXPATHLEN]);

#endif

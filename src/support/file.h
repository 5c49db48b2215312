/* Files and folders, for any thread. Nothing here checks open_basedir, and a failure names the path. */

#ifndef JB_SUPPORT_FILE_H
#define JB_SUPPORT_FILE_H

#include "support/error.h"
#include "support/string_list.h"

typedef enum {
	JB_FILE_MISSING,
	JB_FILE_REGULAR,
	JB_FILE_FOLDER,
	JB_FILE_OTHER,
} jb_file_kind;

/* Follows symbolic links. */
jb_file_kind jb_file_kind_of(const char *path);

/* What two names of one file have in common. */
typedef struct {
	uint64_t device;
	uint64_t number;
} jb_file_identity;

/* Like jb_file_kind_of(). For a missing file it sets errno, and leaves `identity` alone. */
jb_file_kind jb_file_identify(const char *path, jb_file_identity *identity);

/* An open file with no position, so that a forked process can go on using it. */
typedef struct {
	intptr_t handle;
	uint64_t size; /* when it was opened */
} jb_file;

/* Opens a regular file for reading. */
bool jb_file_open(jb_file *file, const char *path, jb_error *error);

/* These move exactly `length` bytes, or return false with errno set. */
bool jb_file_read_at(const jb_file *file, uint64_t offset, void *bytes, size_t length);
bool jb_file_write_at(const jb_file *file, uint64_t offset, const void *bytes, size_t length);

/* For those two, from the file of each system. Returns how many bytes it moved, or -1 with errno set. */
ssize_t jb_file_transfer_part(const jb_file *file, uint64_t offset, char *bytes, size_t length, bool writing);

void jb_file_close(const jb_file *file);

/* Makes a file that must not exist yet, for writing. This and the next three return false with errno set. */
bool jb_file_create(jb_file *file, const char *path, int mode);

/* Empties a file that exists, for writing. */
bool jb_file_open_emptied(jb_file *file, const char *path);

bool jb_file_sync(const jb_file *file);

/* Gives a file a second name, which not every file system can do. */
bool jb_file_link(const char *path, const char *new_name);

/*
 * Gives a new file the owner, group, mode, access list and extended attributes of `model`. Returns false if this user
 * or this system cannot give it them all.
 */
bool jb_file_take_ownership_from(const jb_file *file, const char *model);

/* A whole file in read-only memory, for a reader that touches little of it. */
typedef struct {
	const uint8_t *bytes; /* NULL for an empty file */
	size_t size;
} jb_mapped_file;

/* For a regular file. Returns false with errno set. */
bool jb_file_map(const char *path, jb_mapped_file *mapped);
void jb_file_unmap(const jb_mapped_file *mapped);

/* Adds the names in a folder, in byte order and without `.` and `..`. Returns false with errno set. */
bool jb_folder_list(const char *path, jb_string_list *names);

/* Gets a path below the folder, with `/` between its parts. Returning false ends the walk. */
typedef bool (*jb_folder_visitor)(void *context, const char *relative_path, jb_file_kind kind);

/*
 * Visits everything below a folder, in byte order, a folder before what it holds. Follows symbolic links, except
 * back up. Returns false if the visitor did, or if a folder could not be read.
 */
bool jb_folder_walk(const char *path, jb_folder_visitor visitor, void *context, jb_error *error);

#endif

#include "support/file.h"

#include "main/php_scandir.h"

jb_file_kind jb_file_kind_of(const char *path)
{
	jb_file_identity identity;
	return jb_file_identify(path, &identity);
}

static bool transfer(const jb_file *file, uint64_t offset, char *bytes, size_t length, bool writing)
{
	for (size_t done = 0; done < length;) {
		ssize_t moved = jb_file_transfer_part(file, offset + done, bytes + done, length - done, writing);
		if (moved > 0) {
			done += (size_t) moved;
		} else if (moved == 0) {
			errno = EIO;
			return false;
		} else if (errno != EINTR) {
			return false;
		}
	}
	return true;
}

bool jb_file_read_at(const jb_file *file, uint64_t offset, void *bytes, size_t length)
{
	return transfer(file, offset, bytes, length, false);
}

bool jb_file_write_at(const jb_file *file, uint64_t offset, const void *bytes, size_t length)
{
	return transfer(file, offset, (char *) bytes, length, true);
}

typedef struct {
	char path[MAXPATHLEN];
	size_t root_length;
	jb_folder_visitor visitor;
	void *context;
	jb_error *error;
} folder_walk;

typedef struct ancestor {
	const struct ancestor *parent;
	jb_file_identity identity;
} ancestor;

static int is_child(const struct dirent *entry)
{
	return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int in_byte_order(const struct dirent **one, const struct dirent **other)
{
	return strcmp((*one)->d_name, (*other)->d_name);
}

bool jb_folder_list(const char *path, jb_string_list *names)
{
	struct dirent **children;
	int count = php_scandir(path, &children, is_child, in_byte_order);

	if (count < 0) {
		return false;
	}
	for (int i = 0; i < count; i++) {
		jb_string_list_add(names, children[i]->d_name);
		free(children[i]);
	}
	free((void *) children);
	return true;
}

static bool leads_back_up(const ancestor *folder)
{
	for (const ancestor *above = folder->parent; above; above = above->parent) {
		if (above->identity.number == folder->identity.number && above->identity.device == folder->identity.device) {
			return true;
		}
	}
	return false;
}

static bool walk_folder(folder_walk *walk, const ancestor *folder);

static bool walk_child(folder_walk *walk, const ancestor *folder, const char *name)
{
	size_t length = strlen(walk->path);
	size_t size = strlen(name) + 1;
	if (length + 1 + size > sizeof(walk->path)) {
		return jb_fail(walk->error, JB_ERROR_IO, "Cannot read %s/%s: %s", walk->path, name, strerror(ENAMETOOLONG));
	}
	walk->path[length] = '/';
	memcpy(walk->path + length + 1, name, size);

	ancestor child = {.parent = folder};
	jb_file_kind kind = jb_file_identify(walk->path, &child.identity);
	bool going = true;
	if (kind != JB_FILE_FOLDER || !leads_back_up(&child)) {
		going = walk->visitor(walk->context, walk->path + walk->root_length + 1, kind)
			&& (kind != JB_FILE_FOLDER || walk_folder(walk, &child));
	}
	walk->path[length] = '\0';
	return going;
}

static bool walk_folder(folder_walk *walk, const ancestor *folder)
{
	jb_string_list children = {0};
	bool going = jb_folder_list(walk->path, &children)
		|| jb_fail(walk->error, JB_ERROR_IO, "Cannot read %s: %s", walk->path, strerror(errno));

	for (size_t i = 0; going && i < children.count; i++) {
		going = walk_child(walk, folder, children.items[i]);
	}
	jb_string_list_free(&children);
	return going;
}

bool jb_folder_walk(const char *path, jb_folder_visitor visitor, void *context, jb_error *error)
{
	folder_walk walk = {.root_length = strlen(path), .visitor = visitor, .context = context, .error = error};
	ancestor root = {0};

	if (jb_file_identify(path, &root.identity) == JB_FILE_MISSING) {
		return jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", path, strerror(errno));
	}
	strlcpy(walk.path, path, sizeof(walk.path));
	return walk_folder(&walk, &root);
}

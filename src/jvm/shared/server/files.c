#include "jvm/shared/server/files.h"

#include "jvm/shared/protocol/control.h"
#include "jvm/shared/server/server.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_LOG_MEGABYTES 16

typedef struct {
	const char *ending;
	char name[NAME_MAX];
	ino_t inode;
} own_file;

static int folder;
static own_file log_file = {.ending = JB_LOG_ENDING};
static own_file socket_file = {.ending = JB_SOCKET_ENDING};

/* A successor may come as soon as the socket has gone, so the log goes first. */
static own_file *const files[] = {&log_file, &socket_file};

static ino_t inode_of(const own_file *file)
{
	struct stat status;

	return fstatat(folder, file->name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? status.st_ino : 0;
}

static bool is_own(const own_file *file)
{
	return file->inode && inode_of(file) == file->inode;
}

static void remove_files(void)
{
	for (size_t i = 0; i < JB_COUNT(files); i++) {
		if (is_own(files[i])) {
			unlinkat(folder, files[i]->name, 0);
		}
	}
}

/* The log of a predecessor that has crashed is kept. */
static bool open_log(void)
{
	int log = openat(folder, log_file.name, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW, S_IRUSR | S_IWUSR);

	if (log < 0) {
		return false;
	}
	log_file.inode = inode_of(&log_file);
	return dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0 && close(log) == 0;
}

static int open_socket(void)
{
	struct sockaddr_un address = jb_control_address(folder, socket_file.name);
	int listener = jb_control_socket();

	unlinkat(folder, socket_file.name, 0);
	if (listener < 0 || bind(listener, (struct sockaddr *) &address, sizeof(address)) != 0) {
		return -1;
	}
	socket_file.inode = inode_of(&socket_file);
	return listen(listener, SOMAXCONN) == 0 ? listener : -1;
}

int jb_files_create(jb_error *error)
{
	char *const *orders = jb_server.orders.items;

	for (size_t i = 0; i < JB_COUNT(files); i++) {
		(void) snprintf(files[i]->name, sizeof(files[i]->name), "%s%s", orders[JB_ORDER_NAME], files[i]->ending);
	}
	folder = open(orders[JB_ORDER_FOLDER], O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	int listener = folder >= 0 && open_log() ? open_socket() : -1;
	if (listener < 0) {
		jb_fail(error, JB_ERROR_JNI, "cannot make its files in %s: %s", orders[JB_ORDER_FOLDER], strerror(errno));
		remove_files();
	}
	return listener;
}

bool jb_files_are_in_place(void)
{
	return is_own(&socket_file);
}

void jb_files_move_aside(void)
{
	for (size_t i = 0; i < JB_COUNT(files); i++) {
		own_file moved = *files[i];
		(void) snprintf(moved.name, sizeof(moved.name), "%s-%ld%s", jb_server.orders.items[JB_ORDER_NAME],
			(long) getpid(), moved.ending);
		if (!is_own(files[i])) {
			continue;
		}
		/* A full disk may have no room for a new name. */
		if (renameat(folder, files[i]->name, folder, moved.name) != 0) {
			unlinkat(folder, files[i]->name, 0);
		}
		*files[i] = moved;
	}
}

off_t jb_files_log_size(void)
{
	struct stat status;

	return fstat(STDERR_FILENO, &status) == 0 ? status.st_size : 0;
}

void jb_files_quote_log(off_t start, jb_error *error)
{
	char text[2048];
	ssize_t length = pread(STDERR_FILENO, text, sizeof(text), start);

	if (length > 0) {
		jb_error_append(error, "\nStandard error says: %.*s", (int) length - (text[length - 1] == '\n'), text);
	}
}

void jb_files_trim_log(void)
{
	if (jb_files_log_size() > (off_t) MOST_LOG_MEGABYTES * 1024 * 1024 && ftruncate(STDERR_FILENO, 0) == 0) {
		jb_log("the log had passed %d MB, and has been emptied", MOST_LOG_MEGABYTES);
	}
}

char *jb_files_log_path(void)
{
	return jb_format("%s/%s", jb_server.orders.items[JB_ORDER_FOLDER], log_file.name);
}

void jb_files_remove_and_exit(void)
{
	remove_files();
	/* exit() would destroy what the JVM's threads are using. */
	_exit(EXIT_SUCCESS);
}

#include "jvm/shared/client/folder.h"

#include "java/bytes.h"
#include "jvm/shared/protocol/control.h"
#include "support/file.h"
#include "support/private_folder.h"
#include "support/thread.h"

#include "main/php_open_temporary_file.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/file.h>

/* The lock is held for a few milliseconds, so its holder must have been stopped. */
#define LOCK_SECONDS 10
#define PAUSE_NANOSECONDS 1000000

#define DEATH_MILLISECONDS 2000

bool jb_jvm_folder_open(jb_jvm_folder *folder, jb_error *error)
{
	jb_private_folder_name(php_get_temporary_directory(), folder->path, sizeof(folder->path));

	const char *problem = jb_private_folder_ensure(folder->path);
	if (!problem) {
		strlcat(folder->path, "/jvm", sizeof(folder->path));
		problem = jb_private_folder_ensure(folder->path);
	}
	if (!problem) {
		folder->descriptor = open(folder->path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
		problem = folder->descriptor < 0 ? strerror(errno) : NULL;
	}
	return !problem
		|| jb_fail(error, JB_ERROR_JNI, "Cannot use %s for a shared JVM: %s; sys_temp_dir chooses the place",
			folder->path, problem);
}

/* A child that another thread has forked meanwhile would keep a lock that was only closed. */
void jb_jvm_folder_close(const jb_jvm_folder *folder)
{
	jb_jvm_folder_unlock(folder);
	close(folder->descriptor);
}

bool jb_jvm_folder_lock(const jb_jvm_folder *folder, jb_error *error)
{
	for (int tries = 0; flock(folder->descriptor, LOCK_EX | LOCK_NB) != 0; tries++) {
		if (errno != EWOULDBLOCK || tries == LOCK_SECONDS * 1000) {
			return jb_fail(error, JB_ERROR_JNI, "Cannot lock %s for a shared JVM: %s", folder->path,
				errno == EWOULDBLOCK ? "another process is keeping it locked" : strerror(errno));
		}
		jb_thread_sleep(PAUSE_NANOSECONDS);
	}
	return true;
}

void jb_jvm_folder_unlock(const jb_jvm_folder *folder)
{
	flock(folder->descriptor, LOCK_UN);
}

void jb_jvm_folder_list(const jb_jvm_folder *folder, jb_string_list *names)
{
	jb_string_list files = {0};

	jb_folder_list(folder->path, &files);
	for (size_t i = 0; i < files.count; i++) {
		jb_slice file = jb_slice_of(files.items[i]);
		if (jb_slice_ends_with(file, JB_SLICE(JB_SOCKET_ENDING))) {
			jb_string_list_add_format(names, "%.*s", (int) (file.length - strlen(JB_SOCKET_ENDING)), file.bytes);
		}
	}
	jb_string_list_free(&files);
}

int jb_jvm_folder_connect(const jb_jvm_folder *folder, const char *name, jb_error *error)
{
	char file[NAME_MAX];

	snprintf(file, sizeof(file), "%s" JB_SOCKET_ENDING, name);
	struct sockaddr_un address = jb_control_address(folder->descriptor, file);
	int socket = jb_control_socket();
	const char *problem = NULL;

	if (socket < 0 || connect(socket, (struct sockaddr *) &address, sizeof(address)) != 0) {
		problem = errno == ENOENT || errno == ECONNREFUSED ? "" : strerror(errno);
	} else if (jb_control_peer(socket).uid != geteuid()) {
		problem = "another user's process is listening there";
	}
	if (!problem) {
		return socket;
	}
	if (*problem) {
		jb_fail(error, JB_ERROR_JNI, "Cannot reach a shared JVM at %s/%s: %s", folder->path, file, problem);
	}
	close(socket);
	return -1;
}

bool jb_await_hang_up(int socket, int milliseconds)
{
	struct pollfd watched = {.fd = socket, .events = POLLRDHUP};
	int ready;

	while ((ready = poll(&watched, 1, milliseconds)) < 0 && errno == EINTR) {
	}
	return ready > 0;
}

/* While the socket is open, the process's id cannot have gone to another. */
void jb_kill_jvm(int socket)
{
	pid_t pid = jb_control_peer(socket).pid;

	if (pid > 0 && !jb_await_hang_up(socket, 0) && kill(pid, SIGKILL) == 0) {
		jb_await_hang_up(socket, DEATH_MILLISECONDS);
	}
}

void jb_jvm_folder_clear_away(const jb_jvm_folder *folder, const char *name)
{
	static const char *const endings[] = {JB_LOG_ENDING, JB_SOCKET_ENDING};
	jb_error error = {0};
	int socket = jb_jvm_folder_connect(folder, name, &error);

	for (size_t i = 0; socket < 0 && !error.kind && i < JB_COUNT(endings); i++) {
		char file[NAME_MAX];
		snprintf(file, sizeof(file), "%s%s", name, endings[i]);
		unlinkat(folder->descriptor, file, 0);
	}
	close(socket);
	jb_error_clear(&error);
}

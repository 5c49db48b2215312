#include "jvm/shared/client/launch.h"

#include "jvm/shared/client/selection.h"
#include "jvm/shared/protocol/control.h"
#include "jvm/shared/protocol/texts.h"
#include "jvm/start/options.h"
#include "support/settings.h"

#include "../../../../php_jnibridge.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "generated/server_program.h"

#ifndef MFD_EXEC
#define MFD_EXEC 0x10
#endif

#define REPORT_MILLISECONDS 10000

const char jb_server_version[] = PHP_JNIBRIDGE_VERSION " " SERVER_CHECKSUM;

/* Under the serial collector a compiled `for` loop would hold up a collection, and with it every other request. */
static const char *const defaults[] = {"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"};

/* Takes over a descriptor, and gives one that the child's own cannot replace. */
static int out_of_the_way(int descriptor)
{
	int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, JB_REPORT_DESCRIPTOR + 1);
	int cause = errno;

	close(descriptor);
	errno = cause;
	return moved;
}

/* Linux before 6.3 does not know the flag, and later ones may be set to need it. */
static int file_in_memory(const void *bytes, size_t size)
{
	int file = memfd_create("jnibridge-jvm", MFD_CLOEXEC | MFD_EXEC);

	file = out_of_the_way(file < 0 && errno == EINVAL ? memfd_create("jnibridge-jvm", MFD_CLOEXEC) : file);
	if (file >= 0 && write(file, bytes, size) != (ssize_t) size) {
		close(file);
		return -1;
	}
	return file;
}

/* They are not arguments, since options may hold passwords, and every user can read a process's arguments. */
static int write_orders(const jb_jvm_folder *folder, const char *name)
{
	const jb_addition *jvm = jb_selected_jvm();
	char *given_options = jb_string_list_join(&jb_selected.options, " ");
	jb_string_list orders = {0};
	size_t size;

	jb_string_list_add(&orders, folder->path);
	jb_string_list_add(&orders, name);
	jb_string_list_add_format(&orders, "%" PRIx64, jvm->lineage);
	jb_string_list_add(&orders, jb_selected.home);
	jb_string_list_add_format(&orders, "%o", jb_selected.mask);
	jb_string_list_add(&orders, given_options);
	jb_string_list_add_format(&orders, ZEND_LONG_FMT, MIN(MAX(JB_SETTING(jvm_idle_timeout), 0), INT32_MAX));
	jb_string_list_add(&orders, jb_jvm_options_have_jni_checked(&jb_selected.options) ? "yes" : "");
	jb_string_list_add_format(&orders, "%zu", jvm->path_count);
	jb_string_list_add_all(&orders, &(jb_string_list){jb_selected.paths.items, jvm->path_count});
	for (size_t i = 0; i < JB_COUNT(defaults); i++) {
		jb_string_list_add(&orders, defaults[i]);
	}
	jb_jvm_options_complete(&orders, &jb_selected.options);

	char *bytes = jb_list_pack(&orders, &size);
	int file = file_in_memory(bytes, size);
	free(bytes);
	free(given_options);
	jb_string_list_free(&orders);
	return file;
}

/* Returns an errno, or 0. */
static int spawn(int program, int orders, int report)
{
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, orders, JB_ORDERS_DESCRIPTOR);
	posix_spawn_file_actions_adddup2(&actions, report, JB_REPORT_DESCRIPTOR);
	for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++) {
		posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
	}

	posix_spawnattr_t attributes;
	sigset_t signals;
	posix_spawnattr_init(&attributes);
	sigemptyset(&signals);
	posix_spawnattr_setsigmask(&attributes, &signals);
	sigfillset(&signals);
	posix_spawnattr_setsigdefault(&attributes, &signals);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

	jb_string_list environment = {0};
	jb_string_list_add(&environment, "PATH=/usr/local/bin:/usr/bin:/bin");
	jb_string_list_add_all(&environment, &jb_selected.environment);

	char path[64];
	pid_t child;
	snprintf(path, sizeof(path), "/proc/self/fd/%d", program);
	int failure =
		posix_spawn(&child, path, &actions, &attributes, (char *[]){"jnibridge-jvm", NULL}, environment.items);
	while (!failure && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
	}
	jb_string_list_free(&environment);
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&actions);
	return failure;
}

static bool fail(const char *cause, jb_error *error)
{
	return jb_fail(error, JB_ERROR_JNI, "Cannot start a shared JVM: %s", cause);
}

/* The server says nothing unless it has failed. */
static bool await_report(int report, jb_error *error)
{
	struct pollfd watched = {.fd = report, .events = POLLIN};
	char cause[MAXPATHLEN] = "it does not report";
	int ready;

	while ((ready = poll(&watched, 1, REPORT_MILLISECONDS)) < 0 && errno == EINTR) {
	}
	ssize_t length = ready > 0 ? read(report, cause, sizeof(cause) - 1) : -1;
	if (length > 0) {
		cause[length] = '\0';
	}
	return length == 0 || fail(cause, error);
}

/* Returns once the server listens. The JVM takes longer. */
static bool launch(const jb_jvm_folder *folder, const char *name, jb_error *error)
{
	int program = file_in_memory(server_program, sizeof(server_program));
	int orders = program >= 0 ? write_orders(folder, name) : -1;
	int report[2] = {-1, -1};

	if (orders >= 0 && pipe2(report, O_CLOEXEC) == 0) {
		report[1] = out_of_the_way(report[1]);
	}
	int failure = report[1] >= 0 ? spawn(program, orders, report[1]) : errno;
	close(report[1]);
	close(orders);
	close(program);

	bool is_launched = failure ? fail(strerror(failure), error) : await_report(report[0], error);
	close(report[0]);
	return is_launched;
}

/* One from before a deploy would otherwise keep its locks and its memory until it had been idle for long enough. */
static void retire_predecessors(const jb_jvm_folder *folder, const char *own_name)
{
	jb_string_list names = {0};

	jb_jvm_folder_list(folder, &names);
	for (size_t i = 0; i < names.count; i++) {
		int socket = strcmp(names.items[i], own_name) == 0 ? -1 : jb_jvm_folder_connect(folder, names.items[i], NULL);
		if (socket >= 0) {
			jb_control_send_lineage(socket, jb_selected_jvm()->lineage);
			close(socket);
		}
	}
	jb_string_list_free(&names);
}

jb_jvm_file_name jb_selected_file_name(void)
{
	jb_jvm_file_name name;

	snprintf(name.text, sizeof(name.text), "%016" PRIx64, jb_selected_jvm()->key);
	return name;
}

/* What stands for the last options that were found to be good. A check may take a run of `java`. */
ZEND_TLS uint64_t checked_key;

static bool check_options(jb_error *error)
{
	if (checked_key != jb_selected.runtime.key
		&& !jb_jvm_options_check(&jb_selected.options, jb_selected.home, error)) {
		return false;
	}
	checked_key = jb_selected.runtime.key;
	return true;
}

bool jb_check_selected_options(jb_error *error)
{
	jb_jvm_folder folder;

	if (checked_key != jb_selected.runtime.key && jb_jvm_folder_open(&folder, NULL)) {
		int socket = jb_jvm_folder_connect(&folder, jb_selected_file_name().text, NULL);
		checked_key = socket >= 0 ? jb_selected.runtime.key : checked_key;
		close(socket);
		jb_jvm_folder_close(&folder);
	}
	return check_options(error);
}

int jb_reach_jvm(const jb_jvm_folder *folder, jb_error *error)
{
	const jb_jvm_file_name file = jb_selected_file_name();
	const char *name = file.text;
	int socket = jb_jvm_folder_connect(folder, name, error);

	if (socket >= 0 || error->kind || !check_options(error) || !jb_jvm_folder_lock(folder, error)) {
		return socket;
	}
	socket = jb_jvm_folder_connect(folder, name, error);
	if (socket < 0 && !error->kind && jb_selection_is_current(error) && launch(folder, name, error)) {
		socket = jb_jvm_folder_connect(folder, name, error);
		retire_predecessors(folder, name);
	}
	jb_jvm_folder_unlock(folder);
	return socket;
}

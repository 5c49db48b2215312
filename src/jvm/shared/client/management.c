/* Lists and stops this user's JVMs. */

#include "jvm/shared/client/folder.h"
#include "jvm/shared/client/shared.h"
#include "jvm/shared/protocol/control.h"
#include "jvm/shared/protocol/texts.h"

#include <poll.h>

#define ANSWER_MILLISECONDS 2000

/* Longer than the server gives its requests and its shutdown hooks. */
#define EXIT_MILLISECONDS 45000

/* Returns false if it does not answer. */
static bool ask_for_facts(int socket, jb_string_list *facts)
{
	struct pollfd watched = {.fd = socket, .events = POLLIN};
	char *bytes = pemalloc(JB_MOST_FACT_BYTES, true);
	bool has_answer = jb_control_send(socket, JB_CONTROL_DESCRIBE) && poll(&watched, 1, ANSWER_MILLISECONDS) > 0;
	ssize_t size = has_answer ? recv(socket, bytes, JB_MOST_FACT_BYTES, 0) : 0;

	jb_list_unpack(facts, bytes, MAX(size, 0));
	free(bytes);
	return facts->count >= JB_FACT_COUNT;
}

static void add_number(zval *row, const char *key, const jb_string_list *facts, size_t index)
{
	if (facts) {
		add_assoc_long(row, key, ZEND_STRTOL(facts->items[index], NULL, 10));
	} else {
		add_assoc_null(row, key);
	}
}

/* `facts` is NULL for one that does not answer. */
static void add_row(zval *rows, pid_t pid, const char *log, const jb_string_list *facts)
{
	zval row;
	zval class_path;

	array_init(&row);
	add_assoc_long(&row, "pid", pid);
	add_assoc_string(&row, "state", facts ? facts->items[JB_FACT_STATE] : "silent");
	add_number(&row, "started", facts, JB_FACT_STARTED);
	add_number(&row, "clients", facts, JB_FACT_CLIENTS);
	add_number(&row, "requests", facts, JB_FACT_REQUESTS);
	add_assoc_string(&row, "log", facts ? facts->items[JB_FACT_LOG] : log);
	add_assoc_string(&row, "home", facts ? facts->items[JB_FACT_HOME] : "");
	add_assoc_string(&row, "options", facts ? facts->items[JB_FACT_OPTIONS] : "");
	array_init(&class_path);
	for (size_t i = JB_FACT_COUNT; facts && i < facts->count; i++) {
		add_next_index_string(&class_path, facts->items[i]);
	}
	add_assoc_zval(&row, "classpath", &class_path);
	add_next_index_zval(rows, &row);
}

typedef void (*jvm_visitor)(void *context, const jb_jvm_folder *folder, const char *name, int socket);

/* The socket is -1 for one that has died. The visitor closes any other. */
static bool visit_jvms(jvm_visitor visit, void *context, jb_error *error)
{
	jb_jvm_folder folder;
	jb_string_list names = {0};

	if (!jb_jvm_folder_open(&folder, error)) {
		return false;
	}
	jb_jvm_folder_list(&folder, &names);
	for (size_t i = 0; i < names.count; i++) {
		visit(context, &folder, names.items[i], jb_jvm_folder_connect(&folder, names.items[i], error));
	}
	jb_string_list_free(&names);
	jb_jvm_folder_close(&folder);
	return !error->kind;
}

static void list_one(void *rows, const jb_jvm_folder *folder, const char *name, int socket)
{
	jb_string_list facts = {0};
	bool has_answered = socket >= 0 && ask_for_facts(socket, &facts);

	if (has_answered || (socket >= 0 && !jb_await_hang_up(socket, 0))) {
		char *log = jb_format("%s/%s" JB_LOG_ENDING, folder->path, name);
		add_row(rows, jb_control_peer(socket).pid, log, has_answered ? &facts : NULL);
		free(log);
	}
	jb_string_list_free(&facts);
	close(socket);
}

bool jb_shared_list(zval *rows, jb_error *error)
{
	return visit_jvms(list_one, rows, error);
}

typedef struct {
	zend_long pid; /* or 0 for all */
	int *sockets;
	size_t count;
} stopping;

static void tell_to_stop(void *context, const jb_jvm_folder *folder, const char *name, int socket)
{
	stopping *task = context;
	jb_string_list facts = {0};

	if (socket < 0 || (task->pid && jb_control_peer(socket).pid != task->pid)) {
		close(socket);
		return;
	}
	if (!ask_for_facts(socket, &facts) || !jb_control_send(socket, JB_CONTROL_STOP)) {
		jb_kill_jvm(socket);
	}
	jb_string_list_free(&facts);
	task->sockets = safe_perealloc(task->sockets, task->count + 1, sizeof(int), 0, true);
	task->sockets[task->count++] = socket;
}

static void clear_away(void *unused, const jb_jvm_folder *folder, const char *name, int socket)
{
	if (socket < 0 && jb_jvm_folder_lock(folder, NULL)) {
		jb_jvm_folder_clear_away(folder, name);
		jb_jvm_folder_unlock(folder);
	}
	close(socket);
}

bool jb_shared_stop(zend_long pid, zend_long *count, jb_error *error)
{
	stopping task = {.pid = pid};
	bool has_told = visit_jvms(tell_to_stop, &task, error);

	for (size_t i = 0; i < task.count; i++) {
		if (!jb_await_hang_up(task.sockets[i], EXIT_MILLISECONDS)) {
			jb_kill_jvm(task.sockets[i]);
		}
		close(task.sockets[i]);
	}
	free(task.sockets);
	*count = (zend_long) task.count;
	return has_told && visit_jvms(clear_away, NULL, error);
}

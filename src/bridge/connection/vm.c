#include "bridge/connection/vm.h"

#include "bridge/threads/php_lock.h"
#include "host/host.h"
#include "jvm/jvm.h"

struct jb_vm_table {
	HashTable table;
	struct jb_vm_table *next;
};

/* A worker may serve a few sites, each with a shared JVM of its own. A deploy leaves a connection that none needs. */
#define MOST_KEPT_JVMS 8

/* What is learnt of a class is never freed alone, so after this many that come and go it is all learnt anew. */
#define MOST_UNLOADABLE_CLASSES 5000

/* A deploy may come between choosing a shared JVM and reaching it. */
#define MOST_CHOICES 4

/* The connections to JVMs, the last to be used first. */
ZEND_TLS jb_vm *kept;

static jb_vm *create(jb_vm_kind kind, const jb_runtime *runtime)
{
	jb_vm *vm = pecalloc(1, sizeof(*vm), true);

	vm->connection =
		(jb_connection){.operations = runtime->operations, .runtime = runtime, .must_unlock = &jb_php_lock_is_shared};
	vm->generation = runtime->generation;
	vm->can = runtime->can;
	vm->kind = kind;
	vm->mirrors_by_name = jb_vm_new_table(vm);
	runtime->operations->connect(&vm->connection);
	return vm;
}

bool jb_vm_is_running(jb_vm_kind kind)
{
	return kind == JB_VM_HOSTED ? jb_vm_at(kind) != NULL : jb_jvm_is_running();
}

static void end_request(jb_vm *vm)
{
	jb_connection *connection = &vm->connection;

	if (vm->used) {
		vm->used = false;
		vm->translations = 0;
		jb_error_clear(&connection->failure.error);
		connection->failure.thrown = NULL;
		connection->operations->end_request(connection);
	}
	if (connection->has_passing_names) {
		connection->has_passing_names = false;
		zend_hash_clean(vm->mirrors_by_name);
	}
	connection->thread = NULL;
}

static jb_vm *find_jvm(jb_error *error)
{
	jb_vm **place = &kept;
	jb_jvm_name name;

	if (!jb_jvm_find(&name, error)) {
		return NULL;
	}
	while (*place && ((*place)->connection.runtime != name.runtime || (*place)->identity != name.identity)) {
		place = &(*place)->older;
	}
	jb_vm *vm = *place ? *place : create(JB_VM_JVM, name.runtime);
	*place = vm->older;
	vm->older = kept;
	vm->identity = name.identity;
	vm->used |= name.identity != 0;
	kept = vm;
	return vm;
}

/* The request has no JVM until it has reached one. */
static jb_vm *reach_jvm(jb_error *error)
{
	for (int tries = 1;; tries++) {
		jb_vm *vm = find_jvm(error);
		jb_connections[JB_VM_JVM] = vm ? &vm->connection : NULL;
		if (!vm || jb_vm_has_thread(vm)) {
			return vm;
		}
		*error = vm->connection.failure.error;
		vm->connection.failure.error = (jb_error){0};
		end_request(vm);
		jb_connections[JB_VM_JVM] = NULL;
		if (tries == MOST_CHOICES || !jb_jvm_choose_again()) {
			return NULL;
		}
		jb_error_clear(error);
	}
}

static jb_vm *connect_to(jb_vm_kind kind, jb_error *error)
{
	if (EXPECTED(jb_connections[kind] != NULL)) {
		return jb_vm_at(kind);
	}
	if (kind == JB_VM_JVM) {
		return reach_jvm(error);
	}
	jb_connections[kind] = &create(kind, &jb_host_provider.runtime)->connection;
	return jb_vm_at(kind);
}

jb_vm *jb_vm_try_open(jb_vm_kind kind)
{
	jb_error error = {0};
	jb_vm *vm = connect_to(kind, &error);

	jb_error_clear(&error);
	return vm && jb_vm_try_attach(vm) ? vm : NULL;
}

jb_vm *jb_vm_open(jb_vm_kind kind)
{
	jb_error error = {0};
	jb_vm *vm = connect_to(kind, &error);

	if (UNEXPECTED(!vm)) {
		jb_error_throw(&error);
	}
	return vm && jb_vm_attach(vm) ? vm : NULL;
}

bool jb_vm_attach_thread(jb_vm *vm)
{
	if (!vm->connection.operations->attach(&vm->connection)) {
		return false;
	}
	vm->used = true;
	if (vm->can.prints) {
		/* Printing may run an output handler. */
		jb_php_lock_share();
	}
	return true;
}

bool jb_vm_try_attach(jb_vm *vm)
{
	if (!jb_vm_has_thread(vm)) {
		jb_error_clear(&vm->connection.failure.error);
	}
	return vm->connection.thread != NULL;
}

bool jb_vm_get_ready(jb_vm *vm)
{
	if (!jb_vm_has_thread(vm)) {
		jb_error_throw(&vm->connection.failure.error);
		return false;
	}
	return !jb_alarm_is_ringing() || jb_alarm_answer();
}

HashTable *jb_vm_new_table(jb_vm *vm)
{
	struct jb_vm_table *link = JB_ARENA_NEW(&vm->arena, struct jb_vm_table, 1);

	zend_hash_init(&link->table, 0, NULL, NULL, true);
	link->next = vm->tables;
	vm->tables = link;
	return &link->table;
}

static void destroy(jb_vm *vm)
{
	for (struct jb_vm_table *link = vm->tables; link; link = link->next) {
		zend_hash_destroy(&link->table);
	}
	jb_arena_free(&vm->arena);
	vm->connection.operations->disconnect(&vm->connection);
	free(vm->mirrors);
	free(vm);
}

/* Returns whether it has destroyed any. */
static bool keep_at_most(uint32_t room)
{
	bool has_destroyed = false;

	for (jb_vm **place = &kept; *place;) {
		jb_vm *vm = *place;
		if (room > 0 && vm->unloadable_count < MOST_UNLOADABLE_CLASSES) {
			room--;
			place = &vm->older;
		} else {
			*place = vm->older;
			destroy(vm);
			has_destroyed = true;
		}
	}
	return has_destroyed;
}

bool jb_vm_end_request(void)
{
	if (jb_vm_at(JB_VM_HOSTED)) {
		end_request(jb_vm_at(JB_VM_HOSTED));
	}
	if (kept) {
		end_request(kept);
	}
	jb_connections[JB_VM_JVM] = NULL;
	jb_jvm_close_request();
	return keep_at_most(MOST_KEPT_JVMS);
}

void jb_vm_end_thread(void)
{
	if (jb_vm_at(JB_VM_HOSTED)) {
		destroy(jb_vm_at(JB_VM_HOSTED));
	}
	keep_at_most(0);
	memset(jb_connections, 0, sizeof(jb_connections));
}

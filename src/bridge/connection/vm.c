#include "bridge/connection/vm.h"

#include "bridge/threads/php_lock.h"
#include "host/host.h"
#include "jvm/jvm.h"

struct jb_vm_table {
	HashTable table;
	struct jb_vm_table *next;
};

static const jb_runtime *const runtimes[] = {
	[JB_VM_HOSTED] = &jb_host_provider.runtime,
	[JB_VM_EMBEDDED] = &jb_jvm_provider.runtime,
};

static jb_vm *create(jb_vm_kind kind)
{
	const jb_runtime *runtime = runtimes[kind];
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

jb_vm *jb_vm_connect(jb_vm_kind kind)
{
	if (UNEXPECTED(!jb_connections[kind])) {
		jb_connections[kind] = &create(kind)->connection;
	}
	return jb_vm_at(kind);
}

jb_vm *jb_vm_open(jb_vm_kind kind)
{
	jb_vm *vm = jb_vm_connect(kind);

	return jb_vm_attach(vm) ? vm : NULL;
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

void jb_vm_end_request(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vm_at(kind);
		if (vm && vm->used) {
			vm->used = false;
			vm->translations = 0;
			jb_error_clear(&vm->connection.failure.error);
			vm->connection.failure.thrown = NULL;
			vm->connection.operations->end_request(&vm->connection);
		}
	}
	jb_connections_detach();
}

void jb_vm_end_thread(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vm_at(kind);
		if (!vm) {
			continue;
		}
		for (struct jb_vm_table *link = vm->tables; link; link = link->next) {
			zend_hash_destroy(&link->table);
		}
		jb_arena_free(&vm->arena);
		vm->connection.operations->disconnect(&vm->connection);
		free(vm->mirrors);
		free(vm);
		jb_connections[kind] = NULL;
	}
}

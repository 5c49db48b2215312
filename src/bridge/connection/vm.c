#include "bridge/connection/vm.h"

#include "bridge/wrappers/identities.h"
#include "bridge/threads/php_lock.h"
#include "host/host.h"
#include "jvm/jvm.h"

struct jb_vm_table {
	HashTable table;
	struct jb_vm_table *next;
};

ZEND_EXT_TLS jb_vm *jb_vms[JB_VM_COUNT];

static jb_vm *create(jb_vm_kind kind)
{
	jb_vm *vm = pecalloc(1, sizeof(*vm), true);

	vm->hosted = kind == JB_VM_HOSTED;
	vm->runtime = vm->hosted ? &jb_host_runtime : &jb_jvm_runtime;
	vm->generation = vm->runtime->generation;
	vm->mirrors_by_name = jb_vm_new_table(vm);
	vm->proxy_classes = jb_vm_new_table(vm);
	jb_identities_reset(&vm->wrappers);
	return vm;
}

jb_vm *jb_vm_open(jb_vm_kind kind)
{
	if (UNEXPECTED(!jb_vms[kind])) {
		jb_vms[kind] = create(kind);
	}
	return jb_vm_attach(jb_vms[kind]) ? jb_vms[kind] : NULL;
}

bool jb_vm_try_attach(jb_vm *vm, jb_error *error)
{
	jb_error ignored = {0};

	if (!vm->env) {
		vm->env = vm->runtime->attach(error ? error : &ignored);
		vm->used = vm->used || vm->env;
		jb_error_clear(&ignored);
		if (vm->env && !vm->hosted) {
			/* Java may print, and so run an output handler. */
			jb_php_lock_share();
		}
	}
	return vm->env != NULL;
}

bool jb_vm_get_ready(jb_vm *vm)
{
	jb_error error = {0};

	if (!jb_vm_try_attach(vm, &error)) {
		jb_error_throw(&error);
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

void jb_vm_detach_all(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vms[kind]) {
			jb_vms[kind]->env = NULL;
		}
	}
}

void jb_vm_end_request(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vms[kind];
		if (vm && vm->used) {
			vm->used = false;
			vm->translations = 0;
			vm->runtime->end_request();
			jb_identities_reset(&vm->wrappers);
		}
	}
	jb_vm_detach_all();
}

void jb_vm_end_thread(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vms[kind];
		if (!vm) {
			continue;
		}
		for (struct jb_vm_table *link = vm->tables; link; link = link->next) {
			zend_hash_destroy(&link->table);
		}
		jb_arena_free(&vm->arena);
		free(vm->wrappers.buckets);
		free(vm->mirrors);
		free(vm);
		jb_vms[kind] = NULL;
	}
}

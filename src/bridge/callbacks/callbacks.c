#include "bridge/callbacks/callbacks.h"

#include "bridge/callbacks/jobs.h"
#include "bridge/connection/triggers.h"
#include "bridge/threads/php_lock.h"

typedef struct {
	HashTable lists; /* by id, oldest first */
	HashTable keys[JB_VM_COUNT]; /* to the newest list of each */
	jb_callbacks *recent; /* the last one found, or NULL */
	uint32_t swept_collections[JB_VM_COUNT];
	uint32_t awaiting_count; /* of lists whose owner only a collection frees */
	bool sweeping;
} callback_table;

ZEND_TLS callback_table *table;

static _Atomic jb_callback_id last_id;

static HashTable *keys_of(const jb_vm *vm)
{
	return &table->keys[vm->kind];
}

jb_callbacks *jb_callbacks_with_key(const jb_vm *vm, zend_ulong key)
{
	return table ? zend_hash_index_find_ptr(keys_of(vm), key) : NULL;
}

static void add_key(jb_callbacks *callbacks, zend_ulong key)
{
	callbacks->key = key;
	callbacks->older = jb_callbacks_with_key(callbacks->vm, key);
	if (callbacks->older) {
		callbacks->older->newer = callbacks;
	}
	zend_hash_index_update_ptr(keys_of(callbacks->vm), key, callbacks);
}

void jb_callbacks_drop_key(jb_callbacks *callbacks)
{
	if (!callbacks->key) {
		return;
	}
	if (callbacks->older) {
		callbacks->older->newer = callbacks->newer;
	}
	if (callbacks->newer) {
		callbacks->newer->older = callbacks->older;
	} else if (callbacks->older) {
		zend_hash_index_update_ptr(keys_of(callbacks->vm), callbacks->key, callbacks->older);
	} else {
		zend_hash_index_del(keys_of(callbacks->vm), callbacks->key);
	}
	callbacks->key = 0;
}

static void unpin(jb_callbacks *callbacks)
{
	jb_handle_release(callbacks->vm, callbacks->pin);
	callbacks->pin = NULL;
}

static void unlink_owner(jb_callbacks *callbacks)
{
	jb_callbacks_drop_key(callbacks);
	table->awaiting_count -= callbacks->owner && !callbacks->vm->can.counts_references;
	unpin(callbacks);
	jb_handle_release(callbacks->vm, callbacks->owner);
}

void jb_callbacks_free(jb_callback_id id)
{
	jb_callbacks *callbacks = jb_callbacks_find(id);

	if (!callbacks) {
		return;
	}
	zend_hash_index_del(&table->lists, id);
	table->recent = NULL;
	unlink_owner(callbacks);
	for (uint32_t i = 0; i < callbacks->count; i++) {
		zval_ptr_dtor(&callbacks->items[i].target);
	}
	zval_ptr_dtor(&callbacks->object);
	efree(callbacks);
}

static bool may_have_dropped(jb_vm_kind kind)
{
	const jb_vm *vm = jb_vm_if_attached(kind);

	if (!vm || vm->can.counts_references) {
		return vm != NULL;
	}
	uint32_t swept = table->swept_collections[kind];
	table->swept_collections[kind] = *vm->connection.runtime->collections;
	return table->swept_collections[kind] != swept;
}

/* Freeing runs destructors, which may change the table, so the ids are gathered first. */
void jb_callbacks_sweep(void)
{
	bool is_due = false;

	for (jb_vm_kind kind = 0; table && !table->sweeping && kind < JB_VM_COUNT; kind++) {
		is_due |= may_have_dropped(kind);
	}
	if (!is_due) {
		return;
	}
	jb_callback_id *dropped = safe_emalloc(zend_hash_num_elements(&table->lists), sizeof(*dropped), 0);
	jb_callbacks *callbacks;
	uint32_t count = 0;

	ZEND_HASH_FOREACH_PTR(&table->lists, callbacks) {
		if (!callbacks->owner || !callbacks->vm->connection.thread) {
			continue;
		}
		unpin(callbacks);
		if (jb_is_same(callbacks->vm, callbacks->owner, NULL)) {
			dropped[count++] = callbacks->id;
		}
	}
	ZEND_HASH_FOREACH_END();
	table->sweeping = true;
	for (uint32_t i = 0; i < count; i++) {
		jb_callbacks_free(dropped[i]);
	}
	table->sweeping = false;
	efree(dropped);
}

uint32_t jb_callbacks_count(void)
{
	return table ? zend_hash_num_elements(&table->lists) : 0;
}

bool jb_callbacks_await_collection(void)
{
	return table && table->awaiting_count > 0;
}

void jb_callbacks_visit(void (*visit)(void *context, jb_callbacks *callbacks), void *context)
{
	jb_callbacks *callbacks;

	if (table) {
		ZEND_HASH_FOREACH_PTR(&table->lists, callbacks) {
			visit(context, callbacks);
		}
		ZEND_HASH_FOREACH_END();
	}
}

static void open_table(void)
{
	table = ecalloc(1, sizeof(*table));
	zend_hash_init(&table->lists, 0, NULL, NULL, false);
	zend_hash_real_init_mixed(&table->lists);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		zend_hash_init(&table->keys[kind], 0, NULL, NULL, false);
	}
}

jb_callbacks *jb_callbacks_new(jb_vm *vm, uint32_t count)
{
	jb_connection *connection = &vm->connection;
	bool gives_ids = connection->operations->callback_id != NULL;
	jb_callback_id given = gives_ids ? connection->operations->callback_id(connection) : 0;

	jb_guests_expect();
	if (!table) {
		open_table();
	}
	jb_jobs_note_callbacks();
	jb_triggers_note_callbacks(jb_callbacks_count());

	jb_callbacks *callbacks = ecalloc(1, sizeof(*callbacks) + count * sizeof(jb_callback));
	callbacks->id = given ? given : ++last_id;
	callbacks->losses = gives_ids && !given ? -1 : (int64_t) connection->losses;
	callbacks->vm = vm;
	callbacks->made = jb_load_now();
	callbacks->count = count;
	return zend_hash_index_add_new_ptr(&table->lists, callbacks->id, callbacks);
}

jb_callbacks *jb_callbacks_find(jb_callback_id id)
{
	if (UNEXPECTED(!table)) {
		return NULL;
	}
	if (!table->recent || table->recent->id != id) {
		table->recent = zend_hash_index_find_ptr(&table->lists, id);
	}
	return table->recent;
}

bool jb_callbacks_set_owner(jb_callbacks *callbacks, jb_handle *owner, zend_ulong key)
{
	jb_vm *vm = callbacks->vm;

	if (!JB_ASK(vm, watch, owner, &callbacks->owner)) {
		return false;
	}
	table->awaiting_count += !vm->can.counts_references;
	if (key) {
		callbacks->pin = vm->can.counts_references ? jb_handle_retain(owner) : NULL;
		add_key(callbacks, key);
	}
	return true;
}

jb_handle *jb_callbacks_find_owner(jb_vm *vm, zend_ulong key)
{
	const jb_callbacks *callbacks = jb_callbacks_with_key(vm, key);
	jb_handle *owner;

	if (callbacks && callbacks->pin) {
		return jb_handle_retain(callbacks->pin);
	}
	return callbacks && JB_ASK(vm, revive, callbacks->owner, &owner) ? owner : NULL;
}

static zend_ulong key_of_throwable(jb_vm *vm, jb_handle *throwable)
{
	return JB_KEY_OF_THROWABLE | jb_identity_of(vm, throwable);
}

void jb_callbacks_keep_exception(jb_vm *vm, jb_handle *throwable, zend_object *exception)
{
	jb_callbacks *callbacks = jb_callbacks_new(vm, 1);

	ZVAL_OBJ_COPY(&callbacks->items[0].target, exception);
	if (jb_callbacks_set_owner(callbacks, throwable, 0)) {
		add_key(callbacks, key_of_throwable(vm, throwable));
	}
}

zend_object *jb_callbacks_find_exception(jb_vm *vm, jb_handle *throwable)
{
	const jb_callbacks *callbacks = jb_callbacks_with_key(vm, key_of_throwable(vm, throwable));

	while (callbacks && !jb_is_same(vm, callbacks->owner, throwable)) {
		callbacks = callbacks->older;
	}
	if (!callbacks) {
		return NULL;
	}
	GC_ADDREF(Z_OBJ(callbacks->items[0].target));
	return Z_OBJ(callbacks->items[0].target);
}

void jb_callbacks_close_request(void)
{
	const jb_callbacks *callbacks;

	while (table && zend_hash_num_elements(&table->lists) > 0) {
		ZEND_HASH_REVERSE_FOREACH_PTR(&table->lists, callbacks) {
			jb_callbacks_free(callbacks->id);
			break;
		}
		ZEND_HASH_FOREACH_END();
	}
}

/* Any list that is left was made after the request closed. The engine has already freed its objects. */
void jb_callbacks_end_request(void)
{
	jb_callbacks *callbacks;

	if (!table) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(&table->lists, callbacks) {
		unlink_owner(callbacks);
		efree(callbacks);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(&table->lists);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		zend_hash_destroy(&table->keys[kind]);
	}
	efree(table);
	table = NULL;
}

#include "bridge/callbacks.h"

#include "bridge/exceptions.h"
#include "bridge/interpreter.h"

#define FIRST_SWEEP_COUNT 256
#define LEAST_MEMORY_STEP ((size_t) 4 * 1024 * 1024)

/* With this many lists left after a sweep, Java is asked to collect even though PHP's heap seems small. */
#define CROWDED_COUNT 65536

typedef struct {
	HashTable lists; /* by handle, oldest first */
	HashTable keys[JB_VM_COUNT]; /* to lists */
	jb_callbacks *recent; /* the last one found, or NULL */
	uint32_t sweep_count;
	size_t collect_memory;
	bool sweeping;
} callback_table;

ZEND_TLS callback_table *table;

static _Atomic jb_callback_handle last_handle;
static int (*next_collect_cycles)(void);

static HashTable *keys_of(const jb_vm *vm)
{
	return &table->keys[vm->hosted ? JB_VM_HOSTED : JB_VM_EMBEDDED];
}

static void unpin(jb_callbacks *callbacks)
{
	JNIEnv *env = callbacks->vm->env;

	if (callbacks->pin && env) {
		(*env)->DeleteGlobalRef(env, callbacks->pin);
		callbacks->pin = NULL;
	}
}

static void unlink_owner(jb_callbacks *callbacks)
{
	jb_vm *vm = callbacks->vm;

	if (callbacks->key && zend_hash_index_find_ptr(keys_of(vm), callbacks->key) == callbacks) {
		zend_hash_index_del(keys_of(vm), callbacks->key);
	}
	if (callbacks->owner && jb_vm_try_attach(vm, NULL)) {
		unpin(callbacks);
		(*vm->env)->DeleteWeakGlobalRef(vm->env, callbacks->owner);
	}
}

void jb_callbacks_free(jb_callback_handle handle)
{
	jb_callbacks *callbacks = jb_callbacks_find(handle);

	if (!callbacks) {
		return;
	}
	zend_hash_index_del(&table->lists, handle);
	table->recent = NULL;
	unlink_owner(callbacks);
	for (uint32_t i = 0; i < callbacks->count; i++) {
		zval_ptr_dtor(&callbacks->items[i].target);
	}
	efree(callbacks);
}

static bool is_dropped(const jb_callbacks *callbacks)
{
	JNIEnv *env = callbacks->vm->env;

	return callbacks->owner && env && (*env)->IsSameObject(env, callbacks->owner, NULL);
}

/* Freeing runs destructors, which may change the table, so the handles are gathered first. */
static void sweep(void)
{
	if (!table || table->sweeping) {
		return;
	}
	jb_callback_handle *dropped = safe_emalloc(zend_hash_num_elements(&table->lists), sizeof(*dropped), 0);
	jb_callbacks *callbacks;
	uint32_t count = 0;

	ZEND_HASH_FOREACH_PTR(&table->lists, callbacks) {
		unpin(callbacks);
		if (is_dropped(callbacks)) {
			dropped[count++] = callbacks->handle;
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

static void plan_collection(void)
{
	size_t used = zend_memory_usage(false);
	size_t step = MAX(used / 2, LEAST_MEMORY_STEP);

	if (PG(memory_limit) > 0 && (size_t) PG(memory_limit) > used) {
		step = MIN(step, ((size_t) PG(memory_limit) - used) / 2);
	}
	table->collect_memory = used + step;
}

/* A proxy is tiny to Java, which may see no reason to collect while the closures behind it fill PHP's heap. */
static void make_room(jb_vm *vm)
{
	jvalue nothing;

	if (zend_hash_num_elements(&table->lists) < table->sweep_count
		&& zend_memory_usage(false) < table->collect_memory) {
		return;
	}
	sweep();
	if (zend_memory_usage(false) >= table->collect_memory || zend_hash_num_elements(&table->lists) >= CROWDED_COUNT) {
		if (!EG(exception) && jb_known_call(vm, JB_METHOD_GC, NULL, NULL, &nothing)) {
			sweep();
		}
		plan_collection();
	}
	table->sweep_count = MAX(2 * zend_hash_num_elements(&table->lists), FIRST_SWEEP_COUNT);
}

static int collect_cycles(void)
{
	sweep();
	return next_collect_cycles();
}

void jb_callbacks_startup(void)
{
	next_collect_cycles = gc_collect_cycles;
	gc_collect_cycles = collect_cycles;
}

void jb_callbacks_shutdown(void)
{
	gc_collect_cycles = next_collect_cycles;
}

static void open_table(void)
{
	table = ecalloc(1, sizeof(*table));
	zend_hash_init(&table->lists, 0, NULL, NULL, false);
	zend_hash_real_init_mixed(&table->lists);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		zend_hash_init(&table->keys[kind], 0, NULL, NULL, false);
	}
	table->sweep_count = FIRST_SWEEP_COUNT;
	plan_collection();
}

jb_callbacks *jb_callbacks_new(jb_vm *vm, uint32_t count)
{
	jb_interpreter_share();
	if (!table) {
		open_table();
	}
	make_room(vm);
	if (EG(exception)) {
		return NULL;
	}
	jb_callbacks *callbacks = ecalloc(1, sizeof(*callbacks) + count * sizeof(jb_callback));
	callbacks->handle = ++last_handle;
	callbacks->vm = vm;
	callbacks->count = count;
	return zend_hash_index_add_new_ptr(&table->lists, callbacks->handle, callbacks);
}

jb_callbacks *jb_callbacks_find(jb_callback_handle handle)
{
	if (UNEXPECTED(!table)) {
		return NULL;
	}
	if (!table->recent || table->recent->handle != handle) {
		table->recent = zend_hash_index_find_ptr(&table->lists, handle);
	}
	return table->recent;
}

void jb_callbacks_set_owner(jb_callbacks *callbacks, jobject owner, zend_ulong key)
{
	JNIEnv *env = callbacks->vm->env;

	callbacks->owner = (*env)->NewWeakGlobalRef(env, owner);
	callbacks->key = key;
	if (key) {
		callbacks->pin = callbacks->vm->hosted ? (*env)->NewGlobalRef(env, owner) : NULL;
		zend_hash_index_update_ptr(keys_of(callbacks->vm), key, callbacks);
	}
}

jobject jb_callbacks_find_owner(jb_vm *vm, zend_ulong key)
{
	const jb_callbacks *callbacks = table ? zend_hash_index_find_ptr(keys_of(vm), key) : NULL;

	return callbacks ? (*vm->env)->NewLocalRef(vm->env, callbacks->owner) : NULL;
}

bool jb_callbacks_keep_exception(jb_vm *vm, jthrowable throwable, zend_object *exception)
{
	jb_callbacks *callbacks = jb_callbacks_new(vm, 1);

	if (callbacks) {
		ZVAL_OBJ_COPY(&callbacks->items[0].target, exception);
		jb_callbacks_set_owner(callbacks, throwable, 0);
	}
	return callbacks != NULL;
}

zend_object *jb_callbacks_find_exception(jb_vm *vm, jthrowable throwable)
{
	const jb_callbacks *callbacks;

	if (!table) {
		return NULL;
	}
	ZEND_HASH_REVERSE_FOREACH_PTR(&table->lists, callbacks) {
		bool is_exception =
			callbacks->vm == vm && callbacks->owner && callbacks->count == 1 && !callbacks->items[0].handler;
		if (is_exception && (*vm->env)->IsSameObject(vm->env, callbacks->owner, throwable)) {
			GC_ADDREF(Z_OBJ(callbacks->items[0].target));
			return Z_OBJ(callbacks->items[0].target);
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

void jb_callbacks_close_request(void)
{
	const jb_callbacks *callbacks;

	while (table && zend_hash_num_elements(&table->lists) > 0) {
		ZEND_HASH_REVERSE_FOREACH_PTR(&table->lists, callbacks) {
			jb_callbacks_free(callbacks->handle);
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

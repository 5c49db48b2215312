#include "bridge/memory/auto_close.h"

#include "bridge/calls/calls.h"
#include "bridge/engine/unwinding.h"
#include "bridge/threads/php_lock.h"

#include "zend_exceptions.h"
#include "zend_weakrefs.h"

typedef struct closing {
	jb_dispatch dispatch;
	jb_handle *receiver;
	zend_object *owner;
	zend_ulong number;
	jb_bequest bequest;
	struct closing *earlier; /* of the same owner */
	jb_value arguments[];
} closing;

typedef struct {
	HashTable by_owner; /* a weak map to each owner's latest closing */
	HashTable by_number; /* in the order asked for */
	zend_ulong last_number;
} closing_table;

ZEND_TLS closing_table *table;

static void make_call(void *context)
{
	const closing *call = context;
	jb_vm *vm = call->dispatch.method->type.vm;

	JB_CALL(vm, call->dispatch.target, call->receiver, call->arguments, JB_WANT_NOTHING, &(jb_value){0});
}

/* With no script left to catch it, a failure is a warning, and the other calls still run. */
static void make_call_and_warn(void *context)
{
	make_call(context);
	if (EG(exception) && !zend_is_unwind_exit(EG(exception))) {
		zend_exception_error(EG(exception), E_WARNING);
	}
}

/* Like a destructor, it may run while an exception is on its way, and may throw. */
static void make_call_in_script(closing *call)
{
	zend_execute_data *frame = EG(current_execute_data);

	if (EG(exception) && frame->func && ZEND_USER_CODE(frame->func->type)) {
		zend_rethrow_exception(frame);
	}
	jb_run_beside_exception(make_call, call);
}

static void run(closing *call)
{
	jb_vm *vm = call->dispatch.method->type.vm;

	if (zend_hash_index_del(&table->by_number, call->number) == FAILURE) {
		return;
	}
	bool is_due = jb_revoke(vm, call->bequest);
	if (is_due && EG(current_execute_data)) {
		make_call_in_script(call);
	} else if (is_due) {
		jb_php_run(make_call_and_warn, call, NULL);
		jb_interruption_drop();
	}
	jb_values_release(vm, call->arguments, jb_dispatch_count(&call->dispatch));
	jb_handle_release(vm, call->receiver);
}

static void on_owner_freed(zval *latest)
{
	for (closing *call = Z_PTR_P(latest), *earlier; call; call = earlier) {
		earlier = call->earlier;
		run(call);
		efree(call);
	}
}

static void enlist(closing *call)
{
	if (!table) {
		table = ecalloc(1, sizeof(*table));
		zend_hash_init(&table->by_owner, 0, NULL, on_owner_freed, false);
		zend_hash_init(&table->by_number, 0, NULL, NULL, false);
		zend_hash_real_init_mixed(&table->by_owner);
		zend_hash_real_init_mixed(&table->by_number);
	}
	call->number = ++table->last_number;
	zend_hash_index_add_new_ptr(&table->by_number, call->number, call);

	zval *latest = zend_hash_index_find(&table->by_owner, zend_object_to_weakref_key(call->owner));
	if (latest) {
		call->earlier = Z_PTR_P(latest);
		Z_PTR_P(latest) = call;
	} else {
		zend_weakrefs_hash_add_ptr(&table->by_owner, call->owner, call);
	}
}

/* Has the runtime make its objects of text now, so that bad text is refused now. */
static bool settle(jb_vm *vm, jb_value *argument)
{
	jb_value object;

	if (argument->kind < JB_VALUE_TEXT) {
		return true;
	}
	if (!JB_ASK(vm, convert, argument, JB_WANT_HANDLE, &object)) {
		return false;
	}
	zend_string_release(argument->text);
	argument->kind = JB_VALUE_OBJECT;
	argument->object = object.object;
	return true;
}

void jb_auto_close_add(zend_object *owner, const jb_wrapper *target, zend_string *name, zval *values, uint32_t count)
{
	jb_vm *vm = target->view->vm;
	jb_dispatch dispatch;
	jb_value arguments[JB_MAX_PARAMETERS];

	if (!jb_vm_attach(vm) || !jb_call_dispatch(target->view, name, values, count, &dispatch)
		|| !jb_dispatch_convert(&dispatch, target->handle, values, count, arguments)) {
		return;
	}
	count = jb_dispatch_count(&dispatch);
	bool is_settled = true;
	for (uint32_t i = 0; is_settled && i < count; i++) {
		is_settled = settle(vm, &arguments[i]);
	}
	jb_bequest bequest;
	if (!is_settled || !jb_bequeath(vm, dispatch.target, target->handle, arguments, &bequest)) {
		jb_values_release(vm, arguments, count);
		return;
	}
	closing *call = ecalloc(1, sizeof(*call) + count * sizeof(jb_value));
	call->dispatch = dispatch;
	call->owner = owner;
	call->bequest = bequest;
	call->receiver = jb_handle_retain(target->handle);
	memcpy(call->arguments, arguments, count * sizeof(jb_value));
	enlist(call);
}

static closing *latest_of(zend_object *object)
{
	bool may_own = table && GC_FLAGS(object) & IS_OBJ_WEAKLY_REFERENCED;

	return may_own ? zend_hash_index_find_ptr(&table->by_owner, zend_object_to_weakref_key(object)) : NULL;
}

bool jb_auto_close_is_owner(zend_object *object)
{
	return latest_of(object) != NULL;
}

void jb_auto_close_visit(zend_object *object, void (*visit)(void *context, jb_vm *vm, jb_handle *handle), void *context)
{
	for (closing *call = latest_of(object); call; call = call->earlier) {
		const jb_mirror_member *method = call->dispatch.method;
		if (!zend_hash_index_exists(&table->by_number, call->number)) {
			continue;
		}
		visit(context, method->type.vm, call->receiver);
		for (uint32_t i = 0; i < jb_dispatch_count(&call->dispatch); i++) {
			if (call->arguments[i].kind == JB_VALUE_OBJECT) {
				visit(context, method->type.vm, call->arguments[i].object);
			}
		}
	}
}

void jb_auto_close_now(zend_object *owner)
{
	if (latest_of(owner)) {
		zend_weakrefs_hash_del(&table->by_owner, owner);
	}
}

/* Returns the last entry of a table that is not empty. Deleting trims a table's end, so that is its last slot. */
static const Bucket *last_of(const HashTable *entries)
{
	return &entries->arData[entries->nNumUsed - 1];
}

void jb_auto_close_all(void)
{
	if (!table) {
		return;
	}
	while (zend_hash_num_elements(&table->by_number) > 0) {
		closing *call = Z_PTR(last_of(&table->by_number)->val);
		zend_object *owner = call->owner;
		/* Held, so that a callback cannot free the closing while it runs. */
		GC_ADDREF(owner);
		run(call);
		GC_DELREF(owner);
	}
	while (zend_hash_num_elements(&table->by_owner) > 0) {
		zend_weakrefs_hash_del(&table->by_owner, zend_weakref_key_to_object(last_of(&table->by_owner)->h));
	}
}

void jb_auto_close_end_request(void)
{
	if (table) {
		table->by_owner.pDestructor = NULL;
		zend_hash_destroy(&table->by_owner);
		zend_hash_destroy(&table->by_number);
		efree(table);
		table = NULL;
	}
}

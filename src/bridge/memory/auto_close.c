#include "bridge/memory/auto_close.h"

#include "bridge/calls/calls.h"
#include "bridge/convert/exceptions.h"
#include "bridge/calls/invoke.h"
#include "bridge/convert/to_java.h"

#include "zend_exceptions.h"
#include "zend_weakrefs.h"

typedef struct closing {
	jb_dispatch dispatch;
	jobject receiver; /* global, like each object among the values */
	zend_object *owner;
	zend_ulong number;
	struct closing *earlier; /* of the same owner */
	jvalue values[];
} closing;

typedef struct {
	HashTable by_owner; /* a weak map to each owner's latest closing */
	HashTable by_number; /* in the order asked for */
	zend_ulong last_number;
} closing_table;

ZEND_TLS closing_table *table;

static void invoke(void *context)
{
	const closing *call = context;
	const jb_mirror_member *method = call->dispatch.method;
	jb_vm *vm = method->type.vm;
	jvalue result;

	if (!jb_invoke(vm, call->dispatch.target, call->receiver, call->values, &result)) {
		jb_raise(vm);
	} else if (method->type.type == JB_TYPE_OBJECT || jb_member_is_constructor(method)) {
		jb_vm_delete_local(vm, result.l);
	}
}

/* With no script left to catch it, a failure is a warning, and the other calls still run. */
static void invoke_and_warn(void *context)
{
	invoke(context);
	if (EG(exception) && !zend_is_unwind_exit(EG(exception))) {
		zend_exception_error(EG(exception), E_WARNING);
	}
}

/* Like a destructor, it may run while an exception is on its way, and may throw. */
static void invoke_in_script(closing *call)
{
	zend_execute_data *frame = EG(current_execute_data);

	if (EG(exception) && frame->func && ZEND_USER_CODE(frame->func->type)) {
		zend_rethrow_exception(frame);
	}
	jb_run_beside_exception(invoke, call);
}

static void run(closing *call)
{
	const jb_mirror_member *method = call->dispatch.method;
	jb_vm *vm = method->type.vm;

	/* In a forked child the JVM is gone, and what it held is the parent's to close. */
	if (zend_hash_index_del(&table->by_number, call->number) == FAILURE || !jb_vm_try_attach(vm, NULL)) {
		return;
	}
	if (EG(current_execute_data)) {
		invoke_in_script(call);
	} else {
		jb_php_run(invoke_and_warn, call, 0);
		jb_interruption_drop();
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		if (method->parameters[i].type == JB_TYPE_OBJECT && call->values[i].l) {
			(*vm->env)->DeleteGlobalRef(vm->env, call->values[i].l);
		}
	}
	(*vm->env)->DeleteGlobalRef(vm->env, call->receiver);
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

void jb_auto_close_add(zend_object *owner, const jb_wrapper *target, zend_string *name, zval *values, uint32_t count)
{
	jb_vm *vm = target->view->vm;
	jb_dispatch dispatch;
	jb_arguments arguments;

	if (!jb_vm_attach(vm) || !jb_call_dispatch(target->view, name, values, count, &dispatch)
		|| !jb_arguments_convert(&arguments, dispatch.method, dispatch.spread, values, count)) {
		return;
	}
	JNIEnv *env = vm->env;
	closing *call = ecalloc(1, sizeof(*call) + dispatch.method->parameter_count * sizeof(jvalue));
	call->dispatch = dispatch;
	call->owner = owner;
	call->receiver = (*env)->NewGlobalRef(env, dispatch.holder ? dispatch.holder : target->reference);
	for (uint32_t i = 0; i < dispatch.method->parameter_count; i++) {
		call->values[i] = arguments.values[i];
		if (dispatch.method->parameters[i].type == JB_TYPE_OBJECT && arguments.values[i].l) {
			call->values[i].l = (*env)->NewGlobalRef(env, arguments.values[i].l);
		}
	}
	jb_arguments_release(vm, &arguments);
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

void jb_auto_close_visit(
	zend_object *object, void (*visit)(void *context, jb_vm *vm, jobject *reference), void *context)
{
	for (closing *call = latest_of(object); call; call = call->earlier) {
		const jb_mirror_member *method = call->dispatch.method;
		if (!zend_hash_index_exists(&table->by_number, call->number)) {
			continue;
		}
		visit(context, method->type.vm, &call->receiver);
		for (uint32_t i = 0; i < method->parameter_count; i++) {
			if (method->parameters[i].type == JB_TYPE_OBJECT && call->values[i].l) {
				visit(context, method->type.vm, &call->values[i].l);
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

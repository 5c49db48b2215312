#include "bridge/upcalls/closures.h"

#include "bridge/calls/super_calls.h"
#include "bridge/classes/names.h"
#include "bridge/threads/strands.h"
#include "bridge/upcalls/array_arguments.h"
#include "bridge/convert/fit.h"
#include "bridge/convert/typed_values.h"
#include "bridge/generics/typed_members.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/wrappers/wrappers.h"

#include "zend_interfaces.h"

static zend_never_inline void answer(const jb_callback *callback, jb_upcall *call, zval *returned)
{
	jb_static_type *type = &callback->method->type;
	jb_generic *declared = jb_generic_of(callback->result);
	jb_value result;

	/* As for a void method, what an arrow function happens to return is dropped. */
	if (type->type == JB_TYPE_VOID || (declared && declared->is_void && !(declared->flags & JB_GENERIC_LOOSE))) {
		return;
	}
	if (jb_typed_to_java(
			declared, type, returned, false, &(jb_place){"The result of ", callback->method, NULL}, &result)) {
		JB_ASK(type->vm, answer, call, type->type, &result);
		jb_values_release(type->vm, &result, 1);
	}
}

static zend_always_inline void call_closure(zend_object *closure, zval *values, uint32_t count, zval *returned)
{
	zend_fcall_info call = {.size = sizeof(call), .retval = returned, .params = values, .param_count = count};
	zend_fcall_info_cache cache;

	closure->handlers->get_closure(closure, &cache.called_scope, &cache.function_handler, &cache.object, false);
	cache.calling_scope = cache.called_scope;
	zend_call_function(&call, &cache);
}

static void call_method(const jb_callback *callback, zend_object *object, zval *values, uint32_t count, zval *returned)
{
	zend_function *function = callback->function;
	const char *name = callback->method->name;
	zend_fcall_info call = {
		.size = sizeof(call), .object = object, .retval = returned, .params = values, .param_count = count};

	if (UNEXPECTED(!function)) {
		zend_string *missing = jb_member_display_name(callback->method);
		jb_throw(JB_ERROR_LINK, "%s was called, but %s does not implement it", ZSTR_VAL(missing),
			ZSTR_VAL(object->ce->name));
		zend_string_release(missing);
	} else if (UNEXPECTED(function == object->ce->__call)) {
		ZVAL_STR(&call.function_name, jb_utf8_string(name, strlen(name), false));
		zend_fcall_info_cache cache = {.called_scope = object->ce, .object = object};
		cache.function_handler = zend_get_call_trampoline_func(object->ce, Z_STR(call.function_name), false);
		zend_call_function(&call, &cache);
		zval_ptr_dtor_str(&call.function_name);
	} else {
		zend_fcall_info_cache cache = {.function_handler = function, .called_scope = object->ce};
		cache.object = function->common.fn_flags & ZEND_ACC_STATIC ? NULL : object;
		zend_call_function(&call, &cache);
	}
}

static zend_always_inline bool check_arrays(const jb_callback *callback, const zval *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if (UNEXPECTED(Z_TYPE(values[i]) == IS_OBJECT && Z_OBJCE(values[i]) == jb_java_array_class)
			&& !jb_array_argument_check(callback, i, &values[i])) {
			return false;
		}
	}
	return true;
}

static void call_spreading(
	const jb_callback *callback, zend_object *object, zval *values, uint32_t count, zval *returned)
{
	zval list;

	if (jb_array_argument_spread(values, count, &list)) {
		zval *spread = Z_ARR(list)->arPacked;
		uint32_t spread_count = zend_hash_num_elements(Z_ARR(list));
		if (check_arrays(callback, spread, spread_count)) {
			call_method(callback, object, spread, spread_count, returned);
		}
	}
	zval_ptr_dtor(&list);
}

static zend_never_inline void call_object(
	const jb_callback *callback, const jb_value *arguments, zval *values, uint32_t count, zval *returned)
{
	zend_object *object = Z_OBJ(callback->target);
	jb_overridden_call *current = &jb_strand_activity()->overridden_call;
	const jb_overridden_call outer = *current;

	if (callback->kind == JB_CALLBACK_HEIR) {
		object = Z_TYPE(values[0]) == IS_OBJECT && Z_OBJCE(values[0]) == object->ce ? Z_OBJ(values[0]) : object;
		values++;
		count--;
	}
	jb_overridden_call_note(current, callback->method, object, arguments);
	if (callback->spreads) {
		call_spreading(callback, object, values, count, returned);
	} else if (check_arrays(callback, values, count)) {
		call_method(callback, object, values, count, returned);
	}
	*current = outer;
}

/* The values start with the receiver if the callback's kind takes one. The arguments are what they were made from. */
static zend_always_inline void call_target(
	const jb_callback *callback, const jb_value *arguments, zval *values, uint32_t count, zval *returned)
{
	ZVAL_UNDEF(returned);
	if (callback->kind < JB_CALLBACK_PLAIN) {
		call_object(callback, arguments, values, count, returned);
	} else if (check_arrays(callback, values, count)) {
		call_closure(Z_OBJ(callback->target), values, count, returned);
	}
}

static zend_always_inline bool takes_receiver(const jb_callback *callback)
{
	return callback->kind == JB_CALLBACK_WITH_RECEIVER || callback->kind == JB_CALLBACK_HEIR;
}

/* Takes over the receiver, which is null for a method that is known to be static. */
static void wrap_receiver(const jb_mirror_member *method, const jb_value *receiver, zval *result)
{
	ZVAL_NULL(result);
	if (!receiver->object || (method->flags & JB_MEMBER_EITHER)) {
		jb_wrap_class(method->owner, result);
	}
	const jb_wrapper *class = jb_wrapper_in(result);
	if (!receiver->object || (class && class->handle == receiver->object)) {
		jb_handle_release(method->type.vm, receiver->object);
		return;
	}
	zval_ptr_dtor(result);
	jb_value_to_php(method->type.vm, receiver, result);
}

/* Returns false if it has filled in no `values`. One that cannot be converted is null, with an exception. */
static zend_always_inline bool read_arguments(
	const jb_callback *callback, jb_upcall *call, jb_value *arguments, zval *values)
{
	jb_mirror_member *method = callback->method;
	jb_vm *vm = method->type.vm;
	jb_target *target = jb_member_target(method, JB_USE_VALUES);
	bool has_receiver = takes_receiver(callback);
	bool is_static = (method->flags & (JB_ACC_STATIC | JB_MEMBER_EITHER)) == JB_ACC_STATIC;
	jb_value receiver = JB_NULL_VALUE;

	if (!target
		|| !JB_ASK(vm, read_arguments, call, target, has_receiver && !is_static ? &receiver : NULL, arguments)) {
		return false;
	}
	if (has_receiver) {
		wrap_receiver(method, &receiver, values++);
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_value_to_php(vm, &arguments[i], &values[i]);
		jb_view_declare(method->typed_parameters ? method->typed_parameters[i].type : NULL, &values[i]);
	}
	return true;
}

void jb_closure_serve(const jb_callback *callback, jb_upcall *call)
{
	jb_mirror_member *method = callback->method;
	uint32_t count = method->parameter_count + takes_receiver(callback);
	zval *values = alloca(count * (sizeof(zval) + sizeof(jb_value)));
	zval returned;

	if (!read_arguments(callback, call, (jb_value *) (values + count), values)) {
		return;
	}
	call_target(callback, (jb_value *) (values + count), values, count, &returned);
	method->type.vm->connection.thread = call->thread; /* the closure may have forked, and the call must still return */
	if (jb_fits_as_is(&method->type, &returned)) {
		JB_ASK(method->type.vm, answer, call, method->type.type,
			&(jb_value){.primitive.j = Z_LVAL(returned), .kind = method->type.type});
	} else {
		if (!EG(exception)) {
			answer(callback, call, &returned);
		}
		zval_ptr_dtor(&returned);
	}
	while (count-- > 0) {
		i_zval_ptr_dtor(&values[count]);
	}
}

bool jb_closure_from(zval *callable, const char *subject, zval *closure)
{
	ZVAL_DEREF(callable);
	if (jb_is_closure(callable)) {
		ZVAL_COPY(closure, callable);
		return true;
	}
	if (!zend_is_callable(callable, 0, NULL)) {
		return !EG(exception)
			&& jb_throw(JB_ERROR_TYPE, "%s must be given a callable, not %s", subject, zend_zval_type_name(callable));
	}
	zend_call_method_with_1_params(NULL, zend_ce_closure, NULL, "fromcallable", closure, callable);
	return !EG(exception);
}

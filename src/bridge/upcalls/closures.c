#include "bridge/upcalls/closures.h"

#include "bridge/convert/exceptions.h"
#include "bridge/convert/fit.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/generics/typed_members.h"
#include "bridge/convert/typed_values.h"
#include "bridge/wrappers/wrappers.h"

#include "zend_interfaces.h"

static zend_never_inline void convert_result(const jb_callback *callback, zval *value, jvalue *result)
{
	jb_static_type *type = &callback->method->type;
	jb_generic *declared = jb_generic_of(callback->result);
	jvalue converted;

	/* As for a void method, what an arrow function happens to return is dropped. */
	if (declared && declared->is_void && !(declared->flags & JB_GENERIC_LOOSE)) {
		return;
	}
	jb_hold hold = jb_typed_to_java(
		declared, type, value, false, &(jb_place){"The result of ", callback->method, NULL}, &converted);
	if (hold == JB_HOLD_FAILED) {
		return;
	}
	*result = converted;
	if (type->type == JB_TYPE_OBJECT && converted.l && hold != JB_HOLD_LOCAL) {
		result->l = (*type->vm->env)->NewLocalRef(type->vm->env, converted.l);
		jb_hold_release(type->vm, hold, converted);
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

/* `values` has room for the arguments after its first `count`, and is consumed. */
static zend_always_inline void run_closure(
	const jb_callback *callback, zval *values, uint32_t count, const jvalue *arguments, jvalue *result)
{
	jb_mirror_member *method = callback->method;
	jb_vm *vm = method->type.vm;
	JNIEnv *env = vm->env;
	zval returned;

	for (uint32_t i = 0; i < method->parameter_count && !EG(exception); i++, count++) {
		jb_static_type *type = &method->parameters[i];
		if (type->type == JB_TYPE_OBJECT) {
			jb_object_to_php(type, arguments[i].l, &values[count]);
			jb_view_declare(method->typed_parameters ? method->typed_parameters[i].type : NULL, &values[count]);
		} else {
			jb_primitive_to_php(type->type, arguments[i], &values[count]);
		}
	}
	call_closure(Z_OBJ(callback->target), values, count, &returned);
	vm->env = env; /* the closure may have forked, and the call must still return */
	if (jb_fits_as_is(&method->type, &returned)) {
		result->j = Z_LVAL(returned);
	} else {
		if (!EG(exception) && method->type.type != JB_TYPE_VOID) {
			convert_result(callback, &returned, result);
		}
		zval_ptr_dtor(&returned);
	}
	while (count-- > 0) {
		i_zval_ptr_dtor(&values[count]);
	}
}

void jb_upcall_plain(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	zval values[JB_MAX_PARAMETERS];

	run_closure(callback, values, 0, arguments, result);
}

static bool wrap_receiver(jb_mirror *owner, jobject receiver, jb_view_kind kind, zval *result)
{
	jb_mirror *mirror = jb_static_type_class_of(&owner->type, receiver);

	return mirror && jb_wrap(&mirror->views[kind], receiver, result);
}

static bool is_static_call(const jb_mirror_member *method, jobject receiver)
{
	JNIEnv *env = method->type.vm->env;

	if (method->flags & JB_MEMBER_EITHER) {
		return (*env)->IsSameObject(env, receiver, method->owner->handle);
	}
	return method->flags & JB_ACC_STATIC;
}

void jb_upcall_with_receiver(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	zval values[1 + JB_MAX_PARAMETERS];

	if (is_static_call(callback->method, receiver)) {
		jb_wrap_class(callback->method->owner, &values[0]);
	} else if (!wrap_receiver(callback->method->owner, receiver, JB_VIEW_INSTANCE, &values[0])) {
		return;
	}
	run_closure(callback, values, 1, arguments, result);
}

void jb_upcall_with_self(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	zval values[1 + JB_MAX_PARAMETERS];

	if (wrap_receiver(callback->method->owner, receiver, JB_VIEW_SELF, &values[0])) {
		run_closure(callback, values, 1, arguments, result);
	}
}

void jb_upcall_omitted(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	if (callback->method->type.type != JB_TYPE_VOID) {
		zend_string *name = jb_member_display_name(callback->method);
		jb_throw(JB_ERROR_LINK, "%s was called, but PHP gave it no implementation", ZSTR_VAL(name));
		zend_string_release(name);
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

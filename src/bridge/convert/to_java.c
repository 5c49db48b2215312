#include "bridge/convert/to_java.h"

#include "bridge/callbacks/closure_proxies.h"
#include "bridge/callbacks/object_proxies.h"
#include "bridge/callbacks/streams.h"
#include "bridge/convert/adapters.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/refusals.h"
#include "bridge/convert/typed_values.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/wrappers/wrappers.h"

#include <math.h>

static void store_integer(jb_type type, jlong number, jb_value *result)
{
	*result = (jb_value){.primitive.j = type == JB_TYPE_FLOAT ? 0 : number, .kind = type};
	if (type == JB_TYPE_DOUBLE) {
		result->primitive.d = (jdouble) number;
	} else if (type == JB_TYPE_FLOAT) {
		result->primitive.f = (jfloat) number;
	}
}

static bool store_real(jb_type type, double number, jb_value *result)
{
	*result = (jb_value){.primitive.j = 0, .kind = type};
	if (type == JB_TYPE_DOUBLE) {
		result->primitive.d = number;
		return true;
	}
	result->primitive.f = (jfloat) number;
	return isfinite(result->primitive.f) || !isfinite(number)
		|| jb_throw(JB_ERROR_VALUE, "%g is out of range for float", number);
}

static bool store_primitive(jb_type type, const zval *value, jb_value *result)
{
	switch (Z_TYPE_P(value)) {
		case IS_DOUBLE:
			return store_real(type, Z_DVAL_P(value), result);
		case IS_LONG:
			store_integer(type, Z_LVAL_P(value), result);
			return true;
		case IS_STRING:
			store_integer(type, jb_sole_character(Z_STR_P(value)), result);
			return true;
		default:
			store_integer(type, Z_TYPE_P(value) == IS_TRUE, result);
			return true;
	}
}

static void widen(jb_value *value, jb_type to)
{
	if (value->kind <= JB_TYPE_LONG) {
		store_integer(to, jb_widen(value->kind, value->primitive).j, value);
	} else if (value->kind == JB_TYPE_FLOAT) {
		store_real(to, value->primitive.f, value);
	}
}

static bool from_scalar(jb_static_type *type, const zval *value, bool wide, jb_value *result)
{
	if (type->type != JB_TYPE_OBJECT) {
		return store_primitive(type->type, value, result);
	}
	const jb_mirror *mirror = type->form == JB_FORM_OTHER ? jb_static_type_mirror(type) : NULL;
	if (mirror && mirror->boxed != JB_TYPE_OBJECT) {
		return store_primitive(mirror->boxed, value, result);
	}
	if (mirror && jb_mirror_adapts_scalars(mirror)) {
		return jb_adapt(type, NULL, value, result);
	}
	if (Z_TYPE_P(value) != IS_STRING) {
		return store_primitive(jb_literal_type(value, wide), value, result);
	}
	uint8_t kind = type->form == JB_FORM_BYTES ? JB_VALUE_BYTES : JB_VALUE_TEXT;
	*result = (jb_value){.text = zend_string_copy(Z_STR_P(value)), .kind = kind};
	return true;
}

static bool from_wrapper(const jb_static_type *type, const jb_wrapper *wrapper, jb_value *result)
{
	if (EXPECTED(type->type == JB_TYPE_OBJECT)) {
		return jb_made(jb_handle_retain(wrapper->handle), result);
	}
	if (!jb_vm_attach(wrapper->view->vm) || !jb_unbox(wrapper->view->vm, wrapper->handle, result)) {
		return false;
	}
	widen(result, type->type);
	return true;
}

static bool from_cast(const jb_static_type *type, jb_cast *cast, jb_value *result)
{
	jb_static_type declared;

	if (!jb_cast_resolve(cast, type->vm, &declared) || !jb_to_java(&declared, &cast->value, false, result)) {
		return false;
	}
	if (type->type != JB_TYPE_OBJECT) {
		widen(result, type->type);
	}
	return true;
}

static jb_handle *from_closure(jb_generic *declared, jb_mirror *interface_type, zval *closure)
{
	if (declared) {
		return jb_proxy_for_declared_closure(interface_type, closure, declared);
	}
	return jb_proxy_for_closure(interface_type, closure, NULL);
}

bool jb_php_object_to_java(jb_generic *declared, jb_static_type *type, zval *object, jb_value *result)
{
	if (jb_is_closure(object) && type->form != JB_FORM_OBJECT) {
		return jb_made(from_closure(declared, jb_static_type_mirror(type), object), result);
	}
	if (jb_object_implements(object, type)) {
		return jb_made(jb_proxy_for_object(type->vm, object, declared), result);
	}
	return jb_adapt(type, declared, object, result);
}

static bool from_object(jb_static_type *type, zval *value, jb_value *result)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	if (wrapper) {
		return from_wrapper(type, wrapper, result);
	}
	jb_cast *cast = jb_cast_in(value);
	if (cast) {
		return from_cast(type, cast, result);
	}
	return jb_php_object_to_java(NULL, type, value, result);
}

bool jb_to_java_slowly(jb_static_type *type, zval *value, bool wide, jb_value *result)
{
	switch (Z_TYPE_P(value)) {
		case IS_NULL:
			*result = JB_NULL_VALUE;
			return true;
		case IS_ARRAY:
			return jb_typed_array_to_java(NULL, type, value, result);
		case IS_OBJECT:
			return from_object(type, value, result);
		case IS_RESOURCE:
			return jb_made(jb_stream_to_java(type, value), result);
		default:
			return from_scalar(type, value, wide, result);
	}
}

bool jb_to_java_checked(jb_static_type *type, zval *value, const char *subject, jb_value *result)
{
	ZVAL_DEREF(value);
	return (jb_fits_as_is(type, value) || jb_fit_require(type, value, subject))
		&& jb_to_java(type, value, false, result);
}

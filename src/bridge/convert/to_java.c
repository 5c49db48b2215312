#include "bridge/convert/to_java.h"

#include "bridge/convert/arrays.h"
#include "bridge/convert/bulk.h"
#include "bridge/convert/casts.h"
#include "bridge/callbacks/closure_proxies.h"
#include "bridge/convert/exceptions.h"
#include "bridge/convert/fit.h"
#include "bridge/classes/known.h"
#include "bridge/callbacks/streams.h"
#include "bridge/wrappers/wrappers.h"

#include <math.h>

static void store_integer(jb_type type, jlong number, jvalue *result)
{
	result->j = number;
	if (type == JB_TYPE_DOUBLE) {
		result->d = (jdouble) number;
	} else if (type == JB_TYPE_FLOAT) {
		result->j = 0;
		result->f = (jfloat) number;
	}
}

static bool store_real(jb_type type, double number, jvalue *result)
{
	if (type == JB_TYPE_DOUBLE) {
		result->d = number;
		return true;
	}
	result->j = 0;
	result->f = (jfloat) number;
	return isfinite(result->f) || !isfinite(number) || jb_throw(JB_ERROR_VALUE, "%g is out of range for float", number);
}

static bool store_primitive(jb_type type, const zval *value, jvalue *result)
{
	switch (Z_TYPE_P(value)) {
		case IS_DOUBLE:
			return store_real(type, Z_DVAL_P(value), result);
		case IS_LONG:
			store_integer(type, Z_LVAL_P(value), result);
			return true;
		case IS_STRING:
			result->j = jb_sole_character(Z_STR_P(value));
			return true;
		default:
			result->j = Z_TYPE_P(value) == IS_TRUE;
			return true;
	}
}

#define WIDEN_INTEGER(NAME, member) \
	case JB_TYPE_##NAME: \
		store_integer(to, value->member, value); \
		break;

static void widen(jb_type from, jb_type to, jvalue *value)
{
	switch (from) {
		WIDEN_INTEGER(BOOLEAN, z)
		WIDEN_INTEGER(BYTE, b)
		WIDEN_INTEGER(CHAR, c)
		WIDEN_INTEGER(SHORT, s)
		WIDEN_INTEGER(INT, i)
		WIDEN_INTEGER(LONG, j)
		case JB_TYPE_FLOAT:
			store_real(to, value->f, value);
			break;
		default:
			break;
	}
}

static jb_hold local_or_failed(jobject local, jvalue *result)
{
	result->l = local;
	return local ? JB_HOLD_LOCAL : JB_HOLD_FAILED;
}

static bool check_length(const zend_string *text)
{
	return ZSTR_LEN(text) <= INT32_MAX
		|| jb_throw(
			JB_ERROR_VALUE, "A string of %zu bytes is too long for Java, which takes %d", ZSTR_LEN(text), INT32_MAX);
}

bool jb_check_text(const zend_string *text, jb_text_survey *survey)
{
	if (UNEXPECTED(!check_length(text))) {
		return false;
	}
	*survey = jb_survey_text(ZSTR_VAL(text), ZSTR_LEN(text));
	return jb_survey_is_standard(*survey)
		|| jb_throw(JB_ERROR_VALUE,
			"A string that is not valid UTF-8 cannot be a java.lang.String; pass bytes as jnibridge_cast($bytes, 'byte[]')");
}

jstring jb_new_string(jb_vm *vm, const zend_string *text)
{
	jb_text_survey survey;

	if (UNEXPECTED(!jb_check_text(text, &survey))) {
		return NULL;
	}
	jstring string = vm->runtime->new_string(vm->env, ZSTR_VAL(text), ZSTR_LEN(text), survey);
	if (UNEXPECTED(!string)) {
		jb_raise(vm);
	}
	return string;
}

static jb_hold lend(jb_vm *vm, const zend_string *bytes, jvalue *result)
{
	if (UNEXPECTED(!check_length(bytes))) {
		return JB_HOLD_FAILED;
	}
	result->l = vm->runtime->lend_bytes(vm->env, ZSTR_VAL(bytes), ZSTR_LEN(bytes));
	if (UNEXPECTED(!result->l)) {
		jb_raise(vm);
		return JB_HOLD_FAILED;
	}
	return JB_HOLD_LENT;
}

static jb_hold from_scalar(jb_static_type *type, const zval *value, bool wide, jvalue *result)
{
	if (type->type != JB_TYPE_OBJECT) {
		return store_primitive(type->type, value, result) ? JB_HOLD_NOTHING : JB_HOLD_FAILED;
	}
	const jb_mirror *mirror = type->form == JB_FORM_OTHER ? jb_static_type_mirror(type) : NULL;
	jb_type primitive = mirror ? mirror->boxed : JB_TYPE_OBJECT;

	if (primitive == JB_TYPE_OBJECT) {
		if (Z_TYPE_P(value) == IS_STRING) {
			return local_or_failed(jb_new_string(type->vm, Z_STR_P(value)), result);
		}
		primitive = jb_literal_type(value, wide);
	}
	return store_primitive(primitive, value, result) && jb_box(type->vm, primitive, result) ? JB_HOLD_LOCAL
																							: JB_HOLD_FAILED;
}

static jb_hold from_array(jb_static_type *type, HashTable *array, jvalue *result)
{
	jb_fit fit;

	if (*type->descriptor == '[') {
		jb_mirror *array_type = jb_static_type_mirror(type);
		return local_or_failed(
			jb_array_from_list(array_type, array, jb_list_is_wide(array_type->element, array)), result);
	}
	const jb_mirror *collection = jb_collection_for(type, array, &fit);
	return local_or_failed(
		collection ? jb_bulk_to_java(collection, NULL, array, jb_list_is_wide(NULL, array)) : NULL, result);
}

/* The array may lie behind a reference, which a callback could overwrite meanwhile. */
static jb_hold from_held_array(jb_static_type *type, const zval *value, jvalue *result)
{
	zval held;

	ZVAL_COPY(&held, value);
	jb_hold hold = from_array(type, Z_ARR(held), result);
	zval_ptr_dtor_nogc(&held);
	return hold;
}

static jb_hold from_wrapper(const jb_static_type *type, const jb_wrapper *wrapper, jvalue *result)
{
	jb_mirror *mirror = wrapper->view->mirror;

	if (EXPECTED(type->type == JB_TYPE_OBJECT)) {
		result->l = wrapper->reference;
		return JB_HOLD_NOTHING;
	}
	if (!jb_vm_attach(mirror->vm) || !jb_unbox(mirror, wrapper->reference, result)) {
		return JB_HOLD_FAILED;
	}
	widen(mirror->boxed, type->type, result);
	return JB_HOLD_NOTHING;
}

static jb_hold from_cast(const jb_static_type *type, jb_cast *cast, jvalue *result)
{
	jb_static_type declared;

	if (!jb_cast_resolve(cast, type->vm, &declared)) {
		return JB_HOLD_FAILED;
	}
	jb_hold hold = jb_to_java(&declared, &cast->value, false, result);
	if (hold == JB_HOLD_FAILED || declared.type == JB_TYPE_OBJECT) {
		return hold;
	}
	if (type->type == JB_TYPE_OBJECT) {
		return jb_box(type->vm, declared.type, result) ? JB_HOLD_LOCAL : JB_HOLD_FAILED;
	}
	widen(declared.type, type->type, result);
	return JB_HOLD_NOTHING;
}

static jb_hold from_object(jb_static_type *type, zval *value, jvalue *result)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	if (wrapper) {
		return from_wrapper(type, wrapper, result);
	}
	jb_cast *cast = jb_cast_in(value);
	if (cast) {
		return from_cast(type, cast, result);
	}
	return local_or_failed(jb_proxy_for_closure(jb_static_type_mirror(type), value, NULL), result);
}

jb_hold jb_to_java_slowly(jb_static_type *type, zval *value, bool wide, jvalue *result)
{
	if (Z_TYPE_P(value) == IS_STRING && type->form != JB_FORM_OTHER) {
		return type->form == JB_FORM_BYTES ? lend(type->vm, Z_STR_P(value), result)
										   : local_or_failed(jb_new_string(type->vm, Z_STR_P(value)), result);
	}
	switch (Z_TYPE_P(value)) {
		case IS_NULL:
			result->l = NULL;
			return JB_HOLD_NOTHING;
		case IS_ARRAY:
			return from_held_array(type, value, result);
		case IS_OBJECT:
			return from_object(type, value, result);
		case IS_RESOURCE:
			return local_or_failed(jb_stream_to_java(type, value), result);
		default:
			return from_scalar(type, value, wide, result);
	}
}

jb_hold jb_to_java_checked(jb_static_type *type, zval *value, const char *subject, jvalue *result)
{
	ZVAL_DEREF(value);
	return jb_fits_as_is(type, value) || jb_fit_require(type, value, subject) ? jb_to_java(type, value, false, result)
																			  : JB_HOLD_FAILED;
}

#include "bridge/convert/fit.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/callbacks/streams.h"
#include "bridge/classes/known.h"
#include "bridge/convert/adapters.h"
#include "bridge/convert/casts.h"
#include "bridge/wrappers/wrappers.h"

/* Preferences within the round of narrowing, where a box comes after every primitive and an array after those. */
#define PREFER_BOX 0x10
#define PREFER_ARRAY 0x20
#define PREFER_ARRAY_OF_PHP_OBJECTS 0x80

/* Within the last round, for an array with gaps whose elements need that round too. */
#define PREFER_ADAPTED_TWICE 0xE8

/* The order in which a number takes wider types. An int goes to double before float, which would lose more. */
static const uint8_t widening_order[JB_PRIMITIVE_COUNT] = {
	[JB_TYPE_BYTE] = 1,
	[JB_TYPE_SHORT] = 2,
	[JB_TYPE_CHAR] = 3,
	[JB_TYPE_INT] = 4,
	[JB_TYPE_LONG] = 5,
	[JB_TYPE_DOUBLE] = 6,
	[JB_TYPE_FLOAT] = 7,
};

static jb_fit widening_fit(jb_type from, jb_type to, jb_fit round)
{
	if (!jb_widens(from, to)) {
		return JB_FIT_NONE;
	}
	return from == to ? round : round + widening_order[to];
}

static bool holds(jb_type type, zend_long number)
{
	switch (type) {
		case JB_TYPE_BYTE:
			return number == (jbyte) number;
		case JB_TYPE_SHORT:
			return number == (jshort) number;
		case JB_TYPE_CHAR:
			return number == (jchar) number;
		default:
			return jb_is_int_sized(number);
	}
}

static jb_fit narrowed_if(bool in_range, jb_type type, jb_fit_context *context)
{
	context->by_value = true;
	return in_range ? JB_FIT_NARROWED + widening_order[type] : JB_FIT_OUT_OF_RANGE;
}

/* For a bool, int, float or string. */
static jb_fit fit_primitive(jb_type type, const zval *value, jb_fit_context *context)
{
	if (Z_TYPE_P(value) == IS_STRING) {
		context->by_text = context->by_text || type == JB_TYPE_CHAR;
		return type == JB_TYPE_CHAR ? narrowed_if(jb_sole_character(Z_STR_P(value)) >= 0, type, context) : JB_FIT_NONE;
	}
	jb_fit fit = widening_fit(jb_literal_type(value, context->wide), type, JB_FIT_WIDENED);
	if (fit != JB_FIT_NONE || type == JB_TYPE_BOOLEAN) {
		return fit;
	}
	if (Z_TYPE_P(value) == IS_LONG) {
		return narrowed_if(holds(type, Z_LVAL_P(value)), type, context);
	}
	return Z_TYPE_P(value) == IS_DOUBLE && type == JB_TYPE_FLOAT ? JB_FIT_NARROWED : JB_FIT_NONE;
}

static bool accepts_box(jb_static_type *type, jb_type primitive)
{
	jb_mirror *box = type->form == JB_FORM_OTHER ? jb_known_box(type->vm, primitive) : NULL;

	return type->form == JB_FORM_OBJECT || (box && jb_static_type_accepts(type, box));
}

static jb_fit fit_adapted(jb_static_type *type, const zval *value)
{
	jb_fit fit;

	jb_adapter_for(type, value, &fit);
	return fit;
}

/* A box of another type than the value's own, such as Long for a small int. */
static jb_fit fit_other_box(const jb_mirror *mirror, const zval *value, jb_fit_context *context)
{
	jb_fit fit = fit_primitive(mirror->boxed, value, context);

	if (fit >= JB_FIT_OUT_OF_RANGE) {
		return fit;
	}
	return JB_FIT_NARROWED + PREFER_BOX + (fit >= JB_FIT_NARROWED ? 8 : 0) + widening_order[mirror->boxed];
}

/* For a scalar whose literal the type does not accept. */
static jb_fit fit_other_class(jb_static_type *type, const zval *value, jb_fit_context *context)
{
	const jb_mirror *mirror = type->form == JB_FORM_OTHER ? jb_static_type_mirror(type) : NULL;

	if (!mirror) {
		return JB_FIT_NONE;
	}
	return mirror->boxed == JB_TYPE_OBJECT ? fit_adapted(type, value) : fit_other_box(mirror, value, context);
}

static jb_fit fit_number(jb_static_type *type, const zval *value, jb_fit_context *context)
{
	if (type->type != JB_TYPE_OBJECT) {
		return fit_primitive(type->type, value, context);
	}
	if (accepts_box(type, jb_literal_type(value, context->wide))) {
		return JB_FIT_BOXED;
	}
	return fit_other_class(type, value, context);
}

static jb_fit fit_string(jb_static_type *type, const zval *value, jb_fit_context *context)
{
	if (type->type != JB_TYPE_OBJECT) {
		return fit_primitive(type->type, value, context);
	}
	if (type->form != JB_FORM_OTHER) {
		return type->form == JB_FORM_BYTES ? JB_FIT_NARROWED : JB_FIT_WIDENED;
	}
	jb_mirror *string = jb_known_mirror(type->vm, JB_KNOWN_STRING);
	return string && jb_static_type_accepts(type, string) ? JB_FIT_WIDENED : fit_other_class(type, value, context);
}

/*
 * A list of PHP's objects is an array in the same round as a list of scalars. Otherwise a method that takes an Object,
 * or spreads, would win the whole list as one collection. A closure may need a collection's generic type.
 */
static jb_fit fit_element(jb_static_type *element_type, zval *element, jb_fit_context *context)
{
	jb_fit fit = jb_fit_of(element_type, element, context);

	if (JB_FIT_ROUND(fit) == JB_FIT_ADAPTED && Z_TYPE_P(element) == IS_OBJECT && !jb_is_closure(element)) {
		return JB_FIT_NARROWED + PREFER_ARRAY_OF_PHP_OBJECTS + (fit - JB_FIT_ADAPTED);
	}
	return fit;
}

jb_fit jb_fit_of_elements(jb_static_type *element_type, HashTable *list)
{
	jb_fit_context context = {.wide = jb_list_is_wide(element_type, list)};
	jb_fit worst = 0;
	uint32_t settled = 0; /* a bit for each scalar type whose fit is counted; a long takes that of IS_UNDEF */
	zval *element;

	ZEND_HASH_FOREACH_VAL(list, element) {
		if (EXPECTED(Z_TYPE_P(element) == IS_LONG && jb_is_int_sized(Z_LVAL_P(element)) && (settled & 1U << IS_LONG))) {
			continue;
		}
		ZVAL_DEREF(element);
		uint32_t kind = 1U << (jb_is_wide(element) ? IS_UNDEF : Z_TYPE_P(element));
		if (EXPECTED(settled & kind)) {
			continue;
		}
		context.by_value = false;
		jb_fit fit = fit_element(element_type, element, &context);
		if (fit == JB_FIT_NONE) {
			return fit;
		}
		worst = MAX(worst, fit);
		settled |= Z_TYPE_P(element) <= IS_STRING && !context.by_value && fit < JB_FIT_ADAPTED ? kind : 0;
	}
	ZEND_HASH_FOREACH_END();
	return worst;
}

static jb_fit fit_list(jb_static_type *element, HashTable *list)
{
	if (zend_hash_num_elements(list) == 0) {
		return JB_FIT_NARROWED + PREFER_ARRAY + (element->type == JB_TYPE_OBJECT ? 0 : 1 + element->type);
	}
	jb_fit worst = jb_fit_of_elements(element, list);
	if (worst >= JB_FIT_NARROWED + PREFER_ARRAY) {
		return worst;
	}
	/* Arrays rank as their elements do. */
	return JB_FIT_NARROWED + PREFER_ARRAY * (worst >> 8) + (worst & (PREFER_ARRAY - 1));
}

/* An array with gaps in its keys ranks as its list of values would, but all within the last round. */
static jb_fit fit_with_gaps(jb_fit as_list)
{
	if (as_list >= JB_FIT_OUT_OF_RANGE) {
		return as_list;
	}
	if (as_list >= JB_FIT_ADAPTED) {
		return MIN(as_list + PREFER_ADAPTED_TWICE, JB_FIT_ADAPTED + UINT8_MAX);
	}
	return JB_FIT_ADAPTED + (as_list - (JB_FIT_NARROWED + PREFER_ARRAY));
}

#define FIRST_MAP 4

static const jb_known_class collections[] = {JB_KNOWN_ARRAY_LIST, JB_KNOWN_LINKED_HASH_SET, JB_KNOWN_LINKED_LIST,
	JB_KNOWN_TREE_SET, JB_KNOWN_LINKED_HASH_MAP, JB_KNOWN_TREE_MAP, JB_KNOWN_HASHTABLE, JB_KNOWN_PROPERTIES};

static jb_mirror *first_accepted(jb_static_type *type, size_t start, size_t end, jb_fit *fit)
{
	for (size_t i = start; i < end && !EG(exception); i++) {
		jb_mirror *choice = jb_known_mirror(type->vm, collections[i]);
		if (choice && jb_static_type_accepts(type, choice)) {
			*fit = JB_FIT_COLLECTED + i;
			return choice;
		}
	}
	return NULL;
}

jb_mirror *jb_map_for(jb_static_type *type, jb_fit *fit)
{
	return first_accepted(type, FIRST_MAP, JB_COUNT(collections), fit);
}

jb_mirror *jb_collection_for(jb_static_type *type, HashTable *array, jb_fit *fit)
{
	if (zend_array_is_list(array)) {
		return first_accepted(type, 0, JB_COUNT(collections), fit);
	}
	jb_mirror *map = jb_map_for(type, fit);
	if (map || !jb_has_only_int_keys(array)) {
		return map;
	}
	jb_mirror *collection = first_accepted(type, 0, FIRST_MAP, fit);
	if (collection) {
		*fit = fit_with_gaps(*fit);
	}
	return collection;
}

static jb_fit fit_java_array(jb_static_type *type, HashTable *array)
{
	const jb_mirror *mirror = jb_has_only_int_keys(array) ? jb_static_type_mirror(type) : NULL;

	if (!mirror) {
		return JB_FIT_NONE;
	}
	jb_fit fit = fit_list(mirror->element, array);
	return zend_array_is_list(array) ? fit : fit_with_gaps(fit);
}

static jb_fit fit_array(jb_static_type *type, HashTable *array)
{
	jb_fit fit = JB_FIT_NONE;

	if (*type->descriptor == '[') {
		return fit_java_array(type, array);
	}
	if (type->type == JB_TYPE_OBJECT) {
		jb_collection_for(type, array, &fit);
	}
	return fit;
}

static jb_fit fit_wrapper(jb_static_type *type, const jb_wrapper *wrapper)
{
	jb_mirror *mirror = jb_wrapper_runtime_class(wrapper);

	if (!mirror) {
		return JB_FIT_NONE;
	}
	if (type->type == JB_TYPE_OBJECT) {
		return jb_static_type_accepts(type, mirror) ? JB_FIT_WIDENED : JB_FIT_NONE;
	}
	return mirror->boxed == JB_TYPE_OBJECT ? JB_FIT_NONE : widening_fit(mirror->boxed, type->type, JB_FIT_BOXED);
}

static jb_fit fit_cast(jb_static_type *type, jb_cast *cast)
{
	jb_static_type declared;

	if (!jb_cast_resolve(cast, type->vm, &declared)) {
		return JB_FIT_NONE;
	}
	if (declared.type == JB_TYPE_OBJECT) {
		return jb_is_subtype(&declared, type) ? JB_FIT_WIDENED : JB_FIT_NONE;
	}
	if (type->type != JB_TYPE_OBJECT) {
		return widening_fit(declared.type, type->type, JB_FIT_WIDENED);
	}
	return accepts_box(type, declared.type) ? JB_FIT_BOXED : JB_FIT_NONE;
}

/* 0 if the function takes all of the method's arguments, 1 if it ignores some, 2 if it needs more. */
static int arity_mismatch(const jb_mirror_member *method, const zend_function *function)
{
	if (method->parameter_count < function->common.required_num_args) {
		return 2;
	}
	return method->parameter_count > function->common.num_args && !(function->common.fn_flags & ZEND_ACC_VARIADIC);
}

static jb_fit fit_closure(jb_static_type *type, zend_object *closure)
{
	jb_mirror *mirror = type->type == JB_TYPE_OBJECT ? jb_static_type_mirror(type) : NULL;
	const jb_mirror_member *method = mirror ? jb_members_functional(mirror) : NULL;

	if (!method) {
		return JB_FIT_NONE;
	}
	/* As for a lambda in Java, Callable is more specific than Runnable. */
	bool drops_result = method->type.type == JB_TYPE_VOID;
	return JB_FIT_WIDENED + 2 * arity_mismatch(method, zend_get_closure_method_def(closure)) + drops_result;
}

static jb_fit fit_object(jb_static_type *type, const zval *value)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	if (wrapper) {
		return fit_wrapper(type, wrapper);
	}
	jb_cast *cast = jb_cast_in(value);
	if (cast) {
		return fit_cast(type, cast);
	}
	if (jb_is_closure(value) && type->form != JB_FORM_OBJECT) {
		return fit_closure(type, Z_OBJ_P(value));
	}
	return jb_object_implements(value, type) ? JB_FIT_WIDENED : fit_adapted(type, value);
}

jb_fit jb_fit_of(jb_static_type *type, zval *value, jb_fit_context *context)
{
	switch (Z_TYPE_P(value)) {
		case IS_NULL:
			return type->type == JB_TYPE_OBJECT ? JB_FIT_WIDENED : JB_FIT_NONE;
		case IS_FALSE:
		case IS_TRUE:
		case IS_LONG:
		case IS_DOUBLE:
			return fit_number(type, value, context);
		case IS_STRING:
			return fit_string(type, value, context);
		case IS_ARRAY:
			return fit_array(type, Z_ARR_P(value));
		case IS_OBJECT:
			return fit_object(type, value);
		case IS_RESOURCE:
			return jb_stream_fits(type, value) ? JB_FIT_WIDENED : JB_FIT_NONE;
		default:
			return JB_FIT_NONE;
	}
}

static zend_string *describe_wrapper(const jb_wrapper *wrapper, const jb_vm *vm)
{
	const jb_view *view = wrapper->view;
	bool is_foreign = vm && vm != view->vm;

	return zend_strpprintf(0, "%s%s%s%s", jb_wrapper_is_class(wrapper) ? "class " : "", view->mirror->display_name,
		is_foreign ? " from " : "", is_foreign ? view->vm->connection.runtime->title : "");
}

zend_string *jb_describe_given(const zval *value, const jb_vm *vm)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	const jb_cast *cast = jb_cast_in(value);

	if (wrapper) {
		return describe_wrapper(wrapper, vm);
	}
	if (cast) {
		return zend_string_copy(cast->type_name);
	}
	if (Z_TYPE_P(value) == IS_OBJECT) {
		return zend_strpprintf(0, "%s", ZSTR_VAL(Z_OBJCE_P(value)->name));
	}
	return zend_strpprintf(0, "%s", zend_zval_type_name(value));
}

#include "bridge/convert/typed_values.h"

#include "bridge/callbacks/proxy_types.h"
#include "bridge/classes/known.h"
#include "bridge/convert/arrays.h"
#include "bridge/convert/bulk.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/elements.h"
#include "bridge/convert/fit.h"
#include "bridge/wrappers/wrappers.h"

static zend_string *describe(const jb_place *place)
{
	if (!place->member && !place->container) {
		return zend_strpprintf(0, "%s", place->what);
	}
	zend_string *name =
		place->member ? jb_member_display_name(place->member) : jb_generic_display_name(place->container);
	zend_string *text = zend_strpprintf(0, "%s%s", place->what, ZSTR_VAL(name));
	zend_string_release(name);
	return text;
}

static ZEND_COLD bool refuse(jb_static_type *type, zval *value, jb_fit fit, const jb_place *place)
{
	zend_string *subject = describe(place);

	jb_fit_refuse(type, value, fit, ZSTR_VAL(subject));
	zend_string_release(subject);
	return false;
}

/* Whether a value that does not fit the type is an error, and not just a preference that goes unmet. */
static bool is_binding(const jb_generic *declared, const zval *value, jb_fit fit)
{
	if (!(declared->flags & JB_GENERIC_LOOSE)) {
		return true;
	}
	if (declared->flags & JB_GENERIC_CHECKS_TEXT) {
		return fit == JB_FIT_OUT_OF_RANGE;
	}
	/* JSON shows a date as such text, so whoever passes it means that date, and must not be told that it is missing. */
	return jb_is_date_as_text(&declared->type, value);
}

/* An int is no Character, and a name is no constant of an enum that is not known. */
static bool fits_only_by_force(const jb_generic *declared, const zval *value, jb_fit fit)
{
	return (declared->boxed == JB_TYPE_CHAR && Z_TYPE_P(value) == IS_LONG)
		|| (fit >= JB_FIT_ADAPTED && jb_mirror_is_any_enum(declared->type.mirror));
}

bool jb_typed_check(jb_generic *declared, zval *value, const jb_place *place, bool *fits)
{
	*fits = true;
	if (EXPECTED(jb_typed_plainly_fits(declared, value))) {
		return true;
	}
	jb_fit fit = jb_fit_of(&declared->type, value, &(jb_fit_context){0});
	if (is_binding(declared, value, fit)) {
		return fit < JB_FIT_OUT_OF_RANGE || refuse(&declared->type, value, fit, place);
	}
	*fits = fit < JB_FIT_OUT_OF_RANGE && !fits_only_by_force(declared, value, fit);
	return !EG(exception);
}

static jb_handle *fill_array(jb_generic *declared, jb_mirror *type, HashTable *list)
{
	const jb_place place = {"An element of ", .container = declared};
	bool wide = jb_list_is_wide(type->element, list);
	jb_generic *component = declared ? jb_generic_refining(declared->arguments[0], type->element) : NULL;
	jsize index = 0;
	zval *element;

	if (!component) {
		return jb_array_from_list(type, list, wide);
	}
	jb_handle *array = jb_array_create(type, zend_hash_num_elements(list));
	if (!array) {
		return NULL;
	}
	ZEND_HASH_FOREACH_VAL(list, element) {
		jb_value value;
		if (!jb_typed_to_java(component, type->element, element, wide, &place, &value)
			|| !jb_array_store(type, array, index++, &value)) {
			jb_handle_release(type->vm, array);
			return NULL;
		}
	}
	ZEND_HASH_FOREACH_END();
	return array;
}

static jb_handle *from_array(jb_generic *declared, jb_static_type *type, HashTable *array)
{
	jb_fit fit;

	if (*type->descriptor == '[') {
		return fill_array(declared, jb_static_type_mirror(type), array);
	}
	jb_mirror *collection = jb_collection_for(type, array, &fit);
	return collection ? jb_bulk_to_java(collection, declared, array, jb_list_is_wide(NULL, array)) : NULL;
}

/* The array may lie behind a reference, which a callback could overwrite meanwhile. */
bool jb_typed_array_to_java(jb_generic *declared, jb_static_type *type, const zval *array, jb_value *result)
{
	zval held;

	ZVAL_COPY(&held, array);
	jb_handle *made = from_array(declared, type, Z_ARR(held));
	zval_ptr_dtor_nogc(&held);
	return jb_made(made, result);
}

/* The type of a collection's elements or a map's keys, if PHP's scalars could have been given another by mistake. */
static jb_generic *entries_to_check(jb_generic *declared, const jb_view *view)
{
	bool is_map = jb_mirror_has(view->mirror, JB_TRAIT_MAP);

	if (view->kind == JB_VIEW_STATIC || !jb_mirror_is_jdk_collection(view->mirror)
		|| !(is_map || jb_mirror_has(view->mirror, JB_TRAIT_COLLECTION))) {
		return NULL;
	}
	jb_generic *wanted = is_map ? jb_generic_contents(declared)->key : jb_generic_contents(declared)->element;
	const jb_generic *known = is_map ? jb_view_contents(view)->key : jb_view_contents(view)->element;
	if (!wanted || wanted == known || (wanted->flags & JB_GENERIC_LOOSE)) {
		return NULL;
	}
	return wanted->boxed != JB_TYPE_OBJECT || (is_map && wanted->type.form == JB_FORM_STRING) ? wanted : NULL;
}

/* Java would look for a Long among Integers, and just not find it. */
static bool check_entries(jb_generic *declared, const jb_wrapper *wrapper, const jb_place *place)
{
	jb_generic *wanted = entries_to_check(declared, wrapper->view);
	jb_mirror *held = wanted ? jb_elements_class(wrapper->view->vm, wrapper->handle, JB_ROLE_FIND, NULL) : NULL;

	if (!held || jb_static_type_accepts(&wanted->type, held) || EG(exception)) {
		return !EG(exception);
	}
	zend_string *subject = describe(place);
	zend_string *name = jb_generic_display_name(declared);
	jb_throw(JB_ERROR_TYPE, "%s must be of type %s, but this %s holds a %s; pass an array instead", ZSTR_VAL(subject),
		ZSTR_VAL(name), wrapper->view->mirror->display_name, held->display_name);
	zend_string_release(name);
	zend_string_release(subject);
	return false;
}

bool jb_typed_takes_view(jb_generic *declared, const jb_view *view)
{
	jb_mirror *mirror = view->kind == JB_VIEW_STATIC ? jb_known_mirror(view->vm, JB_KNOWN_CLASS) : view->mirror;

	return mirror && jb_static_type_accepts(&declared->type, mirror) && !entries_to_check(declared, view)
		&& !(mirror->proxy && declared->count > 0);
}

/* `type` is the class to make: that of `declared`, or a subclass that a cast names. The value fits it. */
static bool convert(
	jb_generic *declared, jb_static_type *type, zval *value, bool wide, const jb_place *place, jb_value *result)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);

	if (declared->count == 0) {
		return jb_to_java(type, value, wide || (declared->flags & JB_GENERIC_WIDE), result);
	}
	if (Z_TYPE_P(value) == IS_ARRAY) {
		return jb_typed_array_to_java(declared, type, value, result);
	}
	if (Z_TYPE_P(value) == IS_OBJECT && !wrapper && !jb_cast_in(value)) {
		return jb_php_object_to_java(declared, type, value, result);
	}
	if (wrapper && !(check_entries(declared, wrapper, place) && jb_proxy_declare(wrapper, declared))) {
		return false;
	}
	return jb_to_java(type, value, wide || (declared->flags & JB_GENERIC_WIDE), result);
}

static bool convert_erased(jb_static_type *erased, zval *value, bool wide, const jb_place *place, jb_value *result)
{
	jb_fit fit = jb_fit_of_one(erased, value);

	return fit < JB_FIT_OUT_OF_RANGE ? jb_to_java(erased, value, wide, result) : refuse(erased, value, fit, place);
}

bool jb_typed_to_java(
	jb_generic *declared, jb_static_type *erased, zval *value, bool wide, const jb_place *place, jb_value *result)
{
	jb_static_type cast_type;
	bool fits;

	ZVAL_DEREF(value);
	if (!declared) {
		return convert_erased(erased, value, wide, place, result);
	}
	jb_static_type *type = &declared->type;
	jb_cast *cast = jb_cast_in(value);
	zval *given = value;
	zval *converted = value;

	if (cast && cast->type == JB_TYPE_OBJECT) {
		if (!jb_cast_resolve(cast, erased->vm, &cast_type)) {
			return false;
		}
		/* A cast to a supertype has only chosen the overload; one to a subtype chooses the class too. */
		converted = &cast->value;
		if (jb_is_subtype(type, &cast_type)) {
			given = converted;
		} else {
			type = &cast_type;
		}
	}
	if (!jb_typed_check(declared, given, place, &fits)) {
		return false;
	}
	return fits ? convert(declared, type, converted, wide, place, result)
				: convert_erased(erased, value, wide, place, result);
}

bool jb_typed_key_is_text(const jb_generic *declared)
{
	if (declared && declared->type.mirror && jb_mirror_is_file_name(declared->type.mirror)) {
		return true;
	}
	return declared
		&& (declared->type.form == JB_FORM_STRING || declared->boxed == JB_TYPE_CHAR
			|| strcmp(declared->type.descriptor, "Ljava/lang/CharSequence;") == 0);
}

bool jb_typed_key_to_java(
	jb_generic *declared, jb_static_type *erased, zval *key, const jb_place *place, jb_value *result)
{
	zval text;

	if (Z_TYPE_P(key) != IS_LONG || !jb_typed_key_is_text(declared)) {
		return jb_typed_to_java(declared, erased, key, false, place, result);
	}
	ZVAL_STR(&text, zend_long_to_str(Z_LVAL_P(key)));
	bool converted = jb_typed_to_java(declared, erased, &text, false, place, result);
	zval_ptr_dtor_str(&text);
	return converted;
}

/*
 * A stdClass as a map, a Traversable as an Iterable or Iterator, an exception as a Throwable, and any other object as
 * an opaque Object.
 */

#include "bridge/callbacks/object_proxies.h"
#include "bridge/callbacks/throwables.h"
#include "bridge/callbacks/traversals.h"
#include "bridge/convert/adapters.h"
#include "bridge/convert/bulk.h"

#include "zend_exceptions.h"

static jb_fit fit_std_class(jb_static_type *type, const zval *value)
{
	jb_fit fit;

	if (!jb_is_std_class(value) || !jb_map_for(type, &fit)) {
		return JB_FIT_NONE;
	}
	return JB_FIT_ADAPTED + (fit - JB_FIT_COLLECTED);
}

static jb_handle *convert_std_class(jb_static_type *type, jb_generic *declared, zval *value)
{
	jb_fit fit;
	HashTable *entries = jb_std_class_entries(value);
	jb_handle *map = jb_bulk_to_java(jb_map_for(type, &fit), declared, entries, jb_list_is_wide(NULL, entries));

	zend_array_release(entries);
	return map;
}

const jb_adapter jb_std_class_adapter = {fit_std_class, convert_std_class, NULL};

static bool wants_iterator(const jb_static_type *type)
{
	return jb_descriptor_names(type->descriptor, "java/util/Iterator");
}

/* An Iterable promises a fresh start each time, which a generator cannot keep. */
static jb_fit fit_traversable(jb_static_type *type, const zval *value)
{
	bool wants_traversal = wants_iterator(type) || jb_descriptor_names(type->descriptor, "java/lang/Iterable");

	if (!wants_traversal || !jb_is_traversable(value)) {
		return JB_FIT_NONE;
	}
	bool is_alike = wants_iterator(type) == jb_is_php_iterator(value);
	return JB_FIT_ADAPTED + (is_alike ? JB_PREFER_LIKE_TRAVERSAL : JB_PREFER_OTHER_TRAVERSAL);
}

static jb_handle *convert_traversable(jb_static_type *type, jb_generic *declared, zval *value)
{
	jb_generic *element = jb_generic_argument(declared, 0);

	if (wants_iterator(type)) {
		return jb_iterator_for(type->vm, value, true, element);
	}
	return jb_iterable_for(type->vm, value, element);
}

const jb_adapter jb_traversable_adapter = {fit_traversable, convert_traversable, NULL};

static jb_fit fit_exception(jb_static_type *type, const zval *value)
{
	if (!jb_mirror_has(type->mirror, JB_TRAIT_THROWABLE) || !instanceof_function(Z_OBJCE_P(value), zend_ce_throwable)) {
		return JB_FIT_NONE;
	}
	jb_mirror *made = jb_known_mirror(type->vm, JB_KNOWN_RUNTIME_EXCEPTION);
	return made && jb_mirror_extends(made, type->mirror) ? JB_FIT_ADAPTED + JB_PREFER_THROWABLE : JB_FIT_NONE;
}

static jb_handle *convert_exception(jb_static_type *type, jb_generic *declared, zval *value)
{
	return jb_exception_to_java(type->vm, Z_OBJ_P(value));
}

const jb_adapter jb_exception_adapter = {fit_exception, convert_exception, NULL};

/* A date and a stdClass do not get this far. */
static jb_fit fit_opaque(jb_static_type *type, const zval *value)
{
	return type->form == JB_FORM_OBJECT ? JB_FIT_ADAPTED + JB_PREFER_OBJECT : JB_FIT_NONE;
}

static jb_handle *convert_opaque(jb_static_type *type, jb_generic *declared, zval *value)
{
	return jb_proxy_for_object(type->vm, value, NULL);
}

const jb_adapter jb_opaque_adapter = {fit_opaque, convert_opaque, NULL};

#include "bridge/convert/entries.h"

#include "bridge/classes/known.h"
#include "bridge/convert/adapters.h"
#include "bridge/convert/to_java.h"

static bool stores(jb_role role)
{
	return role == JB_ROLE_STORE || role == JB_ROLE_STORE_OFFSET || role == JB_ROLE_STORE_ALL;
}

static bool has_ordinary_objects(const zval *value)
{
	const zval *element;

	if (Z_TYPE_P(value) != IS_ARRAY) {
		return jb_is_ordinary_object(value);
	}
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(value), element) {
		ZVAL_DEREF(element);
		if (jb_is_ordinary_object(element)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool may_be_adapted(const jb_typed_parameter *parameter, const zval *value)
{
	if (jb_role_takes_many(parameter->role)) {
		return jb_has_entries(value) && (parameter->adapts_scalars || has_ordinary_objects(value));
	}
	if (Z_TYPE_P(value) == IS_STRING || Z_TYPE_P(value) == IS_LONG) {
		return parameter->adapts_scalars;
	}
	return (stores(parameter->role) || jb_role_finds(parameter->role)) && jb_is_ordinary_object(value);
}

/* The argument `ofValues` of Entries.java. */
static jb_value of_values(jb_role role)
{
	return JB_BOOLEAN_VALUE(role == JB_ROLE_FIND_VALUE);
}

/* Returns NULL, throwing nothing, if the collection is empty. */
static jb_mirror *class_of_first(jb_wrapper *collection, jb_role role)
{
	const jb_value arguments[] = {jb_wrapper_value(collection), of_values(role)};

	return jb_known_result_class(collection->view->vm, JB_METHOD_ENTRY_SAMPLE, arguments);
}

/* The class that the value might be adapted to. Returns NULL, throwing nothing, if there is none. */
static jb_mirror *find_class(jb_wrapper *collection, jb_role role, const zval *value)
{
	jb_mirror *first = class_of_first(collection, role);
	jb_mirror *adapted = first ? jb_mirror_adapted_class(first) : NULL;
	bool becomes_first = !first && stores(role) && Z_TYPE_P(value) <= IS_STRING;

	if (!adapted && role != JB_ROLE_FIND_VALUE && (first || becomes_first)) {
		jb_view_settle(collection);
	}
	return first && jb_mirror_has(first, JB_TRAIT_STRING) && has_ordinary_objects(value) ? first : adapted;
}

/*
 * A set or a map must not get a key twice. But a list or a queue is often a row of unlike values, where a postcode must
 * not become a number like the price before it. Only a constant's name is no such guess.
 */
static bool adapts_new_entries(const jb_mirror *collection, const jb_mirror *entry)
{
	return jb_mirror_has(collection, JB_TRAIT_SET) || jb_mirror_has(collection, JB_TRAIT_MAP)
		|| jb_mirror_is_enum(entry);
}

/* Whether the collection holds the value as it stands or, for many, might. Check for an exception. */
static bool holds_unadapted(jb_wrapper *collection, jb_role role, zval *value)
{
	jb_vm *vm = collection->view->vm;
	jb_value unadapted = JB_NULL_VALUE;
	jb_value answer;

	if (!jb_role_takes_many(role) && !jb_to_java(jb_known_object_type(vm), value, false, &unadapted)) {
		return true;
	}
	jb_known_method method = jb_role_takes_many(role) ? JB_METHOD_IS_MIXED : JB_METHOD_HOLDS_ENTRY;
	const jb_value arguments[] = {jb_wrapper_value(collection), of_values(role), unadapted};
	bool holds = !jb_known_call(vm, method, NULL, arguments, JB_WANT_VALUE, &answer) || answer.primitive.z;
	jb_values_release(vm, &unadapted, 1);
	return holds;
}

/* As an Object, a date is of a class that a runtime may lack. */
static bool can_be_object(jb_vm *vm, const zval *value)
{
	const jb_mirror *made = jb_is_php_date(value) ? jb_known_mirror(vm, JB_KNOWN_OFFSET_DATE_TIME) : NULL;

	return !made || jb_mirror_has_code(made);
}

static jb_generic *many_of(jb_generic *entry, const jb_mirror *collection, const jb_static_type *erased)
{
	jb_generic *arguments[] = {entry, NULL};

	if (*erased->descriptor == '[') {
		return jb_generic_new(erased->vm, JB_SLICE("[Ljava/lang/Object;"), 0, arguments, 1);
	}
	if (jb_mirror_has(collection, JB_TRAIT_MAP)) {
		return jb_generic_new(erased->vm, JB_SLICE("Ljava/util/Map;"), 0, arguments, 2);
	}
	return jb_generic_new(erased->vm, JB_SLICE("Ljava/util/Collection;"), 0, arguments, 1);
}

jb_generic *jb_entries_type_for(
	jb_handle *collection, const jb_typed_parameter *parameter, jb_static_type *erased, zval *value)
{
	jb_role role = parameter->role;
	jb_wrapper *wrapper = may_be_adapted(parameter, value) ? jb_wrapper_of_handle(collection) : NULL;
	jb_mirror *class = wrapper ? find_class(wrapper, role, value) : NULL;

	if (!class || (stores(role) && !adapts_new_entries(wrapper->view->mirror, class))) {
		return NULL;
	}
	if (can_be_object(erased->vm, value) && holds_unadapted(wrapper, role, value)) {
		return NULL;
	}
	jb_generic *entry = jb_generic_raw(class);
	jb_generic *type = jb_role_takes_many(role) ? many_of(entry, wrapper->view->mirror, erased) : entry;
	return jb_generic_refining(jb_generic_loosen(type), erased);
}

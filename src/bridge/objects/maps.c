#include "bridge/objects/maps.h"

#include "bridge/convert/elements.h"
#include "bridge/wrappers/to_php.h"

static bool is_number_box(const jb_generic *type)
{
	return type->boxed != JB_TYPE_OBJECT && type->boxed != JB_TYPE_CHAR && type->boxed != JB_TYPE_BOOLEAN;
}

static bool convert_key(const jb_wrapper *map, zval *key, bool stores, jb_value *result)
{
	jb_generic *declared = jb_view_contents(map->view)->key;
	jb_generic *wanted = stores ? jb_generic_for_storing(declared) : jb_generic_loosen(declared);
	jb_element element = {map, wanted, stores ? JB_ROLE_STORE : JB_ROLE_FIND};
	zend_long number;
	bool is_numeric = jb_offset_is_numeric(key, &number);
	zval spelled;

	if (is_numeric || Z_TYPE_P(key) == IS_LONG) {
		element.role = stores ? JB_ROLE_STORE_OFFSET : JB_ROLE_FIND_OFFSET;
	}
	if (is_numeric && declared && is_number_box(declared)) {
		ZVAL_LONG(&spelled, number);
		key = &spelled;
	}
	return jb_element_to_java(&element, key, result);
}

/* Calls a method that takes only the key. */
static bool ask(const jb_wrapper *map, jb_known_method method, zval *key, jb_want want, jb_value *answer)
{
	jb_vm *vm = map->view->vm;
	jb_value converted;

	if (!convert_key(map, key, false, &converted)) {
		return false;
	}
	bool answered = jb_known_try(vm, method, map->handle, &converted, want, answer);
	jb_values_release(vm, &converted, 1);
	if (answered) {
		return true;
	}
	/* A sorted map throws for a key of the wrong class, where others just lack it. */
	*answer = JB_NULL_VALUE;
	return Z_TYPE_P(key) <= IS_STRING ? jb_known_forgive(vm, JB_KNOWN_CLASS_CAST_EXCEPTION) : jb_raise(vm);
}

bool jb_map_get(const jb_wrapper *map, zval *key, zval *result)
{
	jb_value value;

	if (!ask(map, JB_METHOD_MAP_GET, key, JB_WANT_VALUE, &value) || !jb_value_to_php(map->view->vm, &value, result)) {
		return false;
	}
	jb_view_declare_element(map->view, result);
	return true;
}

/* `arguments` are the map, the key and the value. */
static bool store(const jb_wrapper *map, const jb_value *arguments)
{
	jb_vm *vm = map->view->vm;
	jb_value previous;

	if (jb_wrapper_has(map, JB_TRAIT_PROPERTIES)) {
		return jb_known_call(vm, JB_METHOD_PUT_PROPERTY, NULL, arguments, JB_WANT_NOTHING, &previous);
	}
	return jb_known_call(vm, JB_METHOD_MAP_PUT, map->handle, arguments + 1, JB_WANT_NOTHING, &previous);
}

bool jb_map_put(const jb_wrapper *map, zval *key, zval *value)
{
	jb_value arguments[] = {jb_wrapper_value(map), JB_NULL_VALUE, JB_NULL_VALUE};

	if (!convert_key(map, key, true, &arguments[1])) {
		return false;
	}
	arguments[1].is_subject = true;
	const jb_element element = {map, jb_generic_for_storing(jb_view_contents(map->view)->element), JB_ROLE_VALUE};
	bool has_value = jb_element_to_java(&element, value, &arguments[2]);
	bool stored = has_value && store(map, arguments);
	jb_values_release(map->view->vm, arguments + 1, has_value ? 2 : 1);
	return stored;
}

bool jb_map_remove(const jb_wrapper *map, zval *key)
{
	return ask(map, JB_METHOD_MAP_REMOVE, key, JB_WANT_NOTHING, &(jb_value){0});
}

#include "bridge/objects/maps.h"

#include "bridge/convert/elements.h"
#include "bridge/convert/exceptions.h"
#include "bridge/wrappers/to_php.h"

static bool is_number_box(const jb_generic *type)
{
	return type->boxed != JB_TYPE_OBJECT && type->boxed != JB_TYPE_CHAR && type->boxed != JB_TYPE_BOOLEAN;
}

static jb_hold convert_key(const jb_wrapper *map, zval *key, bool stores, jvalue *result)
{
	jb_generic *declared = jb_view_contents(map->view)->key;
	jb_element element = {
		map, stores ? declared : jb_generic_loosen(declared), stores ? JB_ROLE_STORE : JB_ROLE_FIND, NULL};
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
static bool ask(const jb_wrapper *map, jb_known_method method, zval *key, jvalue *answer)
{
	jb_vm *vm = map->view->vm;
	jvalue converted;
	jb_hold hold = convert_key(map, key, false, &converted);

	if (hold == JB_HOLD_FAILED) {
		return false;
	}
	bool answered = jb_known_try(vm, method, map->reference, &converted, answer);
	jb_hold_release(vm, hold, converted);
	/* A sorted map throws for a key of the wrong class, where others just lack it. */
	if (!answered && Z_TYPE_P(key) <= IS_STRING && jb_known_forgive(vm, JB_KNOWN_CLASS_CAST_EXCEPTION)) {
		answer->l = NULL;
		return true;
	}
	return answered || jb_raise(vm);
}

bool jb_map_get(const jb_wrapper *map, zval *key, zval *result)
{
	jvalue value;

	if (!ask(map, JB_METHOD_MAP_GET, key, &value)
		|| !jb_result_to_php(jb_known_object_type(map->view->vm), value, result)) {
		return false;
	}
	jb_view_declare_element(map->view, result);
	return true;
}

static bool is_properties(const jb_wrapper *map)
{
	jb_mirror *properties = jb_known_mirror(map->view->vm, JB_KNOWN_PROPERTIES);

	return properties && jb_mirror_extends(map->view->mirror, properties);
}

static bool store(const jb_wrapper *map, jvalue key, jvalue value)
{
	jb_vm *vm = map->view->vm;
	jvalue previous = {.l = NULL};

	if (is_properties(map)) {
		return jb_known_call(
			vm, JB_METHOD_PUT_PROPERTY, NULL, (jvalue[]){{.l = map->reference}, key, value}, &previous);
	}
	if (EG(exception) || !jb_known_call(vm, JB_METHOD_MAP_PUT, map->reference, (jvalue[]){key, value}, &previous)) {
		return false;
	}
	jb_vm_delete_local(vm, previous.l);
	return true;
}

bool jb_map_put(const jb_wrapper *map, zval *key, zval *value)
{
	jb_vm *vm = map->view->vm;
	jvalue java_key;
	jvalue java_value = {.l = NULL};
	jb_hold key_hold = convert_key(map, key, true, &java_key);

	if (key_hold == JB_HOLD_FAILED) {
		return false;
	}
	const jb_element element = {map, jb_view_contents(map->view)->element, JB_ROLE_VALUE, java_key.l};
	jb_hold value_hold = jb_element_to_java(&element, value, &java_value);
	bool stored = value_hold != JB_HOLD_FAILED && store(map, java_key, java_value);
	jb_hold_release(vm, value_hold, java_value);
	jb_hold_release(vm, key_hold, java_key);
	return stored;
}

bool jb_map_remove(const jb_wrapper *map, zval *key)
{
	jvalue previous;

	if (!ask(map, JB_METHOD_MAP_REMOVE, key, &previous)) {
		return false;
	}
	jb_vm_delete_local(map->view->vm, previous.l);
	return true;
}

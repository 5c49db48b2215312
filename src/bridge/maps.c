#include "bridge/maps.h"

#include "bridge/exceptions.h"
#include "bridge/fit.h"
#include "bridge/to_java.h"
#include "bridge/to_php.h"

/* A sorted map throws for a key of the wrong box, where others just lack it. */
static bool forgive_wrong_box(jb_vm *vm)
{
	JNIEnv *env = vm->env;
	jthrowable pending = (*env)->ExceptionOccurred(env);

	if (!pending) {
		return false;
	}
	(*env)->ExceptionClear(env);
	const jb_mirror *wrong_class = jb_known_mirror(vm, JB_KNOWN_CLASS_CAST_EXCEPTION);
	bool forgiven = wrong_class && (*env)->IsInstanceOf(env, pending, wrong_class->handle);
	if (!forgiven) {
		(*env)->Throw(env, pending);
	}
	(*env)->DeleteLocalRef(env, pending);
	return forgiven;
}

/* Calls a method that takes only the key. */
static bool ask(const jb_wrapper *map, jb_known_method method, zval *key, bool wide, jvalue *answer)
{
	jb_vm *vm = map->view->vm;
	jvalue converted;
	jb_hold hold = jb_to_java(jb_known_object_type(vm), key, wide, &converted);

	if (hold == JB_HOLD_FAILED) {
		return false;
	}
	bool answered = jb_known_try(vm, method, map->reference, &converted, answer);
	jb_hold_release(vm, hold, converted);
	if (!answered && Z_TYPE_P(key) == IS_LONG && forgive_wrong_box(vm)) {
		answer->j = 0;
		return true;
	}
	return answered || jb_raise(vm);
}

static bool has_two_boxes(const zval *key)
{
	return Z_TYPE_P(key) == IS_LONG && jb_fits_int(Z_LVAL_P(key));
}

static bool check_key(const jb_wrapper *map, zval *key)
{
	return jb_fit_require(jb_known_object_type(map->view->vm), key, "A key");
}

bool jb_map_get(const jb_wrapper *map, zval *key, zval *result)
{
	jvalue value;
	jvalue has_integer = {.j = 0};

	if (!check_key(map, key) || !ask(map, JB_METHOD_MAP_GET, key, false, &value)) {
		return false;
	}
	if (!value.l && has_two_boxes(key)) {
		if (!ask(map, JB_METHOD_MAP_CONTAINS_KEY, key, false, &has_integer)
			|| (!has_integer.z && !ask(map, JB_METHOD_MAP_GET, key, true, &value))) {
			return false;
		}
	}
	return jb_result_to_php(jb_known_object_type(map->view->vm), value, result);
}

/* Replaces a local reference by the result of one of its methods. */
static bool step(jb_vm *vm, jb_known_method method, jvalue *object)
{
	jobject receiver = object->l;
	bool stepped = jb_known_call(vm, method, receiver, NULL, object);

	jb_vm_delete_local(vm, receiver);
	return stepped;
}

static bool first_key_is_long(const jb_wrapper *map, bool *is_long)
{
	jb_vm *vm = map->view->vm;
	const jb_mirror *long_box = jb_known_box(vm, JB_TYPE_LONG);
	jvalue size;
	jvalue key;

	if (!long_box || !jb_known_call(vm, JB_METHOD_MAP_SIZE, map->reference, NULL, &size)) {
		return false;
	}
	if (size.i == 0) {
		return true;
	}
	if (!jb_known_call(vm, JB_METHOD_MAP_KEY_SET, map->reference, NULL, &key)
		|| !step(vm, JB_METHOD_ITERABLE_ITERATOR, &key) || !step(vm, JB_METHOD_NEXT, &key)) {
		return false;
	}
	*is_long = key.l && (*vm->env)->IsInstanceOf(vm->env, key.l, long_box->handle);
	jb_vm_delete_local(vm, key.l);
	return true;
}

/* Whether an int key is a Long: as the map already has it or, for a new key, as the map's first key is. */
static bool choose_box(const jb_wrapper *map, zval *key, bool *wide)
{
	jvalue has;

	*wide = false;
	if (!has_two_boxes(key)) {
		return true;
	}
	if (!ask(map, JB_METHOD_MAP_CONTAINS_KEY, key, false, &has)) {
		return false;
	}
	if (has.z) {
		return true;
	}
	if (!ask(map, JB_METHOD_MAP_CONTAINS_KEY, key, true, &has)) {
		return false;
	}
	*wide = has.z;
	return has.z || first_key_is_long(map, wide);
}

bool jb_map_put(const jb_wrapper *map, zval *key, zval *value)
{
	jb_vm *vm = map->view->vm;
	jb_static_type *type = jb_known_object_type(vm);
	jvalue arguments[2] = {0};
	jvalue previous;
	bool wide;

	if (!check_key(map, key) || !choose_box(map, key, &wide)) {
		return false;
	}
	jb_hold key_hold = jb_to_java(type, key, wide, &arguments[0]);
	jb_hold value_hold =
		key_hold == JB_HOLD_FAILED ? key_hold : jb_to_java_checked(type, value, "A value", &arguments[1]);
	bool put =
		value_hold != JB_HOLD_FAILED && jb_known_call(vm, JB_METHOD_MAP_PUT, map->reference, arguments, &previous);
	if (put) {
		jb_vm_delete_local(vm, previous.l);
	}
	jb_hold_release(vm, value_hold, arguments[1]);
	jb_hold_release(vm, key_hold, arguments[0]);
	return put;
}

bool jb_map_remove(const jb_wrapper *map, zval *key)
{
	jvalue previous;
	bool wide;

	if (!check_key(map, key) || !choose_box(map, key, &wide) || !ask(map, JB_METHOD_MAP_REMOVE, key, wide, &previous)) {
		return false;
	}
	jb_vm_delete_local(map->view->vm, previous.l);
	return true;
}

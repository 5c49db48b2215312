#include "bridge/objects/method_lookup.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/calls/selectors.h"
#include "bridge/convert/arrays.h"
#include "bridge/engine/askers.h"

/* Libraries call these on whatever is JsonSerializable, Stringable or ArrayAccess. */
static bool is_called_by_libraries(const zend_string *name)
{
	return zend_string_equals_literal(name, "jsonSerialize") || zend_string_equals_literal(name, "__toString")
		|| zend_string_equals_literal(name, "offsetExists") || zend_string_equals_literal(name, "offsetGet")
		|| zend_string_equals_literal(name, "offsetSet") || zend_string_equals_literal(name, "offsetUnset");
}

void jb_keep_out_of_call_sites(zend_class_entry *ce)
{
	zend_function *method;

	ZEND_HASH_FOREACH_PTR(&ce->function_table, method) {
		if (is_called_by_libraries(method->common.function_name)) {
			method->common.fn_flags |= ZEND_ACC_NEVER_CACHE;
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* is_callable() and its kin also ask for methods, and want a quiet answer. */
static bool script_is_calling(void)
{
	uint8_t opcode = jb_asking_opcode();

	return opcode == ZEND_INIT_METHOD_CALL || opcode == ZEND_INIT_STATIC_METHOD_CALL
		|| opcode == ZEND_INIT_DYNAMIC_CALL;
}

/* Check for an exception. */
static bool has_method(jb_view *view, zend_string *name)
{
	return jb_vm_attach(view->vm) && (jb_array_is_constructor(view, name) || jb_callable_find(view, name));
}

zend_function *jb_get_java_method(zend_object **object, zend_string *name, const zval *key)
{
	jb_view *view = jb_wrapper_of(*object)->view;

	if ((*object)->ce == jb_java_array_class
		&& (zend_string_equals_literal(name, "slice") || zend_string_equals_literal(name, "write"))) {
		return zend_std_get_method(object, name, key);
	}
	if (has_method(view, name)) {
		return jb_selector(view->kind == JB_VIEW_STATIC ? JB_SELECTOR_CLASS : JB_SELECTOR_OBJECT, name);
	}
	if (!EG(exception) && is_called_by_libraries(name)) {
		return zend_std_get_method(object, name, key);
	}
	if (key || script_is_calling()) {
		jb_view_throw_missing(view, name, true);
	}
	return NULL;
}

/* JavaInstance's own methods are there for the engine, and yield to Java's. */
static bool has_php_method(const zend_class_entry *ce, zend_string *name)
{
	const zend_function *function = zend_hash_find_ptr_lc(&ce->function_table, name);

	return function && function->common.scope != jb_java_instance_class;
}

/* An object that is not constructed has its superclass's methods, though a call of one will fail. */
static jb_view *view_of(zend_object *object)
{
	const jb_wrapper *wrapper = jb_wrapper_behind(object);
	jb_mirror *superclass = wrapper ? NULL : jb_php_class_nearest_mirror(object->ce);

	if (wrapper || superclass) {
		return wrapper ? wrapper->view : &superclass->views[JB_VIEW_SELF];
	}
	jb_vm *vm = jb_runtime_implemented_by(object->ce);
	const jb_subclass *subclass = vm && jb_vm_attach(vm) ? jb_subclass_for(vm, object->ce) : NULL;
	return subclass ? &subclass->defined->mirror->views[JB_VIEW_INSTANCE] : NULL;
}

zend_function *jb_get_either_method(zend_object **object, zend_string *name, const zval *key)
{
	const zend_class_entry *ce = (*object)->ce;
	bool is_heir = ce->create_object == jb_wrapper_create;
	jb_view *view = has_php_method(ce, name) ? NULL : view_of(*object);

	if (view && has_method(view, name)) {
		return jb_selector(is_heir ? JB_SELECTOR_OBJECT : JB_SELECTOR_INDIRECT, name);
	}
	if (EG(exception)) {
		return NULL;
	}
	/* The engine's own error names the PHP class, which is the better name for one that the script has written. */
	if (view && jb_php_class_mirror(ce) && !is_called_by_libraries(name) && script_is_calling()) {
		jb_view_throw_missing(view, name, true);
		return NULL;
	}
	return zend_std_get_method(object, name, key);
}

static bool all_have(const jb_callable *callable, uint32_t flags)
{
	for (uint32_t i = 0; i < callable->methods.count; i++) {
		if ((callable->methods.members[i]->flags & flags) != flags) {
			return false;
		}
	}
	return true;
}

/* What only an heir's own code may write, or an implementation's. Returns NULL, throwing nothing, for anything else. */
static zend_function *get_inherited_method(zend_class_entry *ce, jb_mirror *mirror, zend_string *name)
{
	const zend_class_entry *scope = zend_get_executed_scope();

	/* In a parent's method, `static::` may name a subclass. */
	if (!scope || jb_php_class_mirror(scope) || scope->type != ZEND_USER_CLASS
		|| !(instanceof_function(scope, ce) || instanceof_function(ce, scope))) {
		return NULL;
	}
	const jb_callable *callable = jb_callable_find(&mirror->views[JB_VIEW_SELF], name);
	if (!callable || all_have(callable, JB_ACC_STATIC | JB_ACC_PUBLIC)) {
		return NULL;
	}
	if (all_have(callable, JB_ACC_STATIC)) {
		return jb_static_selector(&mirror->views[JB_VIEW_SELF], name);
	}
	const zend_object *self = zend_get_this_object(EG(current_execute_data));
	if (!self || !instanceof_function(self->ce, ce)) {
		return NULL;
	}
	if (jb_mirror_is_interface(mirror) || jb_php_class_nearest_mirror(self->ce) == mirror) {
		return jb_selector(JB_SELECTOR_SUPER, name);
	}
	if (!jb_callable_find(&mirror->views[JB_VIEW_STATIC], name) && script_is_calling()) {
		jb_throw(JB_ERROR_LINK, "Java lets no subclass skip its superclass: call parent::%s(), not that of %s",
			ZSTR_VAL(name), mirror->display_name);
	}
	return NULL;
}

zend_function *jb_get_static_method(zend_class_entry *ce, zend_string *name)
{
	jb_mirror *mirror = has_php_method(ce, name) ? NULL : jb_php_class_nearest_mirror(ce);

	if (!mirror) {
		return zend_std_get_static_method(ce, name, NULL);
	}
	if (!jb_vm_attach(mirror->vm)) {
		return NULL;
	}
	zend_function *inherited = get_inherited_method(ce, mirror, name);
	if (inherited) {
		return inherited;
	}
	/* `Heir::new()` would make an instance of the superclass. */
	jb_view *view = &mirror->views[JB_VIEW_STATIC];
	bool is_open = ce == mirror->php_class || !zend_string_equals_literal(name, "new");
	if (!EG(exception) && is_open && has_method(view, name)) {
		return jb_static_selector(view, name);
	}
	zend_function *own = EG(exception) ? NULL : zend_std_get_static_method(ce, name, NULL);
	if (!own && is_open && script_is_calling()) {
		jb_view_throw_missing(view, name, true);
	}
	return own;
}

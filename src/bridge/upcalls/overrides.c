#include "bridge/upcalls/overrides.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/calls/overloads.h"
#include "bridge/classes/literals.h"
#include "bridge/classes/names.h"
#include "bridge/convert/arguments.h"
#include "bridge/generics/typed_members.h"
#include "bridge/upcalls/closures.h"

/* It borrows the closure. */
static jb_override override_by(const zval *closure)
{
	return (jb_override){(zend_function *) zend_get_closure_method_def(Z_OBJ_P(closure)), *closure};
}

static bool assign_by_descriptor(jb_subclass *draft, const jb_method_spelling *spelling, const jb_override *override)
{
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		const jb_mirror_member *method = draft->methods.members[i];
		if (strcmp(method->name, ZSTR_VAL(spelling->name)) == 0
			&& strcmp(method->descriptor, ZSTR_VAL(spelling->descriptor)) == 0) {
			jb_subclass_assign(draft, i, override);
			return true;
		}
	}
	return false;
}

static bool assign_entry(jb_subclass *draft, const zend_string *written, zval *callable)
{
	jb_method_spelling spelling = jb_method_spelling_read(written);
	zval closure;
	bool assigned = jb_method_spelling_check(&spelling) && jb_closure_from(callable, ZSTR_VAL(written), &closure);

	if (assigned) {
		const char *name = ZSTR_VAL(spelling.name);
		jb_override override = override_by(&closure);
		assigned = spelling.descriptor ? assign_by_descriptor(draft, &spelling, &override)
									   : jb_subclass_assign_by_name(draft, name, &override);
		assigned = assigned || jb_subclass_refuse(draft, ZSTR_VAL(written), name);
		zval_ptr_dtor(&closure);
	}
	jb_method_spelling_free(&spelling);
	return assigned;
}

/* A key with a descriptor wins over a bare name, so those come second. */
static bool assign_array(jb_subclass *draft, HashTable *methods, bool with_descriptors)
{
	const zend_string *key;
	zval *callable;

	ZEND_HASH_FOREACH_STR_KEY_VAL(methods, key, callable) {
		if (!key) {
			return jb_throw(JB_ERROR_VALUE, "The methods must be keyed by name, as in ['run' => fn () => ...]");
		}
		if ((strchr(ZSTR_VAL(key), '(') != NULL) == with_descriptors && !assign_entry(draft, key, callable)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool assign_closure(jb_subclass *draft, zval *closure)
{
	jb_override override = override_by(closure);

	for (uint32_t i = 1; i < draft->supertypes.count; i++) {
		jb_mirror *type = draft->supertypes.mirrors[i];
		if (!jb_members_functional(type)) {
			return !EG(exception)
				&& jb_throw(
					JB_ERROR_TYPE, "%s is not a one-method interface, so give its methods by name", type->display_name);
		}
	}
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (draft->methods.members[i]->flags & JB_ACC_ABSTRACT) {
			jb_subclass_assign(draft, i, &override);
		}
	}
	return true;
}

static bool define(jb_subclass *draft, zval *methods)
{
	bool assigned = jb_subclass_list_methods(draft);

	if (assigned && Z_TYPE_P(methods) == IS_ARRAY) {
		assigned = assign_array(draft, Z_ARR_P(methods), false) && assign_array(draft, Z_ARR_P(methods), true);
	} else if (assigned) {
		assigned = jb_is_closure(methods) ? assign_closure(draft, methods)
										  : jb_subclass_assign_methods(draft, Z_OBJCE_P(methods));
	}
	return assigned && jb_subclass_define(draft);
}

static bool instantiate(jb_proxy_class *type, jb_callbacks *callbacks, const jb_mirror_member *constructor,
	const jb_value *arguments, zval *result)
{
	jb_vm *vm = type->mirror->vm;
	const jb_value proxy = jb_object_value(jb_proxy_new(type, callbacks, constructor, arguments, 0));
	jb_value instance;
	bool made = proxy.object && JB_ASK(vm, convert, &proxy, JB_WANT_OBJECT, &instance)
		&& jb_value_to_php(vm, &instance, result);

	jb_handle_release(vm, proxy.object);
	return made;
}

static jb_mirror *mirror_for(zval *type)
{
	ZVAL_DEREF(type);
	if (Z_TYPE_P(type) == IS_OBJECT && Z_OBJCE_P(type) == jb_java_class_class) {
		return jb_mirror_of_argument(Z_OBJ_P(type), NULL, false);
	}
	if (Z_TYPE_P(type) != IS_STRING) {
		jb_throw(JB_ERROR_TYPE, "A type is named by a string or a JavaClass, %s given", zend_zval_type_name(type));
		return NULL;
	}
	jb_vm *vm = jb_vm_open(jb_php_name_runtime(Z_STR_P(type)) == JB_VM_HOSTED ? JB_VM_HOSTED : JB_VM_JVM);
	return vm ? jb_mirror_named(vm, Z_STR_P(type), false) : NULL;
}

static bool add_interface(jb_subclass *draft, zval *given)
{
	jb_mirror *type = mirror_for(given);

	if (type && !jb_mirror_is_interface(type)) {
		return jb_throw(
			JB_ERROR_LINK, "%s is not an interface; jnibridge_jvm_extend() subclasses a class", type->display_name);
	}
	if (type && draft->supertypes.count > 0 && type->vm != draft->supertypes.mirrors[0]->vm) {
		return jb_throw(JB_ERROR_VALUE, "The interfaces must all be hosted, or all be the JVM's");
	}
	return jb_subclass_add_supertype(draft, type);
}

static bool add_interfaces(jb_subclass *draft, zval *types)
{
	zval *type;

	if (Z_TYPE_P(types) != IS_ARRAY) {
		return add_interface(draft, types);
	}
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(types), type) {
		if (!add_interface(draft, type)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return draft->supertypes.count > 1 || jb_throw(JB_ERROR_VALUE, "Name at least one interface to implement");
}

void jb_implement(zval *types, zval *methods, zval *result)
{
	jb_subclass draft = {.takes_self = false};
	zend_object *object = Z_TYPE_P(methods) == IS_OBJECT && !jb_is_closure(methods) ? Z_OBJ_P(methods) : NULL;

	if (add_interfaces(&draft, types) && define(&draft, methods)) {
		instantiate(draft.defined, jb_subclass_callbacks(&draft, object), NULL, NULL, result);
	}
	jb_subclass_free(&draft);
}

static bool choose_constructor(jb_mirror *superclass, zval *values, uint32_t count, jb_choice *choice)
{
	jb_member_list constructors = {0};

	if (!jb_members_named(superclass, JB_CONSTRUCTOR_NAME, JB_ACC_PUBLIC | JB_ACC_PROTECTED, &constructors)) {
		return false;
	}
	if (constructors.count == 0) {
		return jb_throw(JB_ERROR_LINK, "%s has no public or protected constructor", superclass->display_name);
	}
	bool chosen = jb_overloads_choose(superclass, &constructors, values, count, choice);
	jb_member_list_free(&constructors);
	if (chosen) {
		choice->method =
			jb_typed_method(&superclass->views[JB_VIEW_STATIC], choice->method, choice->spread, values, count);
	}
	return chosen && choice->method;
}

bool jb_subclass_construct(const jb_subclass *subclass, zend_object *heir, zval *values, uint32_t count, zval *result)
{
	jb_mirror *superclass = subclass->supertypes.mirrors[0];
	jb_choice choice = {0};

	if (!choose_constructor(superclass, values, count, &choice)) {
		return false;
	}
	jb_value *arguments = alloca(choice.method->parameter_count * sizeof(jb_value));
	if (!jb_arguments_convert(choice.method, choice.spread, NULL, values, count, arguments)) {
		return false;
	}
	jb_callbacks *callbacks = heir ? jb_object_callbacks(subclass, heir) : jb_subclass_callbacks(subclass, NULL);
	bool made = instantiate(subclass->defined, callbacks, choice.method, arguments, result);
	jb_values_release(superclass->vm, arguments, choice.method->parameter_count);
	return made;
}

void jb_extend(zval *type, zval *methods, zval *values, uint32_t count, zval *result)
{
	jb_subclass draft = {.takes_self = true};

	if (jb_subclass_add_supertype(&draft, mirror_for(type)) && define(&draft, methods)) {
		jb_subclass_construct(&draft, NULL, values, count, result);
	}
	jb_subclass_free(&draft);
}

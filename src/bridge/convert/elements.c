#include "bridge/convert/elements.h"

#include "bridge/convert/casts.h"
#include "bridge/callbacks/closure_proxies.h"
#include "bridge/convert/fit.h"
#include "bridge/classes/known.h"

#include "bridge/upcalls/closures.h"

jb_mirror *jb_elements_class(jb_vm *vm, jobject collection, jb_role role, jobject key)
{
	const jvalue arguments[] = {{.l = collection}, {.j = role}, {.l = key}};
	jvalue sample;

	if (!jb_known_call(vm, JB_METHOD_ELEMENT_SAMPLE, NULL, arguments, &sample) || !sample.l) {
		return NULL;
	}
	jb_mirror *mirror = jb_mirror_of(vm, sample.l, NULL);
	jb_vm_delete_local(vm, sample.l);
	return mirror;
}

static jb_hold ask(
	jb_vm *vm, jb_known_method method, jb_role role, const jb_holder *holder, jvalue literal, jvalue *result)
{
	const jvalue arguments[] = {{.l = holder->collection}, {.j = role}, {.l = holder->key}, literal};

	return jb_known_call(vm, method, NULL, arguments, result) ? JB_HOLD_LOCAL : JB_HOLD_FAILED;
}

/* Has the collection look over a value that has been converted as if nothing were known. */
static jb_hold revise(jb_vm *vm, jb_role role, const jb_holder *holder, jb_hold hold, jvalue *value)
{
	jvalue literal = *value;

	if (hold == JB_HOLD_FAILED) {
		return hold;
	}
	jb_hold revised = ask(vm, JB_METHOD_ELEMENT_LIKE_OBJECT, role, holder, literal, value);
	jb_hold_release(vm, hold, literal);
	return revised;
}

/* A cast to Object only picks `remove(Object)` over `remove(int)`, and leaves the box open. */
static zval *without_cast_to_object(zval *value)
{
	jb_cast *cast = jb_cast_in(value);
	const jb_mirror *mirror = cast ? jb_cast_known_class(cast, jb_vms[JB_VM_EMBEDDED]) : NULL;

	return mirror && mirror->type.form == JB_FORM_OBJECT ? &cast->value : value;
}

/* An element that has been given a type keeps it. */
static bool has_casts(HashTable *array)
{
	zval *element;

	ZEND_HASH_FOREACH_VAL(array, element) {
		ZVAL_DEREF(element);
		if (jb_cast_in(element)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool needs_revising(jb_role role, const zval *value)
{
	switch (role) {
		case JB_ROLE_NONE:
		case JB_ROLE_PRODUCER:
			return false;
		case JB_ROLE_FIND_ALL:
		case JB_ROLE_STORE_ALL:
			return Z_TYPE_P(value) == IS_ARRAY && !has_casts(Z_ARR_P(value));
		case JB_ROLE_FIND_OFFSET:
		case JB_ROLE_STORE_OFFSET:
			return true;
		default:
			return Z_TYPE_P(value) == IS_STRING && jb_sole_character(Z_STR_P(value)) >= 0;
	}
}

static jb_hold make_producer(jb_static_type *erased, zval *closure, const jb_holder *holder, jvalue *result)
{
	jb_mirror *held = jb_elements_class(erased->vm, holder->collection, JB_ROLE_PRODUCER, holder->key);

	if (EG(exception)) {
		return JB_HOLD_FAILED;
	}
	jb_generic *produced = held ? jb_generic_loosen(jb_generic_raw(held)) : NULL;
	result->l = jb_proxy_for_closure(jb_static_type_mirror(erased), closure, produced);
	return result->l ? JB_HOLD_LOCAL : JB_HOLD_FAILED;
}

jb_hold jb_parameter_to_java_slowly(const jb_typed_parameter *parameter, jb_static_type *erased, zval *value,
	const jb_holder *holder, const jb_place *place, jvalue *result)
{
	jb_vm *vm = erased->vm;
	jb_role role = holder->collection ? parameter->role : JB_ROLE_NONE;

	if (role != JB_ROLE_NONE && erased->form == JB_FORM_OBJECT) {
		value = Z_TYPE_P(value) == IS_OBJECT ? without_cast_to_object(value) : value;
		if (Z_TYPE_P(value) == IS_LONG) {
			return ask(vm, JB_METHOD_ELEMENT_LIKE_LONG, role, holder, (jvalue){.j = Z_LVAL_P(value)}, result);
		}
		if (Z_TYPE_P(value) == IS_DOUBLE) {
			return ask(vm, JB_METHOD_ELEMENT_LIKE_DOUBLE, role, holder, (jvalue){.d = Z_DVAL_P(value)}, result);
		}
	}
	if (role == JB_ROLE_PRODUCER && jb_is_closure(value)) {
		return make_producer(erased, value, holder, result);
	}
	bool revises = needs_revising(role, value) && (erased->form == JB_FORM_OBJECT || Z_TYPE_P(value) == IS_ARRAY);
	jb_hold hold = parameter->is_key ? jb_typed_key_to_java(parameter->type, erased, value, place, result)
									 : jb_typed_to_java(parameter->type, erased, value, false, place, result);
	return revises ? revise(vm, role, holder, hold, result) : hold;
}

jb_hold jb_element_to_java(const jb_element *element, zval *value, jvalue *result)
{
	const jb_view *view = element->collection->view;
	jb_static_type *erased = jb_known_object_type(view->vm);

	if (jb_is_plain_text(value, element->role)
		&& (!element->declared || element->declared->type.form == JB_FORM_STRING)) {
		return jb_to_java(erased, value, false, result);
	}
	const jb_typed_parameter parameter = {
		.type = element->declared,
		.role = jb_role_needs_asking(element->role, view, element->declared) ? element->role : JB_ROLE_NONE,
		.is_key = element->role != JB_ROLE_VALUE && jb_mirror_has(view->mirror, JB_TRAIT_MAP),
	};
	const char *what = element->role == JB_ROLE_VALUE ? "A value" : "An element";
	const jb_place place = {parameter.is_key ? "A key" : what, NULL, NULL};
	const jb_holder holder = {element->collection->reference, element->key};

	return jb_parameter_to_java_slowly(&parameter, erased, value, &holder, &place, result);
}

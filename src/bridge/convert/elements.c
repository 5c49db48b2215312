#include "bridge/convert/elements.h"

#include "bridge/callbacks/closure_proxies.h"
#include "bridge/classes/known.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/entries.h"
#include "bridge/convert/fit.h"

jb_mirror *jb_elements_class(jb_vm *vm, jb_handle *collection, jb_role role, const jb_value *subject)
{
	const jb_value arguments[] = {jb_object_value(collection), JB_INT_VALUE(role), subject ? *subject : JB_NULL_VALUE};

	return jb_known_result_class(vm, JB_METHOD_ELEMENT_SAMPLE, arguments);
}

/* A cast to Object only picks `remove(Object)` over `remove(int)`, and leaves the box open. */
static zval *without_cast_to_object(const jb_vm *vm, zval *value)
{
	jb_cast *cast = jb_cast_in(value);
	const jb_mirror *mirror = cast ? jb_cast_known_class(cast, vm) : NULL;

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

/* Whether the collection is to look over a value that is no number, once that is converted as if nothing were known. */
static bool keeps_role(jb_role role, zval *value)
{
	switch (role) {
		case JB_ROLE_NONE:
		case JB_ROLE_PRODUCER:
			return false;
		case JB_ROLE_FIND_ALL:
		case JB_ROLE_STORE_ALL:
			return jb_has_entries(value) && !has_casts(HASH_OF(value));
		case JB_ROLE_FIND_OFFSET:
		case JB_ROLE_STORE_OFFSET:
			return true;
		default:
			return Z_TYPE_P(value) == IS_STRING && jb_sole_character(Z_STR_P(value)) >= 0;
	}
}

static bool make_producer(jb_static_type *erased, zval *closure, const jb_holder *holder, jb_value *result)
{
	jb_mirror *held = jb_elements_class(erased->vm, holder->collection, JB_ROLE_PRODUCER, holder->subject);

	if (EG(exception)) {
		return false;
	}
	jb_generic *produced = held ? jb_generic_loosen(jb_generic_raw(held)) : NULL;
	return jb_made(jb_proxy_for_closure(jb_static_type_mirror(erased), closure, produced), result);
}

static bool takes_ints(const jb_generic *adapted, const jb_typed_parameter *parameter)
{
	return adapted
		&& (jb_mirror_is_big_number(adapted->type.mirror) || (parameter->is_key && jb_typed_key_is_text(adapted)));
}

bool jb_parameter_to_java_slowly(const jb_typed_parameter *parameter, jb_static_type *erased, zval *value,
	const jb_holder *holder, const jb_place *place, jb_value *result)
{
	jb_role role = holder->collection ? parameter->role : JB_ROLE_NONE;
	bool takes_any = role != JB_ROLE_NONE && erased->form == JB_FORM_OBJECT;

	if (takes_any && Z_TYPE_P(value) == IS_OBJECT) {
		value = without_cast_to_object(erased->vm, value);
	}
	jb_generic *adapted =
		role != JB_ROLE_NONE ? jb_entries_type_for(holder->collection, parameter, erased, value) : NULL;
	if (EG(exception)) {
		return false;
	}
	if (takes_any && (Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_DOUBLE) && !takes_ints(adapted, parameter)) {
		*result = (jb_value){.primitive.j = Z_LVAL_P(value), .kind = jb_literal_type(value, true), .role = role};
		return true;
	}
	if (role == JB_ROLE_PRODUCER && jb_is_closure(value)) {
		return make_producer(erased, value, holder, result);
	}
	bool has_role = keeps_role(role, value) && (erased->form == JB_FORM_OBJECT || jb_has_entries(value));
	jb_generic *type = adapted ? adapted : parameter->type;
	bool converted = parameter->is_key ? jb_typed_key_to_java(type, erased, value, place, result)
									   : jb_typed_to_java(type, erased, value, false, place, result);
	result->role = has_role ? role : JB_ROLE_NONE;
	return converted;
}

static bool takes_plain_text(const jb_element *element)
{
	if (element->declared) {
		return element->declared->type.form == JB_FORM_STRING;
	}
	return !jb_role_adapts_scalars(element->role, element->collection->view);
}

bool jb_element_to_java(const jb_element *element, zval *value, jb_value *result)
{
	const jb_view *view = element->collection->view;
	jb_static_type *erased = jb_known_object_type(view->vm);

	if (jb_is_plain_text(value, element->role) && takes_plain_text(element)) {
		return jb_to_java(erased, value, false, result);
	}
	jb_role role = jb_role_needs_asking(element->role, view, element->declared) ? element->role : JB_ROLE_NONE;
	const jb_typed_parameter parameter = {
		.type = element->declared,
		.role = role,
		.adapts_scalars = jb_role_adapts_scalars(role, view),
		.is_key = element->role != JB_ROLE_VALUE && jb_mirror_has(view->mirror, JB_TRAIT_MAP),
	};
	const char *what = element->role == JB_ROLE_VALUE ? "A value" : "An element";
	const jb_place place = {parameter.is_key ? "A key" : what, NULL, NULL};
	const jb_holder holder = {element->collection->handle, NULL};

	return jb_parameter_to_java_slowly(&parameter, erased, value, &holder, &place, result);
}

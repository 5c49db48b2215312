#include "bridge/objects/properties.h"

#include "bridge/calls/constants.h"
#include "bridge/classes/views.h"
#include "bridge/convert/arrays.h"
#include "bridge/convert/fit.h"
#include "bridge/convert/typed_values.h"
#include "bridge/generics/typed_members.h"
#include "bridge/wrappers/to_php.h"

bool jb_property_read(const jb_wrapper *wrapper, jb_mirror_member *field, zval *result)
{
	jb_value value;

	if (!jb_field_read(field, wrapper->handle, JB_WANT_VALUE, &value)) {
		return false;
	}
	jb_member_value_to_php(field, &value, result);
	return true;
}

static bool wrap_again(const jb_wrapper *wrapper, jb_view *view, zval *result)
{
	return jb_wrap(view, jb_handle_retain(wrapper->handle), result);
}

/* What Java writes like a field, though it is none. Returns false, throwing nothing, for any other name. */
static bool read_keyword(jb_wrapper *wrapper, const zend_string *name, zval *result)
{
	jb_view *view = wrapper->view;

	ZVAL_NULL(result);
	if (view->kind == JB_VIEW_STATIC && zend_string_equals_literal(name, "class")) {
		jb_mirror *class_mirror = jb_wrapper_runtime_class(wrapper);
		return class_mirror && wrap_again(wrapper, &class_mirror->views[JB_VIEW_INSTANCE], result);
	}
	if (view->kind == JB_VIEW_SELF && zend_string_equals_literal(name, "super")) {
		return wrap_again(wrapper, &view->mirror->views[JB_VIEW_SUPER], result);
	}
	if (view->kind != JB_VIEW_STATIC && view->mirror->element && zend_string_equals_literal(name, "length")) {
		ZVAL_LONG(result, jb_array_length(wrapper));
		return true;
	}
	return false;
}

/* The field that a name reaches, typed. Returns NULL, throwing nothing, if there is none. */
static jb_mirror_member *look_up_field(jb_view *view, zend_string *name)
{
	if (UNEXPECTED(!view->fields)) {
		view->fields = jb_vm_new_table(view->vm);
	}
	if (UNEXPECTED(view->field_generation != jb_vm_generation(view->vm))) {
		zend_hash_clean(view->fields);
		view->field_generation = jb_vm_generation(view->vm);
	}
	jb_mirror_member *field = zend_hash_find_ptr(view->fields, name);
	if (EXPECTED(field != NULL)) {
		return field;
	}
	field = jb_view_field(view, name);
	field = field ? jb_typed_field(view, field) : NULL;
	return field ? zend_hash_str_update_ptr(view->fields, ZSTR_VAL(name), ZSTR_LEN(name), field) : NULL;
}

bool jb_property_exists(jb_view *view, zend_string *name)
{
	if (view->kind == JB_VIEW_SELF && zend_string_equals_literal(name, "super")) {
		return true;
	}
	return jb_vm_attach(view->vm) && look_up_field(view, name);
}

/*
 * An opcode's cache slots hold a class entry and what it found there. A view, which no class entry equals, takes the
 * class entry's place. An inherited field is not cached where a stand-in may yet come to hide it.
 */
static zend_always_inline jb_mirror_member *find_field(jb_view *view, zend_string *name, void **cache_slot)
{
	if (EXPECTED(cache_slot && cache_slot[0] == view)) {
		return cache_slot[1];
	}
	jb_mirror_member *field = look_up_field(view, name);
	if (cache_slot && field && (field->owner == view->mirror || !view->vm->can.has_stand_ins)) {
		cache_slot[0] = view;
		cache_slot[1] = field;
		cache_slot[2] = NULL;
	}
	return field;
}

/* Returns false if there is no such property, or after throwing. */
static zend_always_inline bool read_named(jb_wrapper *wrapper, zend_string *name, void **cache_slot, zval *result)
{
	jb_view *view = wrapper->view;

	if (!jb_vm_attach(view->vm)) {
		return false;
	}
	if (UNEXPECTED(!cache_slot || cache_slot[0] != view) && read_keyword(wrapper, name, result)) {
		return true;
	}
	jb_mirror_member *field = find_field(view, name, cache_slot);
	return field && jb_property_read(wrapper, field, result);
}

static zval *read_property(zend_object *object, zend_string *name, int type, void **cache_slot, zval *result)
{
	jb_wrapper *wrapper = jb_wrapper_of(object);

	if (EXPECTED(read_named(wrapper, name, cache_slot, result))) {
		if (UNEXPECTED(type == BP_VAR_W || type == BP_VAR_RW || type == BP_VAR_UNSET)
			&& Z_TYPE_P(result) != IS_OBJECT) {
			jb_throw(JB_ERROR_JNI, "The Java field %s cannot be changed in place or by reference; assign to it",
				ZSTR_VAL(name));
		}
		return result;
	}
	if (type != BP_VAR_IS) {
		jb_view_throw_missing(wrapper->view, name, false);
	}
	return &EG(uninitialized_zval);
}

static int has_property(zend_object *object, zend_string *name, int check, void **cache_slot)
{
	zval value;

	if (!read_named(jb_wrapper_of(object), name, cache_slot, &value)) {
		return false;
	}
	bool has =
		check == ZEND_PROPERTY_NOT_EMPTY ? zend_is_true(&value) : check == ZEND_PROPERTY_EXISTS || !Z_ISNULL(value);
	zval_ptr_dtor(&value);
	return has;
}

static bool check_writable(jb_mirror_member *field, zval *value)
{
	bool is_final = (field->flags & JB_ACC_FINAL) && field->type.vm->can.guards_access;
	jb_fit fit = jb_fit_of_one(&field->type, value);

	if (EXPECTED(!is_final && fit < JB_FIT_OUT_OF_RANGE)) {
		return true;
	}
	zend_string *name = jb_member_display_name(field);
	if (is_final) {
		jb_throw(JB_ERROR_JNI, "%s is final", ZSTR_VAL(name));
	} else {
		jb_fit_refuse(&field->type, value, fit, ZSTR_VAL(name));
	}
	zend_string_release(name);
	return false;
}

static zend_always_inline bool convert(jb_mirror_member *field, zval *value, jb_value *converted)
{
	if (EXPECTED(!field->typed_parameters)) {
		return jb_to_java(&field->type, value, false, converted);
	}
	return jb_typed_to_java(
		field->typed_parameters->type, &field->type, value, false, &(jb_place){"", field, NULL}, converted);
}

static bool write_field(const jb_wrapper *wrapper, jb_mirror_member *field, zval *value)
{
	jb_target *target = check_writable(field, value) ? jb_member_target(field, JB_USE_VALUES) : NULL;
	jb_value converted;

	if (!target || !convert(field, value, &converted)) {
		return false;
	}
	bool written = JB_ASK(field->type.vm, set_field, target, wrapper->handle, &converted);
	jb_values_release(field->type.vm, &converted, 1);
	if (UNEXPECTED((field->flags & JB_ACC_STATIC) && (field->flags & JB_ACC_FINAL))) {
		jb_constants_refresh(field->owner);
	}
	return written;
}

static zval *write_property(zend_object *object, zend_string *name, zval *value, void **cache_slot)
{
	const jb_wrapper *wrapper = jb_wrapper_of(object);
	jb_mirror_member *field = jb_vm_attach(wrapper->view->vm) ? find_field(wrapper->view, name, cache_slot) : NULL;

	if (!field) {
		jb_view_throw_missing(wrapper->view, name, false);
		return &EG(error_zval);
	}
	jb_held_operands held;
	jb_operands_hold(&held, object, NULL, value);
	bool written = write_field(wrapper, field, held.value);
	jb_operands_release(&held);
	return written ? value : &EG(error_zval);
}

/* With no address to give, the engine reads and then writes for `+=` and the like. */
static zval *get_property_address(zend_object *object, zend_string *name, int type, void **cache_slot)
{
	return NULL;
}

static void unset_property(zend_object *object, zend_string *name, void **cache_slot)
{
	jb_throw(JB_ERROR_JNI, "A Java field cannot be unset");
}

void jb_properties_install(zend_object_handlers *handlers)
{
	handlers->read_property = read_property;
	handlers->write_property = write_property;
	handlers->has_property = has_property;
	handlers->get_property_ptr_ptr = get_property_address;
	handlers->unset_property = unset_property;
}

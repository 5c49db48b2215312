#include "bridge/copies/plain.h"

#include "bridge/classes/names.h"
#include "bridge/convert/bulk.h"
#include "bridge/copies/dates.h"
#include "bridge/wrappers/to_php.h"

bool jb_plain_covers(const jb_mirror *type)
{
	if (jb_mirror_has(type, JB_TRAIT_ENUM) || jb_mirror_has(type, JB_TRAIT_RECORD)) {
		return true;
	}
	/* A java.sql.Time is a Date with no day. */
	return strcmp(type->name, "java/sql/Time") != 0
		&& (jb_mirror_has(type, JB_TRAIT_OPTIONAL) || jb_mirror_has(type, JB_TRAIT_DATE)
			|| jb_mirror_is_big_number(type));
}

/* A record may have written its own accessor. */
static bool read_component(jb_mirror_member *field, jb_handle *record, jb_value *value)
{
	jb_vm *vm = field->type.vm;
	zend_string *descriptor = zend_strpprintf(0, "()%s", field->descriptor);
	jb_mirror_member *accessor =
		jb_mirror_has_code(field->owner) ? jb_members_find(field->owner, field->name, ZSTR_VAL(descriptor)) : NULL;

	zend_string_release(descriptor);
	if (!accessor) {
		return jb_field_read(field, record, JB_WANT_VALUE, value);
	}
	jb_target *target = jb_member_target(accessor, JB_CALL_VIRTUAL);
	return target && JB_CALL(vm, target, record, NULL, JB_WANT_VALUE, value);
}

static bool add_component(jb_mirror_member *field, jb_handle *record, jb_copying copying, HashTable *components)
{
	jb_value value;
	zval copy;

	if (!read_component(field, record, &value) || !jb_copy_result(field->type.vm, &value, copying, &copy)) {
		return false;
	}
	zend_string *name = jb_utf8_string(field->name, strlen(field->name), false);
	zend_symtable_update(components, name, &copy);
	zend_string_release(name);
	return true;
}

/* A record's instance fields are its components, in their order. */
static bool list_components(jb_mirror *type, jb_member_list *fields)
{
	HashTable *declared = jb_members_declared(type);
	jb_mirror_member *member;

	if (!declared) {
		return false;
	}
	ZEND_HASH_FOREACH_PTR(declared, member) {
		if (!jb_member_is_method(member) && !(member->flags & JB_ACC_STATIC)) {
			jb_member_list_add(fields, member);
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool copy_record(jb_mirror *type, jb_handle *record, jb_copying copying, zval *result)
{
	jb_member_list fields = {0};
	bool copied = jb_check_nesting(copying.depth) && list_components(type, &fields);
	HashTable *components = zend_new_array(fields.count);

	for (uint32_t i = 0; copied && i < fields.count; i++) {
		copied = add_component(fields.members[i], record, jb_copying_inside(copying), components);
	}
	jb_member_list_free(&fields);
	if (!copied) {
		zend_array_destroy(components);
		return false;
	}
	jb_copy_set_keyed(result, components, copying.style);
	return true;
}

static bool copy_optional(jb_vm *vm, jb_handle *optional, jb_copying copying, zval *result)
{
	const jb_value argument = jb_object_value(optional);
	jb_value content;

	return jb_check_nesting(copying.depth)
		&& jb_known_call(vm, JB_METHOD_CONTENT, NULL, &argument, JB_WANT_VALUE, &content)
		&& jb_copy_result(vm, &content, jb_copying_inside(copying), result);
}

bool jb_plain_copy(jb_mirror *type, jb_handle *object, jb_copying copying, zval *result)
{
	jb_vm *vm = type->vm;
	const jb_value argument = jb_object_value(object);

	ZVAL_NULL(result);
	if (jb_mirror_has(type, JB_TRAIT_ENUM)) {
		return jb_known_to_php(vm, JB_METHOD_ENUM_NAME, object, NULL, result);
	}
	if (jb_mirror_has(type, JB_TRAIT_RECORD)) {
		return copy_record(type, object, copying, result);
	}
	if (jb_mirror_has(type, JB_TRAIT_OPTIONAL)) {
		return copy_optional(vm, object, copying, result);
	}
	if (jb_mirror_has(type, JB_TRAIT_DATE) && copying.style != JB_COPY_JSON) {
		return jb_date_to_php(vm, object, result);
	}
	return jb_known_to_php(vm, JB_METHOD_PLAIN_TEXT, NULL, &argument, result);
}

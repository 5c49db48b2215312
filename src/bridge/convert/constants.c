/* A string, or a case of a PHP enum, as the Java enum constant of that name. */

#include "bridge/classes/known.h"
#include "bridge/classes/names.h"
#include "bridge/convert/adapters.h"
#include "support/suggestion.h"

#include "zend_enum.h"

#define MOST_NAMES_LISTED 20

/* Returns NULL for an object that is no case of an enum. */
static zend_string *name_in(const zval *value)
{
	if (Z_TYPE_P(value) == IS_STRING) {
		return Z_STR_P(value);
	}
	return jb_is_enum_case(value) ? Z_STR_P(zend_enum_fetch_case_name(Z_OBJ_P(value))) : NULL;
}

static bool is_constant(const jb_mirror_member *member)
{
	return !jb_member_is_method(member) && (member->flags & JB_ACC_ENUM) && (member->flags & JB_ACC_STATIC);
}

static bool list_constants(jb_mirror *type, HashTable *constants)
{
	HashTable *declared = jb_members_declared(type);
	jb_mirror_member *member;

	if (!declared) {
		return false;
	}
	ZEND_HASH_FOREACH_PTR(declared, member) {
		if (is_constant(member)) {
			zend_string *name = jb_utf8_string(member->name, strlen(member->name), false);
			zend_hash_str_update_ptr(constants, ZSTR_VAL(name), ZSTR_LEN(name), member);
			zend_string_release(name);
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* The fields of an enum's constants, by name. It may be behind: a later declaration can add some. */
static HashTable *constants_of(jb_mirror *type)
{
	HashTable *enums = jb_known_table(type->vm, JB_TABLE_ENUM_CONSTANTS);
	HashTable *constants = zend_hash_index_find_ptr(enums, type->id);

	return constants ? constants : zend_hash_index_add_new_ptr(enums, type->id, jb_vm_new_table(type->vm));
}

/* Returns NULL, throwing nothing, if there is none. */
static jb_mirror_member *find_constant(jb_mirror *type, zend_string *name)
{
	HashTable *constants = constants_of(type);
	jb_mirror_member *field = zend_hash_find_ptr(constants, name);

	if (UNEXPECTED(!field) && list_constants(type, constants)) {
		field = zend_hash_find_ptr(constants, name);
	}
	return field;
}

static jb_fit fit(jb_static_type *type, const zval *value)
{
	zend_string *name = jb_mirror_is_enum(type->mirror) ? name_in(value) : NULL;

	if (!name) {
		return JB_FIT_NONE;
	}
	if (find_constant(type->mirror, name)) {
		return JB_FIT_ADAPTED + JB_PREFER_CONSTANT;
	}
	return EG(exception) ? JB_FIT_NONE : JB_FIT_OUT_OF_RANGE;
}

static jb_handle *convert(jb_static_type *type, jb_generic *declared, zval *value)
{
	jb_mirror_member *field = find_constant(type->mirror, name_in(value));
	jb_value constant;

	return jb_field_read(field, NULL, JB_WANT_HANDLE, &constant) ? constant.object : NULL;
}

static void append_names(smart_str *text, HashTable *constants)
{
	uint32_t count = 0;
	const zend_string *name;

	smart_str_appends(text, zend_hash_num_elements(constants) > 0 ? " (it has " : " (it has none");
	ZEND_HASH_FOREACH_STR_KEY(constants, name) {
		if (count == MOST_NAMES_LISTED) {
			smart_str_append_printf(text, " and %u more", zend_hash_num_elements(constants) - count);
			break;
		}
		smart_str_append_printf(text, "%s%s", count++ > 0 ? ", " : "", ZSTR_VAL(name));
	}
	ZEND_HASH_FOREACH_END();
	smart_str_appendc(text, ')');
}

static void explain(jb_static_type *type, const zval *value, smart_str *text)
{
	HashTable *constants = constants_of(type->mirror);
	jb_suggestion suggestion = {.wanted = ZSTR_VAL(name_in(value))};
	const zend_string *name;

	smart_str_append_printf(text, "must name a constant of %s, not ", type->mirror->display_name);
	jb_append_excerpt(text, name_in(value));
	ZEND_HASH_FOREACH_STR_KEY(constants, name) {
		jb_suggestion_offer(&suggestion, ZSTR_VAL(name), ZSTR_LEN(name));
	}
	ZEND_HASH_FOREACH_END();
	if (suggestion.nearest[0]) {
		smart_str_append_printf(text, " (did you mean %s?)", suggestion.nearest);
	} else {
		append_names(text, constants);
	}
}

const jb_adapter jb_constant_adapter = {fit, convert, explain};

/* Overloads are chosen by erased types. The call's other arguments may then say which enum a variable stands for. */
static jb_fit fit_any(jb_static_type *type, const zval *value)
{
	bool fits = jb_mirror_is_any_enum(type->mirror) && name_in(value);

	return fits ? JB_FIT_ADAPTED + JB_PREFER_ANY_CONSTANT : JB_FIT_NONE;
}

/* It is reached only if they have not. */
static jb_handle *refuse_any(jb_static_type *type, jb_generic *declared, zval *value)
{
	smart_str name = {0};

	jb_append_excerpt(&name, name_in(value));
	smart_str_0(&name);
	jb_throw(
		JB_ERROR_TYPE, "Nothing says which enum has the constant %s; pass Java's constant itself", ZSTR_VAL(name.s));
	smart_str_free(&name);
	return NULL;
}

const jb_adapter jb_any_constant_adapter = {fit_any, refuse_any, NULL};

#include "bridge/classes/literals.h"

#include "ext/date/php_date.h"
#include "ext/spl/spl_directory.h"

jb_type jb_literal_type(const zval *value, bool wide)
{
	switch (Z_TYPE_P(value)) {
		case IS_LONG:
			return !wide && jb_is_int_sized(Z_LVAL_P(value)) ? JB_TYPE_INT : JB_TYPE_LONG;
		case IS_DOUBLE:
			return JB_TYPE_DOUBLE;
		default:
			return JB_TYPE_BOOLEAN;
	}
}

int32_t jb_sole_character(const zend_string *text)
{
	jchar units[3];

	if (ZSTR_LEN(text) > JB_COUNT(units) || !jb_text_is_utf8(ZSTR_VAL(text), ZSTR_LEN(text))) {
		return -1;
	}
	return jb_text_decode(ZSTR_VAL(text), ZSTR_LEN(text), units) == 1 ? units[0] : -1;
}

HashTable *jb_std_class_entries(const zval *object)
{
	return zend_proptable_to_symtable(zend_std_get_properties(Z_OBJ_P(object)), true);
}

bool jb_is_php_date(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && instanceof_function(Z_OBJCE_P(value), php_date_get_interface_ce());
}

bool jb_is_php_zone(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && instanceof_function(Z_OBJCE_P(value), php_date_get_timezone_ce());
}

bool jb_is_file_info(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && instanceof_function(Z_OBJCE_P(value), spl_ce_SplFileInfo);
}

bool jb_mirror_is_adapted_to(const jb_mirror *mirror)
{
	return jb_mirror_is_written_as_scalar(mirror) || jb_mirror_has(mirror, JB_TRAIT_DATE) || jb_mirror_is_zone(mirror);
}

/* An array is equal to no other. */
static bool can_be_matched(const jb_mirror *mirror)
{
	return jb_mirror_is_adapted_to(mirror) && !mirror->element;
}

jb_mirror *jb_mirror_adapted_class(const jb_mirror *mirror)
{
	jb_mirror *found = NULL;

	for (uint32_t i = 0; i < mirror->ancestors.count; i++) {
		jb_mirror *ancestor = mirror->ancestors.mirrors[i];
		if (found ? jb_mirror_is_enum(ancestor) : can_be_matched(ancestor)) {
			found = ancestor;
		}
	}
	return found;
}

bool jb_has_only_int_keys(HashTable *array)
{
	const zend_string *key;

	if (HT_IS_PACKED(array)) {
		return true;
	}
	ZEND_HASH_MAP_FOREACH_STR_KEY(array, key)
	{
		if (key) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

bool jb_list_is_wide(const jb_static_type *element_type, HashTable *list)
{
	zval *element;

	if (element_type && (element_type->type != JB_TYPE_OBJECT || element_type->form == JB_FORM_STRING)) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL(list, element) {
		ZVAL_DEREF(element);
		if (jb_is_wide(element)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

bool jb_keys_are_wide(HashTable *map)
{
	zend_ulong index;
	const zend_string *key;

	ZEND_HASH_FOREACH_KEY(map, index, key)
	{
		if (!key && !jb_is_int_sized((zend_long) index)) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

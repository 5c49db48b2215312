#include "php/opcodes/class_set.h"

#include "zend_smart_str.h"

void jb_class_set_add(jb_class_set *set, const char *name)
{
	for (size_t i = 0; name && i < set->count; i++) {
		if (zend_binary_strcasecmp(set->names[i], strlen(set->names[i]), name, strlen(name)) == 0) {
			return;
		}
	}
	if (!name || set->is_unknown || set->count == JB_MOST_CLASSES) {
		*set = (jb_class_set){.is_unknown = true};
	} else {
		set->names[set->count++] = name;
	}
}

bool jb_class_set_join(jb_class_set *set, const jb_class_set *other)
{
	jb_class_set before = *set;

	if (other->is_unknown) {
		jb_class_set_add(set, NULL);
	}
	for (size_t i = 0; i < other->count; i++) {
		jb_class_set_add(set, other->names[i]);
	}
	return set->count != before.count || set->is_unknown != before.is_unknown;
}

const char *jb_own_class_name(const zend_class_entry *scope)
{
	return scope && !(scope->ce_flags & ZEND_ACC_TRAIT) ? ZSTR_VAL(scope->name) : NULL;
}

static const char *declared_name(const zend_string *name, const zend_class_entry *scope)
{
	if (zend_string_equals_literal_ci(name, "self")) {
		return jb_own_class_name(scope);
	}
	return zend_string_equals_literal_ci(name, "parent") ? NULL : ZSTR_VAL(name);
}

static const char *intersection_name(const zend_type_list *parts)
{
	smart_str name = {0};

	for (uint32_t i = 0; i < parts->num_types; i++) {
		smart_str_appendc(&name, i == 0 ? '(' : '&');
		smart_str_append(&name, ZEND_TYPE_NAME(*(parts->types + i)));
	}
	smart_str_appendc(&name, ')');
	return ZSTR_VAL(smart_str_extract(&name));
}

void jb_class_set_add_type(jb_class_set *set, zend_type type, const zend_class_entry *scope)
{
	uint32_t mask = ZEND_TYPE_PURE_MASK(type);

	if (!ZEND_TYPE_IS_SET(type) || (mask & (MAY_BE_OBJECT | MAY_BE_CALLABLE))) {
		jb_class_set_add(set, NULL);
	} else if (ZEND_TYPE_IS_INTERSECTION(type)) {
		jb_class_set_add(set, intersection_name(ZEND_TYPE_LIST(type)));
	} else if (ZEND_TYPE_HAS_LIST(type)) {
		for (uint32_t i = 0; i < ZEND_TYPE_LIST(type)->num_types; i++) {
			jb_class_set_add_type(set, *(ZEND_TYPE_LIST(type)->types + i), scope);
		}
	} else if (ZEND_TYPE_HAS_NAME(type)) {
		jb_class_set_add(set, declared_name(ZEND_TYPE_NAME(type), scope));
	}
	if (mask & MAY_BE_STATIC) {
		jb_class_set_add(set, jb_own_class_name(scope));
	}
}

const char *jb_class_set_text(const jb_class_set *set)
{
	smart_str text = {0};

	if (set->count <= 1) {
		return set->count ? set->names[0] : NULL;
	}
	for (size_t i = 0; i < set->count; i++) {
		smart_str_appends(&text, i == 0 ? "" : "|");
		smart_str_appends(&text, set->names[i]);
	}
	return ZSTR_VAL(smart_str_extract(&text));
}

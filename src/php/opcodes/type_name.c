#include "php/opcodes/type_name.h"

#include "zend_smart_str.h"

/* A bound such as PHP_INT_MAX - 1 tells a reader nothing, and is shown as open. */
#define NEAR_LIMIT 65536

static void add_alternative(smart_str *name, size_t start, const char *alternative)
{
	if (smart_str_get_len(name) > start) {
		smart_str_appendc(name, '|');
	}
	smart_str_appends(name, alternative);
}

static void add_bound(smart_str *name, zend_long bound, bool is_open, const char *open_name)
{
	if (is_open) {
		smart_str_appends(name, open_name);
	} else {
		smart_str_append_long(name, bound);
	}
}

static void add_integers(smart_str *name, const zend_ssa_range *range)
{
	bool open_below = !range || range->underflow || range->min < ZEND_LONG_MIN + NEAR_LIMIT;
	bool open_above = !range || range->overflow || range->max > ZEND_LONG_MAX - NEAR_LIMIT;

	if (open_below && open_above) {
		smart_str_appends(name, "int");
	} else if (!open_below && !open_above && range->min == range->max) {
		smart_str_append_long(name, range->min);
	} else {
		smart_str_appends(name, "int<");
		add_bound(name, range->min, open_below, "min");
		smart_str_appends(name, ", ");
		add_bound(name, range->max, open_above, "max");
		smart_str_appendc(name, '>');
	}
}

static void add_types(smart_str *name, const zend_ssa_var_info *info, const char *classes);

static void add_item_types(smart_str *name, uint32_t array_type)
{
	zend_ssa_var_info items = {.type = (array_type & MAY_BE_ARRAY_OF_ANY) >> MAY_BE_ARRAY_SHIFT};

	if (items.type != 0 && items.type != MAY_BE_ANY) {
		smart_str_appendc(name, '<');
		add_types(name, &items, NULL);
		smart_str_appendc(name, '>');
	}
}

static void add_types(smart_str *name, const zend_ssa_var_info *info, const char *classes)
{
	size_t start = smart_str_get_len(name);
	uint32_t type = info->type;

	if ((type & MAY_BE_ANY) == MAY_BE_ANY) {
		add_alternative(name, start, "mixed");
		return;
	}
	if (type & MAY_BE_LONG) {
		add_integers(name, info->has_range ? &info->range : NULL);
	}
	if (type & MAY_BE_DOUBLE) {
		add_alternative(name, start, "float");
	}
	if (type & MAY_BE_STRING) {
		add_alternative(name, start, "string");
	}
	if (type & MAY_BE_ARRAY) {
		add_alternative(name, start, "array");
		add_item_types(name, type);
	}
	if (type & MAY_BE_OBJECT) {
		add_alternative(name, start, classes ? classes : "object");
	}
	if (type & MAY_BE_RESOURCE) {
		add_alternative(name, start, "resource");
	}
	if ((type & MAY_BE_BOOL) == MAY_BE_BOOL) {
		add_alternative(name, start, "bool");
	} else if (type & MAY_BE_BOOL) {
		add_alternative(name, start, type & MAY_BE_TRUE ? "true" : "false");
	}
	if (type & MAY_BE_NULL) {
		add_alternative(name, start, "null");
	}
}

zend_string *jb_type_name(const zend_ssa_var_info *info, const char *classes)
{
	smart_str name = {0};
	bool is_only_object = (info->type & (MAY_BE_ANY | MAY_BE_UNDEF)) == MAY_BE_OBJECT;

	/* An intersection needs its brackets only beside an alternative. */
	if (is_only_object && classes && classes[0] == '(' && !strchr(classes, '|')) {
		return zend_string_init(classes + 1, strlen(classes) - strlen("()"), false);
	}
	if (info->type & MAY_BE_CLASS) {
		smart_str_appends(&name, "class");
	} else {
		add_types(&name, info, classes);
	}
	if (info->type & MAY_BE_UNDEF) {
		add_alternative(&name, 0, "undefined");
	}
	if (!name.s) {
		smart_str_appends(&name, "never");
	}
	return smart_str_extract(&name);
}

zend_string *jb_type_mask_name(uint32_t mask)
{
	return jb_type_name(&(zend_ssa_var_info){.type = mask}, NULL);
}

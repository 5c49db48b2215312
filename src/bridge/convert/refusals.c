#include "bridge/convert/refusals.h"

#include "bridge/classes/names.h"
#include "bridge/convert/adapters.h"

static zval *first_out_of_range(jb_static_type *element_type, HashTable *list)
{
	zval *element;

	ZEND_HASH_FOREACH_VAL(list, element) {
		ZVAL_DEREF(element);
		if (jb_fit_of_one(element_type, element) == JB_FIT_OUT_OF_RANGE) {
			return element;
		}
	}
	ZEND_HASH_FOREACH_END();
	return NULL;
}

bool jb_fit_explain(jb_static_type *type, zval *value, smart_str *text)
{
	bool is_element = false;
	jb_fit fit;

	while (value && Z_TYPE_P(value) == IS_ARRAY) {
		type = jb_static_type_mirror(type)->element;
		value = first_out_of_range(type, Z_ARR_P(value));
		is_element = true;
	}
	const jb_adapter *adapter = value ? jb_adapter_for(type, value, &fit) : NULL;
	if (!adapter || fit != JB_FIT_OUT_OF_RANGE) {
		return false;
	}
	smart_str_appends(text, is_element ? "has an element that " : "");
	adapter->explain(type, value, text);
	return true;
}

bool jb_is_date_as_text(const jb_static_type *type, const zval *value)
{
	static const char shape[] = "0000-00-00";

	if (Z_TYPE_P(value) != IS_STRING || !type->mirror || !jb_mirror_has(type->mirror, JB_TRAIT_DATE)) {
		return false;
	}
	for (size_t i = 0; i < strlen(shape); i++) {
		char byte = Z_STRVAL_P(value)[i];
		if ((byte >= '0' && byte <= '9' ? '0' : byte) != shape[i]) {
			return false;
		}
	}
	return true;
}

static bool looks_like_constant(const zval *value)
{
	if (Z_TYPE_P(value) != IS_STRING) {
		return jb_is_enum_case(value);
	}
	const char *text = Z_STRVAL_P(value);
	return *text >= 'A' && *text <= 'Z' && strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == Z_STRLEN_P(value);
}

/* Nothing lists the enums that implement an interface, but none is likely to be a collection. */
static bool may_have_constants(const jb_mirror *mirror)
{
	return jb_mirror_is_interface(mirror) && !jb_mirror_has(mirror, JB_TRAIT_ITERABLE)
		&& !jb_mirror_has(mirror, JB_TRAIT_MAP) && !jb_mirror_has(mirror, JB_TRAIT_TEXT);
}

const char *jb_fit_hint(const jb_static_type *type, const zval *value)
{
	if (!type->mirror) {
		return NULL;
	}
	if (Z_TYPE_P(value) == IS_DOUBLE && jb_mirror_has(type->mirror, JB_TRAIT_BIG_DECIMAL)) {
		return "a float has no exact digits, so pass a decimal string";
	}
	if (jb_is_date_as_text(type, value)) {
		return "a date is not read from text, so pass a DateTimeImmutable";
	}
	if (may_have_constants(type->mirror) && looks_like_constant(value)) {
		return "a name fits an enum but not an interface, so pass Java's constant itself";
	}
	return NULL;
}

static void append_range_fault(jb_static_type *type, zval *value, const char *wanted, smart_str *text)
{
	if (jb_fit_explain(type, value, text)) {
		return;
	}
	if (Z_TYPE_P(value) == IS_LONG) {
		smart_str_append_printf(text, "is out of range for %s: " ZEND_LONG_FMT, wanted, Z_LVAL_P(value));
	} else if (Z_TYPE_P(value) == IS_STRING) {
		smart_str_append_printf(text, "must be one UTF-16 character to fit %s", wanted);
	} else {
		smart_str_append_printf(text, "has an element that is out of range for %s", wanted);
	}
}

bool jb_fit_refuse(jb_static_type *type, zval *value, jb_fit fit, const char *subject)
{
	smart_str fault = {0};

	if (EG(exception)) {
		return false;
	}
	zend_string *wanted = jb_display_type_name(type->descriptor);
	zend_string *given = jb_describe_given(value, type->vm);

	if (fit == JB_FIT_OUT_OF_RANGE) {
		append_range_fault(type, value, ZSTR_VAL(wanted), &fault);
	} else {
		smart_str_append_printf(&fault, "must be of type %s, %s given", ZSTR_VAL(wanted), ZSTR_VAL(given));
		const char *hint = jb_fit_hint(type, value);
		if (hint) {
			smart_str_append_printf(&fault, " (%s)", hint);
		}
	}
	smart_str_0(&fault);
	jb_throw(fit == JB_FIT_OUT_OF_RANGE ? JB_ERROR_VALUE : JB_ERROR_TYPE, "%s %s", subject, ZSTR_VAL(fault.s));
	smart_str_free(&fault);
	zend_string_release(given);
	zend_string_release(wanted);
	return false;
}

bool jb_fit_require(jb_static_type *type, zval *value, const char *subject)
{
	jb_fit fit = jb_fit_of_one(type, value);

	return fit < JB_FIT_OUT_OF_RANGE || jb_fit_refuse(type, value, fit, subject);
}

bool jb_fit_require_elements(jb_static_type *element_type, HashTable *list)
{
	char subject[sizeof("Element 4294967295")];
	uint32_t index = 0;
	zval *element;

	if (jb_fit_of_elements(element_type, list) < JB_FIT_OUT_OF_RANGE) {
		return true;
	}
	jb_fit_context context = {.wide = jb_list_is_wide(element_type, list)};
	ZEND_HASH_FOREACH_VAL(list, element) {
		ZVAL_DEREF(element);
		jb_fit fit = EG(exception) ? JB_FIT_NONE : jb_fit_of(element_type, element, &context);
		if (fit >= JB_FIT_OUT_OF_RANGE) {
			snprintf(subject, sizeof(subject), "Element %u", index);
			return jb_fit_refuse(element_type, element, fit, subject);
		}
		index++;
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

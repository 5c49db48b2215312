/* An int or a decimal string as a BigDecimal or a BigInteger. A float is neither, since it has no exact digits. */

#include "bridge/classes/known.h"
#include "bridge/convert/adapters.h"

#define DIGITS "0123456789"

/* A BigDecimal's scale is an int. */
#define MOST_EXPONENT_DIGITS 9

static const char *after_sign(const char *text)
{
	return *text == '+' || *text == '-' ? text + 1 : text;
}

static const char *after_digits(const char *text)
{
	return text + strspn(text, DIGITS);
}

static bool is_end_of(const zend_string *text, const char *position)
{
	return position == ZSTR_VAL(text) + ZSTR_LEN(text);
}

/* As PHP's numeric strings are, but with no spaces around it. */
static bool is_decimal(const zend_string *text)
{
	const char *start = after_sign(ZSTR_VAL(text));
	const char *end = after_digits(start);
	bool has_point = *end == '.';

	if (has_point) {
		end = after_digits(end + 1);
	}
	if (end - start == has_point) {
		return false;
	}
	if (*end != 'e' && *end != 'E') {
		return is_end_of(text, end);
	}
	const char *exponent = after_sign(end + 1);
	end = after_digits(exponent);
	return end > exponent && end - exponent <= MOST_EXPONENT_DIGITS && is_end_of(text, end);
}

/* The length of the sign and digits of a whole number, which may have a fraction of zeros; else 0. */
static size_t whole_length(const zend_string *text)
{
	const char *start = after_sign(ZSTR_VAL(text));
	const char *point = after_digits(start);
	const char *end = *point == '.' ? point + 1 + strspn(point + 1, "0") : point;

	return point > start && is_end_of(text, end) ? (size_t) (point - ZSTR_VAL(text)) : 0;
}

static bool wants_decimal(const jb_static_type *type)
{
	return jb_mirror_has(type->mirror, JB_TRAIT_BIG_DECIMAL);
}

static jb_fit fit(jb_static_type *type, const zval *value)
{
	const jb_mirror *mirror = type->mirror;

	/* A library's subclass has the trait too. */
	if (!jb_mirror_is_big_number(mirror) || !jb_starts_with(mirror->name, "java/math/")) {
		return JB_FIT_NONE;
	}
	if (Z_TYPE_P(value) == IS_STRING) {
		bool is_number = wants_decimal(type) ? is_decimal(Z_STR_P(value)) : whole_length(Z_STR_P(value)) > 0;
		if (!is_number) {
			return JB_FIT_OUT_OF_RANGE;
		}
	}
	return jb_adapted_fit(mirror, wants_decimal(type) ? JB_PREFER_BIG_DECIMAL : JB_PREFER_BIG_INTEGER);
}

static jb_handle *make_integer(jb_vm *vm, const zend_string *text)
{
	const jb_value digits = JB_TEXT_VALUE(zend_string_init(ZSTR_VAL(text), whole_length(text), false));
	jb_handle *number = jb_known_handle(vm, JB_METHOD_NEW_BIG_INTEGER, NULL, &digits);

	zend_string_release(digits.text);
	return number;
}

static jb_handle *convert(jb_static_type *type, jb_generic *declared, zval *value)
{
	if (Z_TYPE_P(value) == IS_LONG) {
		const jb_value number = JB_LONG_VALUE(Z_LVAL_P(value));
		jb_known_method method = wants_decimal(type) ? JB_METHOD_BIG_DECIMAL_OF : JB_METHOD_BIG_INTEGER_OF;
		return jb_known_handle(type->vm, method, NULL, &number);
	}
	if (wants_decimal(type)) {
		return jb_known_handle(type->vm, JB_METHOD_NEW_BIG_DECIMAL, NULL, &JB_TEXT_VALUE(Z_STR_P(value)));
	}
	return make_integer(type->vm, Z_STR_P(value));
}

static void explain(jb_static_type *type, const zval *value, smart_str *text)
{
	smart_str_append_printf(text, "must be %s to fit %s, not ",
		wants_decimal(type) ? "a decimal number" : "a whole number in digits", type->mirror->display_name);
	jb_append_excerpt(text, Z_STR_P(value));
}

const jb_adapter jb_big_number_adapter = {fit, convert, explain};

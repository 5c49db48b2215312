#include "bridge/objects/numbers.h"

#include "bridge/wrappers/to_php.h"

#include "zend_smart_str.h"

#include <float.h>
#include <math.h>

/* 2 to the 63rd, which is also the double nearest to the largest int. */
#define INT_RANGE (-(double) ZEND_LONG_MIN)

bool jb_number_to_double(const jb_wrapper *number, double *result)
{
	jb_value value;

	if (!jb_known_call(number->view->vm, JB_METHOD_DOUBLE_VALUE, number->handle, NULL, JB_WANT_VALUE, &value)) {
		return false;
	}
	*result = value.primitive.d;
	return true;
}

/* Where a number does not fit, longValue() gives its low bits or the nearest long, and so is far from its double. */
static bool read_whole_part(const jb_wrapper *number, double rounded, zend_long *whole)
{
	jb_value value;

	if (isnan(rounded) || fabs(rounded) > INT_RANGE
		|| !jb_known_call(number->view->vm, JB_METHOD_LONG_VALUE, number->handle, NULL, JB_WANT_VALUE, &value)) {
		return false;
	}
	*whole = value.primitive.j;
	return fabs((double) value.primitive.j - rounded) <= MAX(1, 2 * DBL_EPSILON * fabs(rounded));
}

bool jb_number_to_long(const jb_wrapper *number, zend_long *result)
{
	double rounded;

	if (jb_number_to_double(number, &rounded) && read_whole_part(number, rounded, result)) {
		return true;
	}
	return !EG(exception)
		&& jb_throw(JB_ERROR_VALUE, "This %s does not fit in an int", number->view->mirror->display_name);
}

static bool read_digits(const jb_wrapper *number, zval *result)
{
	return jb_known_to_php(number->view->vm, JB_METHOD_TO_STRING, number->handle, NULL, result);
}

/* Whether a Number's text is its value in decimal, and not a fraction or in another base. */
static bool is_decimal_of(zval *text, double rounded)
{
	return Z_TYPE_P(text) == IS_STRING && is_numeric_string(Z_STRVAL_P(text), Z_STRLEN_P(text), NULL, NULL, false)
		&& (float) zval_get_double(text) == (float) rounded;
}

/* A library's Number may have more digits than a double. Returns false, throwing nothing, if its text is no help. */
static bool read_unknown(const jb_wrapper *number, double rounded, zval *result)
{
	if (!jb_mirror_has_code(number->view->mirror) || jb_wrapper_is_scalar(number)) {
		return false;
	}
	if (read_digits(number, result) && is_decimal_of(result, rounded)) {
		return true;
	}
	zval_ptr_dtor(result);
	ZVAL_NULL(result);
	return false;
}

/* A number becomes a numeric string where that is more exact; else an int if it is whole, else a float. */
static bool read_operand(zval *operand, zval *result)
{
	const jb_wrapper *number = jb_wrapper_in(operand);
	double rounded;
	zend_long whole;

	if (!number) {
		ZVAL_COPY(result, operand);
		return true;
	}
	if (jb_mirror_is_big_number(number->view->mirror)) {
		return read_digits(number, result);
	}
	if (!jb_number_to_double(number, &rounded)) {
		return false;
	}
	if (read_unknown(number, rounded, result) || EG(exception)) {
		return !EG(exception);
	}
	if (read_whole_part(number, rounded, &whole) && (double) whole == rounded) {
		ZVAL_LONG(result, whole);
	} else {
		ZVAL_DOUBLE(result, rounded);
	}
	return !EG(exception);
}

/* A float counts as the shortest decimal that reads back as it, so 0.1 is one tenth. */
static zend_string *shortest_decimal(double number)
{
	smart_str digits = {0};

	smart_str_append_double(&digits, number, -1, false);
	return smart_str_extract(&digits);
}

static jb_value digits_of(zval *number)
{
	return JB_TEXT_VALUE(Z_TYPE_P(number) == IS_DOUBLE ? shortest_decimal(Z_DVAL_P(number)) : zval_get_string(number));
}

static int compare_digits(jb_vm *vm, zval *left, zval *right)
{
	const jb_value arguments[] = {digits_of(left), digits_of(right)};
	jb_value order;
	bool compared = jb_known_call(vm, JB_METHOD_COMPARE_DIGITS, NULL, arguments, JB_WANT_VALUE, &order);

	jb_values_release(vm, arguments, JB_COUNT(arguments));
	return compared ? order.primitive.i : ZEND_UNCOMPARABLE;
}

static bool is_finite(const zval *number)
{
	return Z_TYPE_P(number) != IS_DOUBLE || isfinite(Z_DVAL_P(number));
}

static int compare_read(jb_vm *vm, zval *left, zval *right)
{
	zval zero;

	if (Z_TYPE_P(left) != IS_STRING && Z_TYPE_P(right) != IS_STRING) {
		return zend_compare(left, right);
	}
	if (is_finite(left) && is_finite(right)) {
		return compare_digits(vm, left, right);
	}
	/* Every finite number stands to an infinity, or to NaN, as zero does. */
	ZVAL_LONG(&zero, 0);
	return is_finite(left) ? zend_compare(&zero, right) : zend_compare(left, &zero);
}

int jb_numbers_compare(jb_vm *vm, zval *left, zval *right)
{
	zval read[2] = {0};
	bool has_both = read_operand(left, &read[0]) && read_operand(right, &read[1]);
	int order = has_both ? compare_read(vm, &read[0], &read[1]) : ZEND_UNCOMPARABLE;

	zval_ptr_dtor(&read[0]);
	zval_ptr_dtor(&read[1]);
	return order;
}

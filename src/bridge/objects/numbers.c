#include "bridge/objects/numbers.h"

#include "bridge/convert/exceptions.h"
#include "bridge/convert/to_java.h"
#include "bridge/wrappers/to_php.h"

#include "zend_smart_str.h"

#include <float.h>
#include <math.h>

/* 2 to the 63rd, which is also the double nearest to the largest int. */
#define INT_RANGE (-(double) ZEND_LONG_MIN)

bool jb_number_to_double(const jb_wrapper *number, double *result)
{
	jvalue value;

	if (!jb_known_call(number->view->vm, JB_METHOD_DOUBLE_VALUE, number->reference, NULL, &value)) {
		return false;
	}
	*result = value.d;
	return true;
}

/* Where a number does not fit, longValue() gives its low bits or the nearest long, and so is far from its double. */
static bool read_whole_part(const jb_wrapper *number, double rounded, zend_long *whole)
{
	jvalue value;

	if (isnan(rounded) || fabs(rounded) > INT_RANGE
		|| !jb_known_call(number->view->vm, JB_METHOD_LONG_VALUE, number->reference, NULL, &value)) {
		return false;
	}
	*whole = value.j;
	return fabs((double) value.j - rounded) <= MAX(1, 2 * DBL_EPSILON * fabs(rounded));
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
	return jb_known_to_php(number->view->vm, JB_METHOD_TO_STRING, number->reference, NULL, result);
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
	if (number->view->vm->hosted || jb_wrapper_is_scalar(number)) {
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
	if (jb_number_is_big(number->view->mirror)) {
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

static jstring digits_to_java(jb_vm *vm, zval *number)
{
	zend_string *digits = Z_TYPE_P(number) == IS_DOUBLE ? shortest_decimal(Z_DVAL_P(number)) : zval_get_string(number);
	jstring string = jb_new_string(vm, digits);

	zend_string_release(digits);
	return string;
}

static int compare_digits(jb_vm *vm, zval *left, zval *right)
{
	jvalue arguments[] = {{.l = digits_to_java(vm, left)}, {.l = NULL}};
	jvalue order;

	arguments[1].l = arguments[0].l ? digits_to_java(vm, right) : NULL;
	bool compared = arguments[1].l && jb_known_call(vm, JB_METHOD_COMPARE_DIGITS, NULL, arguments, &order);
	jb_vm_delete_local(vm, arguments[0].l);
	jb_vm_delete_local(vm, arguments[1].l);
	return compared ? order.i : ZEND_UNCOMPARABLE;
}

static bool is_finite(const zval *number)
{
	return Z_TYPE_P(number) != IS_DOUBLE || isfinite(Z_DVAL_P(number));
}

static int compare_read(jb_vm *vm, zval *left, zval *right)
{
	zval zero;

	if (vm->hosted || (Z_TYPE_P(left) != IS_STRING && Z_TYPE_P(right) != IS_STRING)) {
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

#include "java/declaration/values.h"
#include "java/text/primitives.h"
#include "java/text/text.h"

#include "zend_strtod.h"

#include <math.h>

static bool is_number(jb_type type)
{
	return type != JB_TYPE_BOOLEAN && type < JB_TYPE_OBJECT;
}

static jb_constant boolean_of(bool value)
{
	return (jb_constant){.type = JB_TYPE_BOOLEAN, .integer = value};
}

/* Wraps around, as Java's arithmetic does. */
static jb_constant integer_of(uint64_t bits, jb_type type)
{
	return (jb_constant){.type = type, .integer = jb_widen(type, (jvalue){.j = (jlong) bits}).j};
}

static jb_constant real_of(double value, jb_type type)
{
	double rounded = type == JB_TYPE_FLOAT ? (float) value : value;
	return (jb_constant){.type = type, .real = isnan(value) ? NAN : rounded};
}

jb_constant jb_constant_convert(jb_constant value, jb_type type)
{
	if (value.type == type) {
		return value;
	}
	if (!is_number(value.type) || !is_number(type)) {
		return JB_NOT_CONSTANT;
	}
	if (jb_type_is_floating(value.type) && jb_type_is_floating(type)) {
		return real_of(value.real, type);
	}
	if (jb_type_is_floating(type)) {
		return real_of(type == JB_TYPE_FLOAT ? (float) value.integer : (double) value.integer, type);
	}
	if (jb_type_is_floating(value.type)) {
		value.integer = jb_truncate_fraction(value.real, type);
	}
	return integer_of((uint64_t) value.integer, type);
}

jb_type jb_constant_promotion(jb_type left, jb_type right)
{
	return is_number(left) && is_number(right) ? MAX(JB_TYPE_INT, MAX(left, right)) : JB_TYPE_VOID;
}

jb_constant jb_constant_unary(int operation, jb_constant operand)
{
	if (operation == '!') {
		return operand.type == JB_TYPE_BOOLEAN ? boolean_of(!operand.integer) : JB_NOT_CONSTANT;
	}

	jb_constant value = jb_constant_convert(operand, jb_constant_promotion(operand.type, operand.type));
	uint64_t bits = (uint64_t) value.integer;
	if (operation == '+' || value.type == JB_TYPE_VOID) {
		return value;
	}
	if (jb_type_is_floating(value.type)) {
		return operation == '-' ? real_of(-value.real, value.type) : JB_NOT_CONSTANT;
	}
	return integer_of(operation == '-' ? 0 - bits : ~bits, value.type);
}

jvalue jb_constant_primitive(jb_constant value)
{
	if (value.type == JB_TYPE_FLOAT) {
		return (jvalue){.f = (jfloat) value.real};
	}
	return value.type == JB_TYPE_DOUBLE ? (jvalue){.d = value.real} : (jvalue){.j = value.integer};
}

static jb_constant string_of(jb_arena *arena, jb_constant value)
{
	smart_string text = {0};

	if (value.type != JB_TYPE_OBJECT) {
		jb_append_primitive(&text, value.type, jb_constant_primitive(value));
		value = (jb_constant){.type = JB_TYPE_OBJECT, .text = jb_arena_text(arena, text.c), .length = text.len};
		smart_string_free_ex(&text, true);
	}
	return value;
}

static jb_constant concatenate(jb_arena *arena, jb_constant left, jb_constant right)
{
	size_t length = left.length + right.length;

	if (length >= left.capacity) {
		left.capacity = 2 * length + 1;
		left.text = memcpy(jb_arena_allocate(arena, left.capacity, 1), left.text, left.length);
	}
	memcpy(left.text + left.length, right.text, right.length);
	left.length = length;
	return left;
}

/* `order` is negative, zero or positive, or NaN if the operands have none. */
static jb_constant compare(int operation, double order)
{
	switch (operation) {
		case JB_CODE_EQUAL:
			return boolean_of(order == 0);
		case JB_CODE_UNEQUAL:
			return boolean_of(order != 0);
		case '<':
			return boolean_of(order < 0);
		case '>':
			return boolean_of(order > 0);
		case JB_CODE_AT_MOST:
			return boolean_of(order <= 0);
		case JB_CODE_AT_LEAST:
			return boolean_of(order >= 0);
		default:
			return JB_NOT_CONSTANT;
	}
}

static jb_constant apply_to_booleans(int operation, bool left, bool right)
{
	switch (operation) {
		case '&':
		case JB_CODE_AND:
			return boolean_of(left && right);
		case '|':
		case JB_CODE_OR:
			return boolean_of(left || right);
		case '^':
			return boolean_of(left != right);
		default:
			return compare(operation, left != right);
	}
}

static jb_constant apply_to_reals(int operation, double left, double right, jb_type type)
{
	switch (operation) {
		case '+':
			return real_of(left + right, type);
		case '-':
			return real_of(left - right, type);
		case '*':
			return real_of(left * right, type);
		case '/':
			return real_of(left / right, type);
		case '%':
			return real_of(fmod(left, right), type);
		default:
			return compare(operation, left == right ? 0 : left - right);
	}
}

static jb_constant divide(int operation, int64_t left, int64_t right, jb_type type)
{
	if (right == 0) {
		return JB_NOT_CONSTANT;
	}
	if (right == -1) {
		return integer_of(operation == '/' ? 0 - (uint64_t) left : 0, type);
	}
	return integer_of((uint64_t) (operation == '/' ? left / right : left % right), type);
}

static jb_constant apply_to_integers(int operation, int64_t left, int64_t right, jb_type type)
{
	switch (operation) {
		case '+':
			return integer_of((uint64_t) left + (uint64_t) right, type);
		case '-':
			return integer_of((uint64_t) left - (uint64_t) right, type);
		case '*':
			return integer_of((uint64_t) left * (uint64_t) right, type);
		case '/':
		case '%':
			return divide(operation, left, right, type);
		case '&':
			return integer_of((uint64_t) (left & right), type);
		case '|':
			return integer_of((uint64_t) (left | right), type);
		case '^':
			return integer_of((uint64_t) (left ^ right), type);
		default:
			return compare(operation, (left > right) - (left < right));
	}
}

static jb_constant shift(int operation, jb_constant left, jb_constant right)
{
	jb_type type = jb_constant_promotion(left.type, left.type);
	uint64_t bits = type == JB_TYPE_LONG ? (uint64_t) left.integer : (uint32_t) left.integer;
	unsigned distance = (unsigned) right.integer & (type == JB_TYPE_LONG ? 63 : 31);

	if (operation == JB_CODE_SHIFT_RIGHT) {
		return integer_of((uint64_t) (left.integer >> distance), type);
	}
	return integer_of(operation == JB_CODE_SHIFT_LEFT ? bits << distance : bits >> distance, type);
}

jb_constant jb_constant_binary(jb_arena *arena, int operation, jb_constant left, jb_constant right)
{
	if (left.type == JB_TYPE_VOID || right.type == JB_TYPE_VOID) {
		return JB_NOT_CONSTANT;
	}
	if (operation == '+' && (left.type == JB_TYPE_OBJECT || right.type == JB_TYPE_OBJECT)) {
		return concatenate(arena, string_of(arena, left), string_of(arena, right));
	}
	if (left.type == JB_TYPE_OBJECT && right.type == JB_TYPE_OBJECT) {
		return compare(operation, strcmp(left.text, right.text) != 0);
	}
	if (left.type == JB_TYPE_BOOLEAN && right.type == JB_TYPE_BOOLEAN) {
		return apply_to_booleans(operation, left.integer, right.integer);
	}

	jb_type type = jb_constant_promotion(left.type, right.type);
	if (type == JB_TYPE_VOID) {
		return JB_NOT_CONSTANT;
	}
	if (jb_type_is_floating(type)) {
		return apply_to_reals(
			operation, jb_constant_convert(left, type).real, jb_constant_convert(right, type).real, type);
	}
	if (operation == JB_CODE_SHIFT_LEFT || operation == JB_CODE_SHIFT_RIGHT || operation == JB_CODE_SHIFT_UNSIGNED) {
		return shift(operation, left, right);
	}
	return apply_to_integers(operation, left.integer, right.integer, type);
}

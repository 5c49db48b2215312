/* The values of constant expressions (JLS 15.29): literals, conversions and operators. */

#ifndef JB_JAVA_DECLARATION_VALUES_H
#define JB_JAVA_DECLARATION_VALUES_H

#include "java/declaration/scanner.h"

typedef struct {
	jb_type type; /* JB_TYPE_OBJECT for a String, and JB_TYPE_VOID for what is not constant */
	int64_t integer; /* a boolean and a char too */
	double real;
	char *text; /* modified UTF-8, NUL-terminated, in the source's arena */
	size_t length;
	size_t capacity; /* 0 if the text is shared, and must not grow in place */
} jb_constant;

#define JB_NOT_CONSTANT ((jb_constant){.type = JB_TYPE_VOID})

/* The value of the literal that was scanned last. */
jb_constant jb_literal_value(jb_java_scanner *scanner, int token);

/* For a constant that is no String. */
jvalue jb_constant_primitive(jb_constant value);

/* As a cast would convert it. */
jb_constant jb_constant_convert(jb_constant value, jb_type type);

/* The type in which two numbers meet. */
jb_type jb_constant_promotion(jb_type left, jb_type right);

/* The operators are tokens of code. */
jb_constant jb_constant_unary(int operation, jb_constant operand);
jb_constant jb_constant_binary(jb_arena *arena, int operation, jb_constant left, jb_constant right);

#endif

/* The names of a syntax tree's flags, which are those of php-ast's constants in ast\flags. */

#ifndef JB_PHP_SYNTAX_FLAGS_H
#define JB_PHP_SYNTAX_FLAGS_H

#include "support/zend.h"

/* What a node's flags mean. */
typedef enum {
	JB_FLAGS_NONE,
	JB_FLAGS_NAME,
	JB_FLAGS_TYPE,
	JB_FLAGS_UNARY,
	JB_FLAGS_BINARY,
	JB_FLAGS_MAGIC,
	JB_FLAGS_USE,
	JB_FLAGS_EXEC,
	JB_FLAGS_ARRAY,

	/* From here on, flags are bits that combine. */
	JB_FLAGS_ARRAY_ELEMENT,
	JB_FLAGS_CLOSURE_USE,
	JB_FLAGS_CLASS,
	JB_FLAGS_MEMBER,
	JB_FLAGS_FUNCTION,
	JB_FLAGS_PARAMETER,
	JB_FLAGS_DIMENSION,
	JB_FLAGS_VARIABLE,
	JB_FLAGS_CONDITIONAL,
} jb_flag_set;

/* Operators that the engine tells apart by kind, and php-ast by flag. Above every opcode. */
enum {
	JB_UNARY_PLUS = 256,
	JB_UNARY_MINUS,
	JB_UNARY_SILENCE,
	JB_BINARY_AND,
	JB_BINARY_OR,
	JB_BINARY_GREATER,
	JB_BINARY_GREATER_OR_EQUAL,
	JB_BINARY_COALESCE,
	JB_BINARY_PIPE,
};

/* Called once, inside jb_make_once(). */
void jb_ast_flags_make(void);

/* Sets `names` to the list of a value's names. */
void jb_ast_flag_names(zval *names, jb_flag_set set, uint32_t value);

/* The flag of a built-in type that the parser takes for a class name, such as `int`; else IS_UNDEF. */
uint32_t jb_ast_built_in_type(const char *name, size_t length, int version);

#endif

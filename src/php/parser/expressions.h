/* The expressions and types whose node, or whose validity, depends on more than their rule in the grammar. */

#ifndef JB_PHP_PARSER_EXPRESSIONS_H
#define JB_PHP_PARSER_EXPRESSIONS_H

#include "php/parser/build.h"

/* In the flags of an AST_ARG_LIST, where it is never shown. */
#define JB_HAS_TRAILING_COMMA 1

/* What follows an operand. */
typedef enum {
	JB_OPERAND_OF_INDEX,
	JB_OPERAND_OF_ARROW, /* or of an index in braces */
	JB_OPERAND_OF_CALL, /* or of `::` */
} jb_operand_use;

void jb_check_rare_operand(jb_parser *parser, jb_node_id operand, jb_range written, jb_operand_use use);

/* Returns the operand, after reporting it if it may not be used so. `written` includes its parentheses. */
static zend_always_inline jb_node_id jb_operand(jb_parser *parser, jb_node_id id, jb_range written, jb_operand_use use)
{
	if (UNEXPECTED(use == JB_OPERAND_OF_CALL || parser->version < JB_PHP_8_0)) {
		jb_check_rare_operand(parser, id, written, use);
	}
	return id;
}

/* A string where a class or a function belongs is an AST_NAME. Any other expression stays as it is. */
jb_node_id jb_build_string_as_name(jb_parser *parser, jb_node_id expression);

jb_node_id jb_build_constant(jb_parser *parser, jb_node_id name);
jb_node_id jb_build_class_constant(jb_parser *parser, jb_node_id class, jb_node_id name, jb_range range);
jb_node_id jb_build_static_property(jb_parser *parser, jb_node_id class, jb_node_id variable, jb_range range);
jb_node_id jb_build_cast(jb_parser *parser, uint32_t type, jb_range cast, jb_node_id operand, jb_range range);

/* Later versions call these as functions. `arguments` may be 0. */
jb_node_id jb_build_exit(jb_parser *parser, jb_range keyword, jb_node_id arguments, jb_range range);
jb_node_id jb_build_clone(jb_parser *parser, jb_range keyword, jb_node_id operand, jb_range written);
jb_node_id jb_build_clone_call(jb_parser *parser, jb_range keyword, jb_node_id arguments);

/* An AST_TYPE for a word such as `int`, else an AST_NAME. */
jb_node_id jb_build_type(jb_parser *parser, jb_range word);

#endif

/*
 * Makes the nodes of any kind. A token that recovery supplied is empty, and becomes an AST_ERROR. While a list grows,
 * its `next_sibling` is its last item. Adding a node may move the others.
 */

#ifndef JB_PHP_PARSER_BUILD_H
#define JB_PHP_PARSER_BUILD_H

#include "php/parser/parser.h"
#include "php/tree/values.h"

void jb_build_grow(jb_parser *parser);

static zend_always_inline jb_node *jb_built(const jb_parser *parser, jb_node_id id)
{
	return &parser->tree->nodes[id];
}

static zend_always_inline jb_node_id jb_build_leaf(jb_parser *parser, uint16_t kind, uint32_t flags, jb_range range)
{
	jb_tree *tree = parser->tree;

	if (UNEXPECTED(tree->node_count == parser->node_capacity)) {
		jb_build_grow(parser);
	}
	tree->nodes[tree->node_count] = (jb_node){.kind = kind, .flags = flags, .range = range};
	return tree->node_count++;
}

/* `children` are in the order of the kind's roles, and may be 0. */
jb_node_id jb_build_node(
	jb_parser *parser, uint16_t kind, uint32_t flags, jb_range range, const jb_node_id *children, uint32_t count);

/* Gives a node one more child, which was written before the rest of it. */
jb_node_id jb_build_prefix(jb_parser *parser, jb_node_id id, const char *role, jb_node_id child);

static zend_always_inline jb_node_id jb_build_span(jb_parser *parser, jb_node_id id, jb_range range)
{
	jb_built(parser, id)->range = range;
	return id;
}

static zend_always_inline jb_node_id jb_build_flag(jb_parser *parser, jb_node_id id, uint32_t flags)
{
	jb_built(parser, id)->flags |= flags;
	return id;
}

/* The list's range grows to cover `range`. */
jb_node_id jb_build_append(jb_parser *parser, jb_node_id list, jb_node_id item, jb_range range);
jb_node_id jb_build_prepend(jb_parser *parser, jb_node_id list, jb_node_id item, jb_range range);

/* A statement may be 0, or a list, which is spliced in. The statements get their parent from jb_build_body(). */
jb_node_id jb_build_statement(jb_parser *parser, jb_node_id list, jb_node_id statement, jb_range range);

/* The finished AST_STMT_LIST of a list of statements, of one, or of none. */
jb_node_id jb_build_body(jb_parser *parser, jb_node_id statement, jb_range range);

/* Widens the first and last statement of a list such as `echo 1, 2;` to its keyword and its semicolon. */
jb_node_id jb_build_spread(jb_parser *parser, jb_node_id list, jb_range range);

/* An AST_ZVAL. */
jb_node_id jb_build_word(jb_parser *parser, jb_value_form form, jb_range range);

/* The AST_ZVAL of a variable's token, without its `$`. */
jb_node_id jb_build_variable_name(jb_parser *parser, jb_range range);
jb_node_id jb_build_variable(jb_parser *parser, jb_range range);

/* The AST_ZVAL of a name's token, without its first `prefix` bytes; and the AST_NAME around it. */
jb_node_id jb_build_bare_name(jb_parser *parser, jb_value_form form, uint32_t prefix, jb_range range);
jb_node_id jb_build_name(jb_parser *parser, uint32_t flag, jb_value_form form, jb_range range);

/* The doc comment that a declaration takes at this point, or 0. Each is taken once. */
jb_node_id jb_take_doc_comment(jb_parser *parser);

#endif

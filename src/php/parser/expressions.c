#include "php/parser/expressions.h"

#include "php/parser/errors.h"

static jb_node_id build_pair(jb_parser *parser, uint16_t kind, jb_range range, jb_node_id first, jb_node_id second)
{
	return jb_build_node(parser, kind, 0, range, (jb_node_id[]){first, second}, 2);
}

void jb_check_rare_operand(jb_parser *parser, jb_node_id operand, jb_range written, jb_operand_use use)
{
	const jb_node *node = jb_built(parser, operand);
	bool is_constant =
		node->kind == ZEND_AST_CONST || node->kind == ZEND_AST_CLASS_CONST || node->kind == ZEND_AST_CLASS_NAME;

	if (node->range.start != written.start) {
		return;
	}
	if (node->kind == ZEND_AST_MAGIC_CONST && use == JB_OPERAND_OF_CALL) {
		jb_parser_error(parser, written, "A magic constant needs parentheses to be called, or to name a class");
	} else if (node->kind == ZEND_AST_MAGIC_CONST || node->kind == ZEND_AST_ENCAPS_LIST
		|| (is_constant && use != JB_OPERAND_OF_INDEX)) {
		jb_parser_since(parser, JB_PHP_8_0, written, "This operand, without parentheses,");
	}
}

jb_node_id jb_build_string_as_name(jb_parser *parser, jb_node_id expression)
{
	const jb_node *node = jb_built(parser, expression);

	if (node->kind != ZEND_AST_ZVAL || !jb_is_string_form(node->flags)) {
		return expression;
	}
	return jb_build_node(parser, JB_AST_NAME, ZEND_NAME_FQ, node->range, &expression, 1);
}

jb_node_id jb_build_constant(jb_parser *parser, jb_node_id name)
{
	const jb_node *node = jb_built(parser, name);

	return node->kind == JB_AST_ERROR ? name : jb_build_node(parser, ZEND_AST_CONST, 0, node->range, &name, 1);
}

jb_node_id jb_build_class_constant(jb_parser *parser, jb_node_id class, jb_node_id name, jb_range range)
{
	if (jb_tree_is_word(parser->tree, jb_built(parser, name)->range, "class")) {
		return jb_build_node(parser, ZEND_AST_CLASS_NAME, 0, range, &class, 1);
	}
	return build_pair(parser, ZEND_AST_CLASS_CONST, range, class, name);
}

jb_node_id jb_build_static_property(jb_parser *parser, jb_node_id class, jb_node_id variable, jb_range range)
{
	jb_node_id name = jb_built(parser, variable)->first_child;

	return build_pair(parser, ZEND_AST_STATIC_PROP, range, class, name ? name : variable);
}

jb_node_id jb_build_cast(jb_parser *parser, uint32_t type, jb_range cast, jb_node_id operand, jb_range range)
{
	uint32_t start = cast.start + (uint32_t) strspn(jb_tree_text(parser->tree, cast), "( \t");
	jb_range word = {start, start + (uint32_t) strlen("real")};

	if (type == IS_DOUBLE && parser->version >= JB_PHP_8_0 && jb_tree_is_word(parser->tree, word, "real")) {
		jb_parser_error(parser, cast, "PHP 8.0 removed the cast (real); write (float)");
	}
	return jb_build_node(parser, ZEND_AST_CAST, type, range, &operand, 1);
}

static jb_node_id build_keyword_call(jb_parser *parser, jb_value_form function, jb_range keyword, jb_node_id arguments)
{
	jb_node_id name = jb_build_name(parser, ZEND_NAME_FQ, function, keyword);
	jb_range range = {keyword.start, jb_built(parser, arguments)->range.end};

	return build_pair(parser, ZEND_AST_CALL, range, name, arguments);
}

/* Whether the arguments are `()` or `(expression)`. */
static bool is_plain(const jb_parser *parser, const jb_node *arguments)
{
	const jb_node *first = jb_built(parser, arguments->first_child);

	return arguments->kind == ZEND_AST_ARG_LIST && arguments->flags != JB_HAS_TRAILING_COMMA && !first->next_sibling
		&& first->kind != ZEND_AST_NAMED_ARG && first->kind != ZEND_AST_UNPACK;
}

jb_node_id jb_build_exit(jb_parser *parser, jb_range keyword, jb_node_id arguments, jb_range range)
{
	if (!arguments) {
		arguments = jb_build_leaf(parser, ZEND_AST_ARG_LIST, 0, (jb_range){keyword.end, keyword.end});
	}
	if (parser->version < JB_PHP_8_4 && is_plain(parser, jb_built(parser, arguments))) {
		jb_node_id status = jb_built(parser, arguments)->first_child;

		return jb_build_node(parser, JB_AST_EXIT, 0, range, &status, 1);
	}
	jb_parser_since(parser, JB_PHP_8_4, range, "Calling exit as a function");
	return build_keyword_call(parser, JB_VALUE_EXIT, keyword, arguments);
}

jb_node_id jb_build_clone(jb_parser *parser, jb_range keyword, jb_node_id operand, jb_range written)
{
	if (parser->version < JB_PHP_8_5) {
		return jb_build_node(parser, JB_AST_CLONE, 0, (jb_range){keyword.start, written.end}, &operand, 1);
	}
	jb_node_id arguments = jb_build_leaf(parser, ZEND_AST_ARG_LIST, 0, written);

	return build_keyword_call(parser, JB_VALUE_CLONE, keyword, jb_build_append(parser, arguments, operand, written));
}

jb_node_id jb_build_clone_call(jb_parser *parser, jb_range keyword, jb_node_id arguments)
{
	jb_parser_since(parser, JB_PHP_8_5, keyword, "Calling clone as a function");
	return build_keyword_call(parser, JB_VALUE_CLONE, keyword, arguments);
}

jb_node_id jb_build_type(jb_parser *parser, jb_range word)
{
	uint32_t type = jb_ast_built_in_type(jb_tree_text(parser->tree, word), jb_range_length(word), parser->version);

	if (type == IS_UNDEF) {
		return jb_build_name(parser, ZEND_NAME_NOT_FQ, JB_VALUE_TEXT, word);
	}
	return jb_build_leaf(parser, ZEND_AST_TYPE, type, word);
}

void jb_check_throws(jb_parser *parser)
{
	for (jb_node_id id = 1; parser->version < JB_PHP_8_0 && id < parser->tree->node_count; id++) {
		const jb_node *node = jb_built(parser, id);

		if (node->kind == ZEND_AST_THROW && node->flags != JB_IS_STATEMENT) {
			jb_parser_since(parser, JB_PHP_8_0, node->range, "\"throw\" within an expression");
		}
	}
}

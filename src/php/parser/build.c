#include "php/parser/build.h"

#define LEAST_ADDED_NODES 32

/* Once the source is scanned, this makes room for all: typical code has about a node for each token. */
void jb_build_grow(jb_parser *parser)
{
	jb_tree *tree = parser->tree;
	uint32_t tokens_left = parser->position > 0 ? parser->token_count - parser->position : 0;

	parser->node_capacity += MAX(parser->node_capacity / 2, tokens_left + tokens_left / 8) + LEAST_ADDED_NODES;
	jb_memory_limit_check(parser->node_capacity * sizeof(jb_node));
	tree->nodes = safe_erealloc(tree->nodes, parser->node_capacity, sizeof(jb_node), 0);
}

static zend_always_inline void add_first(jb_node *nodes, jb_node_id parent, uint16_t role, jb_node_id child)
{
	nodes[child].role = role;
	nodes[child].parent = parent;
	nodes[child].next_sibling = nodes[parent].first_child;
	nodes[parent].first_child = child;
}

jb_node_id jb_build_node(
	jb_parser *parser, uint16_t kind, uint32_t flags, jb_range range, const jb_node_id *children, uint32_t count)
{
	jb_node_id id = jb_build_leaf(parser, kind, flags, range);
	jb_node *nodes = parser->tree->nodes;

	while (count-- > 0) {
		if (children[count]) {
			add_first(nodes, id, (uint16_t) count, children[count]);
		}
	}
	return id;
}

jb_node_id jb_build_prefix(jb_parser *parser, jb_node_id id, const char *role, jb_node_id child)
{
	jb_node *nodes = parser->tree->nodes;

	add_first(nodes, id, jb_node_role(&nodes[id], role), child);
	nodes[id].range.start = nodes[child].range.start;
	return id;
}

/* Adds the siblings from `first` to `last`. */
static zend_always_inline void link_items(jb_node *nodes, jb_node_id list, jb_node_id first, jb_node_id last)
{
	if (nodes[list].first_child) {
		nodes[nodes[list].next_sibling].next_sibling = first;
	} else {
		nodes[list].first_child = first;
	}
	nodes[last].next_sibling = 0;
	nodes[list].next_sibling = last;
}

/* Called before an item is linked. */
static zend_always_inline void cover(jb_node *list, jb_range range)
{
	if (!list->first_child && list->range.start == list->range.end) {
		list->range.start = range.start;
	}
	list->range.end = range.end;
}

jb_node_id jb_build_append(jb_parser *parser, jb_node_id list, jb_node_id item, jb_range range)
{
	jb_node *nodes = parser->tree->nodes;

	cover(&nodes[list], range);
	link_items(nodes, list, item, item);
	nodes[item].parent = list;
	return list;
}

jb_node_id jb_build_prepend(jb_parser *parser, jb_node_id list, jb_node_id item, jb_range range)
{
	if (!jb_built(parser, list)->first_child) {
		return jb_build_append(parser, list, item, range);
	}
	add_first(parser->tree->nodes, list, 0, item);
	jb_built(parser, list)->range.start = range.start;
	return list;
}

jb_node_id jb_build_statement(jb_parser *parser, jb_node_id list, jb_node_id statement, jb_range range)
{
	jb_node *nodes = parser->tree->nodes;

	cover(&nodes[list], range);
	if (statement && nodes[statement].kind != ZEND_AST_STMT_LIST) {
		link_items(nodes, list, statement, statement);
	} else if (nodes[statement].first_child) {
		link_items(nodes, list, nodes[statement].first_child, nodes[statement].next_sibling);
	}
	return list;
}

jb_node_id jb_build_body(jb_parser *parser, jb_node_id statement, jb_range range)
{
	jb_node_id list = statement;

	if (jb_built(parser, statement)->kind != ZEND_AST_STMT_LIST) {
		list = jb_build_statement(parser, jb_build_leaf(parser, ZEND_AST_STMT_LIST, 0, range), statement, range);
	}
	JB_FOR_EACH_CHILD(parser->tree, list, child) {
		jb_built(parser, child)->parent = list;
	}
	jb_built(parser, list)->next_sibling = 0;
	return jb_build_span(parser, list, range);
}

jb_node_id jb_build_spread(jb_parser *parser, jb_node_id list, jb_range range)
{
	jb_node *nodes = parser->tree->nodes;

	nodes[nodes[list].first_child].range.start = range.start;
	nodes[nodes[list].next_sibling].range.end = range.end;
	return list;
}

jb_node_id jb_build_word(jb_parser *parser, jb_value_form form, jb_range range)
{
	return jb_build_leaf(parser, range.start == range.end ? JB_AST_ERROR : ZEND_AST_ZVAL, form, range);
}

jb_node_id jb_build_bare_name(jb_parser *parser, jb_value_form form, uint32_t prefix, jb_range range)
{
	if (range.start != range.end && form == JB_VALUE_TEXT) {
		range.start += prefix;
	}
	return jb_build_word(parser, form, range);
}

jb_node_id jb_build_variable_name(jb_parser *parser, jb_range range)
{
	return jb_build_bare_name(parser, JB_VALUE_TEXT, strlen("$"), range);
}

/* What is missing is one AST_ERROR, and not a node around one. */
static zend_always_inline jb_node_id wrap(
	jb_parser *parser, uint16_t kind, uint32_t flags, jb_range range, jb_node_id word)
{
	if (UNEXPECTED(range.start == range.end)) {
		return word;
	}
	jb_node_id id = jb_build_leaf(parser, kind, flags, range);

	add_first(parser->tree->nodes, id, 0, word);
	return id;
}

jb_node_id jb_build_variable(jb_parser *parser, jb_range range)
{
	return wrap(parser, ZEND_AST_VAR, 0, range, jb_build_variable_name(parser, range));
}

jb_node_id jb_build_name(jb_parser *parser, uint32_t flag, jb_value_form form, jb_range range)
{
	static const uint8_t prefixes[] = {
		[ZEND_NAME_FQ] = sizeof("\\") - 1, [ZEND_NAME_NOT_FQ] = 0, [ZEND_NAME_RELATIVE] = sizeof("namespace\\") - 1};

	return wrap(parser, JB_AST_NAME, flag, range, jb_build_bare_name(parser, form, prefixes[flag], range));
}

jb_node_id jb_take_doc_comment(jb_parser *parser)
{
	jb_node_id latest = parser->position > 0 ? parser->tokens[parser->position - 1].doc_comment : 0;
	jb_node_id comment = latest > parser->taken_doc_comment ? latest : parser->returned_doc_comment;

	parser->taken_doc_comment = MAX(latest, parser->taken_doc_comment);
	parser->returned_doc_comment = 0;
	return comment;
}

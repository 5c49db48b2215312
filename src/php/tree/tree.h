/*
 * A compact syntax tree: one array of small nodes that point into the source, on the request heap. Values, lines and
 * resolved names are worked out when they are read. Nothing that reads a tree recurses, so it may have any depth.
 */

#ifndef JB_PHP_TREE_TREE_H
#define JB_PHP_TREE_TREE_H

#include "php/syntax/kinds.h"

/* Keeps offsets, and the number of nodes, within 32 bits. */
#define JB_MAX_PARSED_BYTES (1024 * 1024 * 1024)

/* An index among a tree's nodes. 0 is no node. */
typedef uint32_t jb_node_id;

/* An item of a list that is null, as in `[, $b]`. It has no name, and is never shown as a node. */
#define JB_AST_GAP 57

typedef struct {
	uint32_t start;
	uint32_t end;
} jb_range;

typedef struct {
	uint16_t kind; /* an index in jb_ast_kinds */
	uint16_t role; /* its index among the roles of its parent's kind */
	uint32_t flags; /* in an AST_ZVAL, a jb_value_form; in a comment, where the next token starts */
	jb_range range;
	jb_node_id parent;
	jb_node_id first_child;
	jb_node_id next_sibling; /* a list's items are in order; roles need not be */
} jb_node;

typedef struct {
	jb_range range;
	zend_string *message;
} jb_syntax_error;

typedef struct {
	uint32_t start;
	jb_node_id id;
} jb_node_place;

typedef struct {
	uint32_t references;
	int version;
	zend_string *source;

	jb_node *nodes; /* the comments come first, from 1, in source order */
	uint32_t node_count;
	uint32_t comment_count;
	jb_node_id root;

	jb_syntax_error *errors; /* in source order */
	uint32_t error_count;

	/* Made on first use. */
	uint32_t *line_starts;
	uint32_t line_count;
	jb_node_place *places; /* for jb_tree_at() */
	uint32_t place_count;
	struct jb_imports *imports;
	zend_object **objects; /* by node, those that exist */
	bool has_tree_object;
	uint32_t holder_count; /* see view.h */
	jb_node_id last_released; /* the objects of later nodes are held */
} jb_tree;

/* Has one reference, and no nodes. */
jb_tree *jb_tree_new(zend_string *source, int version);
void jb_tree_release(jb_tree *tree);
void jb_tree_drop_errors(jb_tree *tree);

static zend_always_inline const char *jb_tree_text(const jb_tree *tree, jb_range range)
{
	return ZSTR_VAL(tree->source) + range.start;
}

static zend_always_inline size_t jb_range_length(jb_range range)
{
	return range.end - range.start;
}

/* Whether the range is this word, in any case. */
static zend_always_inline bool jb_tree_is_word(const jb_tree *tree, jb_range range, const char *word)
{
	return jb_range_length(range) == strlen(word) && strncasecmp(jb_tree_text(tree, range), word, strlen(word)) == 0;
}

static zend_always_inline bool jb_node_is_list(const jb_node *node)
{
	return node->kind >> ZEND_AST_IS_LIST_SHIFT & 1;
}

#define JB_FOR_EACH_CHILD(tree, parent_id, child) \
	for (jb_node_id child = (tree)->nodes[parent_id].first_child; (child); (child) = (tree)->nodes[child].next_sibling)

/* The index of a role that the node's kind has. */
uint16_t jb_node_role(const jb_node *node, const char *role);

/* The child in a role that the node's kind has, or 0. */
jb_node_id jb_tree_child(const jb_tree *tree, jb_node_id id, const char *role);

/* How many of some ascending offsets, which lie `stride` bytes apart, are at most `offset`. */
uint32_t jb_count_up_to(const void *offsets, size_t stride, uint32_t count, uint32_t offset);

/* Both count from 1. A line ends at LF, CRLF or CR, as it does for PHP. */
uint32_t jb_tree_line(jb_tree *tree, uint32_t offset);
uint32_t jb_tree_column(jb_tree *tree, uint32_t offset);

#endif

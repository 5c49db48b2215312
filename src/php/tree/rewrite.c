#include "php/tree/rewrite.h"

#include "php/tree/node_class.h"

typedef struct {
	jb_range range;
	jb_node_id id;
	const zend_string *text;
} edit;

static const zval *pair_item(const zval *pair, zend_ulong index)
{
	const zval *item = zend_hash_index_find_deref(Z_ARR_P(pair), index);

	return item ? item : &EG(uninitialized_zval);
}

static bool read_edit(const jb_tree *tree, const zval *pair, size_t position, edit *read)
{
	bool is_pair = Z_TYPE_P(pair) == IS_ARRAY && zend_hash_num_elements(Z_ARR_P(pair)) == 2;
	const jb_view *node = is_pair ? jb_node_view(pair_item(pair, 0)) : NULL;

	if (!node || Z_TYPE_P(pair_item(pair, 1)) != IS_STRING) {
		zend_argument_type_error(1, "must hold pairs of a Node and a string, but edit %zu is not one", position);
		return false;
	}
	if (node->tree != tree) {
		zend_argument_value_error(1, "must hold nodes of this tree, but that of edit %zu is of another", position);
		return false;
	}
	*read = (edit){.range = tree->nodes[node->id].range, .id = node->id, .text = Z_STR_P(pair_item(pair, 1))};
	return true;
}

static int compare_edits(const void *left, const void *right)
{
	jb_range a = ((const edit *) left)->range, b = ((const edit *) right)->range;

	return a.start != b.start ? ZEND_THREEWAY_COMPARE(a.start, b.start) : ZEND_THREEWAY_COMPARE(a.end, b.end);
}

static bool is_within(const jb_tree *tree, jb_node_id inner, jb_node_id outer)
{
	while (inner && inner != outer) {
		inner = tree->nodes[inner].parent;
	}
	return inner == outer;
}

/* An empty node also overlaps another in the same place, and a node that it starts or ends. */
static bool overlap(const jb_tree *tree, const edit *first, const edit *second)
{
	bool first_is_empty = jb_range_length(first->range) == 0, second_is_empty = jb_range_length(second->range) == 0;

	if (second->range.start != first->range.end) {
		return second->range.start < first->range.end;
	}
	if (first_is_empty) {
		return second_is_empty || is_within(tree, first->id, second->id);
	}
	return second_is_empty && is_within(tree, second->id, first->id);
}

static void throw_overlap(jb_tree *tree, const edit *first, const edit *second)
{
	uint32_t a = first->range.start, b = second->range.start;

	zend_argument_value_error(1,
		"must not overlap, but the %s at %" PRIu32 ":%" PRIu32 " and the %s at %" PRIu32 ":%" PRIu32 " do",
		jb_ast_kinds[tree->nodes[first->id].kind]->spelling, jb_tree_line(tree, a), jb_tree_column(tree, a),
		jb_ast_kinds[tree->nodes[second->id].kind]->spelling, jb_tree_line(tree, b), jb_tree_column(tree, b));
}

static zend_string *apply(jb_tree *tree, edit *edits, size_t count)
{
	size_t length = ZSTR_LEN(tree->source);

	qsort(edits, count, sizeof(edit), compare_edits);
	for (size_t i = 0; i < count; i++) {
		if (i > 0 && overlap(tree, &edits[i - 1], &edits[i])) {
			throw_overlap(tree, &edits[i - 1], &edits[i]);
			return NULL;
		}
		length = length - jb_range_length(edits[i].range) + ZSTR_LEN(edits[i].text);
	}
	jb_memory_limit_check(length);

	zend_string *result = zend_string_alloc(length, false);
	char *written = ZSTR_VAL(result);
	uint32_t copied = 0;

	for (const edit *each = edits; each < edits + count; copied = each++->range.end) {
		memcpy(written, ZSTR_VAL(tree->source) + copied, each->range.start - copied);
		written += each->range.start - copied;
		memcpy(written, ZSTR_VAL(each->text), ZSTR_LEN(each->text));
		written += ZSTR_LEN(each->text);
	}
	memcpy(written, ZSTR_VAL(tree->source) + copied, ZSTR_LEN(tree->source) - copied + 1);
	return result;
}

zend_string *jb_tree_rewrite(jb_tree *tree, zend_array *pairs)
{
	edit *edits = safe_emalloc(zend_hash_num_elements(pairs), sizeof(edit), 0);
	size_t count = 0;
	zval *pair;

	ZEND_HASH_FOREACH_VAL(pairs, pair) {
		ZVAL_DEREF(pair);
		if (!read_edit(tree, pair, count, &edits[count])) {
			efree(edits);
			return NULL;
		}
		count++;
	}
	ZEND_HASH_FOREACH_END();

	zend_string *result = apply(tree, edits, count);

	efree(edits);
	return result;
}

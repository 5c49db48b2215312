#include "php/tree/rewrite.h"

#include "php/tree/node_class.h"

typedef struct {
	jb_range range;
	jb_node_id id; /* 0 for an edit between two offsets */
	uint32_t position; /* among the edits as they were given */
	const zend_string *text;
} edit;

static uint32_t part_count(const zval *given)
{
	return Z_TYPE_P(given) == IS_ARRAY ? zend_hash_num_elements(Z_ARR_P(given)) : 0;
}

static const zval *part(const zval *given, zend_ulong index)
{
	const zval *item = zend_hash_index_find_deref(Z_ARR_P(given), index);

	return item ? item : &EG(uninitialized_zval);
}

static bool read_offsets(const jb_tree *tree, zend_long start, zend_long end, edit *read)
{
	if (start < 0 || end < start || (size_t) end > ZSTR_LEN(tree->source)) {
		zend_argument_value_error(1,
			"must have offsets in order from 0 to %zu, but edit %" PRIu32 " has " ZEND_LONG_FMT " and " ZEND_LONG_FMT,
			ZSTR_LEN(tree->source), read->position, start, end);
		return false;
	}
	read->range = (jb_range){(uint32_t) start, (uint32_t) end};
	return true;
}

static bool read_node(const jb_tree *tree, const jb_view *node, edit *read)
{
	if (node->tree != tree) {
		zend_argument_value_error(
			1, "must hold nodes of this tree, but that of edit %" PRIu32 " is of another", read->position);
		return false;
	}
	read->id = node->id;
	read->range = tree->nodes[node->id].range;
	return true;
}

static bool read_edit(const jb_tree *tree, const zval *given, edit *read)
{
	uint32_t count = part_count(given);

	if (count > 0 && Z_TYPE_P(part(given, count - 1)) == IS_STRING) {
		read->text = Z_STR_P(part(given, count - 1));
		if (count == 2 && jb_node_view(part(given, 0))) {
			return read_node(tree, jb_node_view(part(given, 0)), read);
		}
		if (count == 3 && Z_TYPE_P(part(given, 0)) == IS_LONG && Z_TYPE_P(part(given, 1)) == IS_LONG) {
			return read_offsets(tree, Z_LVAL_P(part(given, 0)), Z_LVAL_P(part(given, 1)), read);
		}
	}
	zend_argument_type_error(
		1, "must hold [Node, string] or [int, int, string], but edit %" PRIu32 " is neither", read->position);
	return false;
}

static int compare_edits(const void *left, const void *right)
{
	const edit *a = left, *b = right;

	if (a->range.start != b->range.start) {
		return ZEND_THREEWAY_COMPARE(a->range.start, b->range.start);
	}
	if (a->range.end != b->range.end) {
		return ZEND_THREEWAY_COMPARE(a->range.end, b->range.end);
	}
	return ZEND_THREEWAY_COMPARE(a->position, b->position);
}

static bool is_within(const jb_tree *tree, jb_node_id inner, jb_node_id outer)
{
	size_t length = jb_range_length(tree->nodes[outer].range);

	while (inner && inner != outer && jb_range_length(tree->nodes[inner].range) <= length) {
		inner = tree->nodes[inner].parent;
	}
	return inner == outer;
}

/* An empty node also overlaps another in the same place, and a node that it starts or ends. */
static bool overlap(const jb_tree *tree, const edit *first, const edit *second)
{
	bool first_is_empty = jb_range_length(first->range) == 0, second_is_empty = jb_range_length(second->range) == 0;

	if (second->range.start != first->range.end || !first->id || !second->id) {
		return second->range.start < first->range.end;
	}
	if (first_is_empty) {
		return second_is_empty || is_within(tree, first->id, second->id);
	}
	return second_is_empty && is_within(tree, second->id, first->id);
}

static zend_string *describe(jb_tree *tree, const edit *each)
{
	return zend_strpprintf(0, "%s at %" PRIu32 ":%" PRIu32,
		each->id ? jb_ast_kinds[tree->nodes[each->id].kind]->spelling : "range", jb_tree_line(tree, each->range.start),
		jb_tree_column(tree, each->range.start));
}

static void throw_overlap(jb_tree *tree, const edit *first, const edit *second)
{
	zend_string *one = describe(tree, first), *other = describe(tree, second);

	zend_argument_value_error(1, "must not overlap, but the %s and the %s do", ZSTR_VAL(one), ZSTR_VAL(other));
	zend_string_release(one);
	zend_string_release(other);
}

static zend_string *apply(jb_tree *tree, edit *edits, size_t count)
{
	size_t length = ZSTR_LEN(tree->source);

	qsort(edits, count, sizeof(edit), compare_edits);
	for (const edit *each = edits, *before = NULL; each < edits + count; each++) {
		if (before && overlap(tree, before, each)) {
			throw_overlap(tree, before, each);
			return NULL;
		}
		/* An insertion hides nothing from the next edit. */
		if (each->id || jb_range_length(each->range) > 0) {
			before = each;
		}
		length = length - jb_range_length(each->range) + ZSTR_LEN(each->text);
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

zend_string *jb_tree_rewrite(jb_tree *tree, zend_array *list)
{
	edit *edits = safe_emalloc(zend_hash_num_elements(list), sizeof(edit), 0);
	uint32_t count = 0;
	zval *given;

	ZEND_HASH_FOREACH_VAL(list, given) {
		ZVAL_DEREF(given);
		edits[count] = (edit){.position = count};
		if (!read_edit(tree, given, &edits[count])) {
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

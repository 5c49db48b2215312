#include "php/tree/search.h"

/* The node after this one in pre-order, or 0 if that is outside `top`. */
static zend_always_inline jb_node_id next_within(const jb_node *nodes, jb_node_id id, jb_node_id top)
{
	if (nodes[id].first_child) {
		return nodes[id].first_child;
	}
	while (id != top && !nodes[id].next_sibling) {
		id = nodes[id].parent;
	}
	return id == top ? 0 : nodes[id].next_sibling;
}

typedef struct {
	uint32_t start;
	uint32_t position;
	jb_node_id id;
} sort_key;

static int compare_keys(const void *left, const void *right)
{
	const sort_key *a = left, *b = right;

	if (a->start != b->start) {
		return a->start < b->start ? -1 : 1;
	}
	return ZEND_THREEWAY_COMPARE(a->position, b->position);
}

static void sort_by_start(const jb_tree *tree, zend_array *list)
{
	uint32_t count = zend_hash_num_elements(list);
	sort_key *keys = safe_emalloc(count, sizeof(sort_key), 0);

	for (uint32_t i = 0; i < count; i++) {
		jb_node_id id = (jb_node_id) Z_LVAL(list->arPacked[i]);

		keys[i] = (sort_key){.start = tree->nodes[id].range.start, .position = i, .id = id};
	}
	qsort(keys, count, sizeof(sort_key), compare_keys);
	for (uint32_t i = 0; i < count; i++) {
		ZVAL_LONG(&list->arPacked[i], keys[i].id);
	}
	efree(keys);
}

static void add_found(zval *found, jb_node_id id)
{
	zval *item = jb_list_append(found);

	ZVAL_LONG(item, id);
}

/* The first comment whose next token starts at or after the offset. */
static jb_node_id first_comment_before_token(const jb_tree *tree, uint32_t offset)
{
	return 1
		+ (offset > 0 ? jb_count_up_to(&tree->nodes[1].flags, sizeof(jb_node), tree->comment_count, offset - 1) : 0);
}

/* Returns whether comments are asked for. */
static bool add_comments(const jb_tree *tree, jb_range within, jb_kind_set *kinds, zval *found)
{
	if (!zend_bitset_in(kinds->bits, JB_AST_COMMENT) && !zend_bitset_in(kinds->bits, JB_AST_DOC_COMMENT)) {
		return false;
	}
	for (jb_node_id id = first_comment_before_token(tree, within.start); id <= tree->comment_count; id++) {
		const jb_node *comment = &tree->nodes[id];

		if (comment->range.end > within.end) {
			break;
		}
		if (comment->range.start >= within.start && zend_bitset_in(kinds->bits, comment->kind)) {
			add_found(found, id);
		}
	}
	return true;
}

jb_kind_set jb_kinds_of_code(void)
{
	jb_kind_set kinds;

	memset(&kinds, 0xFF, sizeof(kinds));
	zend_bitset_excl(kinds.bits, JB_AST_GAP);
	zend_bitset_excl(kinds.bits, JB_AST_COMMENT);
	zend_bitset_excl(kinds.bits, JB_AST_DOC_COMMENT);
	return kinds;
}

void jb_tree_find(const jb_tree *tree, jb_node_id top, jb_kind_set *kinds, zval *found)
{
	const jb_node *nodes = tree->nodes;
	uint32_t last_start = 0;

	ZVAL_EMPTY_ARRAY(found);
	bool needs_sorting = top > tree->comment_count && add_comments(tree, nodes[top].range, kinds, found);

	for (jb_node_id id = top; id; id = next_within(nodes, id, top)) {
		if (zend_bitset_in(kinds->bits, nodes[id].kind)) {
			needs_sorting |= nodes[id].range.start < last_start;
			last_start = nodes[id].range.start;
			add_found(found, id);
		}
	}
	if (needs_sorting && zend_hash_num_elements(Z_ARR_P(found)) > 1) {
		sort_by_start(tree, Z_ARR_P(found));
	}
}

/* Lists the nodes that jb_tree_at() may give, in source order. */
static void index_places(jb_tree *tree)
{
	jb_kind_set kinds = jb_kinds_of_code();
	const zval *item;
	zval found;

	zend_bitset_excl(kinds.bits, ZEND_AST_ZVAL);
	jb_tree_find(tree, tree->root, &kinds, &found);
	tree->places = safe_emalloc(zend_hash_num_elements(Z_ARR(found)), sizeof(jb_node_place), 0);
	ZEND_HASH_FOREACH_VAL(Z_ARR(found), item) {
		jb_node_id id = (jb_node_id) Z_LVAL_P(item);
		jb_range range = tree->nodes[id].range;

		if (id == tree->root || jb_range_length(range) > 0 || tree->nodes[id].kind == JB_AST_ERROR) {
			tree->places[tree->place_count++] = (jb_node_place){.start = range.start, .id = id};
		}
	}
	ZEND_HASH_FOREACH_END();
	zval_ptr_dtor(&found);
}

static bool holds(const jb_node *node, uint32_t offset)
{
	return node->range.start <= offset && offset < node->range.end;
}

/* The AST_ERROR at the offset, or with only spaces up to it; or 0. `place` is the last that starts by the offset. */
static jb_node_id missing_at(const jb_tree *tree, const jb_node_place *place, uint32_t offset)
{
	while (place > tree->places && place->start == offset && tree->nodes[place->id].kind != JB_AST_ERROR) {
		place--;
	}
	const jb_node *node = &tree->nodes[place->id];

	if (node->kind != JB_AST_ERROR || strspn(jb_tree_text(tree, node->range), " \t\r\n") < offset - place->start) {
		return 0;
	}
	return place->id;
}

jb_node_id jb_tree_at(jb_tree *tree, uint32_t offset)
{
	const jb_node *nodes = tree->nodes;

	if (!tree->places) {
		index_places(tree);
	}
	const jb_node_place *place =
		tree->places + jb_count_up_to(tree->places, sizeof(jb_node_place), tree->place_count, offset) - 1;
	jb_node_id id = place->id, missing = tree->error_count > 0 ? missing_at(tree, place, offset) : 0;

	if (missing) {
		return missing;
	}
	while (id != tree->root && !holds(&nodes[id], offset)) {
		id = nodes[id].parent;
	}

	/* The arguments of an anonymous class lie within it, but are its sibling. */
	jb_node_id class = nodes[id].first_child;

	if (nodes[id].kind == ZEND_AST_NEW && nodes[class].kind == ZEND_AST_CLASS && holds(&nodes[class], offset)) {
		return class;
	}
	return id;
}

/* A list that has nothing of its own before its first item leaves the comments to that item. */
static bool takes_comments(const jb_tree *tree, const jb_node *node)
{
	if (node->range.start == node->range.end || node == &tree->nodes[tree->root]) {
		return false;
	}
	if (!jb_node_is_list(node) || node->kind == ZEND_AST_IF || !node->first_child) {
		return true;
	}
	return tree->nodes[node->first_child].range.start != node->range.start;
}

static bool owns_comments(const jb_tree *tree, const jb_node *node)
{
	const jb_node *outer = node;

	while (outer->parent && (outer = &tree->nodes[outer->parent])->range.start == node->range.start) {
		if (takes_comments(tree, outer)) {
			return false;
		}
	}
	return takes_comments(tree, node);
}

uint32_t jb_tree_comments_before(const jb_tree *tree, jb_node_id id, jb_node_id *first)
{
	const jb_node *node = &tree->nodes[id];

	if (id <= tree->comment_count || !owns_comments(tree, node)) {
		return 0;
	}
	*first = first_comment_before_token(tree, node->range.start);
	return first_comment_before_token(tree, node->range.start + 1) - *first;
}

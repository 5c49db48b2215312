#include "php/tree/node_class.h"

#include "php/tree/names.h"
#include "php/tree/search.h"
#include "php/tree/values.h"

/*
 * The tracing JIT before PHP 8.4 miscompiles a recursive foreach that meets both packed arrays and hashed ones, which
 * is how a tree is walked. Roles need a hashed array, so there lists get one too.
 */
#define LISTS_MAY_BE_PACKED (PHP_VERSION_ID >= 80400)

static jb_view_class node_class;

static zend_object *new_object(jb_tree *tree, jb_node_id id)
{
	if (!tree->objects) {
		jb_memory_limit_check(tree->node_count * sizeof(zend_object *));
		tree->objects = (zend_object **) ecalloc(tree->node_count, sizeof(zend_object *));
	}
	zend_object *object = tree->objects[id] = jb_view_new(&node_class, tree, id);
	bool is_held = id == tree->root ? tree->has_tree_object : id > tree->last_released;

	if (is_held) {
		GC_ADDREF(object);
	}
	if (is_held && id == tree->root) {
		jb_view_of(object)->is_holder = true;
		tree->holder_count++;
	}
	return object;
}

void jb_node_object(jb_tree *tree, jb_node_id id, zval *value)
{
	if (tree->nodes[id].kind == JB_AST_GAP) {
		ZVAL_NULL(value);
	} else if (tree->objects && tree->objects[id]) {
		ZVAL_OBJ_COPY(value, tree->objects[id]);
	} else {
		ZVAL_OBJ(value, new_object(tree, id));
	}
}

void jb_node_objects(jb_tree *tree, jb_node_id first, uint32_t count, zval *list)
{
	jb_memory_limit_check(count * sizeof(zval));

	zval *items = jb_list_new(list, count);

	for (uint32_t i = 0; i < count; i++) {
		jb_node_object(tree, first + i, &items[i]);
	}
}

const jb_view *jb_node_view(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == node_class.entry ? jb_view_of(Z_OBJ_P(value)) : NULL;
}

static void read_kind(jb_tree *tree, jb_node_id id, zval *value)
{
	ZVAL_INTERNED_STR(value, jb_ast_kinds[tree->nodes[id].kind]->name);
}

static void read_flags(jb_tree *tree, jb_node_id id, zval *value)
{
	const jb_node *node = &tree->nodes[id];

	jb_ast_flag_names(value, jb_ast_kinds[node->kind]->flag_set, node->flags);
}

static void read_items(jb_tree *tree, jb_node_id id, zval *value)
{
	uint32_t count = 0;

	JB_FOR_EACH_CHILD(tree, id, child) {
		count++;
	}
	jb_memory_limit_check(count * sizeof(Bucket));
	if (count == 0) {
		ZVAL_EMPTY_ARRAY(value);
		return;
	}
	array_init_size(value, count);
	zend_hash_real_init(Z_ARR_P(value), LISTS_MAY_BE_PACKED);
	JB_FOR_EACH_CHILD(tree, id, child) {
		zval item;

		jb_node_object(tree, child, &item);
		zend_hash_next_index_insert_new(Z_ARR_P(value), &item);
	}
}

/* Syntax that is too new for the version is an error, but its nodes are still there to be read. */
static const jb_shape *shape_of(const jb_tree *tree, jb_node_id id, const jb_ast_kind *kind)
{
	const jb_shape *shape = jb_ast_children_shape(kind, tree->version);

	if (shape != &kind->children && jb_tree_child(tree, id, kind->roles[shape->nNumUsed].name)) {
		return &kind->children;
	}
	return shape;
}

static void read_children(jb_tree *tree, jb_node_id id, zval *value)
{
	const jb_ast_kind *kind = jb_ast_kinds[tree->nodes[id].kind];

	if (!kind->roles[0].name) {
		read_items(tree, id, value);
		return;
	}
	Bucket *roles = jb_record_new(value, shape_of(tree, id, kind));

	JB_FOR_EACH_CHILD(tree, id, child) {
		jb_node_object(tree, child, &roles[tree->nodes[child].role].val);
	}
}

static void read_parent(jb_tree *tree, jb_node_id id, zval *value)
{
	jb_node_object(tree, tree->nodes[id].parent, value);
}

static void read_start(jb_tree *tree, jb_node_id id, zval *value)
{
	ZVAL_LONG(value, tree->nodes[id].range.start);
}

static void read_end(jb_tree *tree, jb_node_id id, zval *value)
{
	ZVAL_LONG(value, tree->nodes[id].range.end);
}

static void read_line(jb_tree *tree, jb_node_id id, zval *value)
{
	ZVAL_LONG(value, jb_tree_line(tree, tree->nodes[id].range.start));
}

static void read_column(jb_tree *tree, jb_node_id id, zval *value)
{
	ZVAL_LONG(value, jb_tree_column(tree, tree->nodes[id].range.start));
}

static void read_end_line(jb_tree *tree, jb_node_id id, zval *value)
{
	jb_range range = tree->nodes[id].range;

	ZVAL_LONG(value, jb_tree_line(tree, range.end > range.start ? range.end - 1 : range.start));
}

static void read_text(jb_tree *tree, jb_node_id id, zval *value)
{
	jb_range range = tree->nodes[id].range;

	jb_memory_limit_check(jb_range_length(range));
	ZVAL_STRINGL_FAST(value, jb_tree_text(tree, range), jb_range_length(range));
}

static bool has_value(const jb_tree *tree, jb_node_id id)
{
	return tree->nodes[id].kind == ZEND_AST_ZVAL;
}

static bool is_comment(const jb_tree *tree, jb_node_id id)
{
	return id <= tree->comment_count;
}

static bool has_children(const jb_tree *tree, jb_node_id id)
{
	return !has_value(tree, id) && !is_comment(tree, id);
}

static void read_value(jb_tree *tree, jb_node_id id, zval *value)
{
	if (has_value(tree, id)) {
		jb_tree_value(tree, id, value);
	} else {
		ZVAL_NULL(value);
	}
}

static void read_comments(jb_tree *tree, jb_node_id id, zval *value)
{
	jb_node_id first = 0;
	uint32_t count = jb_tree_comments_before(tree, id, &first);

	jb_node_objects(tree, first, count, value);
}

static void read_resolved_name(jb_tree *tree, jb_node_id id, zval *value)
{
	jb_resolved_name resolved = jb_tree_resolve(tree, id);

	if (resolved.name) {
		ZVAL_STR(value, resolved.name);
	} else {
		ZVAL_NULL(value);
	}
	if (resolved.fallback) {
		zend_string_release(resolved.fallback);
	}
}

static void read_candidate_names(jb_tree *tree, jb_node_id id, zval *value)
{
	jb_resolved_name resolved = jb_tree_resolve(tree, id);
	zval *names = jb_list_new(value, (resolved.name != NULL) + (resolved.fallback != NULL));

	if (resolved.name) {
		ZVAL_STR(&names[0], resolved.name);
	}
	if (resolved.fallback) {
		ZVAL_STR(&names[1], resolved.fallback);
	}
}

static const jb_view_property properties[] = {
	{ZEND_STRL("kind"), read_kind, jb_always_shown, false},
	{ZEND_STRL("flags"), read_flags, jb_always_shown, false},
	{ZEND_STRL("start"), read_start, jb_always_shown, false},
	{ZEND_STRL("end"), read_end, jb_always_shown, false},
	{ZEND_STRL("line"), read_line, jb_always_shown, false},
	{ZEND_STRL("column"), read_column, jb_always_shown, false},
	{ZEND_STRL("endLine"), read_end_line, jb_always_shown, false},
	{ZEND_STRL("children"), read_children, has_children, true},
	{ZEND_STRL("value"), read_value, has_value, false},
	{ZEND_STRL("text"), read_text, is_comment, false},
	{ZEND_STRL("parent"), read_parent, NULL, false},
	{ZEND_STRL("comments"), read_comments, NULL, true},
	{ZEND_STRL("resolvedName"), read_resolved_name, NULL, false},
	{ZEND_STRL("candidateNames"), read_candidate_names, NULL, false},
	{0},
};

void jb_node_class_startup(zend_class_entry *entry)
{
	jb_view_class_init(&node_class, entry, properties);
}

#include "php/tree/names.h"

#include "php/tree/values.h"

/* A namespace's part of the source, which lasts until the next one starts. */
typedef struct {
	uint32_t start;
	zend_string *name;
} region;

struct jb_imports {
	zend_stack regions;
	HashTable aliases; /* from alias_key() to an AST_USE_ELEM */
	bool is_complete; /* false if memory_limit cut the search short, and a shutdown function reads on */
};

static const jb_node *parent_of(const jb_tree *tree, jb_node_id id)
{
	return &tree->nodes[tree->nodes[id].parent];
}

static zend_string *child_string(const jb_tree *tree, jb_node_id id, const char *role)
{
	return jb_tree_string(tree, jb_tree_child(tree, id, role));
}

/* Takes over `name`. */
static zend_string *qualify(const zend_string *prefix, zend_string *name)
{
	if (ZSTR_LEN(prefix) == 0) {
		return name;
	}
	zend_string *whole =
		zend_string_concat3(ZSTR_VAL(prefix), ZSTR_LEN(prefix), "\\", 1, ZSTR_VAL(name), ZSTR_LEN(name));

	zend_string_release(name);
	return whole;
}

static zend_string *imported_name(const jb_tree *tree, jb_node_id element)
{
	zend_string *name = child_string(tree, element, "name");
	jb_node_id group = parent_of(tree, element)->parent;

	if (tree->nodes[group].kind == ZEND_AST_GROUP_USE) {
		zend_string *prefix = child_string(tree, group, "prefix");

		name = qualify(prefix, name);
		zend_string_release(prefix);
	}
	return name;
}

/* Only the names of constants tell capitals from small letters. */
static zend_string *alias_key(uint32_t region_index, uint32_t symbol, const char *alias, size_t length)
{
	const uint32_t prefix[] = {region_index, symbol};
	zend_string *key = zend_string_concat2((const char *) prefix, sizeof(prefix), alias, length);

	if (symbol != ZEND_SYMBOL_CONST) {
		zend_str_tolower(ZSTR_VAL(key) + sizeof(prefix), length);
	}
	return key;
}

static void add_aliases(const jb_tree *tree, jb_node_id list, uint32_t symbol)
{
	struct jb_imports *imports = tree->imports;

	JB_FOR_EACH_CHILD(tree, list, element) {
		zend_string *name = child_string(tree, element, jb_tree_child(tree, element, "alias") ? "alias" : "name");
		const char *backslash = zend_memrchr(ZSTR_VAL(name), '\\', ZSTR_LEN(name));
		const char *alias = backslash ? backslash + 1 : ZSTR_VAL(name);
		uint32_t own_symbol = symbol ? symbol : tree->nodes[element].flags;
		zend_string *key = alias_key(zend_stack_count(&imports->regions) - 1, own_symbol, alias, strlen(alias));
		zval id;

		ZVAL_LONG(&id, element);
		zend_hash_add(&imports->aliases, key, &id);
		zend_string_release(key);
		zend_string_release(name);
		jb_memory_limit_poll();
	}
}

static void add_imports(const jb_tree *tree, jb_node_id statement)
{
	const jb_node *node = &tree->nodes[statement];

	if (node->kind == ZEND_AST_USE) {
		add_aliases(tree, statement, node->flags);
	} else if (node->kind == ZEND_AST_GROUP_USE) {
		add_aliases(tree, jb_tree_child(tree, statement, "uses"), node->flags);
	}
}

static void add_region(const jb_tree *tree, uint32_t start, zend_string *name)
{
	zend_stack_push(&tree->imports->regions, &(region){.start = start, .name = name});
}

static void add_namespace(const jb_tree *tree, jb_node_id id)
{
	jb_node_id body = jb_tree_child(tree, id, "stmts");

	add_region(tree, tree->nodes[id].range.start, child_string(tree, id, "name"));
	if (body) {
		JB_FOR_EACH_CHILD(tree, body, statement) {
			add_imports(tree, statement);
		}
		add_region(tree, tree->nodes[id].range.end, ZSTR_EMPTY_ALLOC());
	}
}

static void find_imports(jb_tree *tree)
{
	tree->imports = ecalloc(1, sizeof(struct jb_imports));
	zend_stack_init(&tree->imports->regions, sizeof(region));
	zend_hash_init(&tree->imports->aliases, HT_MIN_SIZE, NULL, NULL, false);
	add_region(tree, 0, ZSTR_EMPTY_ALLOC());
	JB_FOR_EACH_CHILD(tree, tree->root, statement) {
		if (tree->nodes[statement].kind == ZEND_AST_NAMESPACE) {
			add_namespace(tree, statement);
		} else {
			add_imports(tree, statement);
		}
	}
	tree->imports->is_complete = true;
}

void jb_imports_free(struct jb_imports *imports)
{
	const region *regions = zend_stack_base(&imports->regions);

	for (int i = 0; i < zend_stack_count(&imports->regions); i++) {
		zend_string_release(regions[i].name);
	}
	zend_stack_destroy(&imports->regions);
	zend_hash_destroy(&imports->aliases);
	efree(imports);
}

/* Where a name stands. */
typedef struct {
	uint32_t offset;
	uint32_t region_index;
	const zend_string *namespace;
} place;

static place place_of(jb_tree *tree, jb_node_id id)
{
	if (!tree->imports || !tree->imports->is_complete) {
		find_imports(tree);
	}
	const region *regions = zend_stack_base(&tree->imports->regions);
	uint32_t offset = tree->nodes[id].range.start;
	uint32_t count = (uint32_t) zend_stack_count(&tree->imports->regions);
	uint32_t index = jb_count_up_to(&regions->start, sizeof(region), count, offset) - 1;

	return (place){.offset = offset, .region_index = index, .namespace = regions[index].name};
}

/* What an alias stands for, or NULL. An import holds only for the code after it. */
static zend_string *look_up(const jb_tree *tree, place at, uint32_t symbol, const char *alias, size_t length)
{
	zend_string *key = alias_key(at.region_index, symbol, alias, length);
	const zval *found = zend_hash_find(&tree->imports->aliases, key);

	zend_string_release(key);
	if (!found || tree->nodes[Z_LVAL_P(found)].range.start > at.offset) {
		return NULL;
	}
	return imported_name(tree, (jb_node_id) Z_LVAL_P(found));
}

static uint32_t symbol_of(const jb_tree *tree, jb_node_id name)
{
	switch (parent_of(tree, name)->kind) {
		case ZEND_AST_CALL:
			return ZEND_SYMBOL_FUNCTION;
		case ZEND_AST_CONST:
			return ZEND_SYMBOL_CONST;
		default:
			return ZEND_SYMBOL_CLASS;
	}
}

/* Whether the name means the same in every namespace. */
static bool is_reserved(const zend_string *name, uint32_t symbol, uint32_t flag)
{
	if (flag == ZEND_NAME_RELATIVE) {
		return false;
	}
	if (symbol == ZEND_SYMBOL_CONST) {
		return zend_string_equals_literal_ci(name, "true") || zend_string_equals_literal_ci(name, "false")
			|| zend_string_equals_literal_ci(name, "null");
	}
	return symbol == ZEND_SYMBOL_CLASS
		&& (zend_string_equals_literal_ci(name, "self") || zend_string_equals_literal_ci(name, "parent")
			|| zend_string_equals_literal_ci(name, "static"));
}

/* `name` has neither a leading backslash nor `namespace\`. */
static jb_resolved_name resolve_written(const jb_tree *tree, place at, uint32_t symbol, zend_string *name)
{
	const char *backslash = memchr(ZSTR_VAL(name), '\\', ZSTR_LEN(name));
	size_t alias_length = backslash ? (size_t) (backslash - ZSTR_VAL(name)) : ZSTR_LEN(name);
	zend_string *imported = look_up(tree, at, backslash ? ZEND_SYMBOL_CLASS : symbol, ZSTR_VAL(name), alias_length);
	jb_resolved_name resolved = {0};

	if (imported) {
		resolved.name = zend_string_concat2(
			ZSTR_VAL(imported), ZSTR_LEN(imported), ZSTR_VAL(name) + alias_length, ZSTR_LEN(name) - alias_length);
		zend_string_release(imported);
	} else {
		resolved.name = qualify(at.namespace, zend_string_copy(name));
		if (!backslash && symbol != ZEND_SYMBOL_CLASS && ZSTR_LEN(at.namespace) > 0) {
			resolved.fallback = zend_string_copy(name);
		}
	}
	zend_string_release(name);
	return resolved;
}

static jb_resolved_name resolve_name(jb_tree *tree, jb_node_id id)
{
	zend_string *name = jb_tree_string(tree, tree->nodes[id].first_child);

	if (is_reserved(name, symbol_of(tree, id), tree->nodes[id].flags)) {
		zend_string *lower = zend_string_tolower(name);

		zend_string_release(name);
		return (jb_resolved_name){.name = lower};
	}
	switch (tree->nodes[id].flags) {
		case ZEND_NAME_FQ:
			return (jb_resolved_name){.name = name};
		case ZEND_NAME_RELATIVE:
			return (jb_resolved_name){.name = qualify(place_of(tree, id).namespace, name)};
		default:
			return resolve_written(tree, place_of(tree, id), symbol_of(tree, id), name);
	}
}

static bool declares_name(const jb_tree *tree, jb_node_id id)
{
	const jb_node *list = parent_of(tree, id);

	if (tree->nodes[id].kind == ZEND_AST_CONST_ELEM) {
		return list->kind == ZEND_AST_CONST_DECL && tree->nodes[list->parent].kind != ZEND_AST_DECLARE;
	}
	return tree->nodes[id].kind == ZEND_AST_CLASS || tree->nodes[id].kind == ZEND_AST_FUNC_DECL;
}

static bool has_name(const jb_tree *tree, jb_node_id id)
{
	return tree->nodes[jb_tree_child(tree, id, "name")].kind == ZEND_AST_ZVAL;
}

jb_resolved_name jb_tree_resolve(jb_tree *tree, jb_node_id id)
{
	if (tree->nodes[id].kind == JB_AST_NAME) {
		return resolve_name(tree, id);
	}
	if (tree->nodes[id].kind == ZEND_AST_USE_ELEM && has_name(tree, id)) {
		return (jb_resolved_name){.name = imported_name(tree, id)};
	}
	if (declares_name(tree, id) && has_name(tree, id)) {
		return (jb_resolved_name){.name = qualify(place_of(tree, id).namespace, child_string(tree, id, "name"))};
	}
	return (jb_resolved_name){0};
}

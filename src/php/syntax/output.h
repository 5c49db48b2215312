/*
 * The two forms of a syntax tree: nested records, and a table of parallel lists. One walk fills either, by adding
 * nodes and values in pre-order. Included by ast.c alone, which needs these functions inlined.
 */

#ifndef JB_PHP_SYNTAX_OUTPUT_H
#define JB_PHP_SYNTAX_OUTPUT_H

#include "php/syntax/kinds.h"

enum {
	NODE_KIND,
	NODE_FLAGS,
	NODE_LINE,
	NODE_CHILDREN,
	NODE_END_LINE
};
enum {
	COLUMN_KIND,
	COLUMN_FLAGS,
	COLUMN_LINE,
	COLUMN_PARENT,
	COLUMN_ROLE,
	COLUMN_VALUE,
	COLUMN_COUNT
};

static struct {
	jb_shape node;
	jb_shape declaration;
	jb_shape table;
} shapes;

#define RECENT_NAMES 128

typedef struct {
	bool is_table;

	/* In a tree: recent `['name' => ...]` records, by a hash of the name. Borrowed from the result. */
	zend_array *names[RECENT_NAMES];

	/* In a table. */
	uint32_t rows;
	uint32_t capacity;
	Bucket *columns;
	zval *cells[COLUMN_COUNT];
} output;

/* Where a node's next child goes. Small enough to travel in registers. */
typedef struct {
	/* In a tree, the child's own value. In a table, the bucket of its role's key, or NULL in a list. */
	void *target;
	int32_t parent_row;
	uint32_t position;
} place;

static void make_shapes(void)
{
	JB_SHAPE_INIT(&shapes.node, "kind", "flags", "line", "children");
	JB_SHAPE_INIT(&shapes.declaration, "kind", "flags", "line", "children", "end_line");
	JB_SHAPE_INIT(&shapes.table, "kind", "flags", "line", "parent", "role", "value");
}

/* Until this is called, the table's lists do not know of the rows written to them. */
static void count_rows(output *out)
{
	for (size_t column = 0; column < COLUMN_COUNT; column++) {
		zend_array *list = Z_ARR(out->columns[column].val);

		list->nNumUsed = list->nNumOfElements = out->rows;
		list->nNextFreeElement = out->rows;
	}
}

static zend_never_inline void reserve_rows(output *out, uint32_t count)
{
	count_rows(out);
	for (size_t column = 0; column < COLUMN_COUNT; column++) {
		zend_array *list = Z_ARR(out->columns[column].val);

		jb_memory_limit_check(count * sizeof(zval));
		zend_hash_extend(list, count, true);
		out->cells[column] = list->arPacked;
		out->capacity = list->nTableSize;
	}
}

static place start_table(output *out, zval *result, uint32_t expected_rows)
{
	out->columns = jb_record_new(result, &shapes.table);
	for (size_t column = 0; column < COLUMN_COUNT; column++) {
		array_init(&out->columns[column].val);
	}
	reserve_rows(out, MAX(expected_rows, HT_MIN_SIZE));
	return (place){.parent_row = -1};
}

/* Returns the new row, whose flags and value are still to be set. */
static zend_always_inline uint32_t add_row(output *out, place at, const jb_ast_kind *kind, uint32_t line)
{
	if (UNEXPECTED(out->rows == out->capacity)) {
		reserve_rows(out, out->capacity * 2);
	}
	uint32_t row = out->rows++;

	ZVAL_INTERNED_STR(&out->cells[COLUMN_KIND][row], kind->name);
	ZVAL_LONG(&out->cells[COLUMN_LINE][row], line);
	ZVAL_LONG(&out->cells[COLUMN_PARENT][row], at.parent_row);
	if (at.target) {
		ZVAL_INTERNED_STR(&out->cells[COLUMN_ROLE][row], ((const Bucket *) at.target)->key);
	} else {
		ZVAL_LONG(&out->cells[COLUMN_ROLE][row], at.position);
	}
	return row;
}

/* Takes over the value's reference. */
static zend_always_inline void add_value(output *out, place at, zval *value, uint32_t line)
{
	if (out->is_table) {
		uint32_t row = add_row(out, at, jb_ast_kinds[ZEND_AST_ZVAL], line);

		ZVAL_EMPTY_ARRAY(&out->cells[COLUMN_FLAGS][row]);
		ZVAL_COPY_VALUE(&out->cells[COLUMN_VALUE][row], value);
	} else {
		ZVAL_COPY_VALUE((zval *) at.target, value);
	}
}

static zend_always_inline void set_flags(zval *names, const jb_ast_kind *kind, uint32_t flags)
{
	if (kind->flag_set == JB_FLAGS_NONE || (flags == 0 && kind->flag_set != JB_FLAGS_NAME && !kind->fixed_flag)) {
		ZVAL_EMPTY_ARRAY(names);
	} else {
		jb_ast_flag_names(names, kind->flag_set, kind->fixed_flag ? kind->fixed_flag : flags);
	}
}

typedef struct {
	const jb_ast_kind *kind;
	uint32_t flags;
	uint32_t line;
	uint32_t end_line; /* 0 but in a declaration */
	uint32_t item_count; /* of a list */
} node;

/* Returns the node's `children`, which are still to be set. */
static zend_always_inline zval *add_tree_node(place at, node new)
{
	Bucket *fields = jb_record_new(at.target, new.end_line ? &shapes.declaration : &shapes.node);

	ZVAL_INTERNED_STR(&fields[NODE_KIND].val, new.kind->name);
	set_flags(&fields[NODE_FLAGS].val, new.kind, new.flags);
	ZVAL_LONG(&fields[NODE_LINE].val, new.line);
	if (new.end_line) {
		ZVAL_LONG(&fields[NODE_END_LINE].val, new.end_line);
	}
	return &fields[NODE_CHILDREN].val;
}

/* Returns the place of the node's first child. A role that gets no child is null in a tree, and has no row. */
static zend_always_inline place add_node(output *out, place at, node new)
{
	const jb_shape *roles = jb_ast_children_shape(new.kind, JB_PHP_RUNNING);

	if (!out->is_table) {
		zval *children = add_tree_node(at, new);

		if (roles->nNumUsed) {
			return (place){.target = jb_record_new(children, roles)};
		}
		return (place){.target = jb_list_new(children, new.item_count)};
	}
	uint32_t row = add_row(out, at, new.kind, new.line);

	set_flags(&out->cells[COLUMN_FLAGS][row], new.kind, new.flags);
	if (new.end_line) {
		ZVAL_LONG(&out->cells[COLUMN_VALUE][row], new.end_line);
	} else {
		ZVAL_NULL(&out->cells[COLUMN_VALUE][row]);
	}
	return (place){.target = roles->nNumUsed ? roles->arData : NULL, .parent_row = (int32_t) row};
}

/*
 * Adds a node whose only child is its `name`, and takes over that string's reference. Such nodes are a third of a
 * tree and their names repeat, so they share their children.
 */
static zend_always_inline void add_named_node(output *out, place at, node new, zval *name)
{
	if (out->is_table) {
		add_value(out, add_node(out, at, new), name, new.line);
		return;
	}
	zval *children = add_tree_node(at, new);
	zend_array **recent = &out->names[zend_string_hash_val(Z_STR_P(name)) % RECENT_NAMES];

	if (*recent && zend_string_equals(Z_STR((*recent)->arData[0].val), Z_STR_P(name))) {
		GC_ADDREF(*recent);
		ZVAL_ARR(children, *recent);
		zval_ptr_dtor_str(name);
	} else {
		Bucket *fields = jb_record_new(children, &new.kind->children);

		ZVAL_COPY_VALUE(&fields[0].val, name);
		*recent = Z_ARR_P(children);
	}
}

static zend_always_inline place next_role(place at)
{
	at.target = (Bucket *) at.target + 1;
	return at;
}

static zend_always_inline place next_item(const output *out, place at)
{
	if (out->is_table) {
		at.position++;
	} else {
		at.target = (zval *) at.target + 1;
	}
	return at;
}

#endif

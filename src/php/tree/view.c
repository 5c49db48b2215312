#include "php/tree/view.h"

#include "php/nesting.h"

#include "zend_exceptions.h"

/* A node and its `children` are two levels to whatever recurses through them. */
#define LEVELS_PER_NODE 2

/* More than any kind has roles. Lists that hold lists are then never deep, so freeing them cannot recurse far. */
#define LEAST_KEPT_ITEMS 16

static const jb_view_property *properties_of(const zend_object *object)
{
	return ((const jb_view_class *) object->handlers)->properties;
}

static zend_always_inline const jb_view_property *find_property(const zend_object *object, const zend_string *name)
{
	for (const jb_view_property *property = properties_of(object); property->name; property++) {
		if (zend_string_equals_cstr(name, property->name, property->length)) {
			return property;
		}
	}
	return NULL;
}

static ZEND_COLD void throw_no_such_property(const zend_object *object, const zend_string *name)
{
	jb_suggestion suggestion = {.wanted = ZSTR_VAL(name)};

	for (const jb_view_property *property = properties_of(object); property->name; property++) {
		jb_suggestion_offer(&suggestion, property->name, property->length);
	}
	bool suggests = suggestion.nearest[0] != '\0';

	zend_throw_error(NULL, "%s has no property $%s%s%s%s", ZSTR_VAL(object->ce->name), ZSTR_VAL(name),
		suggests ? "; did you mean $" : "", suggestion.nearest, suggests ? "?" : "");
}

static ZEND_COLD void throw_read_only(const zend_object *object, const zend_string *name)
{
	zend_throw_error(NULL, "Cannot change %s::$%s: a tree is read-only, and Tree::rewrite() makes changed code",
		ZSTR_VAL(object->ce->name), ZSTR_VAL(name));
}

static void keep_long_list(jb_view *view, uint8_t property, zend_array *list)
{
	zend_array *before = view->long_list;

	GC_ADDREF(list);
	view->long_list = list;
	view->long_list_property = property;
	if (before) {
		zend_array_release(before);
	}
}

static zend_always_inline void read_value(jb_view *view, const jb_view_property *property, zval *value)
{
	uint8_t index = (uint8_t) (property - properties_of(&view->object));

	if (view->long_list && view->long_list_property == index) {
		ZVAL_ARR(value, view->long_list);
		Z_ADDREF_P(value);
		return;
	}
	property->read(view->tree, view->id, value);
	if (property->is_kept && zend_hash_num_elements(Z_ARR_P(value)) >= LEAST_KEPT_ITEMS) {
		keep_long_list(view, index, Z_ARR_P(value));
	}
}

static zval *read_property(zend_object *object, zend_string *name, int type, void **cache, zval *value)
{
	const jb_view_property *property = find_property(object, name);

	if (UNEXPECTED(type != BP_VAR_R && type != BP_VAR_IS)) {
		throw_read_only(object, name);
	} else if (EXPECTED(property)) {
		read_value(jb_view_of(object), property, value);
		return value;
	} else if (type != BP_VAR_IS) {
		throw_no_such_property(object, name);
	}
	return &EG(uninitialized_zval);
}

static int has_property(zend_object *object, zend_string *name, int check, void **cache)
{
	const jb_view_property *property = find_property(object, name);
	zval value;

	if (!property || check == ZEND_PROPERTY_EXISTS) {
		return property != NULL;
	}
	read_value(jb_view_of(object), property, &value);
	bool has = check == ZEND_PROPERTY_NOT_EMPTY ? zend_is_true(&value) : Z_TYPE(value) != IS_NULL;

	zval_ptr_dtor(&value);
	return has;
}

static zval *write_property(zend_object *object, zend_string *name, zval *value, void **cache)
{
	throw_read_only(object, name);
	return &EG(error_zval);
}

static void unset_property(zend_object *object, zend_string *name, void **cache)
{
	throw_read_only(object, name);
}

static zval *no_property_pointer(zend_object *object, zend_string *name, int type, void **cache)
{
	return NULL;
}

/* PHP recurses through what it dumps or encodes, with no check of the stack. */
static bool is_too_deep_to_show(const jb_tree *tree, jb_node_id id)
{
	uint32_t limit = jb_max_result_nesting() / LEVELS_PER_NODE, depth = 0;

	for (jb_node_id outer = id; tree->nodes[id].first_child && outer; outer = tree->nodes[outer].parent) {
		if (++depth > limit) {
			zend_throw_error(NULL, "Cannot show a node that is nested more than %" PRIu32 " levels deep", limit);
			return true;
		}
	}
	return false;
}

static void add_shown_properties(zend_object *object, zend_array *shown)
{
	const jb_view *view = jb_view_of(object);

	if (EG(exception) || is_too_deep_to_show(view->tree, view->id)) {
		return;
	}
	for (const jb_view_property *property = properties_of(object); property->name; property++) {
		if (property->is_shown && property->is_shown(view->tree, view->id)) {
			zval value;

			property->read(view->tree, view->id, &value);
			zend_hash_str_add_new(shown, property->name, property->length, &value);
		}
	}
}

static zend_array *shown_properties(zend_object *object, zend_prop_purpose purpose)
{
	zend_array *shown = zend_new_array(HT_MIN_SIZE);

	add_shown_properties(object, shown);
	return shown;
}

/* For foreach and get_object_vars(), which borrow the table. */
static zend_array *kept_properties(zend_object *object)
{
	if (!object->properties) {
		object->properties = zend_new_array(HT_MIN_SIZE);
	}
	if (zend_hash_num_elements(object->properties) == 0) {
		add_shown_properties(object, object->properties);
	}
	return object->properties;
}

static zend_array *nothing_to_collect(zend_object *object, zval **table, int *count)
{
	*table = NULL;
	*count = 0;
	return NULL;
}

/* How many nodes around this one have the same range. */
static int64_t twins_around(const jb_view *view)
{
	const jb_node *nodes = view->tree->nodes;
	int64_t count = 0;

	for (jb_node_id outer = nodes[view->id].parent; outer; outer = nodes[outer].parent, count++) {
		if (jb_range_length(nodes[outer].range) != jb_range_length(nodes[view->id].range)) {
			break;
		}
	}
	return count;
}

/* Source order. Objects are equal if they show the same part of the same source, read as the same version. */
static int compare(zval *left, zval *right)
{
	ZEND_COMPARE_OBJECTS_FALLBACK(left, right);
	const jb_view *a = jb_view_of(Z_OBJ_P(left)), *b = jb_view_of(Z_OBJ_P(right));
	const zend_string *source = a->tree->source, *other = b->tree->source;
	jb_range first = a->tree->nodes[a->id].range, second = b->tree->nodes[b->id].range;

	if (a->object.ce != b->object.ce) {
		return ZEND_UNCOMPARABLE;
	}
	const int64_t differences[] = {
		zend_binary_strcmp(ZSTR_VAL(source), ZSTR_LEN(source), ZSTR_VAL(other), ZSTR_LEN(other)),
		a->tree->version - b->tree->version,
		(int64_t) first.start - second.start,
		(int64_t) second.end - first.end,
		twins_around(a) - twins_around(b),
		(int64_t) a->id - b->id,
	};

	for (size_t i = 0; i < JB_COUNT(differences); i++) {
		if (differences[i] != 0) {
			return ZEND_NORMALIZE_BOOL(differences[i]);
		}
	}
	return 0;
}

static zend_object *refuse_to_create(zend_class_entry *entry)
{
	zend_throw_error(NULL, "Only jnibridge_parse() makes a %s", ZSTR_VAL(entry->name));
	return zend_objects_new(zend_standard_class_def);
}

static void release_if_made(zend_object *object)
{
	if (object) {
		OBJ_RELEASE(object);
	}
}

/* Releasing an object can run the destructor of a WeakMap's value, which may read more nodes. */
static void stop_holding(jb_tree *tree, bool is_tree)
{
	zend_object *root = is_tree && tree->objects ? tree->objects[tree->root] : NULL;

	tree->has_tree_object &= !is_tree;
	if (--tree->holder_count == 0 && tree->objects) {
		while (++tree->last_released < tree->node_count) {
			release_if_made(tree->last_released == tree->root ? NULL : tree->objects[tree->last_released]);
		}
	}
	release_if_made(root);
}

/* Nothing may lead to the object by the time that others are released. */
static void free_view(zend_object *object)
{
	const jb_view *view = jb_view_of(object);
	jb_tree *tree = view->tree;
	bool is_node = tree->objects && tree->objects[view->id] == object;
	zend_array *shown = object->properties;

	if (is_node) {
		tree->objects[view->id] = NULL;
	}
	object->properties = NULL;
	zend_object_std_dtor(object);
	if (shown) {
		zend_array_release(shown);
	}
	if (view->long_list) {
		zend_array_release(view->long_list);
	}
	if (view->is_holder) {
		stop_holding(tree, !is_node);
	}
	jb_tree_release(tree);
}

void jb_view_class_init(jb_view_class *class, zend_class_entry *entry, const jb_view_property *properties)
{
	*class = (jb_view_class){.handlers = std_object_handlers, .entry = entry, .properties = properties};
	class->handlers.offset = offsetof(jb_view, object);
	class->handlers.free_obj = free_view;
	class->handlers.clone_obj = NULL;
	class->handlers.read_property = read_property;
	class->handlers.has_property = has_property;
	class->handlers.write_property = write_property;
	class->handlers.unset_property = unset_property;
	class->handlers.get_property_ptr_ptr = no_property_pointer;
	class->handlers.get_properties = kept_properties;
	class->handlers.get_properties_for = shown_properties;
	class->handlers.get_gc = nothing_to_collect;
	class->handlers.compare = compare;
	entry->create_object = refuse_to_create;
}

zend_object *jb_view_new(const jb_view_class *class, jb_tree *tree, jb_node_id id)
{
	jb_memory_limit_poll();

	jb_view *view = zend_object_alloc(sizeof(jb_view), class->entry);

	zend_object_std_init(&view->object, class->entry);
	view->object.handlers = &class->handlers;
	view->tree = tree;
	view->id = id;
	view->is_holder = false;
	view->long_list = NULL;
	tree->references++;

	/* References lead only away from the root, so there is no cycle to look for. */
	GC_ADD_FLAGS(&view->object, GC_NOT_COLLECTABLE);
	return &view->object;
}

bool jb_always_shown(const jb_tree *tree, jb_node_id id)
{
	return true;
}

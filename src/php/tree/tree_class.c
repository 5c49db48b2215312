#include "php/tree/tree_class.h"

#include "php/tree/node_class.h"
#include "php/tree/rewrite.h"
#include "php/tree/search.h"

#include "stubs/arginfo/syntax_arginfo.h"

static jb_view_class tree_class;
static jb_shape error_shape;

void jb_tree_object(jb_tree *tree, zval *value)
{
	ZVAL_OBJ(value, jb_view_new(&tree_class, tree, tree->root));
	jb_view_of(Z_OBJ_P(value))->is_holder = true;
	tree->has_tree_object = true;
	tree->holder_count = 1;
}

static void make_error_shape(void)
{
	JB_SHAPE_INIT(&error_shape, "message", "line", "column", "start", "end");
}

static void read_errors(jb_tree *tree, jb_node_id root, zval *value)
{
	static zend_atomic_bool made;
	zval *rows = jb_list_new(value, tree->error_count);

	jb_make_once(&made, make_error_shape);
	for (uint32_t i = 0; i < tree->error_count; i++) {
		const jb_syntax_error *error = &tree->errors[i];
		Bucket *fields = jb_record_new(&rows[i], &error_shape);

		ZVAL_STR_COPY(&fields[0].val, error->message);
		ZVAL_LONG(&fields[1].val, jb_tree_line(tree, error->range.start));
		ZVAL_LONG(&fields[2].val, jb_tree_column(tree, error->range.start));
		ZVAL_LONG(&fields[3].val, error->range.start);
		ZVAL_LONG(&fields[4].val, error->range.end);
	}
}

static void read_comments(jb_tree *tree, jb_node_id root, zval *value)
{
	jb_node_objects(tree, 1, tree->comment_count, value);
}

static void read_version(jb_tree *tree, jb_node_id root, zval *value)
{
	ZVAL_STR(value, zend_strpprintf(0, JB_VERSION_FORMAT, JB_VERSION_PARTS(tree->version)));
}

static const jb_view_property properties[] = {
	{ZEND_STRL("root"), jb_node_object, jb_always_shown, false},
	{ZEND_STRL("errors"), read_errors, jb_always_shown, false},
	{ZEND_STRL("comments"), read_comments, jb_always_shown, true},
	{ZEND_STRL("version"), read_version, jb_always_shown, false},
	{0},
};

void jb_tree_classes_startup(void)
{
	jb_view_class_init(&tree_class, register_class_JniBridge_Syntax_Tree(), properties);
	jb_node_class_startup(register_class_JniBridge_Syntax_Node());
}

static ZEND_COLD void throw_unknown_kind(uint32_t argument, const zend_string *name)
{
	jb_suggestion suggestion = {.wanted = ZSTR_VAL(name)};

	jb_ast_kinds_offer(&suggestion);
	zend_argument_value_error(argument, "must be a kind such as \"%s\", not \"%s\"",
		suggestion.nearest[0] ? suggestion.nearest : "AST_CALL", ZSTR_VAL(name));
}

static bool read_kinds(zval *names, uint32_t count, jb_kind_set *kinds)
{
	for (uint32_t i = 0; i < count; i++) {
		zend_string *name;

		if (!zend_parse_arg_str(&names[i], &name, false, i + 1)) {
			zend_wrong_parameter_type_error(i + 1, Z_EXPECTED_STRING, &names[i]);
			return false;
		}
		const jb_ast_kind *kind = jb_ast_kind_named(name);

		if (!kind) {
			throw_unknown_kind(i + 1, name);
			return false;
		}
		zend_bitset_incl(kinds->bits, kind->engine_kind);
	}
	return true;
}

PHP_METHOD(JniBridge_Syntax_Tree, __construct)
{
}

/* PHP reads properties without it. Type checkers believe in them only if it exists. */
PHP_METHOD(JniBridge_Syntax_Tree, __get)
{
	zend_object *self = Z_OBJ_P(ZEND_THIS);
	zend_string *name;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &name) == FAILURE) {
		RETURN_THROWS();
	}
	self->handlers->read_property(self, name, BP_VAR_R, NULL, return_value);
}

PHP_METHOD(JniBridge_Syntax_Tree, find)
{
	const jb_view *self = jb_view_of(Z_OBJ_P(ZEND_THIS));
	zval *names = NULL, *item;
	uint32_t count = 0;

	ZEND_PARSE_PARAMETERS_START(0, -1)
		Z_PARAM_VARIADIC('*', names, count)
	ZEND_PARSE_PARAMETERS_END();

	jb_kind_set kinds = count > 0 ? (jb_kind_set){0} : jb_kinds_of_code();

	if (!read_kinds(names, count, &kinds)) {
		RETURN_THROWS();
	}
	jb_tree_find(self->tree, self->id, &kinds, return_value);
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(return_value), item) {
		jb_node_object(self->tree, (jb_node_id) Z_LVAL_P(item), item);
	}
	ZEND_HASH_FOREACH_END();
}

PHP_METHOD(JniBridge_Syntax_Tree, at)
{
	jb_tree *tree = jb_view_of(Z_OBJ_P(ZEND_THIS))->tree;
	zend_long offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &offset) == FAILURE) {
		RETURN_THROWS();
	}
	if ((zend_ulong) offset > ZSTR_LEN(tree->source)) {
		zend_argument_value_error(1, "must be from 0 to %zu, the length of the code", ZSTR_LEN(tree->source));
		RETURN_THROWS();
	}
	jb_node_object(tree, jb_tree_at(tree, (uint32_t) offset), return_value);
}

PHP_METHOD(JniBridge_Syntax_Tree, rewrite)
{
	zend_array *edits;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &edits) == FAILURE) {
		RETURN_THROWS();
	}
	zend_string *code = jb_tree_rewrite(jb_view_of(Z_OBJ_P(ZEND_THIS))->tree, edits);

	if (code) {
		RETURN_STR(code);
	}
}

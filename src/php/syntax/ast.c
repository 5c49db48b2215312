/* The walk moves each string from the engine's tree to the result, which leaves only an arena to free. */

#include "php/syntax/ast.h"

#include "php/syntax/output.h"
#include "php/engine.h"
#include "php/nesting.h"
#include "php/reader.h"
#include "php/source_error.h"

#include "zend_exceptions.h"

/* Bytes of the engine's tree, which predict the number of rows better than the source's length does. */
#define TYPICAL_BYTES_PER_ROW 24

typedef struct {
	output out;
	zval *result;
	uint32_t max_depth;
	uint32_t too_deep_line; /* 0 while no node is */
	bool has_unknown_kind;
} walk;

static zend_string *closure_name;

static void add_tree(walk *self, place at, zend_ast *ast, uint32_t depth);

static void make_words(void)
{
	make_shapes();
	closure_name = jb_word("{closure}");
}

static void add_null(walk *self, place at, uint32_t line)
{
	add_value(&self->out, at, &EG(uninitialized_zval), line);
}

static void add_string(walk *self, place at, zend_string *string, uint32_t line)
{
	zval value;

	if (string) {
		ZVAL_STR(&value, string);
		add_value(&self->out, at, &value, line);
	}
}

static zend_always_inline void add_child(walk *self, place at, zend_ast *ast, uint32_t depth)
{
	if (ast->kind == ZEND_AST_ZVAL) {
		add_value(&self->out, at, zend_ast_get_zval(ast), zend_ast_get_lineno(ast));
	} else {
		add_tree(self, at, ast, depth);
	}
}

/* Adds a node that the engine does without, and returns the place of its only child. */
static place add_wrapper(walk *self, place at, zend_ast_kind kind, uint32_t flags, uint32_t line)
{
	node wrapper = {.kind = jb_ast_kinds[kind], .flags = flags, .line = line, .item_count = kind == ZEND_AST_STMT_LIST};

	return add_node(&self->out, at, wrapper);
}

static void add_name(walk *self, place at, zend_ast *ast)
{
	zval *name = zend_ast_get_zval(ast);
	node new = {.kind = jb_ast_kinds[JB_AST_NAME], .flags = ast->attr, .line = zend_ast_get_lineno(ast)};

	/* Only a quoted name, as in '\strlen'(), still has its backslash. */
	if (ast->attr == ZEND_NAME_FQ && Z_STRVAL_P(name)[0] == '\\') {
		zend_string *quoted = Z_STR_P(name);

		ZVAL_STRINGL(name, ZSTR_VAL(quoted) + 1, ZSTR_LEN(quoted) - 1);
		zend_string_release(quoted);
	}
	add_named_node(&self->out, at, new, name);
}

static bool is_string(zend_ast *ast)
{
	return ast->kind == ZEND_AST_ZVAL && Z_TYPE_P(zend_ast_get_zval(ast)) == IS_STRING;
}

static void add_type(walk *self, place at, zend_ast *ast, uint32_t depth)
{
	uint32_t line = zend_ast_get_lineno(ast);

	if (ast->attr & ZEND_TYPE_NULLABLE) {
		ast->attr &= ~ZEND_TYPE_NULLABLE;
		at = add_wrapper(self, at, JB_AST_NULLABLE_TYPE, 0, line);
	}
	if (!is_string(ast)) {
		add_child(self, at, ast, depth);
		return;
	}
	zend_string *name = zend_ast_get_str(ast);
	uint32_t built_in = jb_ast_built_in_type(ZSTR_VAL(name), ZSTR_LEN(name), JB_PHP_RUNNING);

	if (ast->attr != ZEND_NAME_NOT_FQ || built_in == IS_UNDEF) {
		add_name(self, at, ast);
		return;
	}
	zend_string_release(name);
	add_wrapper(self, at, ZEND_AST_TYPE, built_in, line);
}

static zend_never_inline void add_child_in_form(walk *self, place at, zend_ast *ast, jb_child_form form, uint32_t depth)
{
	uint32_t line = zend_ast_get_lineno(ast);

	switch (form) {
		case JB_AS_IT_IS:
			break;
		case JB_AS_NAME:
			if (is_string(ast)) {
				add_name(self, at, ast);
				return;
			}
			break;
		case JB_AS_TYPE:
			add_type(self, at, ast, depth);
			return;
		case JB_AS_VARIABLE:
			at = add_wrapper(self, at, ZEND_AST_VAR, 0, line);
			break;
		case JB_AS_CLOSURE_VARIABLE:
			at = add_wrapper(self, at, JB_AST_CLOSURE_VAR, ast->attr, line);
			break;
		case JB_AS_BODY:
		case JB_AS_OPTIONAL_BODY:
			if (ast->kind != ZEND_AST_STMT_LIST) {
				at = add_wrapper(self, at, ZEND_AST_STMT_LIST, 0, line);
				depth++;
			}
			break;
		case JB_AS_RETURNED:
			at = add_wrapper(self, at, ZEND_AST_RETURN, 0, line);
			depth++;
			break;
	}
	add_child(self, at, ast, depth);
}

static zend_always_inline void add_roles(
	walk *self, place at, const jb_ast_role *role, zend_ast **children, uint32_t line, uint32_t depth)
{
	for (; role->name && role->since <= JB_PHP_RUNNING; role++, at = next_role(at)) {
		zend_ast *child = children[role->child];

		if (!child) {
			if (role->form == JB_AS_BODY) {
				add_node(&self->out, at, (node){.kind = jb_ast_kinds[ZEND_AST_STMT_LIST], .line = line});
			}
		} else if (role->form == JB_AS_IT_IS) {
			add_child(self, at, child, depth);
		} else {
			add_child_in_form(self, at, child, role->form, depth);
		}
	}
}

static zend_never_inline void add_declaration(
	walk *self, place at, const jb_ast_kind *kind, zend_ast *ast, uint32_t depth)
{
	zend_ast_decl *declaration = (zend_ast_decl *) ast;
	uint32_t line = declaration->start_lineno;
	bool is_closure = ast->kind == ZEND_AST_CLOSURE || ast->kind == ZEND_AST_ARROW_FUNC;
	node new = {.kind = kind, .flags = declaration->flags, .line = line, .end_line = declaration->end_lineno};

	at = add_node(&self->out, at, new);
	add_string(self, at, is_closure && !declaration->name ? closure_name : declaration->name, line);
	at = next_role(at);
	add_string(self, at, declaration->doc_comment, line);
	add_roles(self, next_role(at), kind->roles + 2, declaration->child, line, depth);
}

/* A block inside a list of statements is spliced into it, and empty statements are left out. */
static uint32_t count_statements(const zend_ast_list *list)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < list->children; i++) {
		zend_ast *child = list->child[i];

		if (child) {
			count += child->kind == ZEND_AST_STMT_LIST ? count_statements(zend_ast_get_list(child)) : 1;
		}
	}
	return count;
}

static place add_statements(walk *self, place at, const zend_ast_list *list, uint32_t depth)
{
	for (uint32_t i = 0; i < list->children; i++) {
		zend_ast *child = list->child[i];

		if (child && child->kind == ZEND_AST_STMT_LIST) {
			at = add_statements(self, at, zend_ast_get_list(child), depth);
		} else if (child) {
			add_child(self, at, child, depth);
			at = next_item(&self->out, at);
		}
	}
	return at;
}

static zend_never_inline void add_list(walk *self, place at, const jb_ast_kind *kind, zend_ast *ast, uint32_t depth)
{
	const zend_ast_list *list = zend_ast_get_list(ast);
	node new = {.kind = kind, .flags = list->attr, .line = list->lineno, .item_count = list->children};

	if (list->kind == ZEND_AST_STMT_LIST) {
		new.item_count = self->out.is_table ? 0 : count_statements(list);
		add_statements(self, add_node(&self->out, at, new), list, depth);
		return;
	}
	at = add_node(&self->out, at, new);
	for (uint32_t i = 0; i < list->children; i++, at = next_item(&self->out, at)) {
		if (!list->child[i]) {
			add_null(self, at, list->lineno);
		} else if (kind->item_form == JB_AS_IT_IS) {
			add_child(self, at, list->child[i], depth);
		} else {
			add_child_in_form(self, at, list->child[i], kind->item_form, depth);
		}
	}
}

/* The walk goes on, since it is what frees the rest of the engine's tree. */
static ZEND_COLD void refuse(walk *self, place at, zend_ast *ast)
{
	if (!jb_ast_kinds[ast->kind]) {
		self->has_unknown_kind = true;
	} else if (!self->too_deep_line) {
		self->too_deep_line = zend_ast_get_lineno(ast);
	}
	add_null(self, at, 0);
	zend_ast_destroy(ast);
}

static void add_tree(walk *self, place at, zend_ast *ast, uint32_t depth)
{
	const jb_ast_kind *kind = jb_ast_kinds[ast->kind];

	if (UNEXPECTED(++depth > self->max_depth || !kind)) {
		refuse(self, at, ast);
	} else if (ast->kind == ZEND_AST_VAR && is_string(ast->child[0])) {
		node variable = {.kind = kind, .flags = ast->attr, .line = ast->lineno};
		add_named_node(&self->out, at, variable, zend_ast_get_zval(ast->child[0]));
	} else if (zend_ast_is_list(ast)) {
		add_list(self, at, kind, ast, depth);
	} else if (jb_ast_is_declaration(ast)) {
		add_declaration(self, at, kind, ast, depth);
	} else {
		at = add_node(&self->out, at, (node){.kind = kind, .flags = ast->attr, .line = ast->lineno});
		add_roles(self, at, kind->roles, ast->child, ast->lineno, depth);
	}
}

static void parse_and_walk(void *context)
{
	walk *self = context;
	zend_ast *tree = jb_parse_source(NULL, NULL);
	place root = {.target = self->result};

	if (!tree) {
		return;
	}
	if (self->out.is_table) {
		root = start_table(&self->out, self->result, (uint32_t) (jb_parsed_size() / TYPICAL_BYTES_PER_ROW));
	}
	add_tree(self, root, tree, 0);
	if (self->out.is_table) {
		count_rows(&self->out);
	}
	if (self->too_deep_line) {
		jb_throw_too_deep(JB_UNNAMED_SOURCE, self->too_deep_line, self->max_depth);
	} else if (self->has_unknown_kind) {
		zend_throw_exception(zend_ce_compile_error, "The code uses syntax that is newer than jnibridge", 0);
	}
}

static void convert(zend_string *code, bool is_table, zval *result)
{
	static zend_atomic_bool made;
	walk self = {.out.is_table = is_table, .result = result, .max_depth = jb_max_result_nesting()};

	jb_ast_kinds_prepare();
	jb_make_once(&made, make_words);
	jb_read_source(code, parse_and_walk, &self);
}

void jb_ast_tree(zend_string *code, zval *result)
{
	convert(code, false, result);
}

void jb_ast_table(zend_string *code, zval *result)
{
	convert(code, true, result);
}

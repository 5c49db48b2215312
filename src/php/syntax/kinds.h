/* How each kind of node appears in a result, from the engine's parser or ours. Names and roles are those of php-ast. */

#ifndef JB_PHP_SYNTAX_KINDS_H
#define JB_PHP_SYNTAX_KINDS_H

#include "php/syntax/flags.h"
#include "php/record.h"
#include "php/versions.h"
#include "support/suggestion.h"

/* Nodes that the engine drops, or folds into their parents. Their numbers are free among its own kinds. */
enum {
	JB_AST_ERROR = 58,
	JB_AST_COMMENT,
	JB_AST_DOC_COMMENT,
	JB_AST_NAME,
	JB_AST_CLOSURE_VAR,
	JB_AST_NULLABLE_TYPE,
};

/* What a child stands for, where the engine's node alone does not say. */
typedef enum {
	JB_AS_IT_IS,
	JB_AS_NAME, /* a string is an AST_NAME */
	JB_AS_TYPE, /* a string is an AST_NAME or AST_TYPE, perhaps in an AST_NULLABLE_TYPE */
	JB_AS_VARIABLE, /* a string is an AST_VAR */
	JB_AS_CLOSURE_VARIABLE, /* a string is an AST_CLOSURE_VAR */
	JB_AS_BODY, /* one statement, or none, is an AST_STMT_LIST */
	JB_AS_OPTIONAL_BODY, /* the same, but none is null */
	JB_AS_RETURNED, /* an expression is an AST_RETURN */
} jb_child_form;

#define JB_MAX_ROLES 7

typedef struct {
	const char *name;
	uint8_t child; /* the index among the engine's children */
	jb_child_form form;
	int since; /* the first version to have it. Only a kind's last role has one */
} jb_ast_role;

typedef struct {
	zend_ast_kind engine_kind;
	const char *spelling;
	jb_flag_set flag_set;
	uint32_t fixed_flag; /* replaces the node's own, unless 0 */
	jb_child_form item_form; /* of a list */
	jb_ast_role roles[JB_MAX_ROLES + 1]; /* a declaration starts with its name and doc comment, which are no children */

	/* Made on first use. */
	zend_string *name;
	int last_role_since;
	jb_shape children;
	jb_shape older_children; /* without the last role */
} jb_ast_kind;

static zend_always_inline const jb_shape *jb_ast_children_shape(const jb_ast_kind *kind, int version)
{
	return version >= kind->last_role_since ? &kind->children : &kind->older_children;
}

#define JB_AST_KIND_LIMIT (8 << ZEND_AST_NUM_CHILDREN_SHIFT)

/* By the engine's kind. A kind that only a later PHP has is NULL. */
extern const jb_ast_kind *jb_ast_kinds[JB_AST_KIND_LIMIT];

/* Makes the words of kinds and flags, the first time that it is called. */
void jb_ast_kinds_prepare(void);

/* The kind that a tree of ours has under this name, or NULL. */
const jb_ast_kind *jb_ast_kind_named(zend_string *name);

/* Offers the name of every kind. */
void jb_ast_kinds_offer(jb_suggestion *suggestion);

#endif

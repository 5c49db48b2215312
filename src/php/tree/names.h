/* Resolves names through namespaces and `use` statements, as PHP's compiler does. */

#ifndef JB_PHP_TREE_NAMES_H
#define JB_PHP_TREE_NAMES_H

#include "php/tree/tree.h"

/* The caller owns both. Neither has a leading backslash. */
typedef struct {
	zend_string *name; /* NULL for a node that names nothing */
	zend_string *fallback; /* the global function or constant that PHP tries next, or NULL */
} jb_resolved_name;

jb_resolved_name jb_tree_resolve(jb_tree *tree, jb_node_id id);

void jb_imports_free(struct jb_imports *imports);

#endif

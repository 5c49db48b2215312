/* Finds a tree's nodes by kind and by place. */

#ifndef JB_PHP_TREE_SEARCH_H
#define JB_PHP_TREE_SEARCH_H

#include "php/tree/tree.h"

#include "zend_bitset.h"

typedef struct {
	zend_ulong bits[JB_AST_KIND_LIMIT / (8 * sizeof(zend_ulong))];
} jb_kind_set;

/* Every kind but those of comments. */
jb_kind_set jb_kinds_of_code(void);

/* Sets `found` to a list of ids: the nodes of these kinds among `top` and those within it, in source order. */
void jb_tree_find(const jb_tree *tree, jb_node_id top, jb_kind_set *kinds, zval *found);

/* The innermost node that holds the byte and is no AST_ZVAL, or else the root. Or an AST_ERROR there. */
jb_node_id jb_tree_at(jb_tree *tree, uint32_t offset);

/* Returns how many comments precede the node. They are consecutive nodes, from `first`. */
uint32_t jb_tree_comments_before(const jb_tree *tree, jb_node_id id, jb_node_id *first);

#endif

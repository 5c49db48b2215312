/* Tree::rewrite(). */

#ifndef JB_PHP_TREE_REWRITE_H
#define JB_PHP_TREE_REWRITE_H

#include "php/tree/tree.h"

/* `list` is the method's first argument. Throws and returns NULL if they cannot be applied. */
zend_string *jb_tree_rewrite(jb_tree *tree, zend_array *list);

#endif

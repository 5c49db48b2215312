/* JniBridge\Syntax\Tree, and the methods that Node shares with it. */

#ifndef JB_PHP_TREE_TREE_CLASS_H
#define JB_PHP_TREE_TREE_CLASS_H

#include "php/tree/tree.h"

void jb_tree_classes_startup(void);

/* Makes the one Tree of a compact tree, which takes its own reference. */
void jb_tree_object(jb_tree *tree, zval *value);

#endif

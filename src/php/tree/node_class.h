/* JniBridge\Syntax\Node. An object is made when its node is first read. */

#ifndef JB_PHP_TREE_NODE_CLASS_H
#define JB_PHP_TREE_NODE_CLASS_H

#include "php/tree/view.h"

void jb_node_class_startup(zend_class_entry *entry);

/* Sets `value` to a node's object, or to null for no node. */
void jb_node_object(jb_tree *tree, jb_node_id id, zval *value);

/* Sets `list` to the objects of consecutive nodes. */
void jb_node_objects(jb_tree *tree, jb_node_id first, uint32_t count, zval *list);

/* NULL if the value is no Node. */
const jb_view *jb_node_view(const zval *value);

#endif

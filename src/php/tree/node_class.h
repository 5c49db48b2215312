/*
 * JniBridge\Syntax\Node. A node has one object at a time, made when it is first read. Objects are kept for as long as
 * there is a holder: the Tree, or the root's object, which the Tree keeps. So spl_object_id() and a WeakMap can be
 * relied on while a program has either. Objects point to the compact tree and not back to the holders, so all is freed
 * without the cycle collector.
 */

#ifndef JB_PHP_TREE_NODE_CLASS_H
#define JB_PHP_TREE_NODE_CLASS_H

#include "php/tree/view.h"

void jb_node_class_startup(zend_class_entry *entry);

/* Called as a holder goes. */
void jb_node_stop_holding(jb_tree *tree);

/* Sets `value` to a node's object, or to null for no node. */
void jb_node_object(jb_tree *tree, jb_node_id id, zval *value);

/* Sets `list` to the objects of consecutive nodes. */
void jb_node_objects(jb_tree *tree, jb_node_id first, uint32_t count, zval *list);

/* NULL if the value is no Node. */
const jb_view *jb_node_view(const zval *value);

#endif

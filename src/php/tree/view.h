/*
 * What JniBridge\Syntax\Tree and Node share: read-only objects whose properties are worked out when they are read.
 *
 * A node has one object at a time. All are kept for as long as there is a holder: the Tree, or the root's object that
 * the Tree made and keeps. So spl_object_id() and a WeakMap can be relied on while a program has either. Objects point
 * to the compact tree and not back to the holders, so all is freed without the cycle collector.
 */

#ifndef JB_PHP_TREE_VIEW_H
#define JB_PHP_TREE_VIEW_H

#include "php/tree/tree.h"

typedef struct {
	jb_tree *tree; /* one reference */
	jb_node_id id; /* of a Tree, the root */
	bool is_holder;
	uint8_t long_list_property; /* an index among its class's */
	zend_array *long_list; /* the last long value of a property that is kept */
	zend_object object;
} jb_view;

typedef struct {
	const char *name; /* NULL ends a class's properties */
	size_t length;
	void (*read)(jb_tree *tree, jb_node_id id, zval *value);

	/* Whether var_dump(), json_encode() and casts show it. NULL for never. */
	bool (*is_shown)(const jb_tree *tree, jb_node_id id);

	/* For a list that may be long, so that indexing it in a loop does not make it again each time. */
	bool is_kept;
} jb_view_property;

typedef struct {
	zend_object_handlers handlers;
	zend_class_entry *entry;
	const jb_view_property *properties; /* the most read first */
} jb_view_class;

static zend_always_inline jb_view *jb_view_of(zend_object *object)
{
	return (jb_view *) ((char *) object - offsetof(jb_view, object));
}

void jb_view_class_init(jb_view_class *class, zend_class_entry *entry, const jb_view_property *properties);

zend_object *jb_view_new(const jb_view_class *class, jb_tree *tree, jb_node_id id);

bool jb_always_shown(const jb_tree *tree, jb_node_id id);

#endif

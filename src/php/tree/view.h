/* What JniBridge\Syntax\Tree and Node share: read-only objects whose properties are worked out when they are read. */

#ifndef JB_PHP_TREE_VIEW_H
#define JB_PHP_TREE_VIEW_H

#include "php/tree/tree.h"

typedef struct {
	jb_tree *tree; /* one reference */
	jb_node_id id; /* of a Tree, the root */
	zend_object object;
} jb_view;

typedef struct {
	const char *name; /* NULL ends a class's properties */
	size_t length;
	void (*read)(jb_tree *tree, jb_node_id id, zval *value);

	/* Whether var_dump(), json_encode() and casts show it. NULL for never. */
	bool (*is_shown)(const jb_tree *tree, jb_node_id id);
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

/* `free_object` must call jb_view_free(). */
void jb_view_class_init(jb_view_class *class, zend_class_entry *entry, const jb_view_property *properties,
	void (*free_object)(zend_object *object));

zend_object *jb_view_new(const jb_view_class *class, jb_tree *tree, jb_node_id id);
void jb_view_free(zend_object *object);

bool jb_always_shown(const jb_tree *tree, jb_node_id id);

#endif

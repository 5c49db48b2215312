/* A few classes, by name, one of which an object is an instance of. Used inside the sandbox, and on its heap. */

#ifndef JB_PHP_OPCODES_CLASS_SET_H
#define JB_PHP_OPCODES_CLASS_SET_H

#include "support/zend.h"

#define JB_MOST_CLASSES 4

/* All zeros is the set of a value that is no object. */
typedef struct {
	const char *names[JB_MOST_CLASSES];
	uint8_t count;
	bool is_unknown; /* any object at all */
} jb_class_set;

/* A NULL name stands for any object, and so does one name too many. */
void jb_class_set_add(jb_class_set *set, const char *name);

/* Returns whether `set` has grown. */
bool jb_class_set_join(jb_class_set *set, const jb_class_set *other);

/* Adds the classes of a declared type. `scope` is the class that declares it, or NULL. */
void jb_class_set_add_type(jb_class_set *set, zend_type type, const zend_class_entry *scope);

/* What `self` means in a class, or NULL. */
const char *jb_own_class_name(const zend_class_entry *scope);

/* Such as `A|(B&C)`, or NULL if the set names no class. */
const char *jb_class_set_text(const jb_class_set *set);

#endif

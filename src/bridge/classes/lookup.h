/* Finds classes by name. */

#ifndef JB_BRIDGE_CLASSES_LOOKUP_H
#define JB_BRIDGE_CLASSES_LOOKUP_H

#include "bridge/classes/mirror.h"

/* A class by its internal name. */
jb_mirror *jb_mirror_find(jb_vm *vm, const char *internal_name);

/* Says where a class of this PHP name was sought, or which may have been meant. */
ZEND_COLD void jb_throw_missing_php_class(jb_vm *vm, const zend_string *name);

/* A class by any name that a script may write. With `invent`, a runtime may make a stand-in. */
jb_mirror *jb_mirror_named(jb_vm *vm, zend_string *name, bool invent);

#endif

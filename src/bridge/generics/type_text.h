/* A generic type as text, for another thread or process, whose connection has a jb_generic of its own for it. */

#ifndef JB_BRIDGE_GENERICS_TYPE_TEXT_H
#define JB_BRIDGE_GENERICS_TYPE_TEXT_H

#include "bridge/generics/generics.h"

/*
 * Takes NULL too. The text is UTF-8, on the request heap. A class that the script cannot reach by its name, such as one
 * of its own loader's, becomes unknown. Check for an exception.
 */
zend_string *jb_generic_to_text(jb_generic *generic);

jb_generic *jb_generic_from_text(jb_vm *vm, const zend_string *text);

#endif

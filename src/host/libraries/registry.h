/* Which native code a method has: what RegisterNatives gave it last, or else a symbol that a library exports. */

#ifndef JB_HOST_LIBRARIES_REGISTRY_H
#define JB_HOST_LIBRARIES_REGISTRY_H

#include "host/classes/method.h"

/* `symbol` is NULL for a registration, and `function` too for the end of one. */
void jb_registry_set(jb_method *method, void *function, jb_library *library, const char *symbol);

/* Looks among the exported symbols, if the method has no native code yet. Returns whether it has some. */
bool jb_registry_resolve(jb_method *method);

/* Ends the fast calls of a library's methods; with `unregister`, takes their native code away too. */
void jb_registry_withdraw(const jb_library *library, bool unregister);

#endif

/* Runs the callbacks that are a Closure or a PHP class's method: converts the arguments and the result. */

#ifndef JB_BRIDGE_UPCALLS_CLOSURES_H
#define JB_BRIDGE_UPCALLS_CLOSURES_H

#include "bridge/callbacks/callbacks.h"

/* Answers the upcall, or throws. */
void jb_closure_serve(const jb_callback *callback, jb_upcall *call);

/* Makes a Closure of any callable. `subject` starts the error's message. */
bool jb_closure_from(zval *callable, const char *subject, zval *closure);

#endif

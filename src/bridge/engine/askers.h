/* Which of PHP's operators or functions has called a handler. The engine gives a handler no word of that. */

#ifndef JB_BRIDGE_ENGINE_ASKERS_H
#define JB_BRIDGE_ENGINE_ASKERS_H

#include "support/zend.h"

/* The built-in function or method that is running, or NULL if the script's own code is. */
const zend_function *jb_asking_function(void);

/* Whether that is the global function with this name. */
bool jb_asking_function_is(const char *name);

/* The instruction that is running, or ZEND_NOP if a built-in function's frame is the innermost. */
uint8_t jb_asking_opcode(void);

#endif

/* Compiles source code to a script. All but jb_script_stack_size() must run inside the sandbox, and use its heap. */

#ifndef JB_PHP_SANDBOX_SCRIPT_H
#define JB_PHP_SANDBOX_SCRIPT_H

#include "php/sandbox/sandbox.h"

/* The C stack that compiling, optimizing and analysing this many bytes can take. */
size_t jb_script_stack_size(size_t length);

/* Compiles code as a file, with these ZEND_COMPILE_ options. An error ends the sandbox's first step. */
zend_script *jb_script_compile(const zend_string *code, const char *filename, uint32_t options);

/* Runs the passes that OPcache runs by default. */
void jb_script_optimize(zend_script *script);

/*
 * A list of pointers to every op array with a body: the script's own, then its functions', then its classes'. Each is
 * followed by the functions and closures declared inside it.
 */
HashTable *jb_script_op_arrays(zend_script *script);

#endif

/*
 * Makes a method's routine, at its first call. The bytecode is checked first, by the kinds of its values. Their classes
 * are checked where they are used, as the routine runs, so nothing has to be loaded here.
 */

#ifndef JB_HOST_BYTECODE_TRANSLATOR_H
#define JB_HOST_BYTECODE_TRANSLATOR_H

#include "host/classes/routine.h"

/* Sets the method's routine, which lasts for the process. Fails for bytecode that is damaged. */
bool jb_translate(jb_method *method, jb_error *error);

#endif

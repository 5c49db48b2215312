/* Runs the `java` command, to learn its home or whether it takes some options. */

#ifndef JB_JVM_START_PROGRAM_H
#define JB_JVM_START_PROGRAM_H

#include "support/zend.h"

/* Runs a program with no shell, and returns the last megabyte of all that it printed; NULL if it could not be run. */
zend_string *jb_program_output(char *const *arguments);

#endif

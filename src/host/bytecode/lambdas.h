/* The class of a lambda or a method reference: a field for each value that it captures, and its interface's method. */

#ifndef JB_HOST_BYTECODE_LAMBDAS_H
#define JB_HOST_BYTECODE_LAMBDAS_H

#include "host/bytecode/assembler.h"
#include "host/bytecode/bootstrap.h"

/* Adds those to a draft, and leaves the code of the call site at hand. */
void jb_write_lambda(jb_draft *draft, jb_bootstrap *bootstrap);

#endif

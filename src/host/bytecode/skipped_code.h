/*
 * Unsets the static fields that code would have set, had it not been left out. Whatever reads one fails in its turn.
 *
 * The code is read, and the methods and lambdas that it names are too. The fields that count are those of its class's
 * kin: its supertypes, and the classes from the same source file. Others have initialisers of their own.
 */

#ifndef JB_HOST_BYTECODE_SKIPPED_CODE_H
#define JB_HOST_BYTECODE_SKIPPED_CODE_H

#include "host/classes/method.h"

/* A part of a method's code. */
typedef struct {
	uint32_t start;
	uint32_t end;
} jb_stretch;

/* `reason` must last. For a library's initialiser, a field also counts if its object may have been changed. */
void jb_unset_fields_of(const jb_method *method, jb_stretch part, const char *reason);

/* Whether code that only reads this field may be filling what it holds. */
bool jb_field_may_be_filled(const jb_field *field);

#endif

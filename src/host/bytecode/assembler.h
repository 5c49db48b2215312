/*
 * Writes the small classes that call sites need. A type here is the start of a valid descriptor. The code is checked as
 * any other is, when it is translated.
 */

#ifndef JB_HOST_BYTECODE_ASSEMBLER_H
#define JB_HOST_BYTECODE_ASSEMBLER_H

#include "host/env/env.h"
#include "java/classfile/bytecode.h"
#include "java/classfile/writer.h"

#define JB_OBJECT_TYPE "Ljava/lang/Object;"
#define JB_STRING_TYPE "Ljava/lang/String;"

/* Starts with jb_draft_start(), and ends with jb_draft_define() or jb_draft_free(). */
typedef struct {
	jb_arena arena;
	jb_slice name;
	jb_pool pool;
	jb_bytes interfaces;
	jb_bytes fields;
	jb_bytes methods;
	jb_bytes code; /* of the method at hand */
	uint16_t field_count;
	uint16_t method_count;
} jb_draft;

/* Its name recalls the class that it serves. */
void jb_draft_start(jb_draft *draft, const jb_class *user, const char *purpose);

void jb_draft_add_interface(jb_draft *draft, jb_slice name);
void jb_draft_add_field(jb_draft *draft, uint16_t flags, jb_slice name, jb_slice descriptor);

/* Makes a method of the code so far. */
void jb_draft_add_method(jb_draft *draft, uint16_t flags, jb_slice name, jb_slice descriptor);

/* NULL if it cannot be defined. */
jb_class *jb_draft_define(jb_draft *draft, jb_error *error);
void jb_draft_free(jb_draft *draft);

/* A whole type, out of a descriptor. */
jb_slice jb_type_slice(const char *type);

/* These add to the code. */
void jb_emit(jb_draft *draft, jb_opcode opcode);
void jb_emit_with_constant(jb_draft *draft, jb_opcode opcode, uint16_t constant);
void jb_emit_with_class(jb_draft *draft, jb_opcode opcode, jb_slice name);
void jb_emit_with_member(jb_draft *draft, jb_opcode opcode, jb_member_reference member);
void jb_emit_static_call(jb_draft *draft, const char *owner, const char *name, const char *descriptor);
void jb_emit_number(jb_draft *draft, uint32_t number);
void jb_emit_text(jb_draft *draft, jb_slice text);
void jb_emit_return(jb_draft *draft, const char *type);

/* Loads a local, and moves `local` on past it. */
void jb_emit_load(jb_draft *draft, const char *type, uint32_t *local);

/* Casts, boxes, unboxes or widens the value on the stack. To void it is dropped. */
void jb_emit_conversion(jb_draft *draft, const char *from, const char *to);

/* An array is made with the first of these. Each element's value is then put between the other two. */
void jb_emit_array(jb_draft *draft, const char *element_class, uint32_t length);
void jb_emit_element_start(jb_draft *draft, uint32_t index);
void jb_emit_element_end(jb_draft *draft);

#endif

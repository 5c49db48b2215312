/* The operand stack as a verifier sees it: the type in each slot, one instruction after another. */

#ifndef JB_JAVA_CODE_STACK_H
#define JB_JAVA_CODE_STACK_H

#include "java/classfile/bytecode.h"

#define JB_SECOND_HALF '+'

/* In the order of the loads and of the stores. */
#define JB_LOCAL_KINDS "IJFDA"

typedef struct {
	char kind; /* I, J, F, D, A or JB_SECOND_HALF; 0 for a local that holds nothing */
	jb_slice class_name; /* of a reference; empty if it is not known */
} jb_stack_slot;

/* A step that underflows, overflows or finds the wrong type sets `failed`. */
typedef struct {
	jb_stack_slot *slots;
	uint32_t depth;
	uint32_t limit;
	uint32_t peak;
	jb_stack_slot *locals; /* those from `first_local` on; what the others hold is taken on trust */
	uint32_t first_local;
	uint32_t local_limit;
	bool (*is_assignable)(void *context, jb_slice given, jb_slice wanted); /* if set, judges each reference's class */
	void *context;
	bool failed;
} jb_stack;

/* The slot for a descriptor's first type, which is not void. */
jb_stack_slot jb_stack_slot_of(const char *type);

void jb_stack_push(jb_stack *stack, jb_stack_slot slot);
jb_stack_slot jb_stack_pop(jb_stack *stack, jb_stack_slot wanted);

/* Pops a value into a local. */
void jb_stack_store(jb_stack *stack, char kind, uint32_t local);

void jb_stack_step(jb_stack *stack, const jb_class_file *file, const jb_instruction *instruction);

#endif

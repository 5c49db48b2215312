/* Follows every path through a method, as a verifier does, by the kinds of its values and not by their classes. */

#ifndef JB_JAVA_CODE_FLOW_H
#define JB_JAVA_CODE_FLOW_H

#include "java/code/stack.h"

enum {
	JB_STARTS_INSTRUCTION = 1,
	JB_STARTS_BLOCK = 2
};

/* What jb_flow_follow() has found. It is on the C heap until jb_flow_free(), even after a failure. */
typedef struct {
	uint8_t *places; /* by offset, with one for the end */
	uint32_t *entries; /* by offset: where in `saved` the stack on entry to a block is, plus 1; 0 if none is entered */
	jb_bytes saved; /* each is a depth, then that many kinds */
} jb_flow;

/*
 * Checks the stack's depth and kinds against each instruction, where paths meet, and against the stack map. The locals
 * from `first_new_local` on must be written, then read, within one block; the others are taken on trust.
 */
bool jb_flow_follow(const jb_code *code, uint32_t first_new_local, jb_flow *flow, jb_error *error);
void jb_flow_free(jb_flow *flow);

/* Those two in one. */
bool jb_code_check(const jb_code *code, uint32_t first_new_local, jb_error *error);

/* After jb_flow_follow(): that each local is read only as the kind that every path has stored in it. */
bool jb_flow_check_locals(const jb_code *code, const jb_flow *flow, const jb_class_member *method, jb_error *error);

/* The kind of each slot of the stack, on entry to a block that is entered. */
static inline jb_slice jb_flow_stack_at(const jb_flow *flow, uint32_t offset)
{
	const uint8_t *saved = flow->saved.data + flow->entries[offset] - 1;
	return (jb_slice){(const char *) saved + 2, jb_load_u2(saved)};
}

/* Whether the next instruction cannot follow this one. */
static inline bool jb_opcode_ends_path(jb_opcode opcode)
{
	return opcode == JB_OP_GOTO || (opcode >= JB_OP_RET && opcode <= JB_OP_RETURN) || opcode == JB_OP_ATHROW
		|| opcode == JB_OP_GOTO_W;
}

#endif

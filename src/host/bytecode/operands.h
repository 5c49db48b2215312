/*
 * The operand stack while a method is translated: for each slot, the register that has its value. A load emits no step,
 * and only names the local's register. At the end of a block each value goes to its home, the register of its slot.
 */

#ifndef JB_HOST_BYTECODE_OPERANDS_H
#define JB_HOST_BYTECODE_OPERANDS_H

#include "host/classes/routine.h"
#include "java/code/flow.h"

typedef struct {
	char kind; /* as in a jb_stack_slot */
	int32_t place;
} jb_operand_slot;

typedef struct {
	jb_operand_slot *slots;
	uint32_t depth;
	uint32_t local_count; /* the last is none of the method's */

	/* By local, then by slot of the stack, and for each a primitive's and an object's; INT32_MAX until it is needed. */
	int32_t (*registers)[2];
	uint32_t value_count;
	jb_bytes heights; /* a uint32_t for each object register */

	jb_bytes steps;
	uint32_t offset; /* of the instruction at hand */
	bool has_fresh_result; /* the last step has made the top value, and nothing can jump to after it */
} jb_operand_stack;

/* Gives the parameters their registers. All but `steps` and `heights` is in `arena`. */
void jb_operands_start(jb_operand_stack *stack, const jb_code *code, const jb_method *method, jb_arena *arena);

/* The step is good until the next one is added. */
jb_step *jb_operands_emit(jb_operand_stack *stack, int action);

int32_t jb_operands_local(jb_operand_stack *stack, uint32_t local, char kind);

/* Gives a parameter that the method overwrites a register that owns its object. */
void jb_operands_own_local(jb_operand_stack *stack, uint32_t local);

/* Pushes a value that is in its home, and returns that. */
int32_t jb_operands_push(jb_operand_stack *stack, char kind);

/* Likewise, as the result of the last step. */
void jb_operands_push_result(jb_operand_stack *stack, char kind);

int32_t jb_operands_pop(jb_operand_stack *stack);

void jb_operands_load(jb_operand_stack *stack, uint32_t local, char kind);
void jb_operands_store(jb_operand_stack *stack, uint32_t local, char kind);

/* Sends home the values that are still in a register, which is about to change. */
void jb_operands_vacate(jb_operand_stack *stack, int32_t place);

/* Does one of the instructions from `pop` to `swap`, by its effect. */
void jb_operands_shuffle(jb_operand_stack *stack, const char *effect);

/* A bit for each of the lowest slots, unless it has an object in its home. */
uint64_t jb_operands_leftovers(const jb_operand_stack *stack);

/* Sends every value home. */
void jb_operands_settle(jb_operand_stack *stack);

/* Starts a block, with these kinds in their homes. */
void jb_operands_reset(jb_operand_stack *stack, jb_slice kinds);

#endif

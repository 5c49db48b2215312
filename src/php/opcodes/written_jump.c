#include "php/opcodes/written_jump.h"

/* A run of instructions that use no literal. */
typedef struct {
	const zend_op_array *op_array;
	jb_roles *roles;
	const bool *starts_loop_body; /* by instruction */
	uint32_t start;
	uint32_t end;
} stretch;

/* How much a jump looks like a `goto`, by the instructions around it. */
typedef enum {
	NO_GOTO,
	POSSIBLE_GOTO,
	LIKELY_GOTO,
} likeness;

static int literal_index(const zend_op_array *op_array, const zend_op *opline, uint8_t type, znode_op node)
{
	return type == IS_CONST ? (int) (RT_CONSTANT(opline, node) - op_array->literals) : -1;
}

static bool *find_used_literals(const zend_op_array *op_array)
{
	/* An operand that is no literal lands on the spare item at the front. */
	bool *used = (bool *) zend_arena_calloc(&CG(arena), (size_t) op_array->last_literal + 1, sizeof(bool)) + 1;

	for (const zend_op *opline = op_array->opcodes; opline < op_array->opcodes + op_array->last; opline++) {
		used[literal_index(op_array, opline, opline->op1_type, opline->op1)] = true;
		used[literal_index(op_array, opline, opline->op2_type, opline->op2)] = true;
	}
	return used;
}

static bool *find_loop_bodies(const zend_op_array *op_array)
{
	bool *starts_body = zend_arena_calloc(&CG(arena), (size_t) op_array->last + 1, sizeof(bool));

	for (const zend_op *opline = op_array->opcodes; opline < op_array->opcodes + op_array->last; opline++) {
		if (opline->opcode == ZEND_JMPNZ && OP_JMP_ADDR(opline, opline->op2) <= opline) {
			starts_body[OP_JMP_ADDR(opline, opline->op2) - op_array->opcodes] = true;
		}
	}
	return starts_body;
}

/* Whether what comes before a jump shows that it is part of another construct. */
static bool ends_construct(const zend_op *jump)
{
	const zend_op *before = jump - 1;

	switch (before->opcode) {
		case ZEND_QM_ASSIGN: /* an arm of a ternary or a `match` */
			return true;
		case ZEND_FAST_CALL: /* the end of a `try` */
			return OP_JMP_ADDR(before, before->op1) == jump + 1;
		case ZEND_JMPNZ: /* the last case of a `switch` */
			return OP_JMP_ADDR(before, before->op2) > jump;
		default:
			return false;
	}
}

/* The jump at the end of a branch has the line of its `if`, and only it has a reason to follow another jump. */
static bool may_end_branch(const zend_op *jump)
{
	const zend_op *before = jump - 1;

	return jump->lineno < before->lineno || (jump->lineno == before->lineno && before->opcode == ZEND_JMP);
}

static likeness goto_likeness(const stretch *self, uint32_t position)
{
	const zend_op *jump = &self->op_array->opcodes[position];

	if (jump->opcode != ZEND_JMP || !(self->roles[position] & JB_ROLE_IMPLICIT)) {
		return NO_GOTO;
	}
	const zend_op *target = OP_JMP_ADDR(jump, jump->op1);
	bool skips_catch = position + 1 < self->op_array->last && jump[1].opcode == ZEND_CATCH;
	bool repeats_foreach = target->opcode == ZEND_FE_FETCH_R || target->opcode == ZEND_FE_FETCH_RW;

	if (skips_catch || repeats_foreach || (position > 0 && ends_construct(jump))) {
		return NO_GOTO;
	}
	if (target <= jump) {
		return LIKELY_GOTO;
	}
	/* A `while` or `for` starts with a jump over its body. */
	return self->starts_loop_body[position + 1] || (position > 0 && may_end_branch(jump)) ? POSSIBLE_GOTO : LIKELY_GOTO;
}

/* Returns how many of `count` jumps it did not find. It starts at the end, as a `goto` is a branch's last statement. */
static uint32_t unmark(const stretch *self, likeness wanted, uint32_t count)
{
	for (uint32_t position = self->end; position > self->start && count > 0; position--) {
		if (goto_likeness(self, position - 1) == wanted) {
			self->roles[position - 1] &= (jb_roles) ~JB_ROLE_IMPLICIT;
			count--;
		}
	}
	return count;
}

void jb_unmark_gotos(const zend_op_array *op_array, jb_roles *roles)
{
	const bool *used = find_used_literals(op_array);
	stretch current = {.op_array = op_array, .roles = roles, .starts_loop_body = find_loop_bodies(op_array)};
	int literal = 0;

	for (; current.end <= op_array->last; current.end++) {
		const zend_op *opline = &op_array->opcodes[current.end];
		int reached = op_array->last_literal - 1;
		uint32_t labels = 0;

		if (current.end < op_array->last) {
			int first = literal_index(op_array, opline, opline->op1_type, opline->op1);
			int second = literal_index(op_array, opline, opline->op2_type, opline->op2);

			reached = MAX(first, second);
		}
		if (reached < literal) {
			continue;
		}
		for (; literal <= reached; literal++) {
			labels += !used[literal] && Z_TYPE(op_array->literals[literal]) == IS_NULL;
		}
		unmark(&current, POSSIBLE_GOTO, unmark(&current, LIKELY_GOTO, labels));
		current.start = current.end;
	}
}

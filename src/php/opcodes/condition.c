#include "php/opcodes/condition.h"

enum {
	NULLISH = 1,
	FALSY = 2, /* but not null */
	TRUTHY = 4,
	ANY_TRUTH = NULLISH | FALSY | TRUTHY
};

const jb_fact jb_no_fact = {.truths = ANY_TRUTH};

bool jb_fact_join(jb_fact *fact, jb_fact other)
{
	uint8_t before = fact->truths;

	fact->truths = fact->temporary == other.temporary ? before | other.truths : ANY_TRUTH;
	return fact->truths != before;
}

static zval *constant_operand(const zend_op *opline, uint8_t type, znode_op node)
{
	return type == IS_CONST ? RT_CONSTANT(opline, node) : NULL;
}

static uint8_t first_operand_truths(const zend_op *opline, jb_fact fact)
{
	zval *constant = constant_operand(opline, opline->op1_type, opline->op1);

	if (!constant) {
		return opline->op1_type == IS_TMP_VAR && opline->op1.var == fact.temporary ? fact.truths : ANY_TRUTH;
	}
	if (Z_TYPE_P(constant) == IS_NULL) {
		return NULLISH;
	}
	return zend_is_true(constant) ? TRUTHY : FALSY;
}

static uint8_t boolean_truths(bool may_be_true, bool may_be_false)
{
	return (may_be_true ? TRUTHY : 0) | (may_be_false ? FALSY : 0);
}

/* The compiler folds comparisons of constants, but for the cases of a `switch` or `match`. */
static uint8_t comparison_truths(const zend_op *opline)
{
	zval *left = constant_operand(opline, opline->op1_type, opline->op1);
	zval *right = constant_operand(opline, opline->op2_type, opline->op2);

	/* How a float equals a string depends on a setting. */
	if (!left || !right || Z_TYPE_P(left) > IS_STRING || Z_TYPE_P(right) > IS_STRING || Z_TYPE_P(left) == IS_DOUBLE
		|| Z_TYPE_P(right) == IS_DOUBLE) {
		return ANY_TRUTH;
	}
	bool is_equal = opline->opcode == ZEND_IS_EQUAL ? zend_compare(left, right) == 0 : zend_is_identical(left, right);

	return is_equal ? TRUTHY : FALSY;
}

static jb_fact result_fact(const zend_op *opline, uint8_t truths)
{
	return opline->result_type & IS_TMP_VAR ? (jb_fact){opline->result.var, truths} : jb_no_fact;
}

static jb_fact fact_after(const zend_op *opline, jb_fact fact)
{
	uint8_t truths;

	switch (opline->opcode) {
		case ZEND_NOP:
		case ZEND_JMP:
			return fact;
		case ZEND_QM_ASSIGN:
			return result_fact(opline, first_operand_truths(opline, fact));
		case ZEND_BOOL:
			truths = first_operand_truths(opline, fact);
			return result_fact(opline, boolean_truths(truths & TRUTHY, truths & ~TRUTHY));
		case ZEND_BOOL_NOT:
			truths = first_operand_truths(opline, fact);
			return result_fact(opline, boolean_truths(truths & ~TRUTHY, truths & TRUTHY));
		case ZEND_IS_EQUAL:
		case ZEND_IS_IDENTICAL:
			return result_fact(opline, comparison_truths(opline));
		default:
			return jb_no_fact;
	}
}

jb_fact jb_fact_before_last(const jb_graph *graph, const jb_block *block, jb_fact fact)
{
	for (uint32_t i = 0; i + 1 < block->length; i++) {
		fact = fact_after(&graph->op_array->opcodes[block->start + i], fact);
	}
	return fact;
}

/* The truths of its operand on which a branch jumps, or 0 for any other instruction. */
static uint8_t jumping_truths(const zend_op *opline)
{
	switch (opline->opcode) {
		case ZEND_JMPZ:
		case ZEND_JMPZ_EX:
			return NULLISH | FALSY;
		case ZEND_JMPNZ:
		case ZEND_JMPNZ_EX:
		case ZEND_JMP_SET:
			return TRUTHY;
		case ZEND_COALESCE:
			return FALSY | TRUTHY;
		case ZEND_JMP_NULL:
			return NULLISH;
		default:
			return 0;
	}
}

/* What a branch leaves in its result when it jumps on an operand of these truths. */
static jb_fact fact_after_jump(const zend_op *branch, uint8_t truths)
{
	if (branch->opcode == ZEND_JMP_NULL) {
		return jb_no_fact;
	}
	return result_fact(branch, branch->opcode == ZEND_JMPZ_EX ? FALSY : truths);
}

/* A `switch` also has its cases as comparisons, which follow the table. They are left in, and decided one by one. */
static bool table_leads_to(const zend_op *opline, const zend_op *target)
{
	const zval *subject = constant_operand(opline, opline->op1_type, opline->op1);
	const HashTable *table = Z_ARR_P(RT_CONSTANT(opline, opline->op2));
	const zval *offset = NULL;

	if (!subject || (opline->opcode != ZEND_MATCH && target == opline + 1)) {
		return true;
	}
	if (Z_TYPE_P(subject) == IS_LONG && opline->opcode != ZEND_SWITCH_STRING) {
		offset = zend_hash_index_find(table, (zend_ulong) Z_LVAL_P(subject));
	} else if (Z_TYPE_P(subject) == IS_STRING && opline->opcode != ZEND_SWITCH_LONG) {
		offset = zend_hash_find(table, Z_STR_P(subject));
	} else if (opline->opcode != ZEND_MATCH) {
		return false;
	}
	zend_long distance = offset ? Z_LVAL_P(offset) : (int32_t) opline->extended_value;

	return target == ZEND_OFFSET_TO_OPLINE(opline, distance);
}

bool jb_can_take_edge(const jb_graph *graph, const jb_block *block, int edge, jb_fact *fact)
{
	const zend_op *last = jb_last_instruction(graph, block);

	if (!last) {
		return true;
	}
	uint8_t jumping = jumping_truths(last);
	if (jumping) {
		bool jumps = edge == 0;
		uint8_t truths = first_operand_truths(last, *fact) & (jumps ? jumping : ~jumping);

		*fact = jumps ? fact_after_jump(last, truths) : jb_no_fact;
		return truths != 0;
	}
	*fact = fact_after(last, *fact);
	if (last->opcode == ZEND_SWITCH_LONG || last->opcode == ZEND_SWITCH_STRING || last->opcode == ZEND_MATCH) {
		return table_leads_to(last, &graph->op_array->opcodes[graph->blocks[block->successors[edge]].start]);
	}
	return true;
}

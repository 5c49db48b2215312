#include "php/opcodes/role.h"

#include "php/engine.h"
#include "php/opcodes/written_jump.h"

/* The compiler's mark on the return that it puts at the end. */
#define FINAL_RETURN UINT32_MAX

static bool is_implicit(const zend_op *opline)
{
	switch (opline->opcode) {
		case ZEND_NOP:
		case ZEND_FREE:
		case ZEND_FE_FREE:
		case ZEND_FAST_CALL:
		case ZEND_FAST_RET:
		case ZEND_DISCARD_EXCEPTION:
		case ZEND_GENERATOR_CREATE:
		case ZEND_MATCH_ERROR:
		case ZEND_VERIFY_NEVER_TYPE:
		case ZEND_TICKS:
		case ZEND_EXT_NOP:
		case ZEND_EXT_STMT:
		case ZEND_EXT_FCALL_BEGIN:
		case ZEND_EXT_FCALL_END:
			return true;
		case ZEND_VERIFY_RETURN_TYPE:
			return opline->op1_type == IS_UNUSED;
		case ZEND_JMP:
			return !jb_is_break_or_continue(opline);
		default:
			return jb_is_return(opline) && opline->extended_value == FINAL_RETURN;
	}
}

/* PHP may declare such a class before the script starts, so it is in use even where this instruction cannot run. */
static bool declares_top_class(const zend_op *opline, const zend_script *script)
{
	if (!script || (opline->opcode != ZEND_DECLARE_CLASS && opline->opcode != ZEND_DECLARE_CLASS_DELAYED)) {
		return false;
	}
	const zval *name = RT_CONSTANT(opline, opline->op1), *key = name + 1;
	const zend_class_entry *class_entry = zend_hash_find_ptr(&script->class_table, Z_STR_P(key));

	return class_entry && (class_entry->ce_flags & ZEND_ACC_TOP_LEVEL);
}

/* `throw` and `exit` as expressions have a value that is never made, and that `??`, `or` or `fn` would pass on. */
static void mark_unmade_value(const zend_op *dead_end, jb_roles *role)
{
	const zend_op *next = dead_end + 1;

	if (next->opcode == ZEND_VERIFY_RETURN_TYPE) {
		*++role |= JB_ROLE_IMPLICIT;
		next++;
	}
	if (next->opcode == ZEND_QM_ASSIGN || next->opcode == ZEND_BOOL || jb_is_return(next)) {
		*++role |= JB_ROLE_IMPLICIT;
	}
}

static void mark_dead_end(const zend_op_array *op_array, uint32_t position, bool is_expression, jb_roles *roles)
{
	roles[position] |= JB_ROLE_DEAD_END;
	if (is_expression && position + 1 < op_array->last) {
		mark_unmade_value(&op_array->opcodes[position], &roles[position]);
	}
}

/* Since PHP 8.4 `exit` is a call. Before, no function could have these names. */
static bool starts_exit(const zend_op *opline)
{
	if (opline->opcode != ZEND_INIT_FCALL) {
		return false;
	}
	const zend_string *name = Z_STR_P(RT_CONSTANT(opline, opline->op2));

	return zend_string_equals_literal(name, "exit") || zend_string_equals_literal(name, "die");
}

/* Goes through the arguments of `exit`, marks its call, and returns the position where it stopped. */
static uint32_t mark_exit_call(const zend_op_array *op_array, uint32_t position, jb_roles *roles)
{
	uint32_t open_calls = 1;

	while (open_calls > 0 && ++position < op_array->last) {
		const zend_op *opline = &op_array->opcodes[position];

		/* The optimizer may have removed what follows this, and the call with it. */
		if (opline->opcode == ZEND_MATCH_ERROR) {
			break;
		}
		open_calls += jb_opens_call(opline);
		open_calls -= jb_makes_call(opline) || opline->opcode == ZEND_CALLABLE_CONVERT;
		if (open_calls == 0 && jb_makes_call(opline)) {
			mark_dead_end(op_array, position, opline->result_type != IS_UNUSED, roles);
		}
	}
	return position;
}

const jb_roles *jb_find_roles(const zend_op_array *op_array, const zend_script *script)
{
	jb_roles *roles = zend_arena_calloc(&CG(arena), op_array->last, sizeof(jb_roles));
	uint32_t exit_end = 0;
	bool may_have_goto = false;

	for (uint32_t i = 0; i < op_array->last; i++) {
		const zend_op *opline = &op_array->opcodes[i];

		if (opline->opcode == ZEND_FAST_CALL) {
			roles[i] |= JB_ROLE_CALLS_FINALLY;
		}
		if (is_implicit(opline) || declares_top_class(opline, script)) {
			roles[i] |= JB_ROLE_IMPLICIT;
			may_have_goto |= opline->opcode == ZEND_JMP;
		}
		if (jb_throws_or_exits(opline)) {
			mark_dead_end(op_array, i, opline->extended_value == ZEND_THROW_IS_EXPR, roles);
		} else if (i >= exit_end && starts_exit(opline)) {
			exit_end = mark_exit_call(op_array, i, roles);
		}
	}
	if (may_have_goto) {
		jb_unmark_gotos(op_array, roles);
	}
	return roles;
}

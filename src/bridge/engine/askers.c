#include "bridge/engine/askers.h"

static const zend_op *running_instruction(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	return frame && frame->func && ZEND_USER_CODE(frame->func->type) ? frame->opline : NULL;
}

const zend_function *jb_asking_function(void)
{
	const zend_op *instruction = running_instruction();

	if (!instruction) {
		return EG(current_execute_data) ? EG(current_execute_data)->func : NULL;
	}
#ifdef ZEND_OP_IS_FRAMELESS_ICALL
	/* From PHP 8.4, max(), in_array() and some others run in their caller's frame. */
	if (ZEND_OP_IS_FRAMELESS_ICALL(instruction->opcode)) {
		return ZEND_FLF_FUNC(instruction);
	}
#endif
	return NULL;
}

bool jb_asking_function_is(const char *name)
{
	const zend_function *function = jb_asking_function();

	return function && !function->common.scope && function->common.function_name
		&& strcmp(ZSTR_VAL(function->common.function_name), name) == 0;
}

uint8_t jb_asking_opcode(void)
{
	const zend_op *instruction = running_instruction();

	return instruction ? instruction->opcode : ZEND_NOP;
}

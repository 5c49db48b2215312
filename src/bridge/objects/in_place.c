#include "bridge/objects/in_place.h"

#include "bridge/wrappers/wrappers.h"
#include "bridge/objects/numbers.h"

/* The opcode that will take the address that is being fetched, if it is the next one; else ZEND_NOP. */
static uint8_t next_use(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	if (!frame || !frame->func || !ZEND_USER_CODE(frame->func->type) || frame->opline->opcode != ZEND_FETCH_DIM_RW) {
		return ZEND_NOP;
	}
	const zend_op *next = frame->opline + 1;
	return next->op1_type == IS_VAR && next->op1.var == frame->opline->result.var ? next->opcode : ZEND_NOP;
}

/* Stores what `++` or `--` makes of a number. The engine then does the same to its copy, for the expression's value. */
static bool step(zend_object *object, zval *offset, zval *element, uint8_t use)
{
	bool goes_up = use == ZEND_PRE_INC || use == ZEND_POST_INC;
	bool goes_down = use == ZEND_PRE_DEC || use == ZEND_POST_DEC;
	zval stepped;

	/* A Properties holds its numbers as text. */
	if (!(goes_up || goes_down) || !(jb_is_numeric(element) || Z_ISNULL_P(element))) {
		return false;
	}
	/* The engine counts up from null, but not down. */
	if (goes_down && Z_ISNULL_P(element)) {
		ZVAL_LONG(element, 0);
	}
	ZVAL_COPY(&stepped, element);
	(goes_up ? increment_function : decrement_function)(&stepped);
	object->handlers->write_dimension(object, offset, &stepped);
	return true;
}

static bool read_for_change(zend_object *object, zval *offset, int type, zval *result)
{
	uint8_t use = next_use();
	const zval *element =
		object->handlers->read_dimension(object, offset, type == BP_VAR_UNSET ? BP_VAR_IS : BP_VAR_R, result);

	if (!element) {
		return false;
	}
	if (element != result) {
		ZVAL_NULL(result);
	}
	if (Z_TYPE_P(result) == IS_OBJECT) {
		return true;
	}
	/* Below an element that is not there, there is nothing to unset. */
	if ((type == BP_VAR_UNSET && Z_ISNULL_P(result)) || step(object, offset, result, use)) {
		if (!EG(exception)) {
			/* The engine complains of a copy, unless it is a reference. */
			ZVAL_NEW_REF(result, result);
		}
		return !EG(exception);
	}
	jb_throw(JB_ERROR_JNI, "An element of %s that is %s cannot be changed in place or by reference; assign to it",
		jb_wrapper_of(object)->view->mirror->display_name, Z_ISNULL_P(result) ? "null or missing" : "no object");
	zval_ptr_dtor(result);
	ZVAL_NULL(result);
	return false;
}

zval *jb_read_in_place(zend_object *object, zval *offset, int type, zval *result)
{
	jb_held_operands held;

	jb_operands_hold(&held, object, offset, NULL);
	bool read = read_for_change(object, held.offset, type, result);
	jb_operands_release(&held);
	return read ? result : NULL;
}

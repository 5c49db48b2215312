#include "bridge/engine/unwinding.h"

#include "support/zend.h"

#include "zend_exceptions.h"

void jb_run_beside_exception(void (*work)(void *context), void *context)
{
	zend_object *unwinding = EG(exception);
	const zend_op *opline = EG(opline_before_exception);

	EG(exception) = NULL;
	work(context);
	if (!unwinding) {
		return;
	}
	if (EG(exception) && instanceof_function(unwinding->ce, zend_ce_throwable)) {
		zend_exception_set_previous(EG(exception), unwinding);
		return;
	}
	if (EG(exception)) {
		OBJ_RELEASE(EG(exception));
	}
	EG(exception) = unwinding;
	EG(opline_before_exception) = opline;
}

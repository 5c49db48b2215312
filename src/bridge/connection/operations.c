#include "bridge/connection/operations.h"

#include "bridge/threads/php_lock.h"

void (*jb_throw_record)(jb_vm *vm, const jb_thrown *thrown);

void jb_thrown_free(jb_vm *vm, jb_thrown *thrown)
{
	while (thrown) {
		jb_thrown *cause = thrown->cause;
		jb_handle_release(vm, thrown->throwable.object);
		if (thrown->message) {
			zend_string_release(thrown->message);
		}
		efree(thrown);
		thrown = cause;
	}
}

static jb_failure take_failure(jb_vm *vm)
{
	jb_failure failure = vm->connection.failure;

	vm->connection.failure = (jb_failure){0};
	return failure;
}

void jb_discard_failure(jb_vm *vm)
{
	jb_failure failure = take_failure(vm);

	jb_error_clear(&failure.error);
	jb_thrown_free(vm, failure.thrown);
	if (jb_interrupted) {
		jb_interruption_resume();
	}
}

bool jb_raise(jb_vm *vm)
{
	if (jb_interrupted) {
		jb_discard_failure(vm);
		return false;
	}
	jb_failure failure = take_failure(vm);
	if ((failure.thrown || failure.error.kind == JB_ERROR_JNI) && zend_atomic_bool_load_ex(&EG(timed_out))) {
		/* The timeout interrupted Java, or ended the wait for it, and is the real cause. */
		jb_error_clear(&failure.error);
		zend_timeout();
	}
	if (failure.thrown) {
		jb_throw_record(vm, failure.thrown);
		jb_thrown_free(vm, failure.thrown);
	} else if (failure.error.kind) {
		jb_error_throw(&failure.error);
	} else if (!EG(exception)) {
		jb_throw(JB_ERROR_JNI, "A JNI operation failed without giving a reason; Java may be out of memory");
	}
	return false;
}

bool jb_bequeath(jb_vm *vm, jb_target *method, jb_handle *receiver, const jb_value *arguments, jb_bequest *bequest)
{
	bequest->number = 0;
	bool is_left =
		!vm->connection.operations->bequeath || JB_ASK(vm, bequeath, method, receiver, arguments, &bequest->number);

	bequest->losses = vm->connection.losses;
	return is_left;
}

/* In a forked child what the JVM held is the parent's to close, and an embedded one cannot even be reached. */
bool jb_revoke(jb_vm *vm, jb_bequest bequest)
{
	if (bequest.losses != vm->connection.losses || !jb_vm_try_attach(vm)) {
		return false;
	}
	if (bequest.number) {
		vm->connection.operations->revoke(&vm->connection, bequest.number);
	}
	return bequest.losses == vm->connection.losses;
}

bool jb_is_same(jb_vm *vm, jb_handle *left, jb_handle *right)
{
	bool is_same;

	return left == right || (JB_ASK(vm, is_same, left, right, &is_same) && is_same);
}

uint64_t jb_identity_of(jb_vm *vm, jb_handle *object)
{
	uint64_t identity;

	return JB_ASK(vm, identity, object, &identity) ? identity : 0;
}

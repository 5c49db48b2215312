#include "bridge/calls/invoke.h"

/* An interruption fails a call that has returned. */
static void drop_result(jb_vm *vm, const jb_target *target, const jvalue *result)
{
	if (target->result == JB_TYPE_OBJECT || target->kind == JB_CALL_CONSTRUCTOR) {
		jb_vm_delete_local(vm, result->l);
	}
}

bool jb_invoke_shared(jb_vm *vm, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	JNIEnv *env = vm->env;
	jb_strand *strand = jb_php_unlock();
	bool returned = target->invoke(env, target, receiver, arguments, result);

	jb_php_lock(strand);
	if (UNEXPECTED(jb_interrupted) && returned) {
		drop_result(vm, target, result);
		return false;
	}
	return returned;
}

jb_direct_outcome jb_invoke_direct_shared(const jb_mirror_member *method, jb_target *target, jobject receiver,
	const jvalue *arguments, jvalue *result, uint32_t strings)
{
	JNIEnv *env = method->type.vm->env;
	jb_strand *strand = jb_php_unlock();
	jb_direct_outcome outcome = target->invoke_direct(env, target, receiver, arguments, result, strings);

	jb_php_lock(strand);
	if (EXPECTED(!jb_interrupted) || outcome != JB_DIRECT_RETURNED) {
		return outcome;
	}
	if (method->type.form != JB_FORM_STRING) {
		drop_result(method->type.vm, target, result);
	}
	return JB_DIRECT_FAILED;
}

/*
 * Where control leaves PHP for a Java or native method. Nothing here throws: after a failure the caller lets go of its
 * arguments, and then calls jb_raise().
 */

#ifndef JB_BRIDGE_CALLS_INVOKE_H
#define JB_BRIDGE_CALLS_INVOKE_H

#include "bridge/threads/php_lock.h"
#include "bridge/classes/members.h"

/* These two let go of the PHP lock meanwhile. */
bool jb_invoke_shared(jb_vm *vm, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result);
jb_direct_outcome jb_invoke_direct_shared(const jb_mirror_member *method, jb_target *target, jobject receiver,
	const jvalue *arguments, jvalue *result, uint32_t strings);

static zend_always_inline bool jb_invoke(
	jb_vm *vm, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	/* Only a callback can interrupt, and there is none until the PHP lock is shared. */
	if (EXPECTED(!jb_php_lock_is_shared)) {
		return target->invoke(vm->env, target, receiver, arguments, result);
	}
	return jb_invoke_shared(vm, target, receiver, arguments, result);
}

static zend_always_inline jb_direct_outcome jb_invoke_direct(const jb_mirror_member *method, jb_target *target,
	jobject receiver, const jvalue *arguments, jvalue *result, uint32_t strings)
{
	if (EXPECTED(!jb_php_lock_is_shared)) {
		return target->invoke_direct(method->type.vm->env, target, receiver, arguments, result, strings);
	}
	return jb_invoke_direct_shared(method, target, receiver, arguments, result, strings);
}

#endif

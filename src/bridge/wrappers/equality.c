#include "bridge/wrappers/equality.h"

#include "bridge/convert/exceptions.h"

/* A global reference to this request's jnibridge.Marks, or NULL. */
ZEND_TLS jobject marks;

/* A hosted class's own equals() is bytecode, which cannot run. */
static bool can_ask(const jb_wrapper *wrapper)
{
	return !wrapper->view->vm->hosted || jb_wrapper_is_scalar(wrapper);
}

bool jb_are_equal(const jb_wrapper *left, const jb_wrapper *right)
{
	jb_vm *vm = left->view->vm;
	jvalue equal;

	if (vm != right->view->vm) {
		return false;
	}
	if (!can_ask(left)) {
		return (*vm->env)->IsSameObject(vm->env, left->reference, right->reference);
	}
	return jb_known_call(vm, JB_METHOD_EQUALS, left->reference, &(jvalue){.l = right->reference}, &equal) && equal.z;
}

static bool open_marks(jb_vm *vm)
{
	jvalue created;

	if (!jb_known_call(vm, JB_METHOD_NEW_MARKS, NULL, NULL, &created)) {
		return false;
	}
	/* Another thread's callback may have come first. */
	if (!marks) {
		marks = (*vm->env)->NewGlobalRef(vm->env, created.l);
	}
	jb_vm_delete_local(vm, created.l);
	return marks || jb_raise(vm);
}

bool jb_mark_of(const jb_wrapper *wrapper, jb_mark *mark)
{
	jb_vm *vm = wrapper->view->vm;
	jvalue answer;

	if (!can_ask(wrapper)) {
		*mark = (jb_mark){.hash = (zend_long) vm->runtime->identity(vm->env, wrapper->reference)};
		return true;
	}
	if (!jb_known_call(vm, JB_METHOD_HASH_CODE, wrapper->reference, NULL, &answer)) {
		return false;
	}
	*mark = (jb_mark){.hash = answer.i};
	if (vm->hosted) {
		return true;
	}
	jvalue arguments[] = {{.l = wrapper->reference}, {.j = mark->hash}};
	if ((!marks && !open_marks(vm)) || !jb_known_call(vm, JB_METHOD_VARIANT_OF, marks, arguments, &answer)) {
		return false;
	}
	mark->variant = answer.i;
	return true;
}

void jb_equality_close_request(void)
{
	jb_vm *vm = jb_vms[JB_VM_EMBEDDED];

	if (marks && jb_vm_try_attach(vm, NULL)) {
		(*vm->env)->DeleteGlobalRef(vm->env, marks);
	}
	marks = NULL;
}

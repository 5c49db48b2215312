#include "bridge/wrappers/equality.h"

#include "bridge/classes/known.h"

/* This request's jnibridge.Marks in each runtime, or NULL. */
ZEND_TLS jb_handle *marks[JB_VM_COUNT];
ZEND_TLS uint32_t losses[JB_VM_COUNT]; /* the connection's, when each was made */

/* A declared class may name an equals() that nothing implements. */
static bool can_ask(const jb_wrapper *wrapper)
{
	return jb_mirror_has_code(wrapper->view->mirror);
}

bool jb_are_equal(const jb_wrapper *left, const jb_wrapper *right)
{
	jb_vm *vm = left->view->vm;
	const jb_value other = jb_wrapper_value(right);
	jb_value equal;

	if (vm != right->view->vm) {
		return false;
	}
	if (!can_ask(left)) {
		return jb_is_same(vm, left->handle, right->handle);
	}
	return jb_known_call(vm, JB_METHOD_EQUALS, left->handle, &other, JB_WANT_VALUE, &equal) && equal.primitive.z;
}

static jb_handle *marks_of(jb_vm *vm)
{
	if (losses[vm->kind] != vm->connection.losses) {
		losses[vm->kind] = vm->connection.losses;
		jb_handle_release(vm, marks[vm->kind]);
		marks[vm->kind] = NULL;
	}
	jb_handle *created = marks[vm->kind] ? NULL : jb_known_handle(vm, JB_METHOD_NEW_MARKS, NULL, NULL);

	/* Another thread's callback may have come first. */
	if (marks[vm->kind]) {
		jb_handle_release(vm, created);
	} else {
		marks[vm->kind] = created;
	}
	return EG(exception) ? NULL : marks[vm->kind];
}

bool jb_mark_of(const jb_wrapper *wrapper, jb_mark *mark)
{
	jb_vm *vm = wrapper->view->vm;
	jb_value answer;

	if (!can_ask(wrapper)) {
		*mark = (jb_mark){.hash = (zend_long) jb_identity_of(vm, wrapper->handle)};
		return !EG(exception);
	}
	if (!jb_known_call(vm, JB_METHOD_HASH_CODE, wrapper->handle, NULL, JB_WANT_VALUE, &answer)) {
		return false;
	}
	*mark = (jb_mark){.hash = answer.primitive.i};
	const jb_value arguments[] = {jb_wrapper_value(wrapper), JB_INT_VALUE(mark->hash)};
	jb_handle *table = marks_of(vm);
	if (!table || !jb_known_call(vm, JB_METHOD_VARIANT_OF, table, arguments, JB_WANT_VALUE, &answer)) {
		return false;
	}
	mark->variant = answer.primitive.i;
	return true;
}

void jb_equality_end_request(void)
{
	memset(marks, 0, sizeof(marks));
}

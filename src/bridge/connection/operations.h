/* How the bridge asks a runtime for an operation, lets go of what comes out, and turns a failure into PHP's. */

#ifndef JB_BRIDGE_CONNECTION_OPERATIONS_H
#define JB_BRIDGE_CONNECTION_OPERATIONS_H

#include "bridge/connection/vm.h"

/* Leaves a failure in the connection, for jb_raise() or jb_discard_failure(). */
#define JB_TRY(vm, operation, ...) \
	(jb_vm_has_thread(vm) && (vm)->connection.operations->operation(&(vm)->connection, __VA_ARGS__))

/* Raises a failure. */
#define JB_ASK(vm, operation, ...) jb_raise_unless(vm, JB_TRY(vm, operation, __VA_ARGS__))

/* The same two for the operation that a target has of its own. */
#define JB_TRY_CALL(vm, target, ...) (jb_vm_has_thread(vm) && (target)->call(&(vm)->connection, target, __VA_ARGS__))
#define JB_CALL(vm, target, ...) jb_raise_unless(vm, JB_TRY_CALL(vm, target, __VA_ARGS__))

/* What throws an exception's record in PHP. It borrows the record. Set when the module starts. */
extern void (*jb_throw_record)(jb_vm *vm, const jb_thrown *thrown);

/* Resumes an interruption, which may bail out; or else throws the connection's failure. Always returns false. */
ZEND_COLD bool jb_raise(jb_vm *vm);

/* If the result were jb_raise()'s, the compiler could take all that follows a success for cold code too. */
static zend_always_inline bool jb_raise_unless(jb_vm *vm, bool succeeded)
{
	if (UNEXPECTED(!succeeded)) {
		jb_raise(vm);
	}
	return succeeded;
}

/* An interruption still takes effect. */
void jb_discard_failure(jb_vm *vm);

/* Takes NULL too. */
void jb_thrown_free(jb_vm *vm, jb_thrown *thrown);

static zend_always_inline jb_handle *jb_handle_retain(jb_handle *handle)
{
	handle->count++;
	return handle;
}

/* Takes NULL too. In the child of a fork the JVM is gone, and its handles are only forgotten. */
static zend_always_inline void jb_handle_release(jb_vm *vm, jb_handle *handle)
{
	if (handle && --handle->count == 0 && (EXPECTED(vm->connection.thread != NULL) || jb_vm_try_attach(vm))) {
		vm->connection.operations->release(&vm->connection, handle);
	}
}

/* For values that own their strings and handles. */
static zend_always_inline void jb_values_release(jb_vm *vm, const jb_value *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if (values[i].kind == JB_VALUE_OBJECT) {
			jb_handle_release(vm, values[i].object);
		} else if (values[i].kind >= JB_VALUE_TEXT) {
			zend_string_release(values[i].text);
		}
	}
}

/* A call that a runtime makes by itself if this process dies. One that dies with the process needs none. */
typedef struct {
	uint32_t number; /* or 0 */
	uint32_t losses; /* the connection's, when it was made */
} jb_bequest;

bool jb_bequeath(jb_vm *vm, jb_target *method, jb_handle *receiver, const jb_value *arguments, jb_bequest *bequest);

/* Returns whether the call is still this process's to make, and throws nothing. */
bool jb_revoke(jb_vm *vm, jb_bequest bequest);

/* Check for an exception after these two. */
bool jb_is_same(jb_vm *vm, jb_handle *left, jb_handle *right);
uint64_t jb_identity_of(jb_vm *vm, jb_handle *object);

#endif

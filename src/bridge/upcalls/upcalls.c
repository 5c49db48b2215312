#include "bridge/upcalls/upcalls.h"

#include "bridge/threads/alarm.h"
#include "bridge/convert/exceptions.h"
#include "bridge/threads/php_lock.h"

typedef struct {
	JNIEnv *env;
	jb_callback_handle handle;
	uint32_t index;
	jobject receiver;
	const jvalue *arguments;
	jvalue result;
	bool found;
} upcall;

static void run_upcall(void *context)
{
	upcall *call = context;
	const jb_callbacks *callbacks = jb_callbacks_find(call->handle);

	call->found = callbacks && call->index < callbacks->count && callbacks->items[call->index].handler;
	if (UNEXPECTED(!call->found)) {
		return;
	}
	/* A copy, since the callback may unregister itself. */
	jb_callback callback = callbacks->items[call->index];
	jb_vm *vm = callbacks->vm;

	vm->env = call->env;
	Z_TRY_ADDREF(callback.target);
	callback.handler(&callback, call->receiver, call->arguments, &call->result);
	i_zval_ptr_dtor(&callback.target);
	if (UNEXPECTED(EG(exception))) {
		jthrowable throwable = jb_exception_take_for_java(vm);
		call->result.j = 0;
		if (throwable) {
			(*call->env)->Throw(call->env, throwable);
		}
	}
}

static void throw_new(JNIEnv *env, const char *class_name, const char *message)
{
	(*env)->ExceptionClear(env);
	jclass type = (*env)->FindClass(env, class_name);
	if (type) {
		(*env)->ThrowNew(env, type, message);
	}
}

static jvalue call_up(JNIEnv *env, jb_callback_handle handle, uint32_t index, jobject receiver, const jvalue *arguments)
{
	upcall call = {env, handle, index, receiver, arguments, {.j = 0}, false};
	jb_run_outcome outcome = jb_php_run(run_upcall, &call, handle);

	if (EXPECTED(outcome == JB_RUN_DONE && call.found)) {
		return call.result;
	}
	if (outcome == JB_RUN_INTERRUPTED) {
		throw_new(
			env, "java/lang/Error", "The PHP script was interrupted by exit(), a fatal error, a timeout or a JniError");
	} else if (outcome == JB_RUN_WRONG_THREAD) {
		throw_new(env, "java/lang/IllegalStateException",
			"A thread-safe (ZTS) PHP runs a callback only on the thread of the request that made it");
	} else {
		throw_new(env, "java/lang/IllegalStateException", "The PHP request that made this callback has ended");
	}
	return (jvalue){.j = 0};
}

typedef struct {
	const char *bytes;
	size_t length;
	bool written;
} output;

static void run_output(void *context)
{
	output *text = context;

	text->written = true;
	php_output_write(text->bytes, text->length);
}

static bool write_output(const char *bytes, size_t length)
{
	output text = {bytes, length, false};

	if (jb_thread_has_strand()) {
		jb_php_run(run_output, &text, 0);
	}
	return text.written;
}

const jb_runtime_client jb_upcall_client = {
	.upcall = call_up,
	.output = write_output,
	.fatal = jb_php_fatal,
	.is_php_thread = jb_is_php_thread,
	.note_heap_growth = jb_alarm_ring,
};

#include "bridge/upcalls/upcalls.h"

#include "bridge/callbacks/streams.h"
#include "bridge/callbacks/throwables.h"
#include "bridge/threads/alarm.h"
#include "bridge/threads/php_lock.h"
#include "bridge/upcalls/closures.h"
#include "bridge/upcalls/traversals.h"

static const jb_refusal refusals[] = {
	[JB_RUN_INTERRUPTED] = {"java/lang/Error",
		"The PHP script was interrupted by exit(), a fatal error, a timeout or a JniError"},
	[JB_RUN_NO_REQUEST] = {"java/lang/IllegalStateException", "The PHP request that made this callback has ended"},
	[JB_RUN_WRONG_THREAD] = {"java/lang/IllegalStateException",
		"A thread-safe (ZTS) PHP runs a callback only on the thread of the request that made it"},
};

typedef struct {
	jb_upcall *call;
	bool found;
} upcall_task;

static void refuse_omitted(const jb_mirror_member *method)
{
	if (method->type.type != JB_TYPE_VOID) {
		zend_string *name = jb_member_display_name(method);
		jb_throw(JB_ERROR_LINK, "%s was called, but PHP gave it no implementation", ZSTR_VAL(name));
		zend_string_release(name);
	}
}

/* Takes over `failure`, which may be NULL. An exception of PHP's takes its place. */
static ZEND_COLD void throw_into_java(jb_vm *vm, jb_upcall *call, jb_handle *failure)
{
	if (EG(exception)) {
		jb_handle_release(vm, failure);
		failure = jb_exception_take_for_java(vm);
	}
	if (failure) {
		const jb_value throwable = jb_object_value(failure);
		JB_ASK(vm, answer, call, JB_TYPE_VOID, &throwable);
		jb_handle_release(vm, failure);
	}
}

static void run_upcall(void *context)
{
	upcall_task *task = context;
	jb_upcall *call = task->call;
	const jb_callbacks *callbacks = jb_callbacks_find(call->callbacks);
	jb_handle *failure = NULL;

	task->found = callbacks && call->index < callbacks->count && callbacks->items[call->index].kind != JB_CALLBACK_NONE;
	if (UNEXPECTED(!task->found)) {
		return;
	}
	/* A copy, since the callback may unregister itself. */
	jb_callback callback = callbacks->items[call->index];
	jb_vm *vm = callbacks->vm;

	vm->connection.thread = call->thread;
	Z_TRY_ADDREF(callback.target);
	if (EXPECTED(callback.kind <= JB_CALLBACK_WITH_RECEIVER)) {
		jb_closure_serve(&callback, call);
	} else if (callback.kind == JB_CALLBACK_OMITTED) {
		refuse_omitted(callback.method);
	} else if (callback.kind == JB_CALLBACK_ITERABLE || callback.kind == JB_CALLBACK_ITERATOR) {
		failure = jb_traversal_serve(&callback, call);
	} else {
		failure = jb_stream_serve(&callback, call);
	}
	i_zval_ptr_dtor(&callback.target);
	if (UNEXPECTED(EG(exception) || failure)) {
		throw_into_java(vm, call, failure);
	}
	/* The callback may have forked, and the operation that led to it must still end. */
	vm->connection.thread = call->thread;
}

static const jb_load_moment *find_origin(void *context)
{
	const jb_callbacks *callbacks = jb_callbacks_find(((upcall_task *) context)->call->callbacks);

	return callbacks ? &callbacks->made : NULL;
}

static const jb_refusal *call_up(jb_upcall *call)
{
	upcall_task task = {call, false};
	jb_run_outcome outcome = jb_php_run(run_upcall, &task, find_origin);

	if (EXPECTED(outcome == JB_RUN_DONE)) {
		return task.found ? NULL : &refusals[JB_RUN_NO_REQUEST];
	}
	return &refusals[outcome];
}

typedef struct {
	const char *bytes;
	size_t length;
	bool written;
} output;

static void run_output(void *context)
{
	output *text = context;
	jb_connection *printer = NULL;

	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		printer = jb_vm_if_attached(kind) && jb_vm_at(kind)->can.prints ? jb_connections[kind] : printer;
	}
	jb_attachment *thread = printer ? printer->thread : NULL;
	text->written = true;
	php_output_write(text->bytes, text->length);
	/* An output handler may have forked, as a callback may. */
	if (printer) {
		printer->thread = thread;
	}
}

static bool run_in_request(void (*work)(void *context), void *context)
{
	return jb_thread_has_strand() && jb_php_run(work, context, NULL) == JB_RUN_DONE;
}

static bool write_output(const char *bytes, size_t length)
{
	output text = {bytes, length, false};

	run_in_request(run_output, &text);
	return text.written;
}

static bool is_interrupted(void)
{
	return jb_client.is_php_thread() && jb_interrupted;
}

void jb_upcalls_startup(void)
{
	jb_client.upcall = call_up;
	jb_client.output = write_output;
	jb_client.run = run_in_request;
	jb_client.is_interrupted = is_interrupted;
}

/*
 * A callback's target is a PHP reference to the stream. All of a stream's proxies share one, so that the stream's own
 * count tells whether the script holds it too.
 */

#include "bridge/callbacks/streams.h"

#include "bridge/callbacks/proxies.h"
#include "bridge/callbacks/throwables.h"
#include "bridge/connection/triggers.h"

#include "zend_exceptions.h"

/* The most that one step moves, however large Java's array is. */
#define STEP ((jint) 64 * 1024)

php_stream *jb_stream_in(const zval *resource)
{
	ZVAL_DEREF(resource);

	int type = Z_TYPE_P(resource) == IS_RESOURCE ? Z_RES_TYPE_P(resource) : -1;

	return type == php_file_le_stream() || type == php_file_le_pstream() ? Z_RES_VAL_P(resource) : NULL;
}

/* One upcall. */
typedef struct {
	jb_vm *vm;
	const jb_upcall *upcall;
	const zval *target;
	jb_value arguments[3];
	jlong result;
	jb_handle *failure;
} stream_call;

/* Has the call throw an IOException. An exception from a stream wrapper or filter becomes its cause. */
static void fail(stream_call *call, const char *message)
{
	jb_handle *cause = EG(exception) ? jb_exception_take_for_java(call->vm) : NULL;

	if (!EG(exception)) {
		jb_handle_release(call->vm, call->failure);
		call->failure = jb_throwable_new(call->vm, JB_METHOD_NEW_IO_EXCEPTION, message, strlen(message), cause);
	}
	jb_handle_release(call->vm, cause);
}

static php_stream *open_stream(stream_call *call)
{
	php_stream *stream = jb_stream_in(call->target);

	if (!stream) {
		fail(call, "The PHP stream is closed");
	}
	return stream;
}

/* Like fail(), with the system's reason if begin() was followed by one. */
static void fail_with_reason(stream_call *call, const char *action)
{
	const char *reason = errno && !EG(exception) ? strerror(errno) : NULL;
	zend_string *message =
		zend_strpprintf(0, "%s the PHP stream failed%s%s", action, reason ? ": " : "", reason ? reason : "");

	fail(call, ZSTR_VAL(message));
	zend_string_release(message);
}

/* What begin() changed. */
typedef struct {
	php_stream *stream;
	int reporting;
	uint32_t no_fclose;
} operation;

/*
 * A failure reaches the script as an IOException, so PHP's own notice about it is held back. A wrapper or filter in PHP
 * may wait, and so let in other code, whose fclose() would free the stream in mid-operation.
 */
static operation begin(php_stream *stream)
{
	operation begun = {stream, EG(error_reporting), stream->flags & PHP_STREAM_FLAG_NO_FCLOSE};

	errno = 0;
	EG(error_reporting) &= ~E_NOTICE;
	stream->flags |= PHP_STREAM_FLAG_NO_FCLOSE;
	return begun;
}

static void end(stream_call *call, operation begun)
{
	EG(error_reporting) = begun.reporting;
	/* A wrapper may have forked. Unless it threw, the call returns as usual, since failing would load classes. */
	if (!EG(exception)) {
		call->vm->connection.thread = call->upcall->thread;
	}
	if (!begun.no_fclose && jb_stream_in(call->target)) {
		begun.stream->flags &= ~PHP_STREAM_FLAG_NO_FCLOSE;
	}
}

/* Returns the number of bytes, 0 at the end, or -1 after failing. */
static ssize_t read_some(stream_call *call, char *bytes, size_t length)
{
	php_stream *stream = open_stream(call);

	if (!stream) {
		return -1;
	}
	operation begun = begin(stream);
	ssize_t count = php_stream_read(stream, bytes, length);
	bool has_stalled = count == 0 && !EG(exception) && !php_stream_eof(stream);
	end(call, begun);
	if (count < 0 || EG(exception)) {
		fail_with_reason(call, "Reading from");
		return -1;
	}
	if (has_stalled) {
		fail(call, "The PHP stream has no data and has not ended: it timed out, or is non-blocking");
		return -1;
	}
	return count;
}

static bool write_all(stream_call *call, const char *bytes, size_t length)
{
	php_stream *stream = open_stream(call);

	if (!stream) {
		return false;
	}
	operation begun = begin(stream);
	ssize_t count = php_stream_write(stream, bytes, length);
	end(call, begun);
	if (count != (ssize_t) length || EG(exception)) {
		fail_with_reason(call, "Writing to");
		return false;
	}
	return true;
}

/* Checks the (byte[], int, int) of read() and write(), as their contracts ask. */
static bool check_range(stream_call *call)
{
	jb_handle *array = call->arguments[0].object;
	jint offset = call->arguments[1].primitive.i;
	jint count = call->arguments[2].primitive.i;
	jsize length = 0;

	if (array && !JB_ASK(call->vm, length, array, &length)) {
		return false;
	}
	if (array && offset >= 0 && count >= 0 && count <= length - offset) {
		return true;
	}
	jb_known_method failure = array ? JB_METHOD_NEW_OUT_OF_BOUNDS : JB_METHOD_NEW_NULL_POINTER;
	call->failure = jb_throwable_new(call->vm, failure, ZEND_STRL("The array does not hold that range"), NULL);
	return false;
}

static void read_byte(stream_call *call)
{
	char byte;

	call->result = read_some(call, &byte, 1) == 1 ? (uint8_t) byte : -1;
}

static void read_range(stream_call *call)
{
	jint length = MIN(call->arguments[2].primitive.i, STEP);

	if (!check_range(call) || length == 0) {
		return;
	}
	char *bytes = emalloc((size_t) length);
	ssize_t count = read_some(call, bytes, length);
	if (count > 0) {
		JB_ASK(call->vm, write_region, JB_TYPE_BYTE, call->arguments[0].object, call->arguments[1].primitive.i,
			(jsize) count, bytes);
	}
	call->result = count > 0 ? count : -1;
	efree(bytes);
}

/* GZIPInputStream, for one, stops early unless this tells of data that is there. */
static void count_available(stream_call *call)
{
	php_stream *stream = open_stream(call);
	php_stream_statbuf status;

	if (!stream) {
		return;
	}
	zend_off_t available = stream->writepos - stream->readpos;
	bool knows_size = !stream->readfilters.head && !php_stream_is(stream, PHP_STREAM_IS_USERSPACE)
		&& php_stream_stat(stream, &status) == 0 && S_ISREG(status.sb.st_mode);
	if (knows_size) {
		available = MAX(available, status.sb.st_size - php_stream_tell(stream));
	}
	call->result = MIN(available, INT32_MAX);
}

static void write_byte(stream_call *call)
{
	char byte = (char) call->arguments[0].primitive.i;

	write_all(call, &byte, 1);
}

static void write_range(stream_call *call)
{
	jint offset = call->arguments[1].primitive.i;
	jint left = call->arguments[2].primitive.i;

	if (!check_range(call)) {
		return;
	}
	char *bytes = emalloc((size_t) MIN(left, STEP));
	for (bool writing = true; writing && left > 0;) {
		jint length = MIN(left, STEP);
		writing = JB_ASK(call->vm, read_region, JB_TYPE_BYTE, call->arguments[0].object, offset, length, bytes)
			&& write_all(call, bytes, length);
		offset += length;
		left -= length;
	}
	efree(bytes);
}

/* PHP reports a wrapper that has no stream_flush() as failing. */
static bool can_flush(php_stream *stream)
{
	const zval *wrapper = &stream->wrapperdata;

	return !php_stream_is(stream, PHP_STREAM_IS_USERSPACE) || Z_TYPE_P(wrapper) != IS_OBJECT
		|| Z_OBJCE_P(wrapper)->__call
		|| zend_hash_str_exists(&Z_OBJCE_P(wrapper)->function_table, ZEND_STRL("stream_flush"));
}

/* It may come after the stream was closed, which flushed it. */
static void flush_stream(stream_call *call)
{
	php_stream *stream = jb_stream_in(call->target);

	if (!stream) {
		return;
	}
	bool must_succeed = stream->flags & PHP_STREAM_FLAG_WAS_WRITTEN && can_flush(stream);
	operation begun = begin(stream);
	bool flushed = php_stream_flush(stream) == 0;
	end(call, begun);
	if ((must_succeed && !flushed) || EG(exception)) {
		fail_with_reason(call, "Flushing");
	}
}

/* Java lets go of the stream. It closes now unless the script holds it, and else when the script lets go too. */
static void close_input(stream_call *call)
{
	jb_callbacks *callbacks = jb_callbacks_find(call->upcall->callbacks);
	php_stream *stream = jb_stream_in(call->target);

	if (!callbacks) {
		return;
	}
	jb_callbacks_drop_key(callbacks);
	for (uint32_t i = 0; i < callbacks->count; i++) {
		zval_ptr_dtor(&callbacks->items[i].target);
		ZVAL_NULL(&callbacks->items[i].target);
	}
	if (!stream || GC_REFCOUNT(stream->res) > 1 || stream->is_persistent || stream->flags & PHP_STREAM_FLAG_NO_FCLOSE) {
		return;
	}
	zend_list_close(stream->res);
	if (EG(exception)) {
		fail(call, "Closing the PHP stream failed");
	}
}

static void close_output(stream_call *call)
{
	flush_stream(call);
	close_input(call);
}

#define METHOD_COUNT 4

typedef struct {
	const char *class_name;
	jb_callback_kind kind;
	const char *modes; /* the stream's own must have one of these letters */
	struct {
		jb_method_name name;
		void (*serve)(stream_call *call);
	} methods[METHOD_COUNT];
} direction;

static const direction directions[] = {
	{"java/io/InputStream", JB_CALLBACK_INPUT, "r+",
		{{{"read", "()I"}, read_byte}, {{"read", "([BII)I"}, read_range}, {{"available", "()I"}, count_available},
			{{"close", "()V"}, close_input}}},
	{"java/io/OutputStream", JB_CALLBACK_OUTPUT, "waxc+",
		{{{"write", "(I)V"}, write_byte}, {{"write", "([BII)V"}, write_range}, {{"flush", "()V"}, flush_stream},
			{{"close", "()V"}, close_output}}},
};

static const direction *direction_of(const jb_static_type *type)
{
	for (size_t i = 0; i < JB_COUNT(directions); i++) {
		if (jb_descriptor_names(type->descriptor, directions[i].class_name)) {
			return &directions[i];
		}
	}
	return NULL;
}

bool jb_stream_fits(jb_static_type *type, const zval *resource)
{
	const direction *wanted = direction_of(type);
	const php_stream *stream = jb_stream_in(resource);

	return wanted && stream && strpbrk(stream->mode, wanted->modes);
}

static jb_proxy_class *proxy_class_for(jb_mirror *superclass, const direction *wanted)
{
	jb_mirror_member *methods[METHOD_COUNT];
	uint32_t count = 0;

	for (; count < METHOD_COUNT; count++) {
		const jb_method_name *name = &wanted->methods[count].name;
		methods[count] = jb_members_find(superclass, name->name, name->descriptor);
		if (!methods[count]) {
			return NULL;
		}
	}
	return jb_proxy_class_get(&(jb_lineage){&superclass, 1}, &(jb_member_list){methods, count});
}

jb_handle *jb_stream_to_java(jb_static_type *type, zval *resource)
{
	const direction *wanted = direction_of(type);
	jb_mirror *superclass = jb_static_type_mirror(type);
	jb_proxy_class *proxy_class = superclass ? proxy_class_for(superclass, wanted) : NULL;
	jb_callbacks *callbacks = proxy_class ? jb_proxy_callbacks(proxy_class) : NULL;

	if (!callbacks) {
		jb_raise(type->vm);
		return NULL;
	}
	zend_ulong key = JB_KEY_OF_STREAM | (zend_ulong) Z_RES_HANDLE_P(resource);
	const jb_callbacks *earlier = jb_callbacks_with_key(type->vm, key);
	zval shared;
	if (earlier) {
		ZVAL_COPY(&shared, &earlier->items[0].target);
	} else {
		Z_ADDREF_P(resource);
		ZVAL_NEW_REF(&shared, resource);
		jb_triggers_note_descriptor();
	}
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].kind = wanted->kind;
		ZVAL_COPY(&callbacks->items[i].target, &shared);
	}
	zval_ptr_dtor(&shared);
	return jb_proxy_new(proxy_class, callbacks, NULL, NULL, key);
}

jb_handle *jb_stream_serve(const jb_callback *callback, jb_upcall *upcall)
{
	jb_mirror_member *method = callback->method;
	jb_target *target = jb_member_target(method, JB_USE_VALUES);
	stream_call call = {.vm = method->type.vm, .upcall = upcall, .target = &callback->target};

	if (!target || !JB_ASK(call.vm, read_arguments, upcall, target, NULL, call.arguments)) {
		return NULL;
	}
	directions[callback->kind == JB_CALLBACK_OUTPUT].methods[upcall->index].serve(&call);
	jb_values_release(call.vm, call.arguments, method->parameter_count);
	JB_ASK(call.vm, answer, upcall, JB_TYPE_INT, &JB_INT_VALUE(call.result));
	return call.failure;
}

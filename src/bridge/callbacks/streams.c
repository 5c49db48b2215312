/*
 * A callback's target is a PHP reference to the stream. All of a stream's proxies share one, so that the stream's own
 * count tells whether the script holds it too.
 */

#include "bridge/callbacks/streams.h"

#include "bridge/convert/exceptions.h"
#include "bridge/memory/pressure.h"
#include "bridge/callbacks/proxies.h"

#include "zend_exceptions.h"

/* The most that one step moves, however large Java's array is. */
#define STEP ((jint) 64 * 1024)

/* Returns NULL, throwing nothing, if the resource is closed or is no stream. */
static php_stream *stream_in(const zval *resource)
{
	ZVAL_DEREF(resource);

	int type = Z_TYPE_P(resource) == IS_RESOURCE ? Z_RES_TYPE_P(resource) : -1;

	return type == php_file_le_stream() || type == php_file_le_pstream() ? Z_RES_VAL_P(resource) : NULL;
}

/* Throws an IOException into Java. An exception from a stream wrapper or filter becomes its cause. */
static void fail(const jb_callback *callback, const char *message)
{
	jb_vm *vm = callback->method->type.vm;
	jthrowable cause = EG(exception) ? jb_exception_take_for_java(vm) : NULL;

	if (!EG(exception)) {
		jthrowable failure = jb_throwable_new(vm, JB_METHOD_NEW_IO_EXCEPTION, message, strlen(message), cause);
		if (failure) {
			(*vm->env)->Throw(vm->env, failure);
		}
	}
}

static php_stream *open_stream(const jb_callback *callback)
{
	php_stream *stream = stream_in(&callback->target);

	if (!stream) {
		fail(callback, "The PHP stream is closed");
	}
	return stream;
}

/* Like fail(), with the system's reason if begin() was followed by one. */
static void fail_with_reason(const jb_callback *callback, const char *action)
{
	const char *reason = errno && !EG(exception) ? strerror(errno) : NULL;
	zend_string *message =
		zend_strpprintf(0, "%s the PHP stream failed%s%s", action, reason ? ": " : "", reason ? reason : "");

	fail(callback, ZSTR_VAL(message));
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

static void end(const jb_callback *callback, operation begun)
{
	EG(error_reporting) = begun.reporting;
	if (!begun.no_fclose && stream_in(&callback->target)) {
		begun.stream->flags &= ~PHP_STREAM_FLAG_NO_FCLOSE;
	}
}

/* Returns the number of bytes, 0 at the end, or -1 after failing. */
static ssize_t read_some(const jb_callback *callback, char *bytes, size_t length)
{
	php_stream *stream = open_stream(callback);

	if (!stream) {
		return -1;
	}
	operation begun = begin(stream);
	ssize_t count = php_stream_read(stream, bytes, length);
	bool has_stalled = count == 0 && !EG(exception) && !php_stream_eof(stream);
	end(callback, begun);
	if (count < 0 || EG(exception)) {
		fail_with_reason(callback, "Reading from");
		return -1;
	}
	if (has_stalled) {
		fail(callback, "The PHP stream has no data and has not ended: it timed out, or is non-blocking");
		return -1;
	}
	return count;
}

static bool write_all(const jb_callback *callback, const char *bytes, size_t length)
{
	php_stream *stream = open_stream(callback);

	if (!stream) {
		return false;
	}
	operation begun = begin(stream);
	ssize_t count = php_stream_write(stream, bytes, length);
	end(callback, begun);
	if (count != (ssize_t) length || EG(exception)) {
		fail_with_reason(callback, "Writing to");
		return false;
	}
	return true;
}

/* Checks the (byte[], int, int) of read() and write(), as their contracts ask. */
static bool check_range(JNIEnv *env, const jvalue *arguments)
{
	const char *failure = "java/lang/NullPointerException";

	if (arguments[0].l) {
		jint offset = arguments[1].i;
		jint length = arguments[2].i;
		if (offset >= 0 && length >= 0 && length <= (*env)->GetArrayLength(env, arguments[0].l) - offset) {
			return true;
		}
		failure = "java/lang/IndexOutOfBoundsException";
	}
	jclass type = (*env)->FindClass(env, failure);
	if (type) {
		(*env)->ThrowNew(env, type, "The array does not hold that range");
	}
	return false;
}

static void read_byte(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	char byte;

	result->j = read_some(callback, &byte, 1) == 1 ? (uint8_t) byte : -1;
}

static void read_range(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	JNIEnv *env = callback->method->type.vm->env;
	jint length = MIN(arguments[2].i, STEP);

	if (!check_range(env, arguments) || length == 0) {
		return;
	}
	char *bytes = emalloc((size_t) length);
	ssize_t count = read_some(callback, bytes, length);
	if (count > 0) {
		(*env)->SetByteArrayRegion(env, arguments[0].l, arguments[1].i, (jsize) count, (const jbyte *) bytes);
	}
	result->j = count > 0 ? count : -1;
	efree(bytes);
}

/* GZIPInputStream, for one, stops early unless this tells of data that is there. */
static void count_available(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	php_stream *stream = open_stream(callback);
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
	result->j = MIN(available, INT32_MAX);
}

static void write_byte(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	char byte = (char) arguments[0].i;

	write_all(callback, &byte, 1);
}

static void write_range(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	JNIEnv *env = callback->method->type.vm->env;
	jint offset = arguments[1].i;
	jint left = arguments[2].i;

	if (!check_range(env, arguments)) {
		return;
	}
	char *bytes = emalloc((size_t) MIN(left, STEP));
	for (bool writing = true; writing && left > 0;) {
		jint length = MIN(left, STEP);
		(*env)->GetByteArrayRegion(env, arguments[0].l, offset, length, (jbyte *) bytes);
		writing = write_all(callback, bytes, length);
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
static void flush_stream(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	php_stream *stream = stream_in(&callback->target);

	if (!stream) {
		return;
	}
	bool must_succeed = stream->flags & PHP_STREAM_FLAG_WAS_WRITTEN && can_flush(stream);
	operation begun = begin(stream);
	bool flushed = php_stream_flush(stream) == 0;
	end(callback, begun);
	if ((must_succeed && !flushed) || EG(exception)) {
		fail_with_reason(callback, "Flushing");
	}
}

/* Java lets go of the stream. It closes now unless the script holds it, and else when the script lets go too. */
static void close_input(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	JNIEnv *env = callback->method->type.vm->env;
	jb_callbacks *callbacks = jb_callbacks_find(callback->handle);
	php_stream *stream = stream_in(&callback->target);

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
	/* A wrapper's stream_close() may call Java, so the failure of a flush is put aside. */
	jthrowable earlier = (*env)->ExceptionOccurred(env);
	(*env)->ExceptionClear(env);
	zend_list_close(stream->res);
	if (EG(exception)) {
		fail(callback, "Closing the PHP stream failed");
	} else if (earlier) {
		(*env)->Throw(env, earlier);
	}
}

static void close_output(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result)
{
	flush_stream(callback, receiver, arguments, result);
	close_input(callback, receiver, arguments, result);
}

#define MOST_METHODS 4

typedef struct {
	const char *descriptor;
	const char *modes; /* the stream's own must have one of these letters */
	struct {
		jb_method_name name;
		jb_callback_handler handler;
	} methods[MOST_METHODS];
} direction;

static const direction directions[] = {
	{"Ljava/io/InputStream;", "r+",
		{{{"read", "()I"}, read_byte}, {{"read", "([BII)I"}, read_range}, {{"available", "()I"}, count_available},
			{{"close", "()V"}, close_input}}},
	{"Ljava/io/OutputStream;", "waxc+",
		{{{"write", "(I)V"}, write_byte}, {{"write", "([BII)V"}, write_range}, {{"flush", "()V"}, flush_stream},
			{{"close", "()V"}, close_output}}},
};

static const direction *direction_of(const jb_static_type *type)
{
	for (size_t i = 0; i < JB_COUNT(directions); i++) {
		if (type->type == JB_TYPE_OBJECT
			&& strncmp(type->descriptor, directions[i].descriptor, strlen(directions[i].descriptor)) == 0) {
			return &directions[i];
		}
	}
	return NULL;
}

bool jb_stream_fits(jb_static_type *type, const zval *resource)
{
	const direction *wanted = direction_of(type);
	const php_stream *stream = stream_in(resource);

	return wanted && stream && !type->vm->hosted && strpbrk(stream->mode, wanted->modes);
}

static jb_proxy_class *proxy_class_for(jb_mirror *superclass, const direction *wanted)
{
	jb_mirror_member *methods[MOST_METHODS];
	uint32_t count = 0;

	for (; count < MOST_METHODS && wanted->methods[count].handler; count++) {
		const jb_method_name *name = &wanted->methods[count].name;
		methods[count] = jb_members_find(superclass, name->name, name->descriptor);
		if (!methods[count]) {
			return NULL;
		}
	}
	return jb_proxy_class_get(&(jb_lineage){&superclass, 1}, &(jb_member_list){methods, count});
}

jobject jb_stream_to_java(jb_static_type *type, zval *resource)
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
		jb_pressure_note_descriptor();
	}
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].handle = callbacks->handle;
		callbacks->items[i].handler = wanted->methods[i].handler;
		ZVAL_COPY(&callbacks->items[i].target, &shared);
	}
	zval_ptr_dtor(&shared);
	return jb_proxy_new(proxy_class, callbacks, NULL, NULL, key);
}

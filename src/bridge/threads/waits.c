/* PHP's own handlers use the engine before and after they block, so the blocking is done here, with it let go. */

#include "bridge/threads/waits.h"

#include "bridge/engine/hooks.h"
#include "bridge/threads/alarm.h"
#include "bridge/threads/php_lock.h"
#include "bridge/threads/strands.h"
#include "support/thread.h"

#include "php_network.h"
#include "zend_exceptions.h"

#define MICROSECOND INT64_C(1000)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)

/* How often a wait looks whether a callback has ended the script. */
#define SLICE (50 * MILLISECOND)

/* How long a strand waits for a class that another is loading. */
#define CLASS_PATIENCE (10 * SECOND)

/* A century. Longer waits are cut to it, so that sums of times cannot overflow. */
#define FOREVER (INT64_C(36525) * 24 * 60 * 60 * SECOND)

typedef struct {
	php_pollfd *descriptors; /* on the C heap, which outlasts the request */
	unsigned count;
	php_socket_t highest;
	int64_t left; /* in nanoseconds */
} waiting;

static int64_t to_nanoseconds(zend_long count, int64_t unit)
{
	return count < FOREVER / unit ? count * unit : FOREVER;
}

/* poll() reports a hang-up that was not asked about, which select() would not. Such a descriptor is left out after. */
static bool is_any_ready(waiting *wait)
{
	bool is_ready = false;

	for (php_pollfd *each = wait->descriptors; each < wait->descriptors + wait->count; each++) {
		int endings = each->events == POLLIN ? POLLERR | POLLHUP : each->events == POLLOUT ? POLLERR : 0;
		is_ready |= (each->revents & (each->events | endings | POLLNVAL)) != 0;
		each->fd = each->revents ? SOCK_ERR : each->fd;
	}
	return is_ready;
}

/* Returns 1 if a descriptor is ready, -1 after a failure, and else 0. */
static int block(waiting *wait, int64_t time)
{
	if (wait->count == 0) {
		return jb_thread_sleep((uint32_t) time) ? 0 : -1;
	}
	int outcome = php_poll2(wait->descriptors, wait->count, (int) ((time + MILLISECOND - 1) / MILLISECOND));
	return outcome > 0 ? is_any_ready(wait) : outcome;
}

/* Waits for the time to pass, a descriptor or a signal. Returns false for a signal. Frees the descriptors. */
static bool wait_aside(waiting *wait)
{
	uint64_t deadline = jb_monotonic_nanoseconds() + wait->left;
	int outcome = 0;

	jb_strand_activity()->is_sleeping = true;
	if (wait->left == 0) {
		jb_php_lock_give_way();
	}
	jb_strand *strand = jb_php_unlock();
	while (outcome == 0 && wait->left > 0 && !jb_strand_must_wake(strand)) {
		outcome = block(wait, MIN(wait->left, SLICE));
		int64_t left = (int64_t) (deadline - jb_monotonic_nanoseconds());
		wait->left = MAX(left, 0);
	}
	bool is_signal = outcome < 0 && errno == EINTR;
	free(wait->descriptors);
	jb_php_lock(strand);
	strand->activity.is_sleeping = false;
	if (jb_interrupted) {
		jb_interruption_resume();
	} else if (jb_alarm_is_ringing()) {
		jb_alarm_answer();
	}
	return !is_signal;
}

/* Returns the time that a signal left over. */
static int64_t sleep_aside(int64_t time)
{
	waiting wait = {.left = time};

	wait_aside(&wait);
	return wait.left;
}

#define LEAVE_TO_PHP_UNLESS(condition) \
	if (!(condition)) { \
		jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU); \
		return; \
	}

static ZEND_NAMED_FUNCTION(on_sleep)
{
	zend_long seconds;

	LEAVE_TO_PHP_UNLESS(jb_guests_are_expected)
	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_LONG(seconds)
	ZEND_PARSE_PARAMETERS_END();

	LEAVE_TO_PHP_UNLESS(seconds >= 0)
	RETURN_LONG(sleep_aside(to_nanoseconds(seconds, SECOND)) / SECOND);
}

static ZEND_NAMED_FUNCTION(on_usleep)
{
	zend_long microseconds;

	LEAVE_TO_PHP_UNLESS(jb_guests_are_expected)
	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_LONG(microseconds)
	ZEND_PARSE_PARAMETERS_END();

	LEAVE_TO_PHP_UNLESS(microseconds >= 0)
	sleep_aside(to_nanoseconds(microseconds, MICROSECOND));
}

static ZEND_NAMED_FUNCTION(on_time_nanosleep)
{
	zend_long seconds;
	zend_long nanoseconds;

	LEAVE_TO_PHP_UNLESS(jb_guests_are_expected)
	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_LONG(seconds)
		Z_PARAM_LONG(nanoseconds)
	ZEND_PARSE_PARAMETERS_END();

	LEAVE_TO_PHP_UNLESS(seconds >= 0 && nanoseconds >= 0 && nanoseconds < SECOND)
	int64_t left = sleep_aside(to_nanoseconds(seconds, SECOND) + nanoseconds);
	if (left == 0) {
		RETURN_TRUE;
	}
	array_init(return_value);
	add_assoc_long(return_value, "seconds", left / SECOND);
	add_assoc_long(return_value, "nanoseconds", left % SECOND);
}

static ZEND_NAMED_FUNCTION(on_time_sleep_until)
{
	double timestamp;

	LEAVE_TO_PHP_UNLESS(jb_guests_are_expected)
	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_DOUBLE(timestamp)
	ZEND_PARSE_PARAMETERS_END();

	double time = timestamp * SECOND - (double) jb_wall_nanoseconds();
	LEAVE_TO_PHP_UNLESS(time > 0 && time < (double) FOREVER)
	for (int64_t left = (int64_t) time + MICROSECOND; left > 0 && !EG(exception);) {
		left = sleep_aside(left);
	}
	RETURN_TRUE;
}

/* Returns false if stream_select() would not block on this argument: it is wrong, or a stream has data buffered. */
static bool add_descriptors(waiting *wait, zval *streams, short events)
{
	zval *element;

	ZVAL_DEREF(streams);
	if (Z_TYPE_P(streams) != IS_ARRAY) {
		return Z_TYPE_P(streams) == IS_NULL;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(streams), element) {
		ZVAL_DEREF(element);
		php_stream *stream = zend_fetch_resource2_ex(element, NULL, php_file_le_stream(), php_file_le_pstream());
		php_socket_t descriptor;
		int as = PHP_STREAM_AS_FD_FOR_SELECT | PHP_STREAM_CAST_INTERNAL;
		/* The cast comes first, as it moves what TLS has decrypted into the buffer. */
		if (!stream || php_stream_cast(stream, as, (void **) &descriptor, false) != SUCCESS
			|| (events == POLLIN && stream->writepos > stream->readpos)) {
			return false;
		}
		wait->descriptors = safe_perealloc(wait->descriptors, wait->count + 1, sizeof(php_pollfd), 0, true);
		wait->highest = MAX(wait->highest, descriptor);
		wait->descriptors[wait->count++] = (php_pollfd){.fd = descriptor, .events = events};
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static ZEND_NAMED_FUNCTION(on_stream_select)
{
	zval *read, *write, *except;
	zend_long seconds, microseconds = 0;
	bool has_no_seconds, has_no_microseconds = true;

	LEAVE_TO_PHP_UNLESS(jb_guests_are_expected)
	ZEND_PARSE_PARAMETERS_START(4, 5)
		Z_PARAM_ZVAL(read)
		Z_PARAM_ZVAL(write)
		Z_PARAM_ZVAL(except)
		Z_PARAM_LONG_OR_NULL(seconds, has_no_seconds)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG_OR_NULL(microseconds, has_no_microseconds)
	ZEND_PARSE_PARAMETERS_END();

	LEAVE_TO_PHP_UNLESS(seconds >= 0 && microseconds >= 0 && !(has_no_seconds && microseconds > 0))
	waiting wait = {0};
	bool blocks = add_descriptors(&wait, read, POLLIN) && add_descriptors(&wait, write, POLLOUT)
		&& add_descriptors(&wait, except, POLLPRI) && wait.count > 0;
	if (blocks) {
		wait.left = to_nanoseconds(has_no_seconds ? ZEND_LONG_MAX : seconds, SECOND)
			+ to_nanoseconds(microseconds, MICROSECOND);
	}
	if (!wait_aside(&wait) && !EG(exception)) {
		php_error_docref(
			NULL, E_WARNING, "Unable to select [%d]: %s (max_fd=%d)", EINTR, strerror(EINTR), (int) wait.highest);
		RETURN_FALSE;
	}
	/* PHP's own function says which streams are ready, and has no more waiting to do. */
	for (uint32_t i = 4; blocks && i <= ZEND_NUM_ARGS(); i++) {
		zval_ptr_dtor(ZEND_CALL_ARG(execute_data, i));
		ZVAL_LONG(ZEND_CALL_ARG(execute_data, i), 0);
	}
	if (!EG(exception)) {
		jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

/* For a function whose descriptors cannot be had: callbacks that are waiting already run first. */
static ZEND_NAMED_FUNCTION(on_other_wait)
{
	if (jb_guests_are_expected) {
		sleep_aside(0);
	}
	if (!EG(exception)) {
		jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

static zend_class_entry *(*next_autoload)(zend_string *name, zend_string *lowercase_name);

/* A strand that is let in during another's autoload must neither miss that class nor load it a second time. */
static zend_class_entry *on_autoload(zend_string *name, zend_string *lowercase_name)
{
	const jb_activity *own = jb_strand_activity();

	if (!jb_activities_load_class(own, lowercase_name)) {
		return next_autoload ? next_autoload(name, lowercase_name) : NULL;
	}
	/* Meanwhile this one is loading nothing, and must not keep the other out. */
	zend_hash_del(EG(in_autoload), lowercase_name);
	uint64_t deadline = jb_monotonic_nanoseconds() + CLASS_PATIENCE;
	while (!EG(exception) && jb_activities_load_class(own, lowercase_name)) {
		sleep_aside(MILLISECOND);
		if (jb_monotonic_nanoseconds() > deadline) {
			zend_throw_error(NULL, "Class \"%s\" is still being loaded on another thread", ZSTR_VAL(name));
		}
	}
	return EG(exception) ? NULL : zend_lookup_class(name);
}

void jb_waits_install(void)
{
	next_autoload = zend_autoload;
	zend_autoload = on_autoload;
	jb_hook("sleep", on_sleep);
	jb_hook("usleep", on_usleep);
	jb_hook("time_nanosleep", on_time_nanosleep);
	jb_hook("time_sleep_until", on_time_sleep_until);
	jb_hook("stream_select", on_stream_select);
	jb_hook("stream_socket_accept", on_other_wait);
	jb_hook("socket_select", on_other_wait);
	jb_hook("curl_multi_select", on_other_wait);
	jb_hook("pcntl_sigtimedwait", on_other_wait);
}

#include "pdo/link.h"

#include "bridge/copies/bulk_to_php.h"
#include "bridge/threads/php_lock.h"
#include "java/text/survey.h"

#define STATE_LENGTH (sizeof(pdo_error_type) - 1)

/* These may be called with an exception on its way or no script left, when finding them could not throw. */
static const jb_known_method closing_methods[] = {JB_METHOD_SESSION_EXPLAIN, JB_METHOD_SESSION_IN_TRANSACTION,
	JB_METHOD_SESSION_ROLL_BACK, JB_METHOD_SESSION_CLOSE, JB_METHOD_STATEMENT_CLOSE};

static bool find_closing_methods(jb_vm *vm)
{
	for (size_t i = 0; i < JB_COUNT(closing_methods); i++) {
		if (!jb_known_target(vm, closing_methods[i])) {
			return false;
		}
	}
	return true;
}

jb_pdo_link *jb_pdo_link_new(zend_string *settings, bool is_persistent)
{
	const jb_value arguments[] = {JB_BYTES_VALUE(settings), JB_BOOLEAN_VALUE(is_persistent)};
	jb_pdo_link link = {.vm = jb_vm_open(JB_VM_JVM), .count = 1};
	jb_vm *vm = link.vm;

	if (!vm || !find_closing_methods(vm)) {
		return NULL;
	}
	link.session = jb_known_handle(vm, JB_METHOD_NEW_SESSION, NULL, arguments);
	link.replies = link.session ? jb_known_handle(vm, JB_METHOD_SESSION_REPLIES, link.session, NULL) : NULL;
	jb_target *close = jb_known_target(vm, JB_METHOD_SESSION_CLOSE);
	if (!link.replies || !jb_bequeath(vm, close, link.session, NULL, &link.bequest)) {
		jb_handle_release(vm, link.replies);
		jb_handle_release(vm, link.session);
		return NULL;
	}
	return memcpy(emalloc(sizeof(link)), &link, sizeof(link));
}

bool jb_pdo_link_is_alive(jb_pdo_link *link)
{
	return link && link->session && jb_vm_try_attach(link->vm) && link->bequest.losses == link->vm->connection.losses;
}

/* The bequest stands until the call is over, in case the process is killed during it. Closing twice does no harm. */
void jb_pdo_link_close(jb_pdo_link *link)
{
	jb_vm *vm = link->vm;
	jb_handle *session = link->session;
	bool is_alive = jb_pdo_link_is_alive(link);

	if (!session) {
		return;
	}
	link->session = NULL;
	if (is_alive && !jb_known_try(vm, JB_METHOD_SESSION_CLOSE, session, NULL, JB_WANT_NOTHING, &(jb_value){0})) {
		jb_discard_failure(vm);
	} else {
		jb_revoke(vm, link->bequest);
	}
	jb_handle_release(vm, link->replies);
	jb_handle_release(vm, session);
}

static void forget_failure(jb_pdo_caller *caller)
{
	if (caller->message) {
		zend_string_release(caller->message);
	}
	caller->message = NULL;
	caller->code = 0;
}

void jb_pdo_caller_clear(jb_pdo_caller *caller)
{
	forget_failure(caller);
	if (caller->link && --caller->link->count == 0) {
		efree(caller->link);
	}
	caller->link = NULL;
}

bool jb_pdo_fail(jb_pdo_caller *caller, const char *state, const char *format, ...)
{
	va_list arguments;

	forget_failure(caller);
	va_start(arguments, format);
	caller->message = zend_vstrpprintf(0, format, arguments);
	va_end(arguments);
	memcpy(caller->state, state, STATE_LENGTH);
	memcpy(caller->pdo_state, caller->state, sizeof(caller->state));
	return false;
}

void jb_pdo_describe_failure(const jb_pdo_caller *caller, zval *info)
{
	if (caller->message && strcmp(caller->state, caller->pdo_state) == 0) {
		add_next_index_long(info, caller->code);
		add_next_index_str(info, zend_string_copy(caller->message));
	}
}

bool jb_pdo_check_sql(jb_pdo_caller *caller, const zend_string *sql)
{
	return jb_text_is_utf8(ZSTR_VAL(sql), ZSTR_LEN(sql))
		|| jb_pdo_fail(caller, "22021", "the SQL is not valid UTF-8; bind bytes as a parameter");
}

/* Has the session put a throwable into words, which leave out the password. */
static bool explain(jb_pdo_caller *caller, const jb_thrown *thrown)
{
	jb_pdo_link *link = caller->link;
	jb_value words;
	char *message;

	if (!jb_known_try(link->vm, JB_METHOD_SESSION_EXPLAIN, link->session, &thrown->throwable, JB_WANT_VALUE, &words)) {
		jb_discard_failure(link->vm);
		return jb_pdo_fail(caller, "HY000", JB_UNREADABLE_EXCEPTION);
	}
	zend_long code = ZEND_STRTOL(ZSTR_VAL(words.text) + STATE_LENGTH, &message, 10);
	jb_pdo_fail(caller, ZSTR_VAL(words.text), "%s", message + 1);
	caller->code = code;
	zend_string_release(words.text);
	return false;
}

/* Moves the runtime's failure to the caller, unless the script is being ended. */
static ZEND_COLD bool take_failure(jb_pdo_caller *caller)
{
	jb_vm *vm = caller->link->vm;
	jb_failure *failure = &vm->connection.failure;
	jb_thrown *thrown = failure->thrown;

	if (jb_interrupted || zend_atomic_bool_load_ex(&EG(timed_out)) || (!thrown && !failure->error.kind)) {
		return jb_raise(vm);
	}
	if (thrown) {
		failure->thrown = NULL;
		explain(caller, thrown);
		jb_thrown_free(vm, thrown);
	} else {
		jb_pdo_fail(caller, failure->error.kind == JB_ERROR_JNI ? "08S01" : "HY000", "%s", failure->error.message);
		jb_discard_failure(vm);
	}
	return false;
}

static bool check_link(jb_pdo_caller *caller)
{
	if (UNEXPECTED(!caller->link || !caller->link->session)) {
		return jb_pdo_fail(caller, "08003", "the connection is closed");
	}
	if (UNEXPECTED(!jb_pdo_link_is_alive(caller->link))) {
		return jb_pdo_fail(caller, "08003", "the connection's JVM has ended, or is the parent's of this forked process");
	}
	return EXPECTED(!caller->link->is_busy)
		|| jb_pdo_fail(caller, "HY010", "the connection is in the middle of another call; open a second one");
}

bool jb_pdo_get_ready(jb_pdo_caller *caller)
{
	return check_link(caller) && jb_vm_attach(caller->link->vm);
}

typedef struct {
	jb_known_method method;
	jb_handle *statement;
	const jb_value *arguments;
	jb_value result;
	zval *reply; /* or NULL */
} question;

static bool put(jb_pdo_caller *caller, question *asked)
{
	jb_pdo_link *link = caller->link;
	jb_handle *receiver = asked->statement ? asked->statement : link->session;
	jb_want want = asked->reply ? JB_WANT_HANDLE : JB_WANT_VALUE;

	if (UNEXPECTED(!jb_known_try(link->vm, asked->method, receiver, asked->arguments, want, &asked->result))) {
		return take_failure(caller);
	}
	if (!asked->reply || !asked->result.object) {
		return true;
	}
	bool is_read = jb_bulk_read_chunk(link->vm, link->replies, asked->result.object, asked->reply);
	jb_handle_release(link->vm, asked->result.object);
	return is_read;
}

/*
 * PHP code may run during a call: a stream's wrapper, or another thread's callback. After a fatal error, a shutdown
 * function may still use the connection.
 */
static bool put_alone(jb_pdo_caller *caller, question *asked)
{
	jb_pdo_link *link = caller->link;
	volatile bool is_answered = false;

	if (!check_link(caller)) {
		return false;
	}
	link->is_busy = true;
	zend_try {
		is_answered = put(caller, asked);
	}
	zend_catch {
		link->is_busy = false;
		zend_bailout();
	}
	zend_end_try();
	link->is_busy = false;
	return is_answered;
}

bool jb_pdo_call(
	jb_pdo_caller *caller, jb_known_method method, jb_handle *statement, const jb_value *arguments, jb_value *result)
{
	question asked = {method, statement, arguments, JB_NULL_VALUE, NULL};
	bool is_answered = put_alone(caller, &asked);

	if (result) {
		*result = asked.result;
	}
	return is_answered;
}

bool jb_pdo_ask(
	jb_pdo_caller *caller, jb_known_method method, jb_handle *statement, const jb_value *arguments, zval *reply)
{
	ZVAL_NULL(reply);
	return put_alone(caller, &(question){method, statement, arguments, JB_NULL_VALUE, reply});
}

/*
 * A request's hold on a JdbcSession, and the calls that are made on it.
 *
 * A failure is no PHP exception: it is stored for PDO, which reports it in the script's error mode. Only what ends the
 * script, or comes from the script's own code, is thrown. Nothing here needs a running script.
 */

#ifndef JB_PDO_LINK_H
#define JB_PDO_LINK_H

#include "bridge/classes/known.h"
#include "pdo/imports.h"

/* On the request heap. A connection and its statements share it, since the engine frees them in any order. */
typedef struct {
	jb_vm *vm;
	jb_handle *session; /* NULL once it is closed */
	jb_handle *replies;
	jb_bequest bequest;
	uint32_t count; /* of its holders */
	bool is_busy;
} jb_pdo_link;

/* A connection or a statement, with its last failure. */
typedef struct {
	jb_pdo_link *link; /* or NULL */
	char *pdo_state; /* PDO's own field */
	pdo_error_type state; /* PDO stores failures of its own, which have no message here */
	zend_long code;
	zend_string *message;
} jb_pdo_caller;

/* Makes a session that is not open yet. Returns NULL after throwing. */
jb_pdo_link *jb_pdo_link_new(zend_string *settings, bool is_persistent);

/* Whether its session is open, in a JVM that this process can still reach. Takes NULL too. */
bool jb_pdo_link_is_alive(jb_pdo_link *link);

/* Rolls back, and closes the connection or resets it for the next request. */
void jb_pdo_link_close(jb_pdo_link *link);

/* Lets go of the link and the failure. */
void jb_pdo_caller_clear(jb_pdo_caller *caller);

/* Stores a failure. Always returns false. */
ZEND_COLD bool jb_pdo_fail(jb_pdo_caller *caller, const char *state, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* Adds the code and the message to errorInfo()'s array. */
void jb_pdo_describe_failure(const jb_pdo_caller *caller, zval *info);

/* Fails unless the string can be SQL. */
bool jb_pdo_check_sql(jb_pdo_caller *caller, const zend_string *sql);

/* Fails unless a call can be made now. It may run PHP code. */
bool jb_pdo_get_ready(jb_pdo_caller *caller);

/* Calls a method of a statement or, if that is NULL, of the session. `result` may be NULL. */
bool jb_pdo_call(
	jb_pdo_caller *caller, jb_known_method method, jb_handle *statement, const jb_value *arguments, jb_value *result);

/* Likewise for a method of a statement that returns a chunk, whose value is `reply`; or returns null, and so is that. */
bool jb_pdo_ask(
	jb_pdo_caller *caller, jb_known_method method, jb_handle *statement, const jb_value *arguments, zval *reply);

#endif

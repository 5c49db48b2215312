#include "pdo/connection.h"

#include "java/text/survey.h"
#include "pdo/login.h"
#include "pdo/statement.h"

/* A persistent PDO is counted by PHP's list of them, and by each object. */
#define ONE_OBJECT 2

static jb_pdo_connection *connection_of(const pdo_dbh_t *dbh)
{
	return dbh->driver_data;
}

static jb_pdo_caller *caller_of(const pdo_dbh_t *dbh)
{
	return &connection_of(dbh)->caller;
}

static bool call(pdo_dbh_t *dbh, jb_known_method method, const jb_value *arguments, jb_value *result)
{
	return jb_pdo_call(caller_of(dbh), method, NULL, arguments, result);
}

/* Returns NULL after a failure. */
static zend_string *call_for_text(pdo_dbh_t *dbh, jb_known_method method, jb_value argument)
{
	jb_value result;

	if (!call(dbh, method, &argument, &result)) {
		return NULL;
	}
	return result.kind == JB_VALUE_TEXT ? result.text : ZSTR_EMPTY_ALLOC();
}

static bool prepare(pdo_dbh_t *dbh, zend_string *sql, pdo_stmt_t *stmt, zval *options)
{
	return jb_pdo_prepare(connection_of(dbh), stmt, sql, options);
}

static zend_long execute(pdo_dbh_t *dbh, const zend_string *sql)
{
	const jb_value arguments[] = {JB_TEXT_VALUE((zend_string *) sql), JB_INT_VALUE(connection_of(dbh)->options.timeout)};
	jb_value count;
	bool is_done = jb_pdo_check_sql(caller_of(dbh), sql) && jb_pdo_get_ready(caller_of(dbh))
		&& call(dbh, JB_METHOD_SESSION_EXECUTE, arguments, &count);

	return is_done ? count.primitive.j : -1;
}

static zend_string *quote(pdo_dbh_t *dbh, const zend_string *unquoted, enum pdo_param_type type)
{
	zend_string *value = (zend_string *) unquoted;

	if (PDO_PARAM_TYPE(type) == PDO_PARAM_LOB) {
		return call_for_text(dbh, JB_METHOD_SESSION_QUOTE, JB_BYTES_VALUE(value));
	}
	if (!jb_text_is_utf8(ZSTR_VAL(value), ZSTR_LEN(value))) {
		jb_pdo_fail(caller_of(dbh), "22021", "the text is not valid UTF-8; quote bytes with PDO::PARAM_LOB");
		return NULL;
	}
	zend_string *literal = call_for_text(dbh, JB_METHOD_SESSION_QUOTE, JB_TEXT_VALUE(value));
	if (!literal || !(type & PDO_PARAM_STR_NATL)) {
		return literal;
	}
	zend_string *national = zend_string_concat2(ZEND_STRL("N"), ZSTR_VAL(literal), ZSTR_LEN(literal));
	zend_string_release(literal);
	return national;
}

static bool begin(pdo_dbh_t *dbh)
{
	return call(dbh, JB_METHOD_SESSION_BEGIN, NULL, NULL);
}

static bool commit(pdo_dbh_t *dbh)
{
	return call(dbh, JB_METHOD_SESSION_COMMIT, NULL, NULL);
}

static bool roll_back(pdo_dbh_t *dbh)
{
	return call(dbh, JB_METHOD_SESSION_ROLL_BACK, NULL, NULL);
}

/* If the session cannot be asked, PDO's own record has commit() fail for the real cause. */
static bool is_in_transaction(pdo_dbh_t *dbh)
{
	jb_pdo_link *link = caller_of(dbh)->link;
	jb_value answer;

	if (jb_pdo_link_is_alive(link) && !link->is_busy && call(dbh, JB_METHOD_SESSION_IN_TRANSACTION, NULL, &answer)) {
		dbh->in_txn = answer.primitive.z;
	}
	return link && dbh->in_txn;
}

static zend_string *last_insert_id(pdo_dbh_t *dbh, const zend_string *sequence)
{
	jb_value name = sequence && ZSTR_LEN(sequence) > 0 ? JB_TEXT_VALUE((zend_string *) sequence) : JB_NULL_VALUE;

	return call_for_text(dbh, JB_METHOD_SESSION_LAST_ID, name);
}

static void describe_failure(pdo_dbh_t *dbh, pdo_stmt_t *stmt, zval *info)
{
	jb_pdo_describe_failure(stmt ? &jb_pdo_statement_of(stmt)->caller : caller_of(dbh), info);
}

static bool set_auto_commit(pdo_dbh_t *dbh, zval *value)
{
	bool is_on;

	if (!jb_pdo.pdo_get_bool_param(&is_on, value)
		|| !call(dbh, JB_METHOD_SESSION_SET_AUTOCOMMIT, &JB_BOOLEAN_VALUE(is_on), NULL)) {
		return false;
	}
	connection_of(dbh)->auto_commits = is_on;
	return true;
}

static bool set_attribute(pdo_dbh_t *dbh, zend_long attribute, zval *value)
{
	if (EG(exception)) {
		return false;
	}
	if (attribute == PDO_ATTR_AUTOCOMMIT) {
		return set_auto_commit(dbh, value);
	}
	return jb_pdo_options_set(&connection_of(dbh)->options, attribute, value);
}

/* Returns -1 after a failure, and 0 for an attribute that it lacks. */
static int get_attribute(pdo_dbh_t *dbh, zend_long attribute, zval *value)
{
	zend_string *text;

	switch (attribute) {
		case PDO_ATTR_AUTOCOMMIT:
			ZVAL_BOOL(value, connection_of(dbh)->auto_commits);
			return 1;
		case PDO_ATTR_SERVER_VERSION:
		case PDO_ATTR_CLIENT_VERSION:
		case PDO_ATTR_SERVER_INFO:
		case PDO_ATTR_CONNECTION_STATUS:
			text = call_for_text(dbh, JB_METHOD_SESSION_ATTRIBUTE, JB_INT_VALUE(attribute));
			if (!text) {
				return -1;
			}
			ZVAL_STR(value, text);
			return 1;
		default:
			return jb_pdo_options_get(&connection_of(dbh)->options, attribute, value);
	}
}

/* On FAILURE, PDO would leak the old record and try a second time. The constructor ends with the exception instead. */
static zend_result revive(pdo_dbh_t *dbh)
{
	jb_pdo_log_in_again(dbh);
	return SUCCESS;
}

static void on_object_freed(pdo_dbh_t *dbh)
{
	if (dbh->refcount <= ONE_OBJECT) {
		jb_pdo_log_out(connection_of(dbh));
	}
}

const struct pdo_dbh_methods jb_pdo_connection_methods = {
	.closer = jb_pdo_forget_login,
	.preparer = prepare,
	.doer = execute,
	.quoter = quote,
	.begin = begin,
	.commit = commit,
	.rollback = roll_back,
	.set_attribute = set_attribute,
	.last_id = last_insert_id,
	.fetch_err = describe_failure,
	.get_attribute = get_attribute,
	.check_liveness = revive,
	.persistent_shutdown = on_object_freed,
	.in_transaction = is_in_transaction,
};

#include "pdo/statement.h"

#include "pdo/parameters.h"

/* JdbcRun.Style has the same order. */
enum { EAGER, LAZY, SCROLLABLE };

static bool ask(jb_pdo_statement *statement, jb_known_method method, const jb_value *arguments, zval *reply)
{
	return jb_pdo_ask(&statement->caller, method, statement->handle, arguments, reply);
}

/* If its connection is busy or gone, Java's statement is left to end with that. */
static int destroy(pdo_stmt_t *stmt)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	jb_pdo_link *link = statement->caller.link;

	if (statement->handle && jb_pdo_link_is_alive(link)) {
		jb_pdo_call(&statement->caller, JB_METHOD_STATEMENT_CLOSE, statement->handle, NULL, NULL);
	}
	jb_handle_release(link->vm, statement->handle);
	jb_pdo_cursor_close(statement);
	jb_pdo_caller_clear(&statement->caller);
	zval_ptr_dtor_nogc(&statement->labels);
	efree(statement);
	stmt->driver_data = NULL;
	return true;
}

static int style_of(const jb_pdo_statement *statement)
{
	if (statement->is_scrollable) {
		return SCROLLABLE;
	}
	return statement->options.is_lazy ? LAZY : EAGER;
}

static int execute(pdo_stmt_t *stmt)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	zval reply;

	if (!jb_pdo_get_ready(&statement->caller)) {
		return false;
	}
	jb_pdo_cursor_close(statement);
	stmt->row_count = 0;
	zend_string *parameters = jb_pdo_parameters_write(stmt);
	if (!parameters) {
		return false;
	}
	const jb_value arguments[] = {
		JB_BYTES_VALUE(parameters), JB_INT_VALUE(style_of(statement)), JB_INT_VALUE(statement->options.timeout)};
	bool is_done = ask(statement, JB_METHOD_STATEMENT_EXECUTE, arguments, &reply);
	zend_string_release(parameters);
	if (!is_done) {
		return false;
	}
	jb_pdo_cursor_open(stmt, &reply);
	const zval *outputs = jb_pdo_reply_part(&reply, JB_PDO_REPLY_OUTPUTS);
	if (Z_TYPE_P(outputs) == IS_ARRAY) {
		jb_pdo_parameters_assign(stmt, Z_ARRVAL_P(outputs));
	}
	zval_ptr_dtor_nogc(&reply);
	return !EG(exception);
}

static int next_result(pdo_stmt_t *stmt)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	bool has_result = !Z_ISUNDEF(statement->page);
	zval reply;

	jb_pdo_cursor_close(statement);
	if (!has_result || !ask(statement, JB_METHOD_STATEMENT_NEXT_RESULT, NULL, &reply) || Z_TYPE(reply) == IS_NULL) {
		return false;
	}
	jb_pdo_cursor_open(stmt, &reply);
	zval_ptr_dtor_nogc(&reply);
	return true;
}

static int close_cursor(pdo_stmt_t *stmt)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);

	jb_pdo_cursor_close(statement);
	return jb_pdo_call(&statement->caller, JB_METHOD_STATEMENT_CLOSE_CURSOR, statement->handle, NULL, NULL);
}

static int name_column(pdo_stmt_t *stmt, int column)
{
	const zval *label = zend_hash_index_find(Z_ARRVAL(jb_pdo_statement_of(stmt)->labels), column);

	stmt->columns[column].name = zend_string_copy(Z_STR_P(label));
	return true;
}

static zend_long fact_of(const zval *facts, const char *name)
{
	return Z_LVAL_P(zend_hash_str_find(Z_ARRVAL_P(facts), name, strlen(name)));
}

static int describe_column(pdo_stmt_t *stmt, zend_long column, zval *facts)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);

	if (Z_ISUNDEF(statement->page) || !stmt->columns || column >= stmt->column_count
		|| !ask(statement, JB_METHOD_STATEMENT_DESCRIBE, &JB_INT_VALUE(column), facts)) {
		return FAILURE;
	}
	/* PDO overwrites these two with its own record. */
	stmt->columns[column].maxlen = fact_of(facts, "len");
	stmt->columns[column].precision = fact_of(facts, "precision");
	return SUCCESS;
}

static int set_attribute(pdo_stmt_t *stmt, zend_long attribute, zval *value)
{
	return jb_pdo_options_set(&jb_pdo_statement_of(stmt)->options, attribute, value);
}

static int get_attribute(pdo_stmt_t *stmt, zend_long attribute, zval *value)
{
	const jb_pdo_statement *statement = jb_pdo_statement_of(stmt);

	if (attribute == PDO_ATTR_CURSOR) {
		ZVAL_LONG(value, statement->is_scrollable ? PDO_CURSOR_SCROLL : PDO_CURSOR_FWDONLY);
		return true;
	}
	return jb_pdo_options_get(&statement->options, attribute, value);
}

static const struct pdo_stmt_methods methods = {
	.dtor = destroy,
	.executer = execute,
	.fetcher = jb_pdo_cursor_fetch,
	.describer = name_column,
	.get_col = jb_pdo_cursor_read,
	.set_attribute = set_attribute,
	.get_attribute = get_attribute,
	.get_column_meta = describe_column,
	.next_rowset = next_result,
	.cursor_closer = close_cursor,
};

static jb_pdo_statement *create(const jb_pdo_connection *connection, pdo_stmt_t *stmt)
{
	jb_pdo_statement *statement = ecalloc(1, sizeof(*statement));

	statement->caller.link = connection->caller.link;
	statement->caller.link->count++;
	statement->caller.pdo_state = stmt->error_code;
	statement->options = connection->options;
	stmt->driver_data = statement;
	stmt->methods = &methods;
	stmt->supports_placeholders = PDO_PLACEHOLDER_POSITIONAL;
	return statement;
}

bool jb_pdo_prepare(jb_pdo_connection *connection, pdo_stmt_t *stmt, zend_string *sql, zval *options)
{
	jb_pdo_caller *caller = &connection->caller;
	jb_value prepared;
	zval placeholders;

	if (!jb_pdo_check_sql(caller, sql) || !jb_pdo_get_ready(caller)) {
		return false;
	}
	jb_pdo_statement *statement = create(connection, stmt);
	statement->is_scrollable = pdo_attr_lval(options, PDO_ATTR_CURSOR, PDO_CURSOR_FWDONLY) == PDO_CURSOR_SCROLL;
	if ((options && !jb_pdo_options_read(&statement->options, Z_ARRVAL_P(options)))
		|| !jb_pdo_call(caller, JB_METHOD_SESSION_PREPARE, NULL, &JB_TEXT_VALUE(sql), &prepared)) {
		return false;
	}
	statement->handle = prepared.object;
	if (!jb_pdo_ask(caller, JB_METHOD_STATEMENT_PLACEHOLDERS, statement->handle, NULL, &placeholders)) {
		return false;
	}
	jb_pdo_parameters_declare(stmt, &placeholders);
	zval_ptr_dtor_nogc(&placeholders);
	return true;
}

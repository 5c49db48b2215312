#include "pdo/login.h"

#include "java/text/survey.h"
#include "pdo/secrets.h"
#include "pdo/values.h"

ZEND_TLS jb_pdo_connection *linked;

static bool write_setting(jb_pdo_connection *connection, smart_str *output, const char *text, size_t length)
{
	jb_pdo_write_string(output, JB_PDO_TEXT, text, length);
	return jb_text_is_utf8(text, length)
		|| jb_pdo_fail(&connection->caller, "22021", "The URL, user, password and properties must be valid UTF-8");
}

/* An empty user or password is none, so that it does not hide one in the URL. */
static bool write_credential(jb_pdo_connection *connection, smart_str *output, const char *name, const char *value)
{
	return !value || !*value
		|| (write_setting(connection, output, name, strlen(name))
			&& write_setting(connection, output, value, strlen(value)));
}

static bool write_property(jb_pdo_connection *connection, smart_str *output, const zend_string *name, zval *value)
{
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) < IS_FALSE || Z_TYPE_P(value) > IS_STRING) {
		return jb_throw(JB_ERROR_TYPE, "The JDBC property \"%s\" must be a string, a number or a bool", ZSTR_VAL(name));
	}
	const char *word = Z_TYPE_P(value) == IS_TRUE ? "true" : "false";
	zend_string *text = Z_TYPE_P(value) <= IS_TRUE ? zend_string_init(word, strlen(word), false) : zval_get_string(value);
	bool is_written = write_setting(connection, output, ZSTR_VAL(name), ZSTR_LEN(name))
		&& write_setting(connection, output, ZSTR_VAL(text), ZSTR_LEN(text));

	zend_string_release(text);
	return is_written;
}

/* PDO passes over the options that have a name, so those can be the JDBC driver's properties. */
static bool write_settings(pdo_dbh_t *dbh, HashTable *options, smart_str *output)
{
	jb_pdo_connection *connection = dbh->driver_data;
	const zend_string *name;
	zval *value;

	if (!write_setting(connection, output, dbh->data_source, dbh->data_source_len)) {
		return false;
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL (options, name, value) {
		if (name && !write_property(connection, output, name, value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return write_credential(connection, output, "user", dbh->username)
		&& write_credential(connection, output, "password", dbh->password);
}

/* The drivers are listed from here, since DriverManager shows a caller only those that its own loader can see. */
static bool open_session(jb_pdo_connection *connection)
{
	jb_vm *vm = connection->caller.link->vm;
	jb_handle *drivers = jb_known_handle(vm, JB_METHOD_JDBC_DRIVERS, NULL, NULL);
	const jb_value arguments[] = {jb_object_value(drivers), JB_INT_VALUE(connection->login_timeout)};
	bool is_open = drivers && jb_pdo_call(&connection->caller, JB_METHOD_SESSION_OPEN, NULL, arguments, NULL);

	jb_handle_release(vm, drivers);
	return is_open;
}

static bool connect_to_database(pdo_dbh_t *dbh)
{
	jb_pdo_connection *connection = dbh->driver_data;

	connection->caller.link = jb_pdo_link_new(connection->settings, dbh->is_persistent);
	if (!connection->caller.link) {
		return false;
	}
	connection->next = linked;
	linked = connection;
	connection->auto_commits = true;
	connection->options = (jb_pdo_options){0};
	return open_session(connection);
}

/* A constructor throws in any error mode. Always returns false. */
static bool refuse(pdo_dbh_t *dbh, const zval *options)
{
	jb_pdo_connection *connection = dbh->driver_data;
	jb_pdo_caller *caller = &connection->caller;

	if (!EG(exception)) {
		jb_pdo.pdo_throw_exception((unsigned int) caller->code, ZSTR_VAL(caller->message), &caller->state);
	}
	jb_pdo_hide_secrets(EG(exception), dbh, options);
	jb_pdo_log_out(connection);
	return false;
}

bool jb_pdo_log_in(pdo_dbh_t *dbh, zval *options)
{
	jb_pdo_connection *connection = pecalloc(1, sizeof(*connection), dbh->is_persistent);
	HashTable *given = options ? Z_ARRVAL_P(options) : (HashTable *) &zend_empty_array;
	smart_str settings = {0};

	dbh->driver_data = connection;
	connection->caller.pdo_state = dbh->error_code;
	bool is_valid = jb_pdo_options_read(&connection->options, given) && write_settings(dbh, given, &settings);
	if (is_valid) {
		connection->settings = zend_string_init(ZSTR_VAL(settings.s), ZSTR_LEN(settings.s), dbh->is_persistent);
		connection->login_timeout = connection->options.timeout;
	}
	smart_str_free(&settings);
	return (is_valid && connect_to_database(dbh)) || refuse(dbh, options);
}

bool jb_pdo_log_in_again(pdo_dbh_t *dbh)
{
	jb_pdo_connection *connection = dbh->driver_data;
	jb_pdo_link *link = connection->caller.link;
	jb_value works;

	if (jb_pdo_link_is_alive(link)
		&& (link->is_busy
			|| (jb_pdo_call(&connection->caller, JB_METHOD_SESSION_WORKS, NULL, NULL, &works) && works.primitive.z))) {
		return true;
	}
	jb_pdo_log_out(connection);
	return connect_to_database(dbh) || refuse(dbh, NULL);
}

/* Other PHP code may run during the closing, and change the list. */
void jb_pdo_log_out(jb_pdo_connection *connection)
{
	jb_pdo_connection **place = &linked;

	if (connection->caller.link) {
		jb_pdo_link_close(connection->caller.link);
	}
	while (*place && *place != connection) {
		place = &(*place)->next;
	}
	if (*place) {
		*place = connection->next;
	}
	jb_pdo_caller_clear(&connection->caller);
}

void jb_pdo_log_out_all(void)
{
	while (linked) {
		jb_pdo_log_out(linked);
	}
}

void jb_pdo_forget_login(pdo_dbh_t *dbh)
{
	jb_pdo_connection *connection = dbh->driver_data;

	jb_pdo_log_out(connection);
	if (connection->settings) {
		zend_string_release(connection->settings);
	}
	pefree(connection, dbh->is_persistent);
	dbh->driver_data = NULL;
}

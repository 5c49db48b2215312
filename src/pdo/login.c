#include "pdo/login.h"

#include "java/text/survey.h"
#include "pdo/secrets.h"
#include "pdo/values.h"

ZEND_TLS jb_pdo_connection *linked;

/* After a failure the rest is still written, so that all of it is hidden in the trace. */
typedef struct {
	jb_pdo_caller *caller;
	smart_str output;
	bool is_valid;
} settings_writer;

static void write_setting(settings_writer *writer, const char *text, size_t length)
{
	jb_pdo_write_string(&writer->output, JB_PDO_TEXT, text, length);
	if (!jb_text_is_utf8(text, length)) {
		writer->is_valid =
			jb_pdo_fail(writer->caller, "22021", "The URL, user, password and properties must be valid UTF-8");
	}
}

/* An empty user or password is none, so that it does not hide one in the URL. */
static void write_credential(settings_writer *writer, const char *name, const char *value)
{
	if (value && *value) {
		write_setting(writer, name, strlen(name));
		write_setting(writer, value, strlen(value));
	}
}

static void write_property(settings_writer *writer, const zend_string *name, zval *value)
{
	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) < IS_FALSE || Z_TYPE_P(value) > IS_STRING) {
		writer->is_valid = jb_pdo_fail(
			writer->caller, "HY024", "The JDBC property \"%s\" must be a string, a number or a bool", ZSTR_VAL(name));
		return;
	}
	const char *word = Z_TYPE_P(value) == IS_TRUE ? "true" : "false";
	zend_string *text =
		Z_TYPE_P(value) <= IS_TRUE ? zend_string_init(word, strlen(word), false) : zval_get_string(value);
	write_setting(writer, ZSTR_VAL(name), ZSTR_LEN(name));
	write_setting(writer, ZSTR_VAL(text), ZSTR_LEN(text));
	zend_string_release(text);
}

/* PDO passes over the options that have a name, so those can be the JDBC driver's properties. */
static void write_settings(settings_writer *writer, const pdo_dbh_t *dbh, HashTable *options)
{
	const zend_string *name;
	zend_ulong attribute;
	zval *value;

	write_setting(writer, dbh->data_source, dbh->data_source_len);
	if (dbh->is_persistent) {
		jb_pdo_write_string(&writer->output, JB_PDO_BYTES, dbh->persistent_id, dbh->persistent_id_len);
	} else {
		jb_pdo_write_tag(&writer->output, JB_PDO_NULL);
	}
	ZEND_HASH_FOREACH_KEY_VAL(options, attribute, name, value) {
		if (name) {
			write_property(writer, name, value);
		} else if (!jb_pdo_check_attribute(writer->caller, (zend_long) attribute)) {
			writer->is_valid = false;
		}
	}
	ZEND_HASH_FOREACH_END();
	write_credential(writer, "user", dbh->username);
	write_credential(writer, "password", dbh->password);
}

/* The drivers are listed from here, since DriverManager shows a caller only those that its own loader can see. */
static bool open_session(jb_pdo_connection *connection, int timeout)
{
	jb_vm *vm = connection->caller.link->vm;
	jb_handle *drivers = jb_known_handle(vm, JB_METHOD_JDBC_DRIVERS, NULL, NULL);
	const jb_value arguments[] = {jb_object_value(drivers), JB_INT_VALUE(timeout)};
	bool is_open = drivers && jb_pdo_call(&connection->caller, JB_METHOD_SESSION_OPEN, NULL, arguments, NULL);

	jb_handle_release(vm, drivers);
	return is_open;
}

static bool connect_anew(jb_pdo_connection *connection, zend_string *settings, int timeout)
{
	jb_pdo_log_out(connection);
	connection->caller.link = jb_pdo_link_new(settings);
	if (!connection->caller.link) {
		return false;
	}
	*connection = (jb_pdo_connection){
		.caller = connection->caller, .auto_commits = true, .settings = zend_string_copy(settings), .next = linked};
	linked = connection;
	return open_session(connection, timeout);
}

static bool still_works(jb_pdo_caller *caller)
{
	jb_value works;

	return jb_pdo_link_is_alive(caller->link)
		&& (caller->link->is_busy
			|| (jb_pdo_call(caller, JB_METHOD_SESSION_WORKS, NULL, NULL, &works) && works.primitive.z));
}

/* Only a persistent PDO that another object is using has settings already. PDO's key for it leaves out properties. */
static bool connect_with(jb_pdo_connection *connection, zend_string *settings, int timeout, bool *is_new)
{
	if (connection->settings && !zend_string_equals(connection->settings, settings)) {
		return jb_pdo_fail(&connection->caller, "08002",
			"This persistent connection is in use with other properties; give each set a name, as PDO::ATTR_PERSISTENT");
	}
	*is_new = !still_works(&connection->caller);
	return !*is_new || connect_anew(connection, settings, timeout);
}

/* A constructor throws in any error mode. */
static void refuse(const pdo_dbh_t *dbh, jb_pdo_caller *caller, const zend_string *settings)
{
	if (!EG(exception)) {
		jb_pdo.pdo_throw_exception((unsigned int) caller->code, ZSTR_VAL(caller->message), &caller->state);
	}
	jb_pdo_hide_secrets(EG(exception), dbh, settings);
}

bool jb_pdo_log_in(pdo_dbh_t *dbh, zval *options)
{
	if (!dbh->driver_data) {
		dbh->driver_data = pecalloc(1, sizeof(jb_pdo_connection), dbh->is_persistent);
	}
	jb_pdo_connection *connection = dbh->driver_data;
	HashTable *given = options ? Z_ARRVAL_P(options) : (HashTable *) &zend_empty_array;
	settings_writer writer = {.caller = &connection->caller, .is_valid = true};
	jb_pdo_options login = {0};
	bool is_new = !connection->settings;

	connection->caller.pdo_state = dbh->error_code;
	write_settings(&writer, dbh, given);
	bool is_in = writer.is_valid && jb_pdo_options_read(&login, given)
		&& connect_with(connection, writer.output.s, login.timeout, &is_new);
	if (!is_in) {
		refuse(dbh, &connection->caller, writer.output.s);
	}
	if (!is_in && is_new) {
		jb_pdo_log_out(connection);
	}
	smart_str_free(&writer.output);
	return is_in;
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
	if (connection->settings) {
		zend_string_release(connection->settings);
		connection->settings = NULL;
	}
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
	pefree(connection, dbh->is_persistent);
	dbh->driver_data = NULL;
}

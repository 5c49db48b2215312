#include "pdo/parameters.h"

#include "bridge/callbacks/streams.h"
#include "java/text/survey.h"
#include "pdo/values.h"

/* A mark is one of PDO's types and these flags. JdbcParameters.java has the same numbers. */
#define IS_OUTPUT 0x10
#define IS_INPUT_TOO 0x20

/* A longer string goes in a call of its own, which saves PHP a copy. */
#define LONGEST_INLINE ((size_t) 64 * 1024)

static void release_name(zval *name)
{
	zend_string_release(Z_PTR_P(name));
}

void jb_pdo_parameters_declare(pdo_stmt_t *stmt, const zval *placeholders)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	const zval *name;

	if (Z_TYPE_P(placeholders) == IS_LONG) {
		statement->placeholder_count = (uint32_t) Z_LVAL_P(placeholders);
		return;
	}
	statement->placeholder_count = zend_hash_num_elements(Z_ARRVAL_P(placeholders));
	ALLOC_HASHTABLE(stmt->bound_param_map);
	zend_hash_init(stmt->bound_param_map, statement->placeholder_count, NULL, release_name, false);
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(placeholders), name) {
		zend_hash_next_index_insert_ptr(stmt->bound_param_map, zend_string_copy(Z_STR_P(name)));
	}
	ZEND_HASH_FOREACH_END();
}

static zend_string *name_at(const pdo_stmt_t *stmt, uint32_t position)
{
	return stmt->bound_param_map ? zend_hash_index_find_ptr(stmt->bound_param_map, position) : NULL;
}

/* Any PHP code may bind anew, so this is good only until some runs. */
static struct pdo_bound_param_data *parameter_at(const pdo_stmt_t *stmt, uint32_t position)
{
	zend_string *name = name_at(stmt, position);

	if (!stmt->bound_params) {
		return NULL;
	}
	return name ? zend_hash_find_ptr(stmt->bound_params, name) : zend_hash_index_find_ptr(stmt->bound_params, position);
}

/* One parameter on its way. */
typedef struct {
	const pdo_stmt_t *stmt;
	jb_pdo_statement *statement;
	smart_str *output;
	uint32_t position;
	enum pdo_param_type type;
} writing;

static bool attach(const writing *to, jb_value value)
{
	const jb_value arguments[] = {JB_INT_VALUE(to->position), value};

	jb_pdo_write_tag(to->output, JB_PDO_ATTACHED);
	return jb_pdo_call(&to->statement->caller, JB_METHOD_STATEMENT_ATTACH, to->statement->handle, arguments, NULL);
}

static bool write_string(const writing *to, zend_string *string)
{
	zend_long number;

	if (to->type == PDO_PARAM_INT
		&& is_numeric_string(ZSTR_VAL(string), ZSTR_LEN(string), &number, NULL, false) == IS_LONG) {
		jb_pdo_write_long(to->output, number);
		return true;
	}
	bool is_text = to->type != PDO_PARAM_LOB && jb_text_is_utf8(ZSTR_VAL(string), ZSTR_LEN(string));
	if (ZSTR_LEN(string) > LONGEST_INLINE) {
		return attach(to, is_text ? JB_TEXT_VALUE(string) : JB_BYTES_VALUE(string));
	}
	jb_pdo_write_string(to->output, is_text ? JB_PDO_TEXT : JB_PDO_BYTES, ZSTR_VAL(string), ZSTR_LEN(string));
	return true;
}

/*
 * PHP's other drivers send a stream's contents again at each execution. The parameter's driver_data is where the stream
 * stood at the last, plus one.
 */
static bool rewind_if_used(const writing *to, php_stream *stream)
{
	uintptr_t start = (uintptr_t) parameter_at(to->stmt, to->position)->driver_data;

	if (start != 0 && php_stream_eof(stream) && php_stream_seek(stream, (zend_off_t) start - 1, SEEK_SET) != 0) {
		return false;
	}
	struct pdo_bound_param_data *parameter = parameter_at(to->stmt, to->position);
	if (parameter) {
		parameter->driver_data = (void *) (uintptr_t) (stream->position + 1); /* NOLINT(performance-no-int-to-ptr) */
	}
	return true;
}

static bool write_stream(const writing *to, zval *resource)
{
	jb_vm *vm = to->statement->caller.link->vm;
	jb_static_type type;

	jb_static_type_init(&type, vm, "Ljava/io/InputStream;", 0);
	if (to->type != PDO_PARAM_LOB || !jb_stream_fits(&type, resource)) {
		return jb_pdo_fail(&to->statement->caller, "HY105",
			"parameter %u must be a stream that is open for reading, bound as PDO::PARAM_LOB", to->position + 1);
	}
	if (!rewind_if_used(to, jb_stream_in(resource))) {
		return jb_pdo_fail(&to->statement->caller, "HY105",
			"parameter %u is a stream that has been read, and cannot be rewound", to->position + 1);
	}
	jb_handle *stream = jb_stream_to_java(&type, resource);
	bool is_attached = stream && attach(to, jb_object_value(stream));
	jb_handle_release(vm, stream);
	return is_attached;
}

static bool write_converted(const writing *to, zval *value)
{
	zend_string *string = zval_try_get_string(value);
	bool is_written = string && write_string(to, string);

	if (string) {
		zend_string_release(string);
	}
	return is_written;
}

/* A value is never forced into its declared type: the database refuses what does not fit. */
static bool write_value(const writing *to, zval *value)
{
	if (to->type == PDO_PARAM_NULL || Z_TYPE_P(value) <= IS_NULL) {
		jb_pdo_write_tag(to->output, JB_PDO_NULL);
		return true;
	}
	if (Z_TYPE_P(value) == IS_RESOURCE) {
		return write_stream(to, value);
	}
	if (Z_TYPE_P(value) == IS_ARRAY) {
		return jb_pdo_fail(&to->statement->caller, "HY105", "parameter %u is an array", to->position + 1);
	}
	bool keeps_its_type = to->type == PDO_PARAM_INT || to->type == PDO_PARAM_BOOL;
	if (!keeps_its_type || Z_TYPE_P(value) >= IS_STRING) {
		return write_converted(to, value);
	}
	if (Z_TYPE_P(value) == IS_DOUBLE) {
		jb_pdo_write_double(to->output, Z_DVAL_P(value));
	} else if (to->type == PDO_PARAM_BOOL) {
		jb_pdo_write_tag(to->output, zend_is_true(value) ? JB_PDO_TRUE : JB_PDO_FALSE);
	} else {
		jb_pdo_write_long(to->output, zval_get_long(value));
	}
	return true;
}

/* As in PHP's other drivers, a length makes a parameter an output. */
static char mark_of(const struct pdo_bound_param_data *parameter)
{
	unsigned int type = PDO_PARAM_TYPE(parameter->param_type);
	bool is_both = parameter->param_type & PDO_PARAM_INPUT_OUTPUT;
	bool is_output = is_both || parameter->max_value_len > 0;

	return (char) ((type > PDO_PARAM_BOOL ? PDO_PARAM_STR : type) | (is_output ? IS_OUTPUT : 0)
		| (is_both ? IS_INPUT_TOO : 0));
}

static bool report_missing(const pdo_stmt_t *stmt, uint32_t position)
{
	jb_pdo_caller *caller = &jb_pdo_statement_of(stmt)->caller;
	const zend_string *name = name_at(stmt, position);

	return name ? jb_pdo_fail(caller, "HY093", "parameter %s was not bound", ZSTR_VAL(name))
				: jb_pdo_fail(caller, "HY093", "parameter %u was not bound", position + 1);
}

static bool write_parameter(const pdo_stmt_t *stmt, smart_str *output, uint32_t position)
{
	struct pdo_bound_param_data *parameter = parameter_at(stmt, position);
	zval value;

	if (!parameter) {
		return report_missing(stmt, position);
	}
	const writing to = {stmt, jb_pdo_statement_of(stmt), output, position, PDO_PARAM_TYPE(parameter->param_type)};
	smart_str_appendc(output, mark_of(parameter));
	ZVAL_COPY_DEREF(&value, &parameter->parameter);
	bool is_written = write_value(&to, &value);
	zval_ptr_dtor(&value);
	return is_written;
}

/* PDO itself refuses a name that a statement with names lacks. */
static bool check_count(const pdo_stmt_t *stmt)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	uint32_t count = stmt->bound_params ? zend_hash_num_elements(stmt->bound_params) : 0;

	return count <= statement->placeholder_count
		|| jb_pdo_fail(&statement->caller, "HY093", "number of bound variables does not match number of tokens");
}

zend_string *jb_pdo_parameters_write(pdo_stmt_t *stmt)
{
	smart_str output = {0};
	bool is_written = check_count(stmt);

	for (uint32_t i = 0; is_written && i < jb_pdo_statement_of(stmt)->placeholder_count; i++) {
		is_written = write_parameter(stmt, &output, i);
	}
	if (!is_written) {
		smart_str_free(&output);
		return NULL;
	}
	return output.s ? output.s : ZSTR_EMPTY_ALLOC();
}

void jb_pdo_parameters_assign(pdo_stmt_t *stmt, HashTable *outputs)
{
	zend_ulong position;
	zval *value;

	ZEND_HASH_FOREACH_NUM_KEY_VAL(outputs, position, value) {
		struct pdo_bound_param_data *parameter = parameter_at(stmt, (uint32_t) position);
		if (parameter && Z_ISREF(parameter->parameter) && !EG(exception)) {
			zval variable;
			ZVAL_COPY(&variable, &parameter->parameter);
			ZEND_TRY_ASSIGN_REF_COPY(&variable, value);
			zval_ptr_dtor(&variable);
		}
	}
	ZEND_HASH_FOREACH_END();
}

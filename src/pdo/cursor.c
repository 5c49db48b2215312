#include "pdo/cursor.h"

#include "bridge/copies/bulk_to_php.h"
#include "support/memory_limit.h"

#include "ext/json/php_json.h"
#include "zend_smart_str.h"

/* A stream keeps this much in memory, as php://temp does. */
#define STREAM_MEMORY ((size_t) 2 << 20)

void jb_pdo_cursor_close(jb_pdo_statement *statement)
{
	zval page;

	ZVAL_COPY_VALUE(&page, &statement->page);
	ZVAL_UNDEF(&statement->page);
	statement->row = NULL;
	statement->next_cell = 0;
	statement->has_more_pages = false;
	zval_ptr_dtor_nogc(&page);
}

static void turn_page(jb_pdo_statement *statement, const zval *reply)
{
	jb_pdo_cursor_close(statement);
	ZVAL_COPY(&statement->page, jb_pdo_reply_part(reply, JB_PDO_REPLY_CELLS));
	statement->has_more_pages = Z_TYPE_P(jb_pdo_reply_part(reply, JB_PDO_REPLY_HAS_MORE)) == IS_TRUE;
}

void jb_pdo_cursor_open(pdo_stmt_t *stmt, const zval *reply)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	zval *labels = jb_pdo_reply_part(reply, JB_PDO_REPLY_LABELS);

	/* PDO would keep the old names if there are as many new ones. */
	if (stmt->columns && !zend_is_identical(labels, &statement->labels)) {
		jb_pdo.php_pdo_stmt_set_column_count(stmt, 0);
		stmt->executed = false;
	}
	jb_pdo.php_pdo_stmt_set_column_count(stmt, (int) zend_hash_num_elements(Z_ARRVAL_P(labels)));
	zval_ptr_dtor_nogc(&statement->labels);
	ZVAL_COPY(&statement->labels, labels);
	stmt->row_count = Z_LVAL_P(jb_pdo_reply_part(reply, JB_PDO_REPLY_COUNT));
	turn_page(statement, reply);
}

static bool step_within_page(jb_pdo_statement *statement)
{
	if (Z_ISUNDEF(statement->page) || statement->next_cell == zend_hash_num_elements(Z_ARRVAL(statement->page))) {
		statement->row = NULL;
		return false;
	}
	statement->row = &Z_ARRVAL(statement->page)->arPacked[statement->next_cell];
	statement->next_cell += zend_hash_num_elements(Z_ARRVAL(statement->labels));
	return true;
}

int jb_pdo_cursor_fetch(pdo_stmt_t *stmt, enum pdo_fetch_orientation orientation, zend_long offset)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);
	zval reply;

	if (UNEXPECTED(orientation != PDO_FETCH_ORI_NEXT) && (!statement->is_scrollable || orientation > PDO_FETCH_ORI_REL)) {
		return jb_pdo_fail(&statement->caller, "HY106", "moving about takes a PDO::FETCH_ORI_ constant, and a "
			"statement prepared with [PDO::ATTR_CURSOR => PDO::CURSOR_SCROLL]");
	}
	if (EXPECTED(step_within_page(statement))) {
		return true;
	}
	const jb_value arguments[] = {JB_INT_VALUE(orientation), JB_LONG_VALUE(offset)};
	if (!statement->has_more_pages
		|| !jb_pdo_ask(&statement->caller, JB_METHOD_STATEMENT_FETCH, statement->handle, arguments, &reply)) {
		return false;
	}
	turn_page(statement, &reply);
	zval_ptr_dtor_nogc(&reply);
	return step_within_page(statement);
}

/* Writes a long value to a stream, or else to a string. */
static bool copy_pieces(jb_pdo_statement *statement, jb_bulk_pieces pieces, php_stream *stream, smart_str *string)
{
	for (uint32_t i = 0; i < pieces.count; i++) {
		const jb_value page = JB_INT_VALUE(pieces.first + i);
		zval piece;
		if (!jb_pdo_ask(&statement->caller, JB_METHOD_STATEMENT_PIECE, statement->handle, &page, &piece)) {
			return false;
		}
		ssize_t length = (ssize_t) Z_STRLEN(piece);
		bool is_written = !stream || php_stream_write(stream, Z_STRVAL(piece), length) == length;
		if (!stream) {
			jb_memory_limit_poll();
			smart_str_append(string, Z_STR(piece));
		}
		zval_ptr_dtor_str(&piece);
		if (!is_written) {
			return jb_pdo_fail(&statement->caller, "HY000", "a long value could not be written to a temporary file");
		}
	}
	return true;
}

static bool read_as_stream(jb_pdo_statement *statement, jb_bulk_pieces pieces, zval *result)
{
	php_stream *stream = php_stream_temp_create(TEMP_STREAM_DEFAULT, STREAM_MEMORY);

	if (!copy_pieces(statement, pieces, stream, NULL)) {
		php_stream_close(stream);
		return false;
	}
	php_stream_rewind(stream);
	php_stream_to_zval(stream, result);
	return true;
}

static bool read_as_string(jb_pdo_statement *statement, jb_bulk_pieces pieces, zval *result)
{
	smart_str string = {0};

	if (!copy_pieces(statement, pieces, NULL, &string)) {
		smart_str_free(&string);
		return false;
	}
	ZVAL_STR(result, smart_str_extract(&string));
	return true;
}

/* PDO would make the word "Array" of it. */
static bool read_as_json(jb_pdo_statement *statement, zval *array, zval *result)
{
	smart_str json = {0};

	if (php_json_encode(&json, array, PHP_JSON_UNESCAPED_UNICODE | PHP_JSON_UNESCAPED_SLASHES) == FAILURE) {
		smart_str_free(&json);
		return jb_pdo_fail(&statement->caller, "22018", "this array has no JSON form; cast it to text in the SQL");
	}
	ZVAL_STR(result, smart_str_extract(&json));
	return true;
}

static bool read_unusual(pdo_stmt_t *stmt, zval *cell, zval *result, const enum pdo_param_type *type)
{
	jb_pdo_statement *statement = jb_pdo_statement_of(stmt);

	if (Z_TYPE_P(cell) == IS_PTR && type && *type == PDO_PARAM_LOB) {
		return read_as_stream(statement, jb_bulk_pieces_of(cell), result);
	}
	if (Z_TYPE_P(cell) == IS_PTR) {
		return read_as_string(statement, jb_bulk_pieces_of(cell), result);
	}
	if (Z_TYPE_P(cell) == IS_ARRAY && (stmt->dbh->stringify || (type && *type == PDO_PARAM_STR))) {
		return read_as_json(statement, cell, result);
	}
	ZVAL_COPY(result, cell);
	return true;
}

int jb_pdo_cursor_read(pdo_stmt_t *stmt, int column, zval *result, enum pdo_param_type *type)
{
	zval *row = jb_pdo_statement_of(stmt)->row;

	if (UNEXPECTED(!row)) {
		return false;
	}
	if (EXPECTED(Z_TYPE(row[column]) <= IS_STRING)) {
		ZVAL_COPY(result, &row[column]);
		return true;
	}
	if (read_unusual(stmt, &row[column], result, type)) {
		return true;
	}
	/* PDO ignores this method's result, and would give null in silence. */
	if (!EG(exception)) {
		jb_pdo.pdo_handle_error(stmt->dbh, stmt);
	}
	return false;
}

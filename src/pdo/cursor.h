/* A PDOStatement's driver_data, on the request heap, and its way through the rows of a result. */

#ifndef JB_PDO_CURSOR_H
#define JB_PDO_CURSOR_H

#include "pdo/link.h"
#include "pdo/options.h"

/* The places in a reply of JdbcStatement.java. One to fetch() has only the first two. */
enum {
	JB_PDO_REPLY_CELLS, /* a page of rows, as one list */
	JB_PDO_REPLY_HAS_MORE,
	JB_PDO_REPLY_COUNT,
	JB_PDO_REPLY_LABELS,
	JB_PDO_REPLY_OUTPUTS, /* by position, or null */
};

typedef struct {
	jb_pdo_caller caller;
	jb_handle *handle;
	jb_pdo_options options;
	uint32_t placeholder_count;
	bool is_scrollable;
	zval labels;

	/* The script never gets this array, since a long value's cell is an IS_PTR. Undefined if there is no result. */
	zval page;
	bool has_more_pages;
	uint32_t next_cell;
	zval *row; /* within the page, or NULL */
} jb_pdo_statement;

static inline jb_pdo_statement *jb_pdo_statement_of(const pdo_stmt_t *stmt)
{
	return stmt->driver_data;
}

static inline zval *jb_pdo_reply_part(const zval *reply, int place)
{
	return &Z_ARRVAL_P(reply)->arPacked[place];
}

/* Makes the result that a reply tells of the current one. */
void jb_pdo_cursor_open(pdo_stmt_t *stmt, const zval *reply);

void jb_pdo_cursor_close(jb_pdo_statement *statement);

/* PDO's methods of a statement. */
int jb_pdo_cursor_fetch(pdo_stmt_t *stmt, enum pdo_fetch_orientation orientation, zend_long offset);
int jb_pdo_cursor_read(pdo_stmt_t *stmt, int column, zval *result, enum pdo_param_type *type);

#endif

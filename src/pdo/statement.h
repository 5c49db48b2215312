/* The methods of a PDOStatement. */

#ifndef JB_PDO_STATEMENT_H
#define JB_PDO_STATEMENT_H

#include "pdo/cursor.h"
#include "pdo/login.h"

/* Gives a statement its methods and driver_data. A failure is the connection's. `options` may be NULL. */
bool jb_pdo_prepare(jb_pdo_connection *connection, pdo_stmt_t *stmt, zend_string *sql, zval *options);

#endif

/* A statement's bound parameters, on their way to JdbcParameters.java and back. */

#ifndef JB_PDO_PARAMETERS_H
#define JB_PDO_PARAMETERS_H

#include "pdo/cursor.h"

/* Tells PDO of the placeholders: a list of their names, or their number if they have none. */
void jb_pdo_parameters_declare(pdo_stmt_t *stmt, const zval *placeholders);

/* One value for each placeholder, as values.h describes, each after its mark. Returns NULL after a failure. */
zend_string *jb_pdo_parameters_write(pdo_stmt_t *stmt);

/* Sets the variables that are bound to outputs. */
void jb_pdo_parameters_assign(pdo_stmt_t *stmt, HashTable *outputs);

#endif

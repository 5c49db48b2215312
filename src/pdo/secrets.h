/* Keeps a login's secrets out of the trace of the exception that tells of its failure. */

#ifndef JB_PDO_SECRETS_H
#define JB_PDO_SECRETS_H

#include "pdo/imports.h"

/*
 * PHP hides only the constructor's own `$password`. This hides it in every frame, and with it the URL and the JDBC
 * properties, which may hold one too. `options` may be NULL.
 */
void jb_pdo_hide_secrets(zend_object *exception, const pdo_dbh_t *dbh, const zval *options);

#endif

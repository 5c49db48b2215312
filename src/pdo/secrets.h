/* Keeps a login's secrets out of the trace of the exception that tells of its failure. */

#ifndef JB_PDO_SECRETS_H
#define JB_PDO_SECRETS_H

#include "pdo/imports.h"

/*
 * PHP hides only the constructor's own `$password`. This hides each argument, of any frame, that holds the URL or that
 * may have gone into the login's `settings`.
 */
void jb_pdo_hide_secrets(zend_object *exception, const pdo_dbh_t *dbh, const zend_string *settings);

#endif

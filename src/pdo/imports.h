/* PDO's functions, which are looked up and not linked: the module must load with no PDO, or ahead of it. */

#ifndef JB_PDO_IMPORTS_H
#define JB_PDO_IMPORTS_H

#include "support/zend.h"

#include "ext/pdo/php_pdo_driver.h"
#include "ext/pdo/php_pdo_error.h"

/* X(result, name, parameters). Newer headers add `const` to some parameters. */
#define JB_PDO_IMPORTS(X) \
	X(zend_result, php_pdo_register_driver, (const pdo_driver_t *) ) \
	X(void, php_pdo_unregister_driver, (const pdo_driver_t *) ) \
	X(void, php_pdo_stmt_set_column_count, (pdo_stmt_t *, int) ) \
	X(void, pdo_handle_error, (pdo_dbh_t *, pdo_stmt_t *) ) \
	X(void, pdo_throw_exception, (unsigned int, char *, pdo_error_type *) ) \
	X(bool, pdo_get_long_param, (zend_long *, zval *) ) \
	X(bool, pdo_get_bool_param, (bool *, zval *) )

#define JB_PDO_IMPORT_MEMBER(result, name, parameters) result(*name) parameters;

typedef struct {
	JB_PDO_IMPORTS(JB_PDO_IMPORT_MEMBER)
} jb_pdo_imports;

extern jb_pdo_imports jb_pdo;

/* Returns false if PDO is not loaded. */
bool jb_pdo_import(void);

#endif

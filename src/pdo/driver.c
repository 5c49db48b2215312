#include "pdo/driver.h"

#include "pdo/connection.h"
#include "pdo/login.h"

static int create_connection(pdo_dbh_t *dbh, zval *options)
{
	/* A script may call the constructor twice, and the first time for another driver. */
	if (dbh->methods == &jb_pdo_connection_methods) {
		dbh->methods->closer(dbh);
	}
	dbh->driver_data = NULL;
	dbh->methods = &jb_pdo_connection_methods;
	dbh->alloc_own_columns = true;
	return jb_pdo_log_in(dbh, options);
}

static const pdo_driver_t driver = {PDO_DRIVER_HEADER(jdbc), create_connection};

static bool is_registered;

void jb_pdo_startup(void)
{
	is_registered = jb_pdo_import() && jb_pdo.php_pdo_register_driver(&driver) == SUCCESS;
}

void jb_pdo_shutdown(void)
{
	if (is_registered) {
		jb_pdo.php_pdo_unregister_driver(&driver);
	}
}

void jb_pdo_end_request(void)
{
	jb_pdo_log_out_all();
}

bool jb_pdo_is_registered(void)
{
	return is_registered;
}

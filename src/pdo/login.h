/* Opens and closes a PDO's connection. A persistent PDO outlives requests, but its link to a session does not. */

#ifndef JB_PDO_LOGIN_H
#define JB_PDO_LOGIN_H

#include "pdo/link.h"
#include "pdo/options.h"

/* A PDO's driver_data, on the same heap as that. */
typedef struct jb_pdo_connection {
	jb_pdo_caller caller;
	jb_pdo_options options;
	bool auto_commits;
	int login_timeout;
	zend_string *settings; /* for JdbcLogin.java */
	struct jb_pdo_connection *next; /* of those that have a link */
} jb_pdo_connection;

/* Gives a PDO its driver_data, and connects. Returns false after throwing. */
bool jb_pdo_log_in(pdo_dbh_t *dbh, zval *options);

/* Connects a persistent PDO anew, unless it has a connection that works. Returns false after throwing. */
bool jb_pdo_log_in_again(pdo_dbh_t *dbh);

void jb_pdo_log_out(jb_pdo_connection *connection);
void jb_pdo_log_out_all(void);

/* Logs out, and frees the driver_data. */
void jb_pdo_forget_login(pdo_dbh_t *dbh);

#endif

/* The methods of a PDO. */

#ifndef JB_PDO_CONNECTION_H
#define JB_PDO_CONNECTION_H

#include "pdo/imports.h"

extern const struct pdo_dbh_methods jb_pdo_connection_methods;

#endif

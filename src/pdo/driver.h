/*
 * The PDO driver `jdbc`. This is what it needs from the module's lifecycle.
 *
 * PDO's side is here, and JDBC's is in the Java helpers whose names start with Jdbc, so that an execution is one call
 * of the runtime and a page of rows another. A build for a PHP that lacks PDO's headers leaves this folder out.
 */

#ifndef JB_PDO_DRIVER_H
#define JB_PDO_DRIVER_H

#include <stdbool.h>

#ifdef JB_WITHOUT_PDO

#define jb_pdo_startup() ((void) 0)
#define jb_pdo_shutdown() ((void) 0)
#define jb_pdo_end_request() ((void) 0)
#define jb_pdo_is_registered() false

#else

/* Does nothing if PHP runs without PDO. */
void jb_pdo_startup(void);
void jb_pdo_shutdown(void);

/* Closes what is still open. Runs once the executor has freed every object, and before the bridge's own end. */
void jb_pdo_end_request(void);

bool jb_pdo_is_registered(void);

#endif

#endif

/*
 * Objects that are made once for the life of the JVM.
 *
 * They are kept in Java (Once.java), where every request and thread finds them. A caller that must wait for another
 * does so in a call into Java, and so lets go of the PHP lock and heeds timeouts as any such call does.
 */

#ifndef JB_BRIDGE_API_ONCE_H
#define JB_BRIDGE_API_ONCE_H

#include "support/zend.h"

/* Gives the key's object, which the closure makes if there is none yet. */
void jb_once(zend_string *key, zval *make, zval *result);

void jb_once_close_request(void);

/* Gives up the claims of closures that never returned. */
void jb_once_end_request(void);

#endif

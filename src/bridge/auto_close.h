/*
 * Calls that release native resources when a PHP object is freed, or the request ends. Each is resolved and converted
 * when it is asked for, so it holds no PHP value and can still run after a fatal error.
 */

#ifndef JB_BRIDGE_AUTO_CLOSE_H
#define JB_BRIDGE_AUTO_CLOSE_H

#include "bridge/wrappers.h"

void jb_auto_close_add(zend_object *owner, const jb_wrapper *target, zend_string *name, zval *values, uint32_t count);

/* Makes the calls that are left, the latest first. */
void jb_auto_close_all(void);

/* Frees the tables, once the engine has freed every owner. */
void jb_auto_close_end_request(void);

#endif

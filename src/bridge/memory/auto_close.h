/*
 * Calls that release native resources when a PHP object is freed, or the request ends. Each is resolved and converted
 * when it is asked for, so it holds no PHP value and can still run after a fatal error.
 */

#ifndef JB_BRIDGE_MEMORY_AUTO_CLOSE_H
#define JB_BRIDGE_MEMORY_AUTO_CLOSE_H

#include "bridge/wrappers/wrappers.h"

void jb_auto_close_add(zend_object *owner, const jb_wrapper *target, zend_string *name, zval *values, uint32_t count);

bool jb_auto_close_is_owner(zend_object *object);

/* Visits the handles that an object's calls hold. */
void jb_auto_close_visit(
	zend_object *object, void (*visit)(void *context, jb_vm *vm, jb_handle *handle), void *context);

/* Makes an owner's calls ahead of its end. */
void jb_auto_close_now(zend_object *owner);

/* Makes the calls that are left, the latest first. */
void jb_auto_close_all(void);

/* Frees the tables, once the engine has freed every owner. */
void jb_auto_close_end_request(void);

#endif

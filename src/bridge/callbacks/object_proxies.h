/*
 * PHP objects as Java ones. An object's proxy has the Java supertypes that its PHP class declares, if any, and comes
 * back to PHP as that object. An heir has its proxy from its construction on. Any other object has the same one for as
 * long as Java keeps that.
 */

#ifndef JB_BRIDGE_CALLBACKS_OBJECT_PROXIES_H
#define JB_BRIDGE_CALLBACKS_OBJECT_PROXIES_H

#include "bridge/callbacks/subclasses.h"
#include "bridge/generics/generics.h"

/*
 * Whether the object's class implements Java interfaces that make it a `type`. It throws for an heir that is not
 * constructed.
 */
bool jb_object_implements(const zval *object, jb_static_type *type);

/* For an object that is no wrapper. `declared` is the type that it is passed as, or NULL. */
jb_handle *jb_proxy_for_object(jb_vm *vm, zval *object, jb_generic *declared);

/* The runtime of the first Java interface that a class implements. Returns NULL, throwing nothing, if there is none. */
jb_vm *jb_runtime_implemented_by(const zend_class_entry *ce);

/* What a PHP class is in Java, defined. It lasts for the request. */
const jb_subclass *jb_subclass_for(jb_vm *vm, zend_class_entry *ce);

/* A list for a proxy that is to stand for the object. */
jb_callbacks *jb_object_callbacks(const jb_subclass *subclass, zend_object *object);

void jb_object_proxies_end_request(void);

#endif

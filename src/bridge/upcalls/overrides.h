/* Java objects written in PHP: jnibridge_jvm_implement(), jnibridge_jvm_extend(), and how any of them is constructed.
 */

#ifndef JB_BRIDGE_UPCALLS_OVERRIDES_H
#define JB_BRIDGE_UPCALLS_OVERRIDES_H

#include "bridge/callbacks/subclasses.h"

/*
 * A type is a JavaClass or a PHP class's name, of either runtime, or the Java name of one of the JVM's. `types` is one
 * or a list of them; `methods` is an array of callables, a PHP object, or one Closure.
 */
void jb_implement(zval *types, zval *methods, zval *result);
void jb_extend(zval *type, zval *methods, zval *values, uint32_t count, zval *result);

/* Makes an instance with the superclass's constructor that the values fit. `heir` is its PHP object, or NULL. */
bool jb_subclass_construct(const jb_subclass *subclass, zend_object *heir, zval *values, uint32_t count, zval *result);

#endif

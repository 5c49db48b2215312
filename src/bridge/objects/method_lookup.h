/* What `->name()` and `::name()` mean, where Java's methods and PHP's meet. */

#ifndef JB_BRIDGE_OBJECTS_METHOD_LOOKUP_H
#define JB_BRIDGE_OBJECTS_METHOD_LOOKUP_H

#include "bridge/wrappers/wrappers.h"

/* The get_method handler of a plain wrapper, where a name is Java's. */
zend_function *jb_get_java_method(zend_object **object, zend_string *name, const zval *key);

/* That of an heir, a JavaException, or an object that implements a Java interface. There PHP's methods come first. */
zend_function *jb_get_either_method(zend_object **object, zend_string *name, const zval *key);

/* The get_static_method handler of Java's classes and their heirs. It serves `parent::name()` too. */
zend_function *jb_get_static_method(zend_class_entry *ce, zend_string *name);

/* A call site remembers a method by PHP class, and the next object there may have a Java method of that name. */
void jb_keep_out_of_call_sites(zend_class_entry *ce);

#endif

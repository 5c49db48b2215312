/*
 * Instances of PHP classes that implement a Java interface, but extend no Java class. They stay PHP's own objects, and
 * gain what their interfaces say: default methods, `foreach` for an Iterable or Iterator, and Java's comparisons.
 */

#ifndef JB_BRIDGE_OBJECTS_IMPLEMENTERS_H
#define JB_BRIDGE_OBJECTS_IMPLEMENTERS_H

#include "bridge/classes/mirror.h"

void jb_implementers_startup(void);

/* For a class that is being linked, and has just gained the interface. */
void jb_implementers_adapt(zend_class_entry *ce, const jb_mirror *interface_type);

#endif

/*
 * The PHP classes that stand for Java's. Each has its Java class's supertypes and constants, but declares no method or
 * property: the handlers find those, so a PHP subclass is free to choose its own signatures.
 *
 * They are user classes, made anew in each request that needs them. An internal class that is added after start-up
 * would crash FPM's other workers, since OPcache shares code that points to such classes. `instanceof` and `catch` do
 * not autoload, so a class is declared, with its ancestors, before its first object reaches PHP.
 */

#ifndef JB_BRIDGE_PHP_CLASSES_PHP_CLASSES_H
#define JB_BRIDGE_PHP_CLASSES_PHP_CLASSES_H

#include "bridge/classes/php_names.h"

/* Filled by jb_handlers_register(). Object's class extends the first, and Throwable's the second. */
extern zend_class_entry *jb_java_instance_class;
extern zend_class_entry *jb_java_exception_class;
extern zend_class_entry *jb_java_object_interface;

void jb_php_classes_startup(void);

/* Like jb_php_class_mirror(), for the nearest such class among it and its parents. */
jb_mirror *jb_php_class_nearest_mirror(const zend_class_entry *ce);

zend_class_entry *jb_php_class_declare(jb_mirror *mirror);

/* The PHP class of a class that is no array's. While PHP is preloading there is none, and this gives JavaInstance. */
static zend_always_inline zend_class_entry *jb_php_class_of(jb_mirror *mirror)
{
	bool is_current = mirror->php_class && mirror->php_class_generation == mirror->generation;

	return EXPECTED(is_current) ? mirror->php_class : jb_php_class_declare(mirror);
}

/* Gives the request's classes whatever their stand-ins have gained since they were declared. */
bool jb_php_classes_update(void);

void jb_php_classes_end_request(void);

#endif

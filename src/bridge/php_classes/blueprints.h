/*
 * A blueprint is what lasts of a class's PHP class from one request to the next: its name and its constants.
 *
 * A constant must not be read, nor its class initialised, until the script wants it. So its value starts as a constant
 * expression, which the engine evaluates at the first use. The one kind of expression that calls a handler is the
 * fetch of an enum case's property, and so each field poses as such a case.
 */

#ifndef JB_BRIDGE_PHP_CLASSES_BLUEPRINTS_H
#define JB_BRIDGE_PHP_CLASSES_BLUEPRINTS_H

#include "bridge/classes/members.h"

typedef struct {
	zend_string *name;
	zval value; /* undefined for a field that is no constant, but hides one */
	uint32_t flags; /* PHP's */
} jb_constant;

/* Its strings and values are in the connection's arena, and have no counts of references. */
typedef struct jb_blueprint {
	zend_string *name; /* the spare one, if the class has no name of its own */
	zend_string *key; /* in the class table */
	bool may_change; /* as a stand-in does */
	uint32_t generation;
	uint32_t constant_count;
	jb_constant *constants; /* those that the class itself declares */
} jb_blueprint;

/* `read` gives a static final field's value. */
void jb_blueprints_startup(void (*read)(jb_mirror_member *field, zval *result));

/* Brings the blueprints of the class and its ancestors up to date. It may let other threads run PHP. */
bool jb_blueprints_draw(jb_mirror *mirror);

/* A name for a class that cannot have its own, on the request heap. */
zend_string *jb_blueprint_spare_name(const jb_mirror *mirror);

#endif

/* TypedValue: a PHP value with the static type that jnibridge_cast() gave it. */

#ifndef JB_BRIDGE_CONVERT_CASTS_H
#define JB_BRIDGE_CONVERT_CASTS_H

#include "bridge/classes/mirror.h"

typedef struct {
	zval value; /* never itself a TypedValue */
	jb_type type;
	jb_value primitive; /* the value as that type, unless it is JB_TYPE_OBJECT */
	zend_string *type_name; /* as the script wrote it */
	zend_object std;
} jb_cast;

void jb_casts_register(zend_class_entry *ce);

/* Returns NULL, throwing nothing, if the value is no TypedValue. */
jb_cast *jb_cast_in(const zval *value);

bool jb_cast_create(zval *value, zend_string *type_name, zval *result);

/* The class that a cast names, if the runtime has been asked for it before; else NULL, throwing nothing. */
jb_mirror *jb_cast_known_class(const jb_cast *cast, const jb_vm *vm);

/* The type in one runtime, after checking that the value fits it. */
bool jb_cast_resolve(jb_cast *cast, jb_vm *vm, jb_static_type *type);

#endif

/* Declared types: what a parameter, result, field or array element is said to hold. */

#ifndef JB_BRIDGE_CLASSES_STATIC_TYPE_H
#define JB_BRIDGE_CLASSES_STATIC_TYPE_H

#include "bridge/connection/operations.h"

/* The reference types that conversion knows without finding their classes. */
typedef enum {
	JB_FORM_OTHER,
	JB_FORM_OBJECT,
	JB_FORM_STRING,
	JB_FORM_BYTES,
} jb_form;

/* The declared type of a parameter, result, field or array element. Its class is found only when needed. */
typedef struct {
	jb_type type;
	jb_form form;
	jb_vm *vm;
	const char *descriptor; /* more may follow the type */
	jb_class_id context;
	jb_mirror *mirror;
} jb_static_type;

/* `descriptor` must outlive the type. */
void jb_static_type_init(jb_static_type *type, jb_vm *vm, const char *descriptor, jb_class_id context);

jb_mirror *jb_static_type_find(jb_static_type *type);

/* The class of a reference type. Returns NULL, throwing nothing, if the class is absent. */
static zend_always_inline jb_mirror *jb_static_type_mirror(jb_static_type *type)
{
	return EXPECTED(type->mirror != NULL) ? type->mirror : jb_static_type_find(type);
}

/* Whether an instance of `mirror` can be assigned to a reference type. */
bool jb_static_type_accepts(jb_static_type *type, jb_mirror *mirror);

/* Whether Java assigns one primitive type to the other. */
bool jb_widens(jb_type from, jb_type to);

/* Whether Java assigns one type to the other with no boxing. */
bool jb_is_subtype(jb_static_type *type, jb_static_type *supertype);

#endif

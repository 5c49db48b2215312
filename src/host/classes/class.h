/*
 * Hosted classes. They share one namespace, and last for the process. A class is its own java.lang.Class object.
 *
 * A stand-in is a class that a library has asked for but nothing has defined. It gains whatever members are asked for.
 */

#ifndef JB_HOST_CLASSES_CLASS_H
#define JB_HOST_CLASSES_CLASS_H

#include "host/heap/heap.h"

#include <stdatomic.h>

typedef struct jb_hosted_member jb_hosted_member;

typedef enum {
	JB_ORIGIN_STAND_IN, /* nothing is known of it yet */
	JB_ORIGIN_JDK, /* a stand-in whose supertypes are known */
	JB_ORIGIN_BUILT_IN, /* arrays and primitives too */
	JB_ORIGIN_CLASS_FILE,
	JB_ORIGIN_DECLARATION,
} jb_origin;

struct jb_class {
	jb_object object;
	jb_shape shape;
	jb_type primitive; /* of a primitive's class or a primitive array; otherwise JB_TYPE_OBJECT */
	const char *name;
	const char *java_name; /* as Java source writes it, for messages */
	const char *signature; /* generic, or NULL */
	jb_class_id id;
	uint32_t flags;
	jb_origin origin;
	jclass ticket; /* a global reference to it */
	uint32_t classpath_searched; /* for a stand-in: how many entries have been found not to hold it */

	jb_class *superclass; /* Object for an interface; NULL for Object and the primitives */
	jb_class **interfaces;
	uint32_t interface_count;
	uint32_t search_mark; /* keeps a search of supertypes from visiting it twice */
	jb_class *component;
	jb_class *array_class;

	jb_hosted_member *members; /* in the order added */
	jb_hosted_member *last_member;
	HashTable members_by_name;
	uint32_t defined_members; /* how many its definition had */
	const char *unimplemented; /* a built-in's other members in the JDK, each between spaces */
};

_Static_assert(offsetof(jb_class, shape) == sizeof(jb_object), "jb_shape_of() counts on this");

typedef struct {
	jb_class *object;
	jb_class *class;
	jb_class *string;
	jb_class *throwable;
	jb_class *primitives[JB_TYPE_VOID + 1];
	jb_class *arrays[JB_PRIMITIVE_COUNT];
	jb_class *array_interfaces[2];
} jb_core_classes;

extern jb_core_classes jb_core;

/* Changes whenever a class gains members or supertypes, which makes what is cached about classes out of date. */
extern _Atomic uint32_t jb_class_generation;

/* Adds a stand-in, with no supertypes yet. */
jb_class *jb_class_add(const char *name);

/* Adds the class of a primitive, which is not in the namespace: FindClass does not know it. */
jb_class *jb_class_add_primitive(jb_type type);

/* A class that has been added, or NULL. */
jb_class *jb_class_named(const char *name);

/* NULL past the last. */
jb_class *jb_class_at(jb_class_id id);

jb_class *jb_class_array_of(jb_class *component);

/* Appends the field descriptor of a class to a smart_string on the C heap. */
void jb_append_descriptor(smart_string *text, const jb_class *class);

/* Likewise its name, as Class.getName() writes it. */
void jb_append_binary_name(smart_string *text, const jb_class *class);

typedef bool (*jb_class_test)(jb_class *class, const void *context);

/* The first to pass `test` of: the class, its superclasses, then all their interfaces. */
jb_class *jb_class_search(jb_class *class, jb_class_test test, const void *context);

bool jb_class_is_subtype(jb_class *class, jb_class *supertype);

/* Also true where a stand-in's unknown supertypes leave it open. */
bool jb_class_may_be_subtype(jb_class *class, jb_class *supertype);

static zend_always_inline bool jb_is_instance(const jb_object *object, jb_class *class)
{
	return object->class == class || jb_class_is_subtype(object->class, class);
}

static zend_always_inline bool jb_class_is_primitive(const jb_class *class)
{
	return class->primitive != JB_TYPE_OBJECT && !class->component;
}

#endif

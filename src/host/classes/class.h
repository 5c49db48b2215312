/* Hosted classes. They share one namespace, and last for the process. A class is its own java.lang.Class object. */

#ifndef JB_HOST_CLASSES_CLASS_H
#define JB_HOST_CLASSES_CLASS_H

#include "host/heap/heap.h"
#include "runtime/jni/provider.h"
#include "support/arena.h"

#include <stdatomic.h>

typedef struct jb_hosted_member jb_hosted_member;
typedef jb_hosted_member jb_method;
typedef jb_hosted_member jb_field;

/* Which struct a class's objects are. */
typedef enum {
	JB_LAYOUT_INSTANCE,
	JB_LAYOUT_OBJECT_ARRAY,
	JB_LAYOUT_PRIMITIVE_ARRAY,
	JB_LAYOUT_STRING,
	JB_LAYOUT_CLASS,
} jb_layout;

typedef enum {
	JB_ORIGIN_STAND_IN, /* nothing is known of it yet; it has whatever members are asked for */
	JB_ORIGIN_JDK, /* a stand-in whose supertypes are known */
	JB_ORIGIN_BUILT_IN, /* arrays and primitives too */
	JB_ORIGIN_CLASS_FILE,
	JB_ORIGIN_DECLARATION,
} jb_origin;

struct jb_class {
	jb_object object;
	jb_layout layout;
	jb_type primitive; /* of a primitive's class or a primitive array; otherwise JB_TYPE_OBJECT */
	const char *name;
	const char *java_name; /* as Java source writes it, for messages */
	const char *signature; /* generic, or NULL */
	jb_class_id id;
	uint32_t flags;
	jb_origin origin;
	jclass handle;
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

	/* The fields that its instances have used so far, inherited ones too: see member.h. */
	jb_field **slot_fields;
	uint32_t slot_count;
};

typedef struct {
	jb_class *object;
	jb_class *class;
	jb_class *string;
	jb_class *throwable;
	jb_class *primitives[JB_TYPE_VOID + 1];
	jb_class *arrays[JB_PRIMITIVE_COUNT];
} jb_core_classes;

extern jb_core_classes jb_core;

/* Holds classes, members, libraries and their names. */
extern jb_arena jb_permanent;

/* jb_runtime's `generation`. */
extern _Atomic uint32_t jb_class_generation;

void jb_classes_start(void);

/* Adds a stand-in, with no supertypes yet. */
jb_class *jb_class_add(const char *name);

/* A class that has been added, or NULL. */
jb_class *jb_class_named(const char *name);

/* NULL past the last. */
jb_class *jb_class_at(jb_class_id id);

jb_class *jb_class_array_of(jb_class *component);

/* Appends the field descriptor of a class to a smart_string on the C heap. */
void jb_append_descriptor(smart_string *text, const jb_class *class);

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

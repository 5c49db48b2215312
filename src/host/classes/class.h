/*
 * Hosted classes. They share one namespace, and last for the process. A class is its own java.lang.Class object.
 *
 * A stand-in is a class that a library has asked for but nothing has defined. It gains whatever members are asked for.
 */

#ifndef JB_HOST_CLASSES_CLASS_H
#define JB_HOST_CLASSES_CLASS_H

#include "host/heap/heap.h"

#include <stdatomic.h>

typedef struct jb_class_source jb_class_source;
typedef struct jb_hosted_member jb_hosted_member;
typedef struct jb_method jb_method;

typedef enum {
	JB_ORIGIN_STAND_IN, /* nothing is known of it yet */
	JB_ORIGIN_JDK, /* a stand-in whose supertypes are known */
	JB_ORIGIN_JDK_PART, /* see jdk_part.h */
	JB_ORIGIN_BUILT_IN, /* an array, a primitive, or a Closure's class */
	JB_ORIGIN_CLASS_FILE,
	JB_ORIGIN_DECLARATION,
} jb_origin;

typedef enum {
	JB_CLASS_UNINITIALIZED,
	JB_CLASS_INITIALIZING,
	JB_CLASS_READY,
	JB_CLASS_FAILED,
} jb_class_state;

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
	bool is_outline; /* of the JDK's part, and its class file has not been read: it has only its built-ins so far */
	bool is_generated; /* for a call site */
	bool is_from_php; /* its methods are PHP functions */
	bool is_laid_out; /* its instances' fields have their slots */
	bool has_finalizer; /* known once it is laid out */
	bool is_proxy; /* likewise: one of SWIG's, which has these two slots */
	uint32_t ownership_slot; /* whether it owns its memory */
	uint32_t source_slot; /* what it came from: see calls/borrowers.h */
	bool has_logged_finalizer;
	jb_class_source *source; /* or NULL */

	jb_class_state state;
	jb_method *initializer; /* or NULL; it is not among the members */
	const void *initializing_env;
	jb_object *failure; /* what its initialiser threw */

	HashTable selections; /* for each method, by address, the override that it runs */
	uint32_t selections_generation;
	jb_hosted_value findings; /* the one field of a java.lang.Class */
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

/* Gives an outline its members. Only those who list members need ask: looking one up does this. */
void jb_class_complete(jb_class *class);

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

static zend_always_inline bool jb_class_is_jdk(const jb_class *class)
{
	return class->origin == JB_ORIGIN_JDK || class->origin == JB_ORIGIN_JDK_PART;
}

/* Whether it is one that the host has added to the JDK's. */
static inline bool jb_class_is_host_own(const jb_class *class)
{
	return class->is_generated || jb_starts_with(class->name, "jdk/internal/host/");
}

static zend_always_inline bool jb_class_is_primitive(const jb_class *class)
{
	return class->primitive != JB_TYPE_OBJECT && !class->component;
}

#endif

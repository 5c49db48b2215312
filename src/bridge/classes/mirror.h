/* A mirror is the bridge's record of one class: its name, its ancestors and what PHP can do with its instances. */

#ifndef JB_BRIDGE_CLASSES_MIRROR_H
#define JB_BRIDGE_CLASSES_MIRROR_H

#include "bridge/classes/static_type.h"

/* X(trait, the class whose subtypes have it) */
#define JB_TRAITS(X) \
	X(STRING, "java/lang/String") \
	X(TEXT, "java/lang/CharSequence") \
	X(CLASS, "java/lang/Class") \
	X(ENUM, "java/lang/Enum") \
	X(RECORD, "java/lang/Record") \
	X(COMPARABLE, "java/lang/Comparable") \
	X(NUMBER, "java/lang/Number") \
	X(BIG_INTEGER, "java/math/BigInteger") \
	X(BIG_DECIMAL, "java/math/BigDecimal") \
	X(THROWABLE, "java/lang/Throwable") \
	X(ITERABLE, "java/lang/Iterable") \
	X(ITERATOR, "java/util/Iterator") \
	X(ENUMERATION, "java/util/Enumeration") \
	X(STREAM, "java/util/stream/BaseStream") \
	X(COLLECTION, "java/util/Collection") \
	X(LIST, "java/util/List") \
	X(SET, "java/util/Set") \
	X(MAP, "java/util/Map") \
	X(ENTRY, "java/util/Map$Entry") \
	X(OPTIONAL, "java/util/Optional") \
	X(DATE, "java/time/Instant") \
	X(BYTE_BUFFER, "java/nio/ByteBuffer") \
	X(DIRECT_BUFFER, "java/nio/MappedByteBuffer") \
	X(CLOSEABLE, "java/lang/AutoCloseable") \
	X(RESULT_SET, "java/sql/ResultSet")

/* Further classes that give one of those traits. */
#define JB_TRAIT_KIN(X) \
	X(OPTIONAL, "java/util/OptionalInt") \
	X(OPTIONAL, "java/util/OptionalLong") \
	X(OPTIONAL, "java/util/OptionalDouble") \
	X(DATE, "java/time/OffsetDateTime") \
	X(DATE, "java/time/chrono/ChronoLocalDate") \
	X(DATE, "java/time/chrono/ChronoLocalDateTime") \
	X(DATE, "java/time/chrono/ChronoZonedDateTime") \
	X(DATE, "java/util/Date") \
	X(DATE, "java/util/Calendar")

#define JB_TRAIT_CONSTANT(NAME, name) JB_TRAIT_##NAME,

typedef enum {
	JB_TRAITS(JB_TRAIT_CONSTANT) JB_TRAIT_COUNT,
} jb_trait;

/* How many wrappers an instance of a class may have at once. */
typedef enum {
	JB_SHARING_NONE, /* any number: asking the JVM for an identity would slow every call that returns an object */
	JB_SHARING_WHILE_HELD, /* one: a hosted object, or an instance of a PHP subclass */
	JB_SHARING_FOR_REQUEST, /* one, which is kept: an enum constant, or a java.lang.Class */
} jb_sharing;

/* Which members a wrapper reaches. */
typedef enum {
	JB_VIEW_STATIC,
	JB_VIEW_INSTANCE,
	JB_VIEW_SELF, /* protected ones too */
	JB_VIEW_SUPER, /* likewise, and calls are not virtual */
	JB_VIEW_COUNT,
} jb_view_kind;

typedef struct {
	jb_vm *vm;
	jb_mirror *mirror;
	jb_view_kind kind;
	bool is_shared; /* an object has only one wrapper with this view */
	uint32_t field_generation;
	HashTable *callables; /* by name */
	HashTable *fields;
} jb_view;

/* Superclasses from the nearest, then interfaces, each ahead of those it extends. */
typedef struct {
	jb_mirror **mirrors;
	uint32_t count;
} jb_lineage;

struct jb_mirror {
	jb_vm *vm;
	jclass handle;
	jb_class_id id;
	uint32_t flags;
	const char *name; /* internal */
	const char *signature; /* generic, or NULL */
	const char *display_name; /* dotted, in UTF-8 */
	jb_static_type type; /* the class itself, as a declared type */
	jb_type boxed; /* the primitive that it boxes; else JB_TYPE_OBJECT */
	jb_static_type *element; /* NULL unless it is an array class */
	uint32_t traits;
	jb_lineage ancestors; /* itself first */
	uint32_t generation;
	HashTable *members; /* see members.h */
	uint32_t member_generation;
	const struct jb_mirror_member *functional_method;
	struct jb_proxy_class *closure_proxy;
	jb_callback_handle bindings; /* stale once they are removed, or their request has ended */
	bool initialized;
	bool is_php_subclass;
	jb_sharing sharing;
	zend_object *wrapper; /* its JavaClass, while there is one */
	jb_view views[JB_VIEW_COUNT];
};

jb_mirror *jb_mirror_load(jb_vm *vm, jb_class_id id);

/* The mirror of a class id, brought up to date. */
static zend_always_inline jb_mirror *jb_mirror_get(jb_vm *vm, jb_class_id id)
{
	jb_mirror *mirror = id < vm->mirror_capacity ? vm->mirrors[id] : NULL;

	return EXPECTED(mirror && mirror->generation == jb_vm_generation(vm)) ? mirror : jb_mirror_load(vm, id);
}

/* The class of an object that is not null. `guess` may be NULL. */
jb_mirror *jb_mirror_of(jb_vm *vm, jobject object, const jb_mirror *guess);

/* A class by its internal name. */
jb_mirror *jb_mirror_find(jb_vm *vm, const char *internal_name);

/* A class by any name that a script may write. With `invent`, the host may make a stand-in. */
jb_mirror *jb_mirror_named(jb_vm *vm, zend_string *name, bool invent);

static zend_always_inline bool jb_mirror_has(const jb_mirror *mirror, jb_trait trait)
{
	return mirror->traits & 1U << trait;
}

static zend_always_inline bool jb_mirror_is_interface(const jb_mirror *mirror)
{
	return mirror->flags & JB_ACC_INTERFACE;
}

/* Whether Java code outside the class's package and module could name it. */
bool jb_mirror_is_accessible(const jb_mirror *mirror);

bool jb_mirror_extends(jb_mirror *mirror, jb_mirror *supertype);

/* Runs the static initialiser, if it is still due. */
bool jb_mirror_initialize(jb_mirror *mirror);

/* Adds a class, unless it is there already, to a list on the C heap that starts as `{0}`. */
void jb_lineage_add(jb_lineage *lineage, jb_mirror *mirror);

/* The ancestors that a class with these direct supertypes has, after `first` if that is not NULL. Free with free(). */
jb_lineage jb_lineage_join(jb_mirror *first, const jb_lineage *supertypes);

#endif

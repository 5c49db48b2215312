/* A mirror is the bridge's record of one class: its name, its ancestors and what PHP can do with its instances. */

#ifndef JB_BRIDGE_CLASSES_MIRROR_H
#define JB_BRIDGE_CLASSES_MIRROR_H

#include "bridge/classes/lineage.h"
#include "bridge/classes/static_type.h"
#include "bridge/classes/traits.h"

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
	uint32_t field_generation;
	HashTable *callables; /* by name */
	HashTable *fields;
} jb_view;

struct jb_mirror {
	jb_vm *vm;
	jb_class_id id;
	uint32_t flags;
	const char *name; /* internal */
	const char *signature; /* generic, or NULL */
	const char *display_name; /* dotted, in UTF-8 */
	jb_static_type type; /* the class itself, as a declared type */
	jb_type boxed; /* the primitive that it boxes; else JB_TYPE_OBJECT */
	jb_static_type *element; /* NULL unless it is an array class */
	struct jb_generic *raw_type; /* see jb_generic_raw() */
	uint32_t traits;
	jb_lineage ancestors; /* itself first */
	uint32_t generation;
	HashTable *members; /* see members.h */
	uint32_t member_generation;
	const struct jb_mirror_member *functional_method;
	struct jb_proxy_class *closure_proxy; /* of a one-method interface */
	struct jb_proxy_class *proxy; /* these two are NULL unless the class is itself that of a proxy */
	const struct jb_member_list *php_methods;
	jb_callback_id bindings; /* stale once they are removed, or their request has ended */
	bool initialized;
	zend_object *wrapper; /* its JavaClass, while there is one */

	struct jb_blueprint *blueprint; /* see php_classes/ */
	zend_class_entry *php_class; /* NULL until this request needs it */
	uint32_t php_class_generation;
	jb_mirror *declared_before;
	struct jb_method_cache *constructors; /* for `new` */
	jb_view views[JB_VIEW_COUNT];
};

jb_mirror *jb_mirror_load(jb_vm *vm, jb_class_id id);

/* The mirror of a class id, brought up to date. */
static zend_always_inline jb_mirror *jb_mirror_get(jb_vm *vm, jb_class_id id)
{
	jb_mirror *mirror = id < vm->mirror_capacity ? vm->mirrors[id] : NULL;

	return EXPECTED(mirror && mirror->generation == jb_vm_generation(vm)) ? mirror : jb_mirror_load(vm, id);
}

static zend_always_inline bool jb_mirror_has(const jb_mirror *mirror, jb_trait trait)
{
	return mirror->traits & 1U << trait;
}

static inline bool jb_mirror_has_code(const jb_mirror *mirror)
{
	return !(mirror->flags & JB_CLASS_WITHOUT_CODE);
}

static inline bool jb_mirror_is_unloadable(const jb_mirror *mirror)
{
	return mirror->flags & JB_CLASS_UNLOADABLE;
}

static inline bool jb_mirror_is_interface(const jb_mirror *mirror)
{
	return mirror->flags & JB_ACC_INTERFACE;
}

/* Whether it is String or a box. */
static zend_always_inline bool jb_mirror_is_scalar(const jb_mirror *mirror)
{
	return jb_mirror_has(mirror, JB_TRAIT_STRING) || mirror->boxed != JB_TYPE_OBJECT;
}

static zend_always_inline bool jb_mirror_is_big_number(const jb_mirror *mirror)
{
	return jb_mirror_has(mirror, JB_TRAIT_BIG_DECIMAL) || jb_mirror_has(mirror, JB_TRAIT_BIG_INTEGER);
}

/* Whether Java code outside the class's package and module could name it. */
bool jb_mirror_is_accessible(const jb_mirror *mirror);

bool jb_mirror_extends(jb_mirror *mirror, jb_mirror *supertype);

/* Runs the static initialiser, if it is still due. */
bool jb_mirror_initialize(jb_mirror *mirror);

#endif

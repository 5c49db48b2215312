/*
 * The methods and fields of hosted classes. They last for the process.
 *
 * A stand-in gains fields, and even a superclass, after it has instances, so no layout is fixed in advance. Instead
 * each class numbers the fields of its own instances as they are first used, and a field remembers its number in the
 * class that used it last. One comparison then both finds the slot and proves that the object has the field.
 */

#ifndef JB_HOST_CLASSES_MEMBER_H
#define JB_HOST_CLASSES_MEMBER_H

#include "host/classes/class.h"

typedef struct jb_library jb_library;
typedef struct jb_binding jb_binding;
typedef struct jb_call_plan jb_call_plan;

typedef struct {
	jb_env *env;
	const jb_method *method;
	jb_object *self; /* the class, for a static method */
	const jb_value *arguments; /* each null or of its parameter's type */
} jb_builtin_call;

/* Returns a count of an object. Fails by throwing. */
typedef jb_value (*jb_builtin)(const jb_builtin_call *call);

struct jb_hosted_member {
	jb_class *owner;
	const char *name;
	const char *descriptor;
	const char *signature; /* generic, or NULL */
	uint32_t flags;
	jb_type type; /* of a field, or of a method's result */
	void *id;
	jb_hosted_member *next;
	jb_hosted_member *namesake;

	/* The class of the object that it was last used on, and what that came to. */
	jb_class *cached_class;
	uint32_t cached_slot;
	uint32_t cached_generation;
	jb_method *cached_override;

	/* A field. */
	jb_value static_value;
	bool is_constant; /* its definition gave it a value */

	/* A method. */
	uint32_t parameter_count;
	const uint8_t *parameters; /* each a jb_type */
	uint32_t byte_arrays; /* bit N is set if parameter N is a byte[], for the first 32 */
	bool has_references; /* among its parameters and result */
	bool returns_string;
	jb_builtin builtin;
	jb_method *inherited; /* if it only exists to carry PHP bindings: what runs without one */
	bool is_upcall; /* see upcall_class.h */
	jb_field *handle_field; /* where its object keeps a jb_callback_handle */
	uint32_t upcall_index;

	/* A method's entry in the registry. */
	void *_Atomic shortcut; /* `function`, while nothing else has a say in a call; read without the lock */
	_Atomic uint64_t heir; /* a subclass known not to override it, and when: see invoker.c */
	void *function;
	const jb_call_plan *plan;
	jb_library *_Atomic library;
	const char *symbol; /* NULL if `function` was registered */
	jb_binding *bindings;
};

/* For messages: "%s.%s%s". */
#define JB_METHOD_FORMAT "%s.%s%s"
#define JB_METHOD_PARTS(method) (method)->owner->java_name, (method)->name, (method)->descriptor

/* `descriptor` must be valid. */
jb_hosted_member *jb_member_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* `flags` below is 0, JB_ACC_STATIC or JB_MEMBER_EITHER. */
jb_hosted_member *jb_member_declared(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* Looks in the supertypes too. */
jb_hosted_member *jb_member_find(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* The class that would gain a member which jb_member_find() missed, or NULL if there is none such. */
jb_class *jb_member_inventor(jb_class *class, const char *name, const char *descriptor);

/* Finds or invents. */
jb_hosted_member *jb_member_resolve(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

jb_method *jb_method_select_slowly(jb_method *method, jb_class *class);

/* NULL also if the answer is not at hand. */
static zend_always_inline jb_method *jb_method_select_quickly(jb_method *method, const jb_class *class)
{
	if (class == method->owner) {
		return method;
	}
	return method->cached_class == class && method->cached_generation == jb_class_generation ? method->cached_override
																							 : NULL;
}

/* What a virtual call runs on an object of `class`; NULL if that class has no such method. */
static zend_always_inline jb_method *jb_method_select(jb_method *method, jb_class *class)
{
	jb_method *selected = jb_method_select_quickly(method, class);
	return EXPECTED(selected) ? selected : jb_method_select_slowly(method, class);
}

jb_object *jb_instance_new(jb_class *class);

jb_value *jb_instance_slot_slowly(jb_object *object, jb_field *field);

/* NULL unless the field was last used on an object of the same class. */
static zend_always_inline jb_value *jb_cached_slot(jb_object *object, const jb_field *field)
{
	bool is_cached = field->cached_class == object->class && field->cached_slot < object->length;
	return EXPECTED(is_cached) ? &((jb_instance *) object)->slots[field->cached_slot] : NULL;
}

/* NULL if the object has no such field. The slot may move when another is asked for. */
static zend_always_inline jb_value *jb_instance_slot(jb_object *object, jb_field *field)
{
	jb_value *slot = jb_cached_slot(object, field);
	return EXPECTED(slot) ? slot : jb_instance_slot_slowly(object, field);
}

static zend_always_inline bool jb_member_is_method(const jb_hosted_member *member)
{
	return member->descriptor[0] == '(';
}

/* Whether a member can be used as `flags` asks. */
static zend_always_inline bool jb_member_serves(const jb_hosted_member *member, uint32_t flags)
{
	return ((member->flags | flags) & JB_MEMBER_EITHER) || (member->flags & JB_ACC_STATIC) == flags;
}

bool jb_method_is_constructor(const jb_method *method);

#endif

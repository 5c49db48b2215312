/*
 * Methods, and the choice of an override in a virtual call. A method also holds whatever may implement it: PHP
 * functions, a built-in, bytecode, or a library's native code. calls/run.c says which of those comes first.
 */

#ifndef JB_HOST_CLASSES_METHOD_H
#define JB_HOST_CLASSES_METHOD_H

#include "host/classes/field.h"

/* These belong to the folders that implement methods. */
typedef struct jb_binding jb_binding;
typedef struct jb_builtin_call jb_builtin_call;
typedef struct jb_library jb_library;
typedef struct jb_prototype jb_prototype;
typedef struct jb_routine jb_routine;

/* A method that the host implements in C. It returns a count of an object, and fails by throwing. */
typedef jb_hosted_value (*jb_builtin)(const jb_builtin_call *call);

/* Where a method's bytecode is. */
typedef struct {
	jb_class_source *source; /* NULL if it has none */
	uint32_t index; /* among that file's methods */
} jb_bytecode;

/* What bytecode/loaders.c has found. */
typedef enum {
	JB_LOADING_UNKNOWN,
	JB_LOADING_DIRECT,
	JB_LOADING_NOT_DIRECT,
} jb_loading;

/* A method's native code. libraries/registry.c sets it. */
typedef struct {
	void *function; /* NULL if there is none, or it has not been looked for */
	jb_library *_Atomic library;
	const char *symbol; /* NULL if `function` came from RegisterNatives */
} jb_native_code;

/* What a call of a native method needs to skip calls/run.c. PHP's call reads it without the lock. */
typedef struct {
	void *_Atomic function; /* the native code; NULL until its first call, or if anything else may have to run */
	_Atomic uint64_t subclass; /* the last one that was found not to override the method */
} jb_fast_call;

/* Where the object of a Closure's class keeps its PHP functions, and which of them this method is. */
typedef struct {
	jb_field *callbacks_field; /* holds a jb_callback_id; NULL in any other class */
	uint32_t index;
} jb_php_function;

/* The override that the last virtual call selected. */
typedef struct {
	const jb_class *class;
	uint32_t generation;
	jb_method *method;
} jb_override_cache;

struct jb_method {
	jb_hosted_member member;

	/* What its name and descriptor say. */
	uint32_t parameter_count;
	const uint8_t *parameters; /* each a jb_type */
	bool has_references; /* among its parameters and result */
	bool returns_string;
	bool is_constructor;

	/* What may implement it. */
	jb_binding *bindings;
	jb_method *inherited; /* if it was added only to carry bindings: what runs when it has none */
	jb_builtin builtin;
	jb_bytecode bytecode;
	jb_php_function upcall;
	jb_native_code native;

	/* What earlier calls have worked out. */
	jb_routine *routine;
	jb_class **parameter_classes; /* of a built-in: NULL for what takes any value */
	jb_field **kept_values; /* see calls/borrowers.h */
	jb_loading loading;
	bool is_no_loader;
	const jb_prototype *prototype;
	jb_fast_call fast;
	jb_override_cache last_override;
};

/* For messages. */
#define JB_METHOD_FORMAT "%s.%s%s"
#define JB_METHOD_PARTS(method) (method)->member.owner->java_name, (method)->member.name, (method)->member.descriptor

jb_method *jb_method_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* One that its class does not list. */
jb_method *jb_method_new(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* NULL for NULL, or a field. */
static zend_always_inline jb_method *jb_as_method(jb_hosted_member *member)
{
	return member && jb_member_is_method(member) ? (jb_method *) member : NULL;
}

jb_method *jb_method_select_slowly(jb_method *method, jb_class *class);

/* What a virtual call runs on an object of `class`; NULL if that class has no such method. */
static zend_always_inline jb_method *jb_method_select(jb_method *method, jb_class *class)
{
	const jb_override_cache *last = &method->last_override;

	if (class == method->member.owner) {
		return method;
	}
	return EXPECTED(last->class == class && last->generation == jb_class_generation)
		? last->method
		: jb_method_select_slowly(method, class);
}

/*
 * What the host runs for a method of a class that has no class file, or NULL. There is something only for the
 * constructors and accessors of an exception: without Throwable's, one whose class words its own message could not even
 * be reported.
 */
jb_builtin jb_method_fallback(const jb_method *method);

#endif

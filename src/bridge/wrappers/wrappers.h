/*
 * The PHP objects that stand for Java ones. Each holds a handle, and none outlives its request. An object that has
 * only one handle, as an enum constant does, has only one wrapper too, so that `===` works.
 *
 * A wrapper's PHP class is that of its Java class or, if it is an "heir", a subclass that the script has written. A
 * throwable is the exception to that: PHP can throw only its own kind, so a JavaException holds a bare wrapper.
 */

#ifndef JB_BRIDGE_WRAPPERS_WRAPPERS_H
#define JB_BRIDGE_WRAPPERS_WRAPPERS_H

#include "bridge/classes/lookup.h"
#include "bridge/php_classes/php_classes.h"

typedef enum {
	JB_WRAPPER_CLASS,
	JB_WRAPPER_OBJECT,
	JB_WRAPPER_ARRAY,
	JB_WRAPPER_HEIR,
	JB_WRAPPER_UNCONSTRUCTED, /* it has no view or handle yet, and jb_wrapper_in() does not know it */
	JB_WRAPPER_KIND_COUNT,
} jb_wrapper_kind;

typedef struct {
	jb_view *view;
	jb_handle *handle; /* of a JavaClass: to its java.lang.Class */
	union {
		jsize length; /* of an array; negative until it is asked for */
		zend_object *exception; /* of a throwable: the one that holds it, or NULL */
	};
	zend_object std;
} jb_wrapper;

/* Filled by jb_handlers_register(). */
extern zend_class_entry *jb_java_class_class;
extern zend_class_entry *jb_java_array_class;
extern zend_object_handlers jb_wrapper_handlers[JB_WRAPPER_KIND_COUNT];

/*
 * Serves jb_wrap() for a throwable, and for an instance of a class that PHP has made. It takes over the handle only if
 * it succeeds. Set when the module starts.
 */
extern bool (*jb_wrap_counterpart)(jb_view *view, jb_handle *handle, zval *result);

void jb_wrappers_startup(void);

/* The free_obj handlers of wrappers and of JavaExceptions, by which they are known. */
void jb_wrapper_free(zend_object *object);
void jb_java_exception_free(zend_object *exception);

/* The create_object handler of classes whose instances only the bridge makes. */
zend_object *jb_wrapper_refuse_creation(zend_class_entry *ce);

static zend_always_inline jb_wrapper *jb_wrapper_of(zend_object *object)
{
	return (jb_wrapper *) ((char *) object - offsetof(jb_wrapper, std));
}

static zend_always_inline bool jb_is_wrapper(const zend_object *object)
{
	return object->handlers->free_obj == jb_wrapper_free;
}

/* Returns NULL, throwing nothing, unless this is a JavaException that holds a throwable. */
jb_wrapper *jb_throwable_of(zend_object *exception);

/* The wrapper that an object is, or that a JavaException holds. Returns NULL, throwing nothing, for any other. */
static zend_always_inline jb_wrapper *jb_wrapper_behind(zend_object *object)
{
	if (EXPECTED(jb_is_wrapper(object))) {
		return jb_wrapper_of(object);
	}
	return object->handlers->free_obj == jb_java_exception_free ? jb_throwable_of(object) : NULL;
}

/* Likewise for any value. */
static zend_always_inline jb_wrapper *jb_wrapper_in(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT ? jb_wrapper_behind(Z_OBJ_P(value)) : NULL;
}

/* Whether the object is of one of Java's classes, or of a subclass, but no constructor of Java's has run for it. */
static inline bool jb_is_unconstructed(zend_object *object)
{
	return !jb_wrapper_behind(object) && jb_php_class_nearest_mirror(object->ce);
}

ZEND_COLD void jb_refuse_second_construction(const zend_object *object);

/* Like jb_wrapper_behind(), for an object that ought to have a wrapper by now. */
jb_wrapper *jb_wrapper_require(zend_object *object);

/*
 * The engine only lends a handler its operands, and a callback may overwrite the variable that one came from. A handler
 * that runs Java code therefore holds them. `offset` and `value` may be NULL.
 */
typedef struct {
	jb_wrapper *wrapper;
	zval *offset;
	zval *value;
	zval copies[2];
} jb_held_operands;

static zend_always_inline void jb_operands_hold(
	jb_held_operands *operands, zend_object *object, zval *offset, zval *value)
{
	GC_ADDREF(object);
	operands->wrapper = jb_wrapper_of(object);
	operands->offset = offset ? &operands->copies[0] : NULL;
	operands->value = value ? &operands->copies[1] : NULL;
	if (offset) {
		ZVAL_COPY_DEREF(operands->offset, offset);
	}
	if (value) {
		ZVAL_COPY_DEREF(operands->value, value);
	}
}

static zend_always_inline void jb_operands_release(const jb_held_operands *operands)
{
	if (operands->value) {
		i_zval_ptr_dtor(operands->value);
	}
	if (operands->offset) {
		i_zval_ptr_dtor(operands->offset);
	}
	OBJ_RELEASE(&operands->wrapper->std);
}

static zend_always_inline bool jb_wrapper_is_class(const jb_wrapper *wrapper)
{
	return wrapper->view->kind == JB_VIEW_STATIC;
}

static zend_always_inline bool jb_wrapper_is_heir(const jb_wrapper *wrapper)
{
	return wrapper->std.handlers == &jb_wrapper_handlers[JB_WRAPPER_HEIR];
}

/* Whether it wraps an object with this trait. */
static zend_always_inline bool jb_wrapper_has(const jb_wrapper *wrapper, jb_trait trait)
{
	return !jb_wrapper_is_class(wrapper) && jb_mirror_has(wrapper->view->mirror, trait);
}

/* Whether it wraps a String or a box, as only `->new()` and jnibridge_alloc() make one do. */
static zend_always_inline bool jb_wrapper_is_scalar(const jb_wrapper *wrapper)
{
	return !jb_wrapper_is_class(wrapper) && jb_mirror_is_scalar(wrapper->view->mirror);
}

/* The class of what it wraps: java.lang.Class for a JavaClass. */
jb_mirror *jb_wrapper_runtime_class(const jb_wrapper *wrapper);

/* The class that a `JavaClass|string` argument means, attached. A Java name is that of a hosted class. */
jb_mirror *jb_mirror_of_argument(zend_object *class_wrapper, zend_string *class_name, bool invent);

/* The wrapper's object, borrowed. */
static zend_always_inline jb_value jb_wrapper_value(const jb_wrapper *wrapper)
{
	return (jb_value){.object = wrapper->handle, .kind = JB_VALUE_OBJECT};
}

bool jb_wrap_class(jb_mirror *mirror, zval *result);

/*
 * Takes over a handle to an instance of the view's class. The result is what PHP has for it already, if anything, and
 * null after a failure.
 */
bool jb_wrap(jb_view *view, jb_handle *handle, zval *result);

/* Likewise, but the result is always a wrapper. A new one is of the class `ce`. */
void jb_wrap_as(zend_class_entry *ce, jb_view *view, jb_handle *handle, zval *result);

/* The wrapper that a handle has already, or NULL. */
jb_wrapper *jb_wrapper_of_handle(const jb_handle *handle);

/* The create_object handler of JavaInstance, and so of Java's classes. */
zend_object *jb_wrapper_create(zend_class_entry *ce);

/* Takes over a handle for an object that jb_wrapper_create() has made. */
void jb_wrapper_adopt(zend_object *object, jb_view *view, jb_handle *handle);

/* Likewise for an object that has come with its class. */
bool jb_wrap_value(jb_vm *vm, const jb_value *object, zval *result);

void jb_wrappers_begin_request(void);

/*
 * Lets go of the wrappers of classes and enum constants, which are kept as PHP keeps the cases of its own enums. Those
 * of an unloadable class are not kept, since they would keep the class.
 */
void jb_wrappers_close_request(void);

#endif

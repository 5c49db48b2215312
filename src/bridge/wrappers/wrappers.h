/*
 * The PHP objects that stand for Java ones. Each holds a handle, and none outlives its request. An object that has
 * only one handle, as an enum constant does, has only one wrapper too, so that `===` works.
 */

#ifndef JB_BRIDGE_WRAPPERS_WRAPPERS_H
#define JB_BRIDGE_WRAPPERS_WRAPPERS_H

#include "bridge/classes/lookup.h"

typedef enum {
	JB_WRAPPER_CLASS,
	JB_WRAPPER_OBJECT,
	JB_WRAPPER_ARRAY,
	JB_WRAPPER_KIND_COUNT,
} jb_wrapper_kind;

typedef struct {
	jb_view *view;
	jb_handle *handle; /* of a JavaClass: to its java.lang.Class */
	jsize length; /* of an array; negative until it is asked for */
	zend_object std;
} jb_wrapper;

/* Filled by jb_handlers_register(). */
extern zend_class_entry *jb_wrapper_classes[JB_WRAPPER_KIND_COUNT];
extern zend_object_handlers jb_wrapper_handlers[JB_WRAPPER_KIND_COUNT];

void jb_wrappers_startup(void);
void jb_wrapper_free(zend_object *object);

/* The create_object handler of classes whose instances only the bridge makes. */
zend_object *jb_wrapper_refuse_creation(zend_class_entry *ce);

static zend_always_inline jb_wrapper *jb_wrapper_of(zend_object *object)
{
	return (jb_wrapper *) ((char *) object - offsetof(jb_wrapper, std));
}

/* Returns NULL, throwing nothing, if the value is no wrapper. */
static zend_always_inline jb_wrapper *jb_wrapper_in(const zval *value)
{
	bool is_wrapper = Z_TYPE_P(value) == IS_OBJECT && Z_OBJ_HT_P(value)->free_obj == jb_wrapper_free;

	return is_wrapper ? jb_wrapper_of(Z_OBJ_P(value)) : NULL;
}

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

/* Whether it wraps an instance of a class. A string names one in the wrapper's runtime. Check for an exception. */
bool jb_wrapper_is_instance(const jb_wrapper *wrapper, zend_object *class_wrapper, zend_string *class_name);

/* The class that a `JavaClass|string` argument means, attached. A string names a hosted class. */
jb_mirror *jb_mirror_of_argument(zend_object *class_wrapper, zend_string *class_name, bool invent);

/* The wrapper's object, borrowed. */
static zend_always_inline jb_value jb_wrapper_value(const jb_wrapper *wrapper)
{
	return (jb_value){.object = wrapper->handle, .kind = JB_VALUE_OBJECT};
}

bool jb_wrap_class(jb_mirror *mirror, zval *result);

/* Takes over a handle to an instance of the view's class. The result is the wrapper that it has already, if any. */
void jb_wrap(jb_view *view, jb_handle *handle, zval *result);

/* Likewise for an object that has come with its class. */
bool jb_wrap_value(jb_vm *vm, const jb_value *object, zval *result);

void jb_wrappers_begin_request(void);

/* Lets go of the wrappers of classes and enum constants, which are kept as PHP keeps the cases of its own enums. */
void jb_wrappers_close_request(void);

#endif

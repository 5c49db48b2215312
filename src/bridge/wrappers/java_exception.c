#include "bridge/wrappers/java_exception.h"

zend_object_handlers jb_exception_handlers;
zend_object_handlers jb_returned_exception_handlers;

static uint32_t throwable_offset;
static uint32_t class_name_offset;

/* Not a counted reference, so that it changes no lifetime. */
ZEND_TLS zend_object *last_thrown;

static uint32_t offset_of(const char *name)
{
	const zend_property_info *property =
		zend_hash_str_find_ptr(&jb_java_exception_class->properties_info, name, strlen(name));

	return property->offset;
}

void jb_java_exception_startup(void)
{
	throwable_offset = offset_of("throwable");
	class_name_offset = offset_of("javaClass");
}

jb_wrapper *jb_throwable_of(zend_object *exception)
{
	if (exception->handlers->free_obj != jb_java_exception_free) {
		return NULL;
	}
	const zval *held = OBJ_PROP(exception, throwable_offset);
	return Z_TYPE_P(held) == IS_OBJECT && jb_is_wrapper(Z_OBJ_P(held)) ? jb_wrapper_of(Z_OBJ_P(held)) : NULL;
}

void jb_java_exception_free(zend_object *exception)
{
	jb_wrapper *throwable = jb_throwable_of(exception);

	if (throwable && throwable->exception == exception) {
		throwable->exception = NULL;
	}
	if (last_thrown == exception) {
		last_thrown = NULL;
	}
	zend_object_std_dtor(exception);
}

bool jb_java_exception_is_blank(zend_object *exception)
{
	return Z_ISUNDEF_P(OBJ_PROP(exception, throwable_offset)) && Z_ISUNDEF_P(OBJ_PROP(exception, class_name_offset));
}

void jb_java_exception_hold(zend_object *exception, jb_wrapper *throwable)
{
	zval *held = OBJ_PROP(exception, throwable_offset);
	zval *class_name = OBJ_PROP(exception, class_name_offset);

	ZVAL_OBJ_COPY(held, &throwable->std);
	ZVAL_STRING(class_name, throwable->view->mirror->display_name);
	Z_PROP_FLAG_P(held) = 0;
	Z_PROP_FLAG_P(class_name) = 0;
	/* A mere `new JavaException($throwable)` must not take the place of the throwable's own class. */
	if (jb_php_class_nearest_mirror(exception->ce)) {
		throwable->exception = exception;
	}
}

void jb_java_exception_note_thrown(zend_object *exception)
{
	last_thrown = exception;
}

void jb_java_exception_note_among(const zval *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if (Z_TYPE(values[i]) == IS_OBJECT && jb_throwable_of(Z_OBJ(values[i]))) {
			last_thrown = Z_OBJ(values[i]);
		}
	}
}

/*
 * The cycle collector may be about to free the exception, whatever its count. That shows in the wrapper, unless
 * something else holds that too. A subclass's instance is safe anyway, as its callbacks hold it.
 */
static zend_object *exception_of(const jb_wrapper *throwable)
{
	if (!throwable || !throwable->exception || jb_wrapper_of_handle(throwable->handle) != throwable) {
		return NULL;
	}
	bool is_safe = GC_REFCOUNT(&throwable->std) == 1 || !jb_php_class_mirror(throwable->exception->ce);
	return is_safe ? throwable->exception : NULL;
}

zend_object *jb_java_exception_find(const jb_mirror *mirror, jb_handle *throwable)
{
	if (throwable->wrapper) {
		return exception_of(throwable->wrapper);
	}
	const jb_wrapper *thrown = last_thrown ? jb_throwable_of(last_thrown) : NULL;
	bool is_same = thrown && thrown->view->mirror == mirror && jb_is_same(mirror->vm, thrown->handle, throwable);
	return is_same ? exception_of(thrown) : NULL;
}

#include "bridge/convert/exceptions.h"

#include "bridge/callbacks/callbacks.h"
#include "bridge/wrappers/java_exception.h"

#include "zend_exceptions.h"

/* Translating asks the runtime about classes, which may throw in turn. This many at once is taken to be endless. */
#define MAX_TRANSLATIONS 32

static void describe(zend_object *exception, zval *throwable, zend_string *message)
{
	zval *held = jb_java_exception_property(exception, "throwable");
	zval *class_name = jb_java_exception_property(exception, "javaClass");
	zval text;

	ZVAL_COPY(held, throwable);
	ZVAL_STRING(class_name, jb_wrapper_in(throwable)->view->mirror->display_name);
	Z_PROP_FLAG_P(held) = 0;
	Z_PROP_FLAG_P(class_name) = 0;
	ZVAL_STR(&text, message ? message : ZSTR_EMPTY_ALLOC());
	zend_update_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_MESSAGE), &text);
}

/* The PHP exception that a throwable stands for, or else a JavaException with no cause yet. */
static zend_object *translate(jb_vm *vm, const jb_thrown *thrown, bool *is_java)
{
	jb_mirror *mirror = jb_mirror_get(vm, thrown->throwable.class);
	bool may_be_ours = mirror && strcmp(mirror->name, "java/lang/RuntimeException") == 0;
	zend_object *original = may_be_ours ? jb_callbacks_find_exception(vm, thrown->throwable.object) : NULL;
	zval throwable;
	zval exception;

	*is_java = mirror && !original;
	if (!*is_java) {
		return original;
	}
	jb_wrap(&mirror->views[JB_VIEW_INSTANCE], jb_handle_retain(thrown->throwable.object), &throwable);
	object_init_ex(&exception, jb_java_exception_class);
	describe(Z_OBJ(exception), &throwable, thrown->message);
	zval_ptr_dtor(&throwable);
	return Z_OBJ(exception);
}

static void attach_causes(jb_vm *vm, zend_object *exception, const jb_thrown *cause)
{
	zval previous;

	for (bool is_java = true; is_java && cause; cause = cause->cause) {
		zend_object *translated = translate(vm, cause, &is_java);
		if (translated) {
			ZVAL_OBJ(&previous, translated);
			zend_update_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_PREVIOUS), &previous);
			OBJ_RELEASE(translated);
			exception = translated;
		}
	}
}

void jb_exception_fill(zend_object *exception, zval *throwable, const jb_thrown *thrown)
{
	describe(exception, throwable, thrown->message);
	attach_causes(jb_wrapper_in(throwable)->view->vm, exception, thrown->cause);
}

void jb_exception_throw(jb_vm *vm, const jb_thrown *thrown)
{
	bool is_java;

	if (vm->translations >= MAX_TRANSLATIONS) {
		jb_throw(JB_ERROR_JNI, JB_UNREADABLE_EXCEPTION);
		return;
	}
	vm->translations++;
	zend_object *exception = translate(vm, thrown, &is_java);
	if (is_java) {
		attach_causes(vm, exception, thrown->cause);
	}
	vm->translations--;
	if (exception) {
		zend_throw_exception_internal(exception);
	}
}

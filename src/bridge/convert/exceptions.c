#include "bridge/convert/exceptions.h"

#include "bridge/callbacks/callbacks.h"
#include "bridge/wrappers/java_exception.h"

#include "zend_exceptions.h"

/* Translating asks the runtime about classes, which may throw in turn. This many at once is taken to be endless. */
#define MAX_TRANSLATIONS 32

static void hold(zend_object *exception, jb_mirror *mirror, jb_handle *throwable)
{
	zval bare;

	jb_wrap_as(jb_java_instance_class, &mirror->views[JB_VIEW_INSTANCE], jb_handle_retain(throwable), &bare);
	jb_java_exception_hold(exception, jb_wrapper_of(Z_OBJ(bare)));
	zval_ptr_dtor(&bare);
}

static void set_message(zend_object *exception, zend_string *message)
{
	zval text;

	/* With none, a subclass's default stays. */
	if (message) {
		ZVAL_STR(&text, message);
		zend_update_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_MESSAGE), &text);
	}
}

/*
 * A throwable must reach the script even if its class cannot be declared, as when the stack or heap is full. And a
 * stand-in may have been declared before it was known to be a throwable.
 */
static zend_class_entry *class_for(jb_mirror *mirror)
{
	bool is_failing = mirror->vm->translations > 1 && !mirror->blueprint;
	zend_class_entry *ce = is_failing ? NULL : jb_php_class_of(mirror);

	return ce && instanceof_function(ce, jb_java_exception_class) ? ce : jb_java_exception_class;
}

/* Its class may be abstract to PHP, as a stand-in's may be to Java. */
static zend_object *create(jb_mirror *mirror, jb_handle *throwable)
{
	zend_class_entry *ce = class_for(mirror);
	zend_object *exception = ce->create_object(ce);

	hold(exception, mirror, throwable);
	return exception;
}

/* The exception that PHP has for a throwable already, or else a new one with no cause yet. */
static zend_object *translate(jb_vm *vm, const jb_thrown *thrown, bool *is_new)
{
	jb_mirror *mirror = jb_mirror_get(vm, thrown->throwable.class);
	jb_handle *throwable = thrown->throwable.object;

	*is_new = false;
	if (!mirror) {
		return NULL;
	}
	bool may_be_from_php = strcmp(mirror->name, "java/lang/RuntimeException") == 0;
	zend_object *exception = may_be_from_php ? jb_callbacks_find_exception(vm, throwable) : NULL;
	if (exception) {
		return exception;
	}
	exception = jb_java_exception_find(mirror, throwable);
	if (exception) {
		GC_ADDREF(exception);
		return exception;
	}
	*is_new = true;
	exception = create(mirror, throwable);
	set_message(exception, thrown->message);
	return exception;
}

static bool leads_to(zend_object *cause, const zend_object *exception)
{
	zval scratch;

	while (cause && cause != exception) {
		const zval *previous =
			zend_read_property_ex(zend_get_exception_base(cause), cause, ZSTR_KNOWN(ZEND_STR_PREVIOUS), true, &scratch);
		cause = Z_TYPE_P(previous) == IS_OBJECT ? Z_OBJ_P(previous) : NULL;
	}
	return cause != NULL;
}

/* Java's causes may form a ring, which PHP would follow for ever. */
static void attach_causes(jb_vm *vm, zend_object *exception, const jb_thrown *cause)
{
	zval previous;

	for (bool is_new = true; is_new && cause; cause = cause->cause) {
		zend_object *translated = translate(vm, cause, &is_new);
		if (!translated) {
			return;
		}
		if (!leads_to(translated, exception)) {
			ZVAL_OBJ(&previous, translated);
			zend_update_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_PREVIOUS), &previous);
		}
		OBJ_RELEASE(translated);
		exception = translated;
	}
}

bool jb_exception_read(zend_object *exception)
{
	const jb_wrapper *throwable = jb_throwable_of(exception);
	jb_vm *vm = throwable->view->vm;
	jb_thrown *thrown;

	if (!JB_ASK(vm, read_throwable, throwable->handle, &thrown)) {
		return false;
	}
	set_message(exception, thrown->message);
	attach_causes(vm, exception, thrown->cause);
	jb_thrown_free(vm, thrown);
	/* A getMessage() in PHP may have interrupted the script, which now takes effect. */
	jb_discard_failure(vm);
	return !EG(exception);
}

bool jb_exception_adopt(zend_object *exception, jb_mirror *mirror, jb_handle *throwable)
{
	if (!jb_java_exception_is_blank(exception)) {
		return jb_throw(JB_ERROR_JNI, "This JavaException already has a throwable");
	}
	hold(exception, mirror, throwable);
	return jb_exception_read(exception);
}

bool jb_exception_for(jb_mirror *mirror, jb_handle *throwable, zval *result)
{
	zend_object *exception = jb_java_exception_find(mirror, throwable);

	if (exception) {
		ZVAL_OBJ_COPY(result, exception);
		return true;
	}
	exception = create(mirror, throwable);
	exception->handlers = &jb_returned_exception_handlers;
	if (EG(exception) || !jb_exception_read(exception)) {
		OBJ_RELEASE(exception);
		return false;
	}
	ZVAL_OBJ(result, exception);
	return true;
}

void jb_exception_throw(jb_vm *vm, const jb_thrown *thrown)
{
	bool is_new;

	if (vm->translations >= MAX_TRANSLATIONS) {
		jb_throw(JB_ERROR_JNI, JB_UNREADABLE_EXCEPTION);
		return;
	}
	vm->translations++;
	zend_object *exception = translate(vm, thrown, &is_new);
	if (is_new) {
		attach_causes(vm, exception, thrown->cause);
	}
	vm->translations--;
	if (exception) {
		if (exception->handlers == &jb_returned_exception_handlers) {
			exception->handlers = &jb_exception_handlers;
		}
		zend_throw_exception_internal(exception);
	}
}

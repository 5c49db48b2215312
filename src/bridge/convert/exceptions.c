#include "bridge/convert/exceptions.h"

#include "bridge/callbacks/callbacks.h"
#include "bridge/threads/php_lock.h"
#include "bridge/classes/names.h"
#include "bridge/convert/to_java.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/wrappers/wrappers.h"

#include "zend_exceptions.h"
#include "zend_interfaces.h"

/* Causes beyond this many are left out. */
#define MAX_CAUSES 256

/* Translating asks the runtime about classes, which may throw in turn. This many at once is taken to be endless. */
#define MAX_TRANSLATIONS 32

static zend_class_entry *java_exception_class;

void jb_exceptions_register(zend_class_entry *java_exception)
{
	java_exception_class = java_exception;
}

static zval *own_property(zend_object *exception, const char *name)
{
	const zend_property_info *property =
		zend_hash_str_find_ptr(&java_exception_class->properties_info, name, strlen(name));

	return OBJ_PROP(exception, property->offset);
}

/* Returns NULL, throwing nothing, unless this is a JavaException that holds a throwable. */
static jb_wrapper *throwable_of(zend_object *exception)
{
	return instanceof_function(exception->ce, java_exception_class)
		? jb_wrapper_in(own_property(exception, "throwable"))
		: NULL;
}

static jb_wrapper *required_throwable_of(zend_object *exception)
{
	jb_wrapper *throwable = throwable_of(exception);

	if (!throwable) {
		jb_throw(JB_ERROR_JNI, "This JavaException was never given a throwable");
	}
	return throwable;
}

void jb_discard_failure(jb_vm *vm)
{
	jb_error error = {0};

	(*vm->env)->ExceptionClear(vm->env);
	vm->runtime->take_error(vm->env, &error);
	jb_error_clear(&error);
	if (jb_interrupted) {
		jb_interruption_resume();
	}
}

/* A throwable's methods may themselves fail, not least when Java is out of memory. That reads as null. */
static bool ask(jb_vm *vm, jb_known_method method, jthrowable throwable, jobject *answer)
{
	jvalue result;
	bool answered = !EG(exception) && jb_known_try(vm, method, throwable, NULL, &result);

	if (!answered) {
		jb_discard_failure(vm);
	}
	*answer = answered ? result.l : NULL;
	return answered;
}

static void describe(zend_object *exception, zval *throwable)
{
	const jb_wrapper *wrapper = jb_wrapper_in(throwable);
	jb_vm *vm = wrapper->view->vm;
	jobject message;
	zval text;

	ZVAL_COPY(own_property(exception, "throwable"), throwable);
	ZVAL_STRING(own_property(exception, "javaClass"), wrapper->view->mirror->display_name);
	Z_PROP_FLAG_P(own_property(exception, "throwable")) = 0;
	Z_PROP_FLAG_P(own_property(exception, "javaClass")) = 0;
	if (!ask(vm, JB_METHOD_GET_MESSAGE, wrapper->reference, &message)) {
		ask(vm, JB_METHOD_GET_OWN_MESSAGE, wrapper->reference, &message);
	}
	zend_string *taken = jb_take_string(vm, message, "");
	if (taken) {
		ZVAL_STR(&text, taken);
		zend_update_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_MESSAGE), &text);
		zend_string_release(taken);
	}
}

/* The PHP exception that a throwable stands for, or else a JavaException with no cause yet. Deletes the reference. */
static zend_object *translate(jb_vm *vm, jthrowable local, bool *is_java)
{
	jb_mirror *mirror = jb_mirror_of(vm, local, NULL);
	bool may_be_ours = mirror && strcmp(mirror->name, "java/lang/RuntimeException") == 0;
	zend_object *original = may_be_ours ? jb_callbacks_find_exception(vm, local) : NULL;
	zval throwable;
	zval exception;

	*is_java = !original;
	if (original || !mirror) {
		jb_vm_delete_local(vm, local);
		return original;
	}
	if (!jb_wrap_local(mirror, local, &throwable)) {
		return NULL;
	}
	object_init_ex(&exception, java_exception_class);
	describe(Z_OBJ(exception), &throwable);
	zval_ptr_dtor(&throwable);
	return Z_OBJ(exception);
}

static bool is_among(jb_vm *vm, jthrowable throwable, const jobject *seen, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		if ((*vm->env)->IsSameObject(vm->env, throwable, seen[i])) {
			return true;
		}
	}
	return false;
}

static void attach_causes(jb_vm *vm, zend_object *exception)
{
	jobject seen[MAX_CAUSES];
	bool is_java = true;
	jobject cause;
	zval previous;

	for (uint32_t count = 0; is_java && count < MAX_CAUSES; count++) {
		seen[count] = throwable_of(exception)->reference;
		ask(vm, JB_METHOD_GET_CAUSE, seen[count], &cause);
		if (!cause || is_among(vm, cause, seen, count + 1)) {
			jb_vm_delete_local(vm, cause);
			return;
		}
		zend_object *translated = translate(vm, cause, &is_java);
		if (!translated) {
			return;
		}
		ZVAL_OBJ(&previous, translated);
		zend_update_property_ex(zend_ce_exception, exception, ZSTR_KNOWN(ZEND_STR_PREVIOUS), &previous);
		OBJ_RELEASE(translated);
		exception = translated;
	}
}

static void throw_translated(jb_vm *vm, jthrowable local)
{
	bool is_java;

	if (vm->translations >= MAX_TRANSLATIONS) {
		jb_vm_delete_local(vm, local);
		jb_throw(JB_ERROR_JNI, "Java threw an exception that cannot be read; its stack or heap may be full");
		return;
	}
	vm->translations++;
	zend_object *exception = translate(vm, local, &is_java);
	if (exception && is_java) {
		attach_causes(vm, exception);
	}
	vm->translations--;
	if (exception) {
		zend_throw_exception_internal(exception);
	}
}

bool jb_raise_if_failed(jb_vm *vm)
{
	JNIEnv *env = vm->env;
	jb_error error = {0};

	if (jb_interrupted) {
		jb_discard_failure(vm);
		return true;
	}
	jthrowable pending = (*env)->ExceptionOccurred(env);
	if (pending) {
		(*env)->ExceptionClear(env);
	}
	if (pending && zend_atomic_bool_load_ex(&EG(timed_out))) {
		/* The timeout interrupted Java, and is the real cause. */
		jb_vm_delete_local(vm, pending);
		zend_timeout();
	}
	if (vm->runtime->take_error(env, &error)) {
		jb_vm_delete_local(vm, pending);
		jb_error_throw(&error);
		return true;
	}
	if (pending) {
		throw_translated(vm, pending);
	}
	return pending != NULL;
}

bool jb_raise(jb_vm *vm)
{
	if (!jb_raise_if_failed(vm) && !EG(exception)) {
		jb_throw(JB_ERROR_JNI, "A JNI operation failed without giving a reason; Java may be out of memory");
	}
	return false;
}

void jb_run_beside_exception(void (*work)(void *context), void *context)
{
	zend_object *unwinding = EG(exception);
	const zend_op *opline = EG(opline_before_exception);

	EG(exception) = NULL;
	work(context);
	if (!unwinding) {
		return;
	}
	if (EG(exception) && instanceof_function(unwinding->ce, zend_ce_throwable)) {
		zend_exception_set_previous(EG(exception), unwinding);
		return;
	}
	if (EG(exception)) {
		OBJ_RELEASE(EG(exception));
	}
	EG(exception) = unwinding;
	EG(opline_before_exception) = opline;
}

jthrowable jb_throwable_new(
	jb_vm *vm, jb_known_method constructor, const char *message, size_t length, jthrowable cause)
{
	zend_string *text = jb_utf8_string(message, length, false);
	jvalue arguments[] = {{.l = jb_new_string(vm, text)}, {.l = cause}};
	jvalue throwable;

	zend_string_release(text);
	bool made = arguments[0].l && jb_known_call(vm, constructor, NULL, arguments, &throwable);
	jb_vm_delete_local(vm, arguments[0].l);
	return made ? throwable.l : NULL;
}

static zval *base_property(zend_object *exception, zend_known_string_id name, zval *scratch)
{
	zval *value = zend_read_property_ex(zend_get_exception_base(exception), exception, ZSTR_KNOWN(name), true, scratch);

	ZVAL_DEREF(value);
	return value;
}

static jthrowable stand_in_for(jb_vm *vm, zend_object *exception, jthrowable cause)
{
	zval scratch;
	const zval *message = base_property(exception, ZEND_STR_MESSAGE, &scratch);
	bool has_message = Z_TYPE_P(message) == IS_STRING && Z_STRLEN_P(message) > 0;
	zend_string *text = zend_strpprintf(
		0, "%s%s%s", ZSTR_VAL(exception->ce->name), has_message ? ": " : "", has_message ? Z_STRVAL_P(message) : "");
	jthrowable throwable = jb_throwable_new(vm, JB_METHOD_NEW_RUNTIME_EXCEPTION, ZSTR_VAL(text), ZSTR_LEN(text), cause);

	zend_string_release(text);
	if (throwable) {
		jb_callbacks_keep_exception(vm, throwable, exception);
	}
	return throwable;
}

static jthrowable to_throwable(jb_vm *vm, zend_object *exception, uint32_t depth)
{
	const jb_wrapper *wrapper = throwable_of(exception);
	jthrowable cause = NULL;
	zval scratch;

	if (wrapper && wrapper->view->vm == vm && jb_wrapper_has(wrapper, JB_TRAIT_THROWABLE)) {
		return (*vm->env)->NewLocalRef(vm->env, wrapper->reference);
	}
	const zval *previous = base_property(exception, ZEND_STR_PREVIOUS, &scratch);
	if (Z_TYPE_P(previous) == IS_OBJECT && depth < MAX_CAUSES) {
		cause = to_throwable(vm, Z_OBJ_P(previous), depth + 1);
	}
	jthrowable throwable = EG(exception) ? NULL : stand_in_for(vm, exception, cause);
	jb_vm_delete_local(vm, cause);
	return throwable;
}

jthrowable jb_exception_take_for_java(jb_vm *vm)
{
	zend_object *exception = EG(exception);

	if (zend_is_unwind_exit(exception) || zend_is_graceful_exit(exception)
		|| instanceof_function(exception->ce, jb_jni_error_ce)) {
		return NULL;
	}
	EG(exception) = NULL;
	jthrowable throwable = to_throwable(vm, exception, 0);
	if (throwable) {
		OBJ_RELEASE(exception);
	} else {
		/* Java cannot be told, so the script is interrupted with the exception itself. */
		zend_throw_exception_internal(exception);
	}
	return throwable;
}

PHP_METHOD(JniBridge_JavaException, __construct)
{
	zend_object *exception = Z_OBJ_P(ZEND_THIS);
	zval *throwable;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJECT_OF_CLASS(throwable, jb_wrapper_classes[JB_WRAPPER_OBJECT])
	ZEND_PARSE_PARAMETERS_END();

	const jb_wrapper *wrapper = jb_wrapper_in(throwable);
	if (!jb_wrapper_has(wrapper, JB_TRAIT_THROWABLE)) {
		zend_argument_type_error(1, "must be a java.lang.Throwable, %s given", wrapper->view->mirror->display_name);
	} else if (!Z_ISUNDEF_P(own_property(exception, "throwable"))
		|| !Z_ISUNDEF_P(own_property(exception, "javaClass"))) {
		jb_throw(JB_ERROR_JNI, "This JavaException already has a throwable");
	} else if (jb_vm_attach(wrapper->view->vm)) {
		describe(exception, throwable);
		attach_causes(wrapper->view->vm, exception);
	}
}

PHP_METHOD(JniBridge_JavaException, is)
{
	zend_object *class_wrapper;
	zend_string *class_name;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_wrapper_classes[JB_WRAPPER_CLASS], class_name)
	ZEND_PARSE_PARAMETERS_END();

	const jb_wrapper *throwable = required_throwable_of(Z_OBJ_P(ZEND_THIS));
	RETURN_BOOL(throwable && jb_wrapper_is_instance(throwable, class_wrapper, class_name));
}

/* The host has no Java stack, so there the class's name is all that can be added. */
static zend_string *java_report(const jb_wrapper *throwable)
{
	jb_vm *vm = throwable->view->vm;
	const char *name = throwable->view->mirror->display_name;
	jvalue trace;

	if (vm->hosted || !jb_vm_try_attach(vm, NULL)) {
		return zend_string_init(name, strlen(name), false);
	}
	if (!jb_known_try(vm, JB_METHOD_STACK_TRACE, NULL, &(jvalue){.l = throwable->reference}, &trace)) {
		jb_discard_failure(vm);
		trace.l = NULL;
	}
	return jb_take_string(vm, trace.l, name);
}

PHP_METHOD(JniBridge_JavaException, __toString)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_call_known_instance_method_with_0_params(zend_ce_exception->__tostring, Z_OBJ_P(ZEND_THIS), return_value);
	const jb_wrapper *throwable = throwable_of(Z_OBJ_P(ZEND_THIS));
	zend_string *report = throwable && !EG(exception) ? java_report(throwable) : NULL;
	if (report) {
		zend_string *own = Z_STR_P(return_value);
		RETVAL_STR(zend_string_concat3(
			ZSTR_VAL(own), ZSTR_LEN(own), ZEND_STRL("\nIn Java: "), ZSTR_VAL(report), ZSTR_LEN(report)));
		zend_string_release(own);
		zend_string_release(report);
	}
}

#include "bridge/wrappers/wrappers.h"

#include "bridge/convert/exceptions.h"
#include "bridge/wrappers/identities.h"
#include "bridge/classes/known.h"
#include "bridge/memory/pressure.h"

zend_class_entry *jb_wrapper_classes[JB_WRAPPER_KIND_COUNT];
zend_object_handlers jb_wrapper_handlers[JB_WRAPPER_KIND_COUNT];

static zend_always_inline jb_wrapper *create(jb_wrapper_kind kind, jb_view *view, jobject reference)
{
	jb_wrapper *wrapper = emalloc(sizeof(*wrapper));

	wrapper->view = view;
	wrapper->reference = reference;
	wrapper->length = -1;
	zend_object_std_init(&wrapper->std, jb_wrapper_classes[kind]);
	wrapper->std.handlers = &jb_wrapper_handlers[kind];
	GC_ADD_FLAGS(&wrapper->std, GC_NOT_COLLECTABLE);
	return wrapper;
}

void jb_wrapper_free(zend_object *object)
{
	jb_wrapper *wrapper = jb_wrapper_of(object);
	jb_vm *vm = wrapper->view->vm;

	if (wrapper->view->is_shared) {
		jb_identities_remove(&vm->wrappers, wrapper);
	}
	if (UNEXPECTED(jb_wrapper_is_class(wrapper))) {
		wrapper->view->mirror->wrapper = NULL;
	} else if (EXPECTED(vm->env != NULL) || jb_vm_try_attach(vm, NULL)) {
		(*vm->env)->DeleteGlobalRef(vm->env, wrapper->reference);
	}
	zend_object_std_dtor(object);
}

static zend_object_handlers refused_handlers;

static zend_function *no_constructor(zend_object *object)
{
	return NULL;
}

void jb_wrappers_startup(void)
{
	refused_handlers = std_object_handlers;
	refused_handlers.get_constructor = no_constructor;
}

/* The engine needs an object even so. No script may get hold of it, so neither constructor nor destructor runs. */
zend_object *jb_wrapper_refuse_creation(zend_class_entry *ce)
{
	zend_object *object = zend_objects_new(ce);

	object->handlers = &refused_handlers;
	object_properties_init(object, ce);
	zend_object_store_ctor_failed(object);
	jb_throw(JB_ERROR_JNI, "Only jnibridge's functions can make a %s", ZSTR_VAL(ce->name));
	return object;
}

jb_mirror *jb_wrapper_runtime_class(const jb_wrapper *wrapper)
{
	if (!jb_wrapper_is_class(wrapper)) {
		return wrapper->view->mirror;
	}
	return jb_vm_attach(wrapper->view->vm) ? jb_known_mirror(wrapper->view->vm, JB_KNOWN_CLASS) : NULL;
}

bool jb_wrapper_is_instance(const jb_wrapper *wrapper, zend_object *class_wrapper, zend_string *class_name)
{
	jb_vm *vm = wrapper->view->vm;

	if (!jb_vm_attach(vm)) {
		return false;
	}
	jb_mirror *wanted =
		class_wrapper ? jb_wrapper_of(class_wrapper)->view->mirror : jb_mirror_named(vm, class_name, true);
	return wanted && wanted->vm == vm && (*vm->env)->IsInstanceOf(vm->env, wrapper->reference, wanted->handle);
}

jb_mirror *jb_mirror_of_argument(zend_object *class_wrapper, zend_string *class_name, bool invent)
{
	if (class_wrapper) {
		jb_mirror *mirror = jb_wrapper_of(class_wrapper)->view->mirror;
		return jb_vm_attach(mirror->vm) ? mirror : NULL;
	}
	jb_vm *vm = jb_vm_open(JB_VM_HOSTED);
	return vm ? jb_mirror_named(vm, class_name, invent) : NULL;
}

void jb_wrap_class(jb_mirror *mirror, zval *result)
{
	if (mirror->wrapper) {
		ZVAL_OBJ_COPY(result, mirror->wrapper);
		return;
	}
	jb_wrapper *wrapper = create(JB_WRAPPER_CLASS, &mirror->views[JB_VIEW_STATIC], mirror->handle);
	mirror->wrapper = &wrapper->std;
	jb_identities_keep(wrapper);
	ZVAL_OBJ(result, mirror->wrapper);
}

/* The wrapper comes first: if PHP runs out of memory, no global reference is left behind. */
static zend_always_inline jb_wrapper *create_empty(jb_view *view)
{
	return create(view->mirror->element ? JB_WRAPPER_ARRAY : JB_WRAPPER_OBJECT, view, NULL);
}

static zend_always_inline bool fill(jb_wrapper *wrapper, jb_vm *vm, jobject object, zval *result)
{
	wrapper->reference = (*vm->env)->NewGlobalRef(vm->env, object);
	if (UNEXPECTED(!wrapper->reference)) {
		OBJ_RELEASE(&wrapper->std);
		return jb_raise(vm);
	}
	ZVAL_OBJ(result, &wrapper->std);
	return true;
}

static zend_always_inline bool wrap(jb_view *view, jobject object, zval *result)
{
	jb_vm *vm = view->vm;
	jb_mirror *mirror = view->mirror;

	if (!view->is_shared) {
		jb_pressure_note_object(mirror, object);
		return fill(create_empty(view), vm, object, result);
	}
	uint32_t identity = jb_identity_of(vm, object);
	jb_wrapper *wrapper = jb_identities_find(vm, object, identity);
	if (wrapper) {
		ZVAL_OBJ_COPY(result, &wrapper->std);
		return true;
	}
	/* The one wrapper of a PHP subclass's instance is also its methods' `$self`. */
	wrapper = create_empty(UNEXPECTED(mirror->is_php_subclass) ? &mirror->views[JB_VIEW_SELF] : view);
	wrapper->identity = identity;
	jb_identities_add(&vm->wrappers, wrapper);
	if (UNEXPECTED(!fill(wrapper, vm, object, result))) {
		return false;
	}
	if (UNEXPECTED(mirror->sharing == JB_SHARING_FOR_REQUEST)) {
		jb_identities_keep(wrapper);
	}
	return true;
}

bool jb_wrap(jb_view *view, jobject object, zval *result)
{
	return wrap(view, object, result);
}

bool jb_wrap_local(jb_mirror *mirror, jobject local, zval *result)
{
	bool wrapped = wrap(&mirror->views[JB_VIEW_INSTANCE], local, result);

	jb_vm_delete_local(mirror->vm, local);
	return wrapped;
}

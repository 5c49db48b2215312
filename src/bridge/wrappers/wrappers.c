#include "bridge/wrappers/wrappers.h"

#include "bridge/classes/known.h"
#include "bridge/connection/triggers.h"

zend_class_entry *jb_java_class_class;
zend_class_entry *jb_java_array_class;
zend_object_handlers jb_wrapper_handlers[JB_WRAPPER_KIND_COUNT];
bool (*jb_wrap_counterpart)(jb_view *view, jb_handle *handle, zval *result);

/* NULL while no request is open. */
ZEND_TLS HashTable *kept;

/* The class has no properties. */
static zend_always_inline jb_wrapper *create(
	jb_wrapper_kind kind, zend_class_entry *ce, jb_view *view, jb_handle *handle)
{
	jb_wrapper *wrapper = emalloc(sizeof(*wrapper));

	wrapper->view = view;
	wrapper->handle = handle;
	wrapper->exception = NULL;
	if (kind == JB_WRAPPER_ARRAY) {
		wrapper->length = -1;
	}
	zend_object_std_init(&wrapper->std, ce);
	wrapper->std.handlers = &jb_wrapper_handlers[kind];
	GC_ADD_FLAGS(&wrapper->std, GC_NOT_COLLECTABLE);
	return wrapper;
}

zend_object *jb_wrapper_create(zend_class_entry *ce)
{
	if (EXPECTED(jb_php_class_mirror(ce) != NULL)) {
		return &create(JB_WRAPPER_UNCONSTRUCTED, ce, NULL, NULL)->std;
	}
	if (!jb_php_class_nearest_mirror(ce)) {
		return jb_wrapper_refuse_creation(ce);
	}
	jb_wrapper *heir = zend_object_alloc(sizeof(*heir), ce);
	zend_object_std_init(&heir->std, ce);
	object_properties_init(&heir->std, ce);
	heir->std.handlers = &jb_wrapper_handlers[JB_WRAPPER_UNCONSTRUCTED];
	return &heir->std;
}

void jb_refuse_second_construction(const zend_object *object)
{
	jb_throw(JB_ERROR_JNI, "This %s has its Java object already, and cannot be constructed again",
		ZSTR_VAL(object->ce->name));
}

jb_wrapper *jb_wrapper_require(zend_object *object)
{
	jb_wrapper *wrapper = jb_wrapper_behind(object);

	if (UNEXPECTED(!wrapper)) {
		jb_throw(JB_ERROR_JNI, "This %s has no Java object yet: its constructor must call parent::__construct() first",
			ZSTR_VAL(object->ce->name));
	}
	return wrapper;
}

void jb_wrapper_free(zend_object *object)
{
	jb_wrapper *wrapper = jb_wrapper_of(object);

	if (EXPECTED(wrapper->handle->wrapper == wrapper)) {
		wrapper->handle->wrapper = NULL;
	} else if (wrapper->view->mirror->wrapper == object) {
		wrapper->view->mirror->wrapper = NULL;
	}
	jb_handle_release(wrapper->view->vm, wrapper->handle);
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

jb_mirror *jb_mirror_of_argument(zend_object *class_wrapper, zend_string *class_name, bool invent)
{
	if (class_wrapper) {
		jb_mirror *mirror = jb_wrapper_of(class_wrapper)->view->mirror;
		return jb_vm_attach(mirror->vm) ? mirror : NULL;
	}
	jb_vm *vm = jb_vm_open(jb_php_name_runtime(class_name) == JB_VM_JVM ? JB_VM_JVM : JB_VM_HOSTED);
	return vm ? jb_mirror_named(vm, class_name, invent) : NULL;
}

static void keep(zend_object *wrapper)
{
	zval held;

	if (kept) {
		ZVAL_OBJ_COPY(&held, wrapper);
		zend_hash_next_index_insert_new(kept, &held);
	}
}

/*
 * Only an heir can be a root, so any other wrapper is in the cycle collector's buffer only as garbage. The collector
 * will free it whatever its count, even if a destructor has meanwhile fetched its object again.
 */
static zend_always_inline bool is_doomed(const jb_wrapper *wrapper)
{
	return GC_INFO(&wrapper->std) != 0 && (GC_FLAGS(&wrapper->std) & GC_NOT_COLLECTABLE);
}

bool jb_wrap_class(jb_mirror *mirror, zval *result)
{
	jb_handle *handle;

	if (mirror->wrapper && !is_doomed(jb_wrapper_of(mirror->wrapper))) {
		ZVAL_OBJ_COPY(result, mirror->wrapper);
		return true;
	}
	if (!JB_ASK(mirror->vm, class_object, mirror->id, &handle)) {
		return false;
	}
	mirror->wrapper = &create(JB_WRAPPER_CLASS, jb_java_class_class, &mirror->views[JB_VIEW_STATIC], handle)->std;
	ZVAL_OBJ(result, mirror->wrapper);
	if (!jb_mirror_is_unloadable(mirror)) {
		keep(mirror->wrapper);
	}
	return true;
}

jb_wrapper *jb_wrapper_of_handle(const jb_handle *handle)
{
	return handle->wrapper && !is_doomed(handle->wrapper) ? handle->wrapper : NULL;
}

/* Such an object may own something outside any heap. */
#define OWNING_TRAITS (1U << JB_TRAIT_DIRECT_BUFFER | 1U << JB_TRAIT_CLOSEABLE)
#define KEPT_TRAITS (1U << JB_TRAIT_ENUM | 1U << JB_TRAIT_CLASS)

/* Whether an enum constant, or the class that a java.lang.Class stands for, will never be unloaded. */
static bool is_lasting(const jb_mirror *mirror, jb_handle *handle)
{
	jb_class_id id;
	jb_class_info info;

	if (!jb_mirror_has(mirror, JB_TRAIT_CLASS)) {
		return !jb_mirror_is_unloadable(mirror);
	}
	if (!JB_TRY(mirror->vm, class_id, handle, &id) || !JB_TRY(mirror->vm, describe, id, &info)) {
		jb_discard_failure(mirror->vm);
		return false;
	}
	return !(info.flags & JB_CLASS_UNLOADABLE);
}

static zend_never_inline void note_new(const jb_mirror *mirror, jb_handle *handle, zend_object *wrapper)
{
	if ((mirror->traits & KEPT_TRAITS) && is_lasting(mirror, handle)) {
		keep(wrapper);
	} else if (mirror->flags & JB_CLASS_INTERNED) {
		return;
	} else if (jb_mirror_has(mirror, JB_TRAIT_DIRECT_BUFFER)) {
		jb_triggers_note_buffer(mirror->vm, handle);
	} else if (!jb_mirror_has(mirror, JB_TRAIT_STREAM)) {
		jb_triggers_note_descriptor();
	}
}

/* The one wrapper of a PHP subclass's instance is also its methods' `$self`. */
static zend_always_inline void join(jb_wrapper *wrapper, jb_view *view, jb_handle *handle)
{
	jb_mirror *mirror = view->mirror;

	wrapper->view = UNEXPECTED(mirror->flags & JB_CLASS_FROM_PHP) ? &mirror->views[JB_VIEW_SELF] : view;
	wrapper->handle = handle;
	handle->wrapper = wrapper;
	if (UNEXPECTED(mirror->traits & (OWNING_TRAITS | KEPT_TRAITS))) {
		note_new(mirror, handle, &wrapper->std);
	}
}

void jb_wrapper_adopt(zend_object *object, jb_view *view, jb_handle *handle)
{
	object->handlers = &jb_wrapper_handlers[jb_php_class_mirror(object->ce) ? JB_WRAPPER_OBJECT : JB_WRAPPER_HEIR];
	join(jb_wrapper_of(object), view, handle);
}

static zend_always_inline void wrap_as(zend_class_entry *ce, jb_view *view, jb_handle *handle, zval *result)
{
	jb_wrapper *wrapper = handle->wrapper;

	/* `$self->super` is another face of its object, and so another wrapper. */
	if (UNEXPECTED(view->kind == JB_VIEW_SUPER)) {
		ZVAL_OBJ(result, &create(JB_WRAPPER_OBJECT, ce, view, handle)->std);
		return;
	}
	if (wrapper && !is_doomed(wrapper)) {
		handle->count--;
		ZVAL_OBJ_COPY(result, &wrapper->std);
		return;
	}
	wrapper = create(view->mirror->element ? JB_WRAPPER_ARRAY : JB_WRAPPER_OBJECT, ce, view, handle);
	ZVAL_OBJ(result, &wrapper->std);
	join(wrapper, view, handle);
}

void jb_wrap_as(zend_class_entry *ce, jb_view *view, jb_handle *handle, zval *result)
{
	wrap_as(ce, view, handle, result);
}

static ZEND_COLD bool give_up(jb_vm *vm, jb_handle *handle, zval *result)
{
	jb_handle_release(vm, handle);
	ZVAL_NULL(result);
	return false;
}

static zend_always_inline bool wrap(jb_view *view, jb_handle *handle, zval *result)
{
	jb_mirror *mirror = view->mirror;

	if (UNEXPECTED(jb_mirror_has(mirror, JB_TRAIT_THROWABLE) || (mirror->flags & JB_CLASS_FROM_PHP))) {
		return jb_wrap_counterpart(view, handle, result) || give_up(view->vm, handle, result);
	}
	zend_class_entry *ce = mirror->element ? jb_java_array_class : jb_php_class_of(mirror);
	if (UNEXPECTED(!ce)) {
		return give_up(view->vm, handle, result);
	}
	wrap_as(ce, view, handle, result);
	return true;
}

bool jb_wrap(jb_view *view, jb_handle *handle, zval *result)
{
	return wrap(view, handle, result);
}

bool jb_wrap_value(jb_vm *vm, const jb_value *object, zval *result)
{
	jb_mirror *mirror = jb_mirror_get(vm, object->class);

	if (UNEXPECTED(!mirror)) {
		return give_up(vm, object->object, result);
	}
	return wrap(&mirror->views[JB_VIEW_INSTANCE], object->object, result);
}

void jb_wrappers_begin_request(void)
{
	kept = zend_new_array(0);
}

void jb_wrappers_close_request(void)
{
	HashTable *released = kept;

	kept = NULL;
	if (released) {
		zend_array_destroy(released);
	}
}

#include "bridge/upcalls/heirs.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/convert/exceptions.h"
#include "bridge/upcalls/overrides.h"

void jb_heir_construct(zend_object *heir, jb_mirror *superclass, zval *values, uint32_t count)
{
	const jb_subclass *subclass = jb_subclass_for(superclass->vm, heir->ce);
	zval itself;

	/* The new object finds its heir when it first comes to PHP, which may be in a call from its constructor. */
	if (subclass && jb_subclass_construct(subclass, heir, values, count, &itself)) {
		zval_ptr_dtor(&itself);
	}
}

/* Java's clone shares its original's callbacks, which would run on the original's properties. */
static bool copy_heir(zend_object *original, jb_view *view, jb_handle *clone, zval *result)
{
	const jb_subclass *subclass = jb_subclass_for(view->vm, original->ce);
	zend_object *copy = original->ce->create_object(original->ce);

	jb_wrapper_adopt(copy, view, jb_handle_retain(clone));
	if (jb_proxy_give_callbacks(subclass->defined, clone, jb_object_callbacks(subclass, copy))) {
		zend_objects_clone_members(copy, original);
	}
	if (EG(exception)) {
		OBJ_RELEASE(copy);
		return false;
	}
	ZVAL_OBJ(result, copy);
	return true;
}

static bool adopt(zend_object *heir, jb_view *view, jb_handle *handle)
{
	if (jb_mirror_has(view->mirror, JB_TRAIT_THROWABLE)) {
		return jb_exception_adopt(heir, view->mirror, handle);
	}
	jb_wrapper_adopt(heir, view, jb_handle_retain(handle));
	return true;
}

/* The PHP object that a proxy was made for. Returns NULL, throwing nothing, if there is none, or its request is over.
 */
static zend_object *object_behind(const jb_view *view, jb_handle *handle)
{
	jb_proxy_class *type = view->mirror->proxy;
	const jb_callbacks *callbacks = type && type->stands_for_objects ? jb_proxy_callbacks_of(type, handle) : NULL;

	return callbacks && !Z_ISUNDEF(callbacks->object) ? Z_OBJ(callbacks->object) : NULL;
}

/* It borrows the handle. */
static bool find_counterpart(jb_view *view, jb_handle *handle, zval *result)
{
	jb_mirror *mirror = view->mirror;
	bool is_super = view->kind == JB_VIEW_SUPER;
	bool is_throwable = jb_mirror_has(mirror, JB_TRAIT_THROWABLE);
	zend_object *object = is_super || jb_wrapper_of_handle(handle) ? NULL : object_behind(view, handle);

	if (object && !jb_wrapper_behind(object)) {
		if (jb_is_unconstructed(object) && !adopt(object, view, handle)) {
			return false;
		}
		ZVAL_OBJ_COPY(result, object);
		return true;
	}
	if (is_throwable && !is_super) {
		return jb_exception_for(mirror, handle, result);
	}
	if (object) {
		return copy_heir(object, view, handle, result);
	}
	zend_class_entry *ce = is_throwable ? jb_java_instance_class : jb_php_class_of(mirror);
	if (ce) {
		jb_wrap_as(ce, view, jb_handle_retain(handle), result);
	}
	return ce != NULL;
}

bool jb_counterpart_of(jb_view *view, jb_handle *handle, zval *result)
{
	jb_wrapper *wrapper = jb_wrapper_of_handle(handle);

	/* The usual case, in each call of an heir's method. */
	if (wrapper && view->kind != JB_VIEW_SUPER && !jb_mirror_has(view->mirror, JB_TRAIT_THROWABLE)) {
		ZVAL_OBJ_COPY(result, &wrapper->std);
	} else if (!find_counterpart(view, handle, result)) {
		return false;
	}
	jb_handle_release(view->vm, handle);
	return true;
}

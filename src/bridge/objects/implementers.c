#include "bridge/objects/implementers.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/objects/comparisons.h"
#include "bridge/objects/iterators.h"
#include "bridge/objects/method_lookup.h"

#include "zend_interfaces.h"

static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *ce)
{
	zend_object *object = zend_objects_new(ce);

	object_properties_init(object, ce);
	object->handlers = &handlers;
	return object;
}

static zend_object *clone_object(zend_object *original)
{
	zend_object *copy = zend_objects_clone_obj(original);

	copy->handlers = &handlers;
	return copy;
}

/* A wrapper of the object's proxy, for the handlers of wrappers to work on. No script sees it. */
static bool wrap_proxy(zval *object, zval *result)
{
	jb_vm *vm = jb_runtime_implemented_by(Z_OBJCE_P(object));
	const jb_subclass *subclass = jb_vm_attach(vm) ? jb_subclass_for(vm, Z_OBJCE_P(object)) : NULL;
	jb_handle *proxy = subclass ? jb_proxy_for_object(vm, object, NULL) : NULL;

	ZVAL_NULL(result);
	if (proxy) {
		jb_wrap_as(jb_java_instance_class, &subclass->defined->mirror->views[JB_VIEW_INSTANCE], proxy, result);
	}
	return proxy != NULL;
}

static zend_object_iterator *get_iterator(zend_class_entry *ce, zval *object, int by_reference)
{
	zval wrapper;
	zend_object_iterator *iterator = wrap_proxy(object, &wrapper) ? jb_iterator_get(ce, &wrapper, by_reference) : NULL;

	zval_ptr_dtor(&wrapper);
	return iterator;
}

static bool is_comparable(const zend_class_entry *ce)
{
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		const jb_mirror *implemented = jb_php_class_mirror(ce->interfaces[i]);
		if (implemented && jb_mirror_has(implemented, JB_TRAIT_COMPARABLE)) {
			return true;
		}
	}
	return false;
}

/* Whether the object has a method of its own for the comparison that is being made. */
static bool compares_itself(const zval *value)
{
	if (Z_TYPE_P(value) != IS_OBJECT || Z_OBJ_HT_P(value) != &handlers) {
		return false;
	}
	const zend_class_entry *ce = Z_OBJCE_P(value);
	return jb_comparison_asks_for_order() ? is_comparable(ce)
										  : zend_hash_str_exists(&ce->function_table, ZEND_STRL("equals"));
}

static int compare(zval *left, zval *right)
{
	zval held[2];
	zval wrappers[2] = {0};

	if (!compares_itself(left) || !compares_itself(right)) {
		return zend_std_compare_objects(left, right);
	}
	ZVAL_COPY(&held[0], left);
	ZVAL_COPY(&held[1], right);
	bool are_wrapped = !EG(exception) && wrap_proxy(&held[0], &wrappers[0]) && wrap_proxy(&held[1], &wrappers[1]);
	int order = are_wrapped ? jb_compare(&wrappers[0], &wrappers[1]) : ZEND_UNCOMPARABLE;
	for (size_t i = 0; i < JB_COUNT(held); i++) {
		zval_ptr_dtor(&wrappers[i]);
		zval_ptr_dtor(&held[i]);
	}
	return order;
}

void jb_implementers_startup(void)
{
	handlers = std_object_handlers;
	handlers.get_method = jb_get_either_method;
	handlers.clone_obj = clone_object;
	handlers.compare = compare;
}

static bool is_traversable(const zend_class_entry *ce)
{
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		if (zend_class_implements_interface(ce->interfaces[i], zend_ce_traversable)) {
			return true;
		}
	}
	return false;
}

void jb_implementers_adapt(zend_class_entry *ce, const jb_mirror *interface_type)
{
	bool iterates =
		jb_mirror_has(interface_type, JB_TRAIT_ITERABLE) || jb_mirror_has(interface_type, JB_TRAIT_ITERATOR);

	if (!ce->create_object) {
		ce->create_object = create;
	}
	if (iterates && !ce->get_iterator && !is_traversable(ce)) {
		ce->get_iterator = get_iterator;
	}
}

#include "bridge/callbacks/traversals.h"

#include "bridge/callbacks/proxies.h"
#include "bridge/classes/known.h"

#define MOST_METHODS 2

typedef struct {
	jb_known_class interface;
	jb_callback_kind kind;
	uint32_t method_count;
	jb_method_name methods[MOST_METHODS];
} shape;

static const shape iterable = {JB_KNOWN_ITERABLE, JB_CALLBACK_ITERABLE, 1, {{"iterator", "()Ljava/util/Iterator;"}}};

static const shape iterator = {JB_KNOWN_ITERATOR, JB_CALLBACK_ITERATOR, 2,
	{[JB_ITERATOR_HAS_NEXT] = {"hasNext", "()Z"}, [JB_ITERATOR_NEXT] = {"next", "()Ljava/lang/Object;"}}};

static jb_proxy_class *proxy_class_for(jb_vm *vm, const shape *wanted)
{
	jb_mirror *supertypes[] = {jb_known_mirror(vm, JB_KNOWN_OBJECT), jb_known_mirror(vm, wanted->interface)};
	jb_mirror_member *methods[MOST_METHODS];

	for (uint32_t i = 0; i < wanted->method_count && !EG(exception); i++) {
		methods[i] = jb_members_find(supertypes[1], wanted->methods[i].name, wanted->methods[i].descriptor);
	}
	if (EG(exception)) {
		return NULL;
	}
	return jb_proxy_class_get(
		&(jb_lineage){supertypes, JB_COUNT(supertypes)}, &(jb_member_list){methods, wanted->method_count});
}

static jb_handle *new_proxy(jb_vm *vm, const shape *wanted, const zval *target, jb_generic *element)
{
	jb_proxy_class *type = proxy_class_for(vm, wanted);

	if (!type) {
		return NULL;
	}
	jb_callbacks *callbacks = jb_proxy_callbacks(type);
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].kind = wanted->kind;
		callbacks->items[i].result = jb_generic_erasure(element);
		ZVAL_COPY(&callbacks->items[i].target, target);
	}
	return jb_proxy_new(type, callbacks, NULL, NULL, 0);
}

jb_handle *jb_iterable_for(jb_vm *vm, zval *traversable, jb_generic *element)
{
	return new_proxy(vm, &iterable, traversable, element);
}

jb_handle *jb_iterator_for(jb_vm *vm, zval *traversable, bool resumes, jb_generic *element)
{
	zval opened;

	if (!jb_cursor_open(traversable, resumes, &opened)) {
		return NULL;
	}
	jb_handle *proxy = new_proxy(vm, &iterator, &opened, element);
	zval_ptr_dtor(&opened);
	return proxy;
}

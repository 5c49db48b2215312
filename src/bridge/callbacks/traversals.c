#include "bridge/callbacks/traversals.h"

#include "bridge/callbacks/proxies.h"
#include "bridge/classes/known.h"

#include "zend_interfaces.h"

/* PHP moves on and then looks, where Java looks ahead and then takes. */
typedef enum {
	BEFORE_START,
	AT_ELEMENT,
	PAST_ELEMENT,
	AT_END,
} position;

/* An engine iterator only in that this makes it an object, which both collectors can see through. */
typedef struct {
	zend_object_iterator object; /* its data is the Traversable's own iterator */
	position position;
} cursor;

static void free_cursor(zend_object_iterator *object)
{
	zval_ptr_dtor(&object->data);
}

static HashTable *get_gc(zend_object_iterator *object, zval **table, int *count)
{
	*table = &object->data;
	*count = 1;
	return NULL;
}

static const zend_object_iterator_funcs cursor_functions = {.dtor = free_cursor, .get_gc = get_gc};

static bool open_cursor(zval *traversable, zval *result)
{
	zend_class_entry *ce = Z_OBJCE_P(traversable);
	zend_object_iterator *source = ce->get_iterator(ce, traversable, false);

	if (!source || EG(exception)) {
		if (source) {
			zend_iterator_dtor(source);
		}
		return !EG(exception) && jb_throw(JB_ERROR_TYPE, "%s gave no iterator", ZSTR_VAL(ce->name));
	}
	cursor *self = ecalloc(1, sizeof(*self));
	zend_iterator_init(&self->object);
	self->object.funcs = &cursor_functions;
	ZVAL_OBJ(&self->object.data, &source->std);
	ZVAL_OBJ(result, &self->object.std);
	return true;
}

static zend_object_iterator *source_of(const cursor *self)
{
	return (zend_object_iterator *) Z_OBJ(self->object.data);
}

/* As foreach does, on whose count of steps some of the engine's iterators rely. */
static void move(const cursor *self)
{
	zend_object_iterator *source = source_of(self);

	if (self->position == PAST_ELEMENT) {
		source->index++;
		source->funcs->move_forward(source);
		return;
	}
	source->index = 0;
	if (source->funcs->rewind) {
		source->funcs->rewind(source);
	}
}

bool jb_cursor_has_next(const zval *target)
{
	cursor *self = (cursor *) Z_OBJ_P(target);

	if (self->position == AT_ELEMENT || self->position == AT_END) {
		return self->position == AT_ELEMENT;
	}
	move(self);
	bool is_valid = !EG(exception) && source_of(self)->funcs->valid(source_of(self)) == SUCCESS;
	if (EG(exception)) {
		return false;
	}
	self->position = is_valid ? AT_ELEMENT : AT_END;
	return is_valid;
}

bool jb_cursor_next(const zval *target, zval *element)
{
	cursor *self = (cursor *) Z_OBJ_P(target);

	if (!jb_cursor_has_next(target)) {
		return false;
	}
	self->position = PAST_ELEMENT;
	zval *current = source_of(self)->funcs->get_current_data(source_of(self));
	if (!current || EG(exception)) {
		return false;
	}
	ZVAL_COPY_DEREF(element, current);
	return true;
}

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

jb_handle *jb_iterator_for(jb_vm *vm, zval *traversable, jb_generic *element)
{
	zval opened;

	if (!open_cursor(traversable, &opened)) {
		return NULL;
	}
	jb_handle *proxy = new_proxy(vm, &iterator, &opened, element);
	zval_ptr_dtor(&opened);
	return proxy;
}

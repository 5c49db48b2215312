#include "bridge/objects/iterators.h"

#include "bridge/convert/arrays.h"
#include "bridge/generics/typed_views.h"
#include "bridge/objects/maps.h"
#include "bridge/wrappers/to_php.h"
#include "support/memory_limit.h"

typedef struct iterator {
	zend_object_iterator base;
	zval cursor; /* a wrapper of Java's Iterator; undefined for an array */
	zval key;
	zval value; /* undefined past the end */
	zend_long position; /* of the next element */
	zend_long expected; /* how many elements one of the JDK's lists should give; else 0 */
	bool is_shown_removed;
	bool must_reopen; /* its list has lost an element behind the cursor's back */
	struct iterator *older; /* in the list of those that exist */
	struct iterator *newer;
} iterator;

ZEND_TLS iterator *newest;

static jb_wrapper *subject_of(iterator *self)
{
	return jb_wrapper_of(Z_OBJ(self->base.data));
}

static zend_always_inline void clear(zval *value)
{
	i_zval_ptr_dtor(value);
	ZVAL_UNDEF(value);
}

static jb_handle *cursor_of(const iterator *self)
{
	return jb_wrapper_of(Z_OBJ(self->cursor))->handle;
}

static zend_never_inline void read_next(iterator *self, jb_vm *vm)
{
	bool is_map = jb_wrapper_has(subject_of(self), JB_TRAIT_MAP);
	bool has_next;
	jb_value key;
	jb_value value;

	if (!JB_ASK(vm, advance, cursor_of(self), &has_next, is_map ? &key : NULL, &value)) {
		return;
	}
	if (has_next) {
		if (is_map) {
			jb_value_to_php(vm, &key, &self->key);
		}
		jb_value_to_php(vm, &value, &self->value);
		jb_view_declare_element(subject_of(self)->view, &self->value);
	} else if (self->position <= self->expected
		&& !jb_known_try(vm, JB_METHOD_NEXT, cursor_of(self), NULL, JB_WANT_NOTHING, &value)) {
		/* ArrayList's hasNext() takes a list that has shrunk to here for one that has ended. Only next() notices. */
		jb_known_forgive(vm, JB_KNOWN_NO_SUCH_ELEMENT);
	}
}

/* Calls a method that returns an Iterator, for the cursor. */
static bool ask_for_cursor(iterator *self, jb_known_method method, jb_handle *receiver, const jb_value *arguments)
{
	const jb_view *view = subject_of(self)->view;
	jb_mirror *type = jb_known_mirror(view->vm, JB_KNOWN_ITERATOR);
	jb_handle *cursor = type ? jb_known_handle(view->vm, method, receiver, arguments) : NULL;

	if (!cursor) {
		return !EG(exception) && jb_throw(JB_ERROR_JNI, "%s gave null for an iterator", view->mirror->display_name);
	}
	clear(&self->cursor);
	jb_wrap_as(jb_java_instance_class, &type->views[JB_VIEW_INSTANCE], cursor, &self->cursor);
	return true;
}

static bool reopen(iterator *self)
{
	self->must_reopen = false;
	return ask_for_cursor(self, JB_METHOD_LIST_ITERATOR, subject_of(self)->handle, &JB_INT_VALUE(Z_LVAL(self->key)));
}

static void move_forward(zend_object_iterator *base)
{
	iterator *self = (iterator *) base;
	jb_wrapper *subject = subject_of(self);

	clear(&self->value);
	clear(&self->key);
	ZVAL_LONG(&self->key, self->position++);
	self->is_shown_removed = false;
	jb_memory_limit_poll();
	if (!jb_vm_attach(subject->view->vm) || (UNEXPECTED(self->must_reopen) && !reopen(self))) {
		return;
	}
	if (!Z_ISUNDEF(self->cursor)) {
		read_next(self, subject->view->vm);
	} else if (subject->view->mirror->element && Z_LVAL(self->key) < jb_array_length(subject)) {
		jb_array_get(subject, Z_LVAL(self->key), &self->value);
	}
}

static bool make_cursor(iterator *self, const jb_wrapper *subject)
{
	if (jb_wrapper_has(subject, JB_TRAIT_MAP)) {
		jb_handle *entries = jb_known_handle(subject->view->vm, JB_METHOD_MAP_ENTRY_SET, subject->handle, NULL);
		bool made = entries && ask_for_cursor(self, JB_METHOD_ITERABLE_ITERATOR, entries, NULL);
		jb_handle_release(subject->view->vm, entries);
		return made
			|| (!EG(exception)
				&& jb_throw(JB_ERROR_JNI, "%s gave null for its entries", subject->view->mirror->display_name));
	}
	if (jb_wrapper_has(subject, JB_TRAIT_ITERABLE)) {
		return ask_for_cursor(self, JB_METHOD_ITERABLE_ITERATOR, subject->handle, NULL);
	}
	if (jb_wrapper_has(subject, JB_TRAIT_ITERATOR)) {
		ZVAL_COPY(&self->cursor, &self->base.data);
		return true;
	}
	jb_known_method method =
		jb_wrapper_has(subject, JB_TRAIT_STREAM) ? JB_METHOD_STREAM_ITERATOR : JB_METHOD_AS_ITERATOR;
	return ask_for_cursor(self, method, subject->handle, NULL);
}

static bool open_cursor(iterator *self)
{
	const jb_wrapper *subject = subject_of(self);
	jb_value size = JB_INT_VALUE(0);

	/* Another kind of list might have to load its elements to count them. */
	if (jb_wrapper_has(subject, JB_TRAIT_LIST) && jb_mirror_is_jdk_collection(subject->view->mirror)
		&& !jb_known_call(subject->view->vm, JB_METHOD_COLLECTION_SIZE, subject->handle, NULL, JB_WANT_VALUE, &size)) {
		return false;
	}
	self->expected = size.primitive.i;
	return make_cursor(self, subject);
}

static void rewind_iterator(zend_object_iterator *base)
{
	iterator *self = (iterator *) base;
	const jb_wrapper *subject = subject_of(self);

	clear(&self->cursor);
	clear(&self->value);
	self->position = 0;
	self->must_reopen = false;
	if (jb_vm_attach(subject->view->vm) && (subject->view->mirror->element || open_cursor(self))) {
		move_forward(base);
	}
}

static jb_iterator_validity is_valid(zend_object_iterator *base)
{
	return Z_ISUNDEF(((iterator *) base)->value) ? FAILURE : SUCCESS;
}

static zval *current_value(zend_object_iterator *base)
{
	zval *value = &((iterator *) base)->value;

	return Z_ISUNDEF_P(value) ? &EG(uninitialized_zval) : value;
}

static void current_key(zend_object_iterator *base, zval *key)
{
	ZVAL_COPY(key, &((iterator *) base)->key);
}

static void free_iterator(zend_object_iterator *base)
{
	iterator *self = (iterator *) base;

	*(self->newer ? &self->newer->older : &newest) = self->older;
	if (self->older) {
		self->older->newer = self->newer;
	}
	zval_ptr_dtor(&self->value);
	zval_ptr_dtor(&self->key);
	zval_ptr_dtor(&self->cursor);
	zval_ptr_dtor(&base->data);
}

static HashTable *list_held(zend_object_iterator *base, zval **values, int *count)
{
	iterator *self = (iterator *) base;
	zend_get_gc_buffer *held = zend_get_gc_buffer_create();

	zend_get_gc_buffer_add_zval(held, &base->data);
	zend_get_gc_buffer_add_zval(held, &self->cursor);
	zend_get_gc_buffer_add_zval(held, &self->key);
	zend_get_gc_buffer_add_zval(held, &self->value);
	zend_get_gc_buffer_use(held, values, count);
	return NULL;
}

static const zend_object_iterator_funcs functions = {
	.dtor = free_iterator,
	.valid = is_valid,
	.get_current_data = current_value,
	.get_current_key = current_key,
	.move_forward = move_forward,
	.rewind = rewind_iterator,
	.get_gc = list_held,
};

zend_object_iterator *jb_iterator_get(zend_class_entry *ce, zval *object, int by_reference)
{
	const uint32_t iterable = 1U << JB_TRAIT_MAP | 1U << JB_TRAIT_ITERABLE | 1U << JB_TRAIT_ITERATOR
		| 1U << JB_TRAIT_ENUMERATION | 1U << JB_TRAIT_STREAM;
	const jb_wrapper *wrapper = jb_wrapper_require(Z_OBJ_P(object));

	if (!wrapper) {
		return NULL;
	}
	jb_mirror *type = wrapper->view->mirror;
	if (by_reference) {
		jb_throw(JB_ERROR_JNI, "Java's elements cannot be iterated by reference");
		return NULL;
	}
	if (!type->element && !(type->traits & iterable)) {
		jb_throw(JB_ERROR_TYPE, "%s cannot be iterated: it is no array, Iterable, Map, Iterator, Enumeration or Stream",
			type->display_name);
		return NULL;
	}
	iterator *self = ecalloc(1, sizeof(*self));
	zend_iterator_init(&self->base);
	ZVAL_COPY(&self->base.data, object);
	ZVAL_NULL(&self->key);
	self->base.funcs = &functions;
	self->older = newest;
	if (newest) {
		newest->newer = self;
	}
	newest = self;
	return &self->base;
}

/* Whether the iterator stands at an element of this object. */
static bool is_within(iterator *self, const jb_wrapper *subject)
{
	const jb_wrapper *own = subject_of(self);

	return !Z_ISUNDEF(self->value) && own->view->mirror == subject->view->mirror
		&& jb_is_same(subject->view->vm, own->handle, subject->handle);
}

static bool is_same_offset(const zval *left, const zval *right)
{
	zend_long number;

	if (Z_TYPE_P(left) == IS_LONG && jb_offset_is_numeric(right, &number)) {
		return number == Z_LVAL_P(left);
	}
	if (Z_TYPE_P(right) == IS_LONG && jb_offset_is_numeric(left, &number)) {
		return number == Z_LVAL_P(right);
	}
	return zend_is_identical((zval *) left, (zval *) right);
}

static void close_gap(const jb_wrapper *list, zend_long index, const iterator *remover)
{
	for (iterator *each = newest; each; each = each->older) {
		if (!is_within(each, list)) {
			continue;
		}
		each->must_reopen = each != remover;
		each->expected--;
		if (index < each->position) {
			each->position--;
		}
	}
}

void jb_iterators_close_gap(const jb_wrapper *list, zend_long index)
{
	close_gap(list, index, NULL);
}

static bool remove_shown(iterator *self, const jb_wrapper *subject)
{
	jb_vm *vm = subject->view->vm;
	jb_value nothing;

	/* Not every iterator can remove, and one that is out of date refuses to. */
	if (!jb_known_try(vm, JB_METHOD_ITERATOR_REMOVE, cursor_of(self), NULL, JB_WANT_NOTHING, &nothing)) {
		jb_discard_failure(vm);
		return false;
	}
	self->is_shown_removed = true;
	if (!jb_wrapper_has(subject, JB_TRAIT_MAP)) {
		close_gap(subject, self->position - 1, self);
	}
	return true;
}

bool jb_iterators_remove_shown(const jb_wrapper *subject, const zval *key)
{
	iterator *self = newest;

	while (self
		&& (self->is_shown_removed || self->must_reopen || !is_same_offset(&self->key, key)
			|| !is_within(self, subject))) {
		self = self->older;
	}
	bool is_trusted = jb_mirror_is_jdk_collection(subject->view->mirror);
	if (!self || (!is_trusted && !jb_wrapper_has(subject, JB_TRAIT_MAP))) {
		return false;
	}
	GC_ADDREF(&self->base.std);
	bool removed = remove_shown(self, subject);
	zend_iterator_dtor(&self->base);
	/* Another kind of map may have given the loop a copy of its entries. */
	return removed && is_trusted;
}

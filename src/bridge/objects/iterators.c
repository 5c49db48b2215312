#include "bridge/objects/iterators.h"

#include "bridge/convert/arrays.h"
#include "bridge/convert/exceptions.h"
#include "bridge/objects/maps.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/generics/typed_views.h"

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
	jb_static_type key_type; /* each remembers the class that it saw last */
	jb_static_type value_type;
} iterator;

ZEND_TLS iterator *newest;

static jb_wrapper *subject_of(iterator *self)
{
	return jb_wrapper_of(Z_OBJ(self->base.data));
}

static void clear(zval *value)
{
	zval_ptr_dtor(value);
	ZVAL_UNDEF(value);
}

static void read_entry(iterator *self, jb_vm *vm, jobject entry)
{
	jvalue part;

	if (jb_known_call(vm, JB_METHOD_ENTRY_KEY, entry, NULL, &part)
		&& jb_result_to_php(&self->key_type, part, &self->key)
		&& jb_known_call(vm, JB_METHOD_ENTRY_VALUE, entry, NULL, &part)) {
		jb_result_to_php(&self->value_type, part, &self->value);
	}
}

/* ArrayList's iterator takes a list that has shrunk to its position for one that has ended. Only next() notices. */
static void check_early_end(jb_vm *vm, jobject cursor)
{
	jvalue next;

	if (jb_known_try(vm, JB_METHOD_NEXT, cursor, NULL, &next)) {
		jb_vm_delete_local(vm, next.l);
	} else if (!jb_known_forgive(vm, JB_KNOWN_NO_SUCH_ELEMENT)) {
		jb_raise(vm);
	}
}

static void read_next(iterator *self, jb_vm *vm)
{
	jobject cursor = jb_wrapper_of(Z_OBJ(self->cursor))->reference;
	jvalue has_next;
	jvalue next;

	if (!jb_known_call(vm, JB_METHOD_HAS_NEXT, cursor, NULL, &has_next)) {
		return;
	}
	if (!has_next.z && self->position <= self->expected) {
		check_early_end(vm, cursor);
	}
	if (!has_next.z || !jb_known_call(vm, JB_METHOD_NEXT, cursor, NULL, &next)) {
		return;
	}
	if (jb_wrapper_has(subject_of(self), JB_TRAIT_MAP)) {
		read_entry(self, vm, next.l);
		jb_vm_delete_local(vm, next.l);
	} else {
		jb_result_to_php(&self->value_type, next, &self->value);
	}
	jb_view_declare_element(subject_of(self)->view, &self->value);
}

static bool adopt_cursor(iterator *self, jobject cursor)
{
	const jb_view *view = subject_of(self)->view;
	jb_mirror *type = jb_known_mirror(view->vm, JB_KNOWN_ITERATOR);

	clear(&self->cursor);
	if (!cursor) {
		return jb_throw(JB_ERROR_JNI, "%s gave null for an iterator", view->mirror->display_name);
	}
	if (!type) {
		jb_vm_delete_local(view->vm, cursor);
		return false;
	}
	return jb_wrap_local(type, cursor, &self->cursor);
}

static bool reopen(iterator *self)
{
	const jb_wrapper *list = subject_of(self);
	jvalue cursor;

	self->must_reopen = false;
	return jb_known_call(
			   list->view->vm, JB_METHOD_LIST_ITERATOR, list->reference, &(jvalue){.j = Z_LVAL(self->key)}, &cursor)
		&& adopt_cursor(self, cursor.l);
}

static void move_forward(zend_object_iterator *base)
{
	iterator *self = (iterator *) base;
	jb_wrapper *subject = subject_of(self);

	clear(&self->value);
	zval_ptr_dtor(&self->key);
	ZVAL_LONG(&self->key, self->position++);
	self->is_shown_removed = false;
	if (!jb_vm_attach(subject->view->vm) || (UNEXPECTED(self->must_reopen) && !reopen(self))) {
		return;
	}
	if (!Z_ISUNDEF(self->cursor)) {
		read_next(self, subject->view->vm);
	} else if (subject->view->mirror->element && Z_LVAL(self->key) < jb_array_length(subject)) {
		jb_array_get(subject, Z_LVAL(self->key), &self->value);
	}
}

static bool make_cursor(const jb_wrapper *subject, jvalue *cursor)
{
	jb_vm *vm = subject->view->vm;
	jvalue entries;

	if (jb_wrapper_has(subject, JB_TRAIT_MAP)) {
		if (!jb_known_call(vm, JB_METHOD_MAP_ENTRY_SET, subject->reference, NULL, &entries)) {
			return false;
		}
		bool made = jb_known_call(vm, JB_METHOD_ITERABLE_ITERATOR, entries.l, NULL, cursor);
		jb_vm_delete_local(vm, entries.l);
		return made;
	}
	if (jb_wrapper_has(subject, JB_TRAIT_ITERABLE)) {
		return jb_known_call(vm, JB_METHOD_ITERABLE_ITERATOR, subject->reference, NULL, cursor);
	}
	if (jb_wrapper_has(subject, JB_TRAIT_ITERATOR)) {
		cursor->l = (*vm->env)->NewLocalRef(vm->env, subject->reference);
		return true;
	}
	jb_known_method method =
		jb_wrapper_has(subject, JB_TRAIT_STREAM) ? JB_METHOD_STREAM_ITERATOR : JB_METHOD_AS_ITERATOR;
	return jb_known_call(vm, method, subject->reference, NULL, cursor);
}

static bool open_cursor(iterator *self)
{
	const jb_wrapper *subject = subject_of(self);
	jvalue size = {.j = 0};
	jvalue cursor;

	/* Another kind of list might have to load its elements to count them. */
	if (jb_wrapper_has(subject, JB_TRAIT_LIST) && jb_mirror_is_jdk_collection(subject->view->mirror)
		&& !jb_known_call(subject->view->vm, JB_METHOD_COLLECTION_SIZE, subject->reference, NULL, &size)) {
		return false;
	}
	self->expected = size.i;
	return make_cursor(subject, &cursor) && adopt_cursor(self, cursor.l);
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
	jb_mirror *type = jb_wrapper_of(Z_OBJ_P(object))->view->mirror;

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
	self->key_type = self->value_type = *jb_known_object_type(type->vm);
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
	JNIEnv *env = subject->view->vm->env;

	return !Z_ISUNDEF(self->value) && own->view->mirror == subject->view->mirror
		&& (own == subject || (*env)->IsSameObject(env, own->reference, subject->reference));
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
	jvalue nothing;

	/* Not every iterator can remove, and one that is out of date refuses to. */
	if (!jb_known_try(vm, JB_METHOD_ITERATOR_REMOVE, jb_wrapper_of(Z_OBJ(self->cursor))->reference, NULL, &nothing)) {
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

#include "bridge/iterators.h"

#include "bridge/arrays.h"
#include "bridge/known.h"
#include "bridge/to_php.h"

typedef struct {
	zend_object_iterator base;
	zval cursor; /* a wrapper of Java's Iterator; undefined for an array */
	zval key;
	zval value; /* undefined past the end */
	zend_long position;
	jb_static_type key_type; /* each remembers the class that it saw last */
	jb_static_type value_type;
} iterator;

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

static void read_next(iterator *self, jb_vm *vm)
{
	jobject cursor = jb_wrapper_of(Z_OBJ(self->cursor))->reference;
	jvalue has_next;
	jvalue next;

	if (!jb_known_call(vm, JB_METHOD_HAS_NEXT, cursor, NULL, &has_next) || !has_next.z
		|| !jb_known_call(vm, JB_METHOD_NEXT, cursor, NULL, &next)) {
		return;
	}
	if (jb_wrapper_has(subject_of(self), JB_TRAIT_MAP)) {
		read_entry(self, vm, next.l);
		jb_vm_delete_local(vm, next.l);
	} else {
		jb_result_to_php(&self->value_type, next, &self->value);
	}
}

static void move_forward(zend_object_iterator *base)
{
	iterator *self = (iterator *) base;
	jb_wrapper *subject = subject_of(self);

	clear(&self->value);
	zval_ptr_dtor(&self->key);
	ZVAL_LONG(&self->key, self->position++);
	if (!jb_vm_attach(subject->view->vm)) {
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

static bool open_cursor(const jb_wrapper *subject, zval *result)
{
	jb_mirror *type = jb_known_mirror(subject->view->vm, JB_KNOWN_ITERATOR);
	jvalue cursor;

	if (!type || !make_cursor(subject, &cursor)) {
		return false;
	}
	return cursor.l ? jb_wrap_local(type, cursor.l, result)
					: jb_throw(JB_ERROR_JNI, "%s gave null for an iterator", subject->view->mirror->display_name);
}

static void rewind_iterator(zend_object_iterator *base)
{
	iterator *self = (iterator *) base;
	const jb_wrapper *subject = subject_of(self);

	clear(&self->cursor);
	clear(&self->value);
	self->position = 0;
	if (jb_vm_attach(subject->view->vm) && (subject->view->mirror->element || open_cursor(subject, &self->cursor))) {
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

	zval_ptr_dtor(&self->value);
	zval_ptr_dtor(&self->key);
	zval_ptr_dtor(&self->cursor);
	zval_ptr_dtor(&base->data);
}

static const zend_object_iterator_funcs functions = {
	.dtor = free_iterator,
	.valid = is_valid,
	.get_current_data = current_value,
	.get_current_key = current_key,
	.move_forward = move_forward,
	.rewind = rewind_iterator,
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
	return &self->base;
}

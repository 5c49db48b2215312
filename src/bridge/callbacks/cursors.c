#include "bridge/callbacks/cursors.h"

#include "bridge/classes/literals.h"

#include "ext/spl/spl_array.h"
#include "ext/spl/spl_exceptions.h"
#include "zend_exceptions.h"
#include "zend_generators.h"
#include "zend_weakrefs.h"

typedef enum {
	NOT_READ,
	UNCHECKED, /* at an element or at the end */
	AT_ELEMENT,
	PAST_ELEMENT,
} position;

/* Tells one element from the next, and keeps nothing alive. */
typedef struct {
	zend_ulong key;
	zend_ulong value; /* counts for a generator, whose keys start again with each `yield from` */
} mark;

/* How far Java has read an Iterator, through any of its cursors. */
typedef struct {
	position position;
	mark taken; /* in PAST_ELEMENT */
	uint32_t rewinds;
} progress;

/* An engine iterator only in that this makes it an object, which both collectors can see through. */
typedef struct {
	zend_object_iterator object; /* its data is the Iterator */
	progress *shared;
	uint32_t rewinds; /* those that it knows of */
	bool resumes;
	bool has_started;
	bool has_ended;
} cursor;

/* A weak table, by Iterator. It is NULL until the request needs it. */
ZEND_TLS HashTable *progresses;

static void free_progress(zval *entry)
{
	efree(Z_PTR_P(entry));
}

static progress *progress_of(zend_object *iterator)
{
	if (!progresses) {
		progresses = zend_new_array(0);
		progresses->pDestructor = free_progress;
	}
	progress *found = zend_hash_index_find_ptr(progresses, zend_object_to_weakref_key(iterator));
	return found ? found : zend_weakrefs_hash_add_ptr(progresses, iterator, ecalloc(1, sizeof(progress)));
}

void jb_cursors_end_request(void)
{
	if (progresses) {
		zend_hash_destroy(progresses);
		FREE_HASHTABLE(progresses);
		progresses = NULL;
	}
}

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

/* The engine's own iterator would not do: for some classes it has a position apart from the object's. */
static bool call(const zval *object, zend_function *method, zval *result)
{
	zval returned;

	ZVAL_UNDEF(&returned);
	zend_call_known_instance_method_with_0_params(method, Z_OBJ_P(object), &returned);
	if (result && !EG(exception)) {
		ZVAL_COPY_DEREF(result, &returned);
	}
	zval_ptr_dtor(&returned);
	return !EG(exception);
}

static bool find_iterator(const zval *traversable, zval *iterator)
{
	zval inner;

	if (jb_is_php_iterator(traversable)) {
		ZVAL_COPY(iterator, traversable);
		return true;
	}
	zend_function *getter = zend_hash_str_find_ptr(&Z_OBJCE_P(traversable)->function_table, ZEND_STRL("getiterator"));
	if (!call(traversable, getter, &inner)) {
		return false;
	}
	bool is_other = Z_TYPE(inner) == IS_OBJECT && jb_is_traversable(&inner) && Z_OBJ(inner) != Z_OBJ_P(traversable);
	bool found = is_other ? find_iterator(&inner, iterator)
						  : jb_throw(JB_ERROR_TYPE, "%s gave no iterator", ZSTR_VAL(Z_OBJCE_P(traversable)->name));
	zval_ptr_dtor(&inner);
	return found;
}

bool jb_cursor_open(zval *traversable, bool resumes, zval *result)
{
	zval iterator;

	if (!find_iterator(traversable, &iterator)) {
		return false;
	}
	cursor *self = ecalloc(1, sizeof(*self));
	zend_iterator_init(&self->object);
	self->object.funcs = &cursor_functions;
	ZVAL_COPY_VALUE(&self->object.data, &iterator);
	self->shared = progress_of(Z_OBJ(iterator));
	self->rewinds = self->shared->rewinds;
	self->resumes = resumes && jb_is_php_iterator(traversable);
	ZVAL_OBJ(result, &self->object.std);
	return true;
}

static bool is_generator(const cursor *self)
{
	return Z_OBJCE(self->object.data) == zend_ce_generator;
}

static const zend_class_iterator_funcs *methods_of(const cursor *self)
{
	return Z_OBJCE(self->object.data)->iterator_funcs_ptr;
}

/* Only a generator is sure to give the very same string, array or object each time that it is asked. */
static zend_ulong digest_of(const cursor *self, const zval *value)
{
	if (Z_TYPE_P(value) == IS_LONG || (is_generator(self) && Z_TYPE_P(value) > IS_LONG)) {
		return Z_LVAL_P(value);
	}
	return Z_TYPE_P(value) == IS_STRING ? zend_string_hash_val(Z_STR_P(value)) : Z_TYPE_P(value);
}

static zend_ulong digest_of_result(const cursor *self, zend_function *method)
{
	zval value;

	if (EG(exception) || !call(&self->object.data, method, &value)) {
		return 0;
	}
	zend_ulong digest = digest_of(self, &value);
	zval_ptr_dtor(&value);
	return digest;
}

static bool is_valid(const cursor *self)
{
	zval answer;

	if (EG(exception) || !call(&self->object.data, methods_of(self)->zf_valid, &answer)) {
		return false;
	}
	bool valid = zend_is_true(&answer);
	zval_ptr_dtor(&answer);
	return valid;
}

static void start_again(cursor *self)
{
	if (call(&self->object.data, methods_of(self)->zf_rewind, NULL)) {
		self->rewinds = ++self->shared->rewinds;
		self->shared->position = UNCHECKED;
	}
}

/* Whether the script has left the Iterator at the element that Java took last. */
static bool is_at_taken(const cursor *self)
{
	if (self->shared->position != PAST_ELEMENT || !is_valid(self)) {
		return false;
	}
	const mark *taken = &self->shared->taken;
	return digest_of_result(self, methods_of(self)->zf_key) == taken->key
		&& (!is_generator(self) || digest_of_result(self, methods_of(self)->zf_current) == taken->value);
}

/* Many Iterators, such as a LimitIterator, show nothing until they are rewound, and so look as if they had ended. */
static bool may_be_unstarted(const cursor *self)
{
	bool starts_itself = is_generator(self) || instanceof_function(Z_OBJCE(self->object.data), spl_ce_ArrayIterator);

	return self->shared->position == NOT_READ && !starts_itself && !is_valid(self) && !EG(exception);
}

static void resume(cursor *self)
{
	if (may_be_unstarted(self)) {
		uint32_t rewinds = self->rewinds;
		start_again(self);
		/* No other cursor has read anything, so none has lost its place. */
		self->rewinds = self->shared->rewinds = rewinds;
	} else if (!is_at_taken(self) && !EG(exception)) {
		self->shared->position = UNCHECKED;
	}
}

static bool check_turn(const cursor *self)
{
	if (self->rewinds != self->shared->rewinds) {
		zend_throw_exception_ex(spl_ce_LogicException, 0,
			"Java began to read this %s again before an earlier reading had ended; pass an array instead",
			ZSTR_VAL(Z_OBJCE(self->object.data)->name));
	}
	return !EG(exception);
}

bool jb_cursor_has_next(const zval *target)
{
	cursor *self = (cursor *) Z_OBJ_P(target);
	progress *shared = self->shared;

	if (self->has_ended) {
		return false;
	}
	if (!self->has_started && self->resumes) {
		resume(self);
	} else if (!self->has_started) {
		start_again(self);
	}
	if (EG(exception) || !check_turn(self)) {
		return false;
	}
	self->has_started = true;
	if (shared->position == PAST_ELEMENT && call(&self->object.data, methods_of(self)->zf_next, NULL)) {
		shared->position = UNCHECKED;
	}
	if (shared->position == UNCHECKED && is_valid(self)) {
		shared->position = AT_ELEMENT;
	}
	self->has_ended = shared->position != AT_ELEMENT && !EG(exception);
	return shared->position == AT_ELEMENT;
}

bool jb_cursor_next(const zval *target, zval *element)
{
	cursor *self = (cursor *) Z_OBJ_P(target);

	if (!jb_cursor_has_next(target)) {
		return false;
	}
	self->shared->position = PAST_ELEMENT;
	if (!call(&self->object.data, methods_of(self)->zf_current, element)) {
		return false;
	}
	self->shared->taken = (mark){digest_of_result(self, methods_of(self)->zf_key), digest_of(self, element)};
	if (EG(exception)) {
		zval_ptr_dtor(element);
	}
	return !EG(exception);
}

#include "bridge/upcalls/traversals.h"

#include "bridge/callbacks/throwables.h"
#include "bridge/callbacks/traversals.h"
#include "bridge/classes/known.h"
#include "bridge/convert/typed_values.h"

/* Takes over the result. */
static void answer(const jb_callback *callback, jb_upcall *call, const jb_value *result)
{
	jb_vm *vm = callback->method->type.vm;

	JB_ASK(vm, answer, call, callback->method->type.type, result);
	jb_values_release(vm, result, 1);
}

static void serve_iterator(jb_callback *callback, jb_upcall *call)
{
	jb_vm *vm = callback->method->type.vm;
	jb_value iterator;

	if (jb_made(jb_iterator_for(vm, &callback->target, false, jb_generic_of(callback->result)), &iterator)) {
		answer(callback, call, &iterator);
	}
}

static void serve_has_next(const jb_callback *callback, jb_upcall *call)
{
	bool has_next = jb_cursor_has_next(&callback->target);

	callback->method->type.vm->connection.thread =
		call->thread; /* PHP code may have forked, and the call must return */
	if (!EG(exception)) {
		answer(callback, call, &JB_BOOLEAN_VALUE(has_next));
	}
}

static jb_handle *serve_next(const jb_callback *callback, jb_upcall *call)
{
	const jb_place place = {"An element of a Traversable", NULL, NULL};
	jb_static_type *type = &callback->method->type;
	jb_value result;
	zval element;
	bool has_element = jb_cursor_next(&callback->target, &element);

	type->vm->connection.thread = call->thread;
	if (!has_element) {
		return EG(exception)
			? NULL
			: jb_throwable_new(type->vm, JB_METHOD_NEW_NO_SUCH_ELEMENT, ZEND_STRL("The Traversable has ended"), NULL);
	}
	if (jb_typed_to_java(jb_generic_of(callback->result), type, &element, false, &place, &result)) {
		answer(callback, call, &result);
	}
	zval_ptr_dtor(&element);
	return NULL;
}

jb_handle *jb_traversal_serve(jb_callback *callback, jb_upcall *call)
{
	if (callback->kind == JB_CALLBACK_ITERABLE) {
		serve_iterator(callback, call);
	} else if (call->index == JB_ITERATOR_HAS_NEXT) {
		serve_has_next(callback, call);
	} else {
		return serve_next(callback, call);
	}
	return NULL;
}

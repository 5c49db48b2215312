#include "host/heap/heap.h"

#include "host/heap/afterlife.h"

jb_heap_state jb_heap = {.ring = {.previous = &jb_heap.ring, .next = &jb_heap.ring}};
jb_arena jb_permanent;

jb_object *jb_heap_allocate_block(jb_class *class, size_t size, uint32_t length, bool zeroed)
{
	size_t rounded = size <= JB_SMALL_SIZE ? ZEND_MM_ALIGNED_SIZE_EX(size, JB_GRAIN) : size;
	jb_object *object = jb_block_allocate(rounded, zeroed);

	if (object) {
		*object = (jb_object){.class = class, .references = 1, .size = rounded, .length = length};
	}
	return object;
}

jb_object *jb_heap_allocate_zeroed(jb_class *class, size_t size, uint32_t length)
{
	jb_object *object;

	if (size <= JB_SMALL_SIZE) {
		object = jb_heap_allocate(class, size, length);
		memset(object + 1, 0, size - sizeof(*object));
	} else {
		object = jb_heap_allocate_block(class, size, length, true);
	}
	if (object && jb_is_composite(object)) {
		jb_composite_start((jb_composite *) object);
	}
	return object;
}

static void free_block(jb_object *object)
{
	jb_spare_list *spares = jb_spares_for(object->size);

	if (spares && spares->count < JB_SPARE_BLOCKS) {
		spares->blocks[spares->count++] = object;
	} else {
		jb_block_free(object, object->size);
	}
}

jb_annex *jb_annex_of(jb_object *object)
{
	if (!object->annex) {
		object->annex = pecalloc(1, sizeof(jb_annex), true);
		object->annex->object = object;
	}
	return object->annex;
}

void jb_annex_drop_weak_reference(jb_annex *annex)
{
	if (--annex->weak_references == 0 && !annex->object) {
		pefree(annex, true);
	}
}

static void detach_annex(jb_annex *annex)
{
	annex->object = NULL;
	if (annex->weak_references == 0) {
		pefree(annex, true);
	}
}

bool jb_is_composite(const jb_object *object)
{
	return jb_shape_of(object)->layout == JB_LAYOUT_INSTANCE || jb_shape_of(object)->layout == JB_LAYOUT_OBJECT_ARRAY;
}

jb_object **jb_composite_reference(jb_composite *composite, uint32_t index)
{
	const jb_shape *shape = jb_shape_of(&composite->object);

	if (shape->layout == JB_LAYOUT_OBJECT_ARRAY) {
		return &((jb_object_array *) composite)->elements[index];
	}
	return shape->slots[index].holds_object ? &((jb_instance *) composite)->slots[index].object : NULL;
}

/* Frees an object that no longer refers to any other. */
static void destroy(jb_object *object)
{
	if (UNEXPECTED(object->annex)) {
		jb_afterlife_end(object);
		detach_annex(object->annex);
		object->annex = NULL;
	}
	if (jb_shape_of(object)->layout == JB_LAYOUT_STRING) {
		jb_string *string = (jb_string *) object;
		free(string->units);
		if (string->fields) {
			jb_release(string->fields[0].object);
			free(string->fields);
		}
		if (string->utf != string->storage) {
			free(string->utf);
		}
	} else if (jb_shape_of(object)->layout == JB_LAYOUT_PRIMITIVE_ARRAY) {
		jb_array *array = (jb_array *) object;
		if (array->elements != array->storage && array->elements != array->lent) {
			jb_block_free(array->elements, object->length);
		}
	} else if (jb_shape_of(object)->layout == JB_LAYOUT_INSTANCE) {
		jb_instance *instance = (jb_instance *) object;
		if (instance->slots != instance->storage) {
			free(instance->slots);
		}
	}
	free_block(object);
}

/* Works through a list, since a chain of objects may be longer than the stack is deep. */
static zend_never_inline void free_composite(jb_composite *first)
{
	jb_composite *dying = first;

	jb_composite_unlink(first);
	first->next = NULL;
	while (dying) {
		jb_composite *composite = dying;
		dying = composite->next;
		for (uint32_t i = 0; i < composite->object.length; i++) {
			jb_object **place = jb_composite_reference(composite, i);
			jb_object *child = place ? *place : NULL;
			if (!child || --child->references > 0) {
				continue;
			}
			if (jb_is_composite(child) && UNEXPECTED(((jb_composite *) child)->awaits_finalization)) {
				jb_afterlife_begin((jb_composite *) child);
			} else if (jb_is_composite(child)) {
				jb_composite_unlink((jb_composite *) child);
				((jb_composite *) child)->next = dying;
				dying = (jb_composite *) child;
			} else {
				destroy(child);
			}
		}
		destroy(&composite->object);
	}
}

void jb_heap_free(jb_object *object)
{
	if (!jb_is_composite(object)) {
		destroy(object);
	} else if (UNEXPECTED(((jb_composite *) object)->awaits_finalization)) {
		jb_afterlife_begin((jb_composite *) object);
	} else {
		free_composite((jb_composite *) object);
	}
}

/*
 * Frees cycles. It needs no list of roots, and so never stops another thread: a container whose count exceeds the
 * references from other containers is held from outside, and what those reach is alive. It runs when the heap has
 * doubled, so its cost is in proportion to allocation.
 */

#include "host/heap/heap.h"

static jb_container *child_container(jb_container *container, uint32_t index)
{
	jb_object **place = jb_container_reference(container, index);
	return place && *place && jb_is_container(*place) ? (jb_container *) *place : NULL;
}

static void move(jb_container *container, jb_container *ring)
{
	jb_container_unlink(container);
	jb_container_link(ring, container);
}

static void count_outside_references(jb_container *ring)
{
	for (jb_container *container = ring->next; container != ring; container = container->next) {
		container->outside_references = container->object.references;
	}
	for (jb_container *container = ring->next; container != ring; container = container->next) {
		for (uint32_t i = 0; i < container->object.length; i++) {
			jb_container *child = child_container(container, i);
			if (child) {
				child->outside_references--;
			}
		}
	}
}

static void separate_garbage(jb_container *ring, jb_container *garbage)
{
	jb_container *next;

	for (jb_container *container = ring->next; container != ring; container = next) {
		next = container->next;
		if (container->outside_references == 0) {
			move(container, garbage);
		}
	}
	/* What is rescued joins the end of the ring, and is visited in its turn. */
	for (jb_container *container = ring->next; container != ring; container = container->next) {
		for (uint32_t i = 0; i < container->object.length; i++) {
			jb_container *child = child_container(container, i);
			if (child && child->outside_references == 0) {
				child->outside_references = 1;
				move(child, ring);
			}
		}
	}
}

/* Emptying a container breaks its cycles; counting does the rest. */
static void free_garbage(jb_container *garbage)
{
	while (garbage->next != garbage) {
		jb_container *container = garbage->next;
		move(container, &jb_heap.ring);
		jb_retain(&container->object);
		for (uint32_t i = 0; i < container->object.length; i++) {
			jb_object **place = jb_container_reference(container, i);
			if (place) {
				jb_store(place, NULL);
			}
		}
		jb_release(&container->object);
	}
}

void jb_heap_collect(void)
{
	jb_container garbage = {.previous = &garbage, .next = &garbage};

	count_outside_references(&jb_heap.ring);
	separate_garbage(&jb_heap.ring, &garbage);
	free_garbage(&garbage);
	jb_heap.next_collection = jb_collection_threshold();
}

/* The ring serves as the queue: a container that is new to the visitor moves to one of those still to be read. */
void jb_heap_trace(const void *holder, jb_object *object, jb_trace_visitor visit, void *context)
{
	jb_container unread = {.previous = &unread, .next = &unread};

	if (object && jb_is_container(object) && visit(context, holder, object, object->references)) {
		move((jb_container *) object, &unread);
	}
	while (unread.next != &unread) {
		jb_container *container = unread.next;
		move(container, &jb_heap.ring);
		for (uint32_t i = 0; i < container->object.length; i++) {
			jb_container *child = child_container(container, i);
			if (child && visit(context, container, child, child->object.references)) {
				move(child, &unread);
			}
		}
	}
}

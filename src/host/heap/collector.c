/*
 * Frees cycles. It needs no list of roots, and so never stops another thread: a composite whose count exceeds the
 * references from other composites is held from outside, and what those reach is alive. It runs when the heap has
 * doubled, so its cost is in proportion to allocation.
 */

#include "host/heap/afterlife.h"
#include "support/thread.h"

/* Collections that native memory brings on take at most this part of the time. */
#define REST_FACTOR 20

static jb_composite *child_composite(jb_composite *composite, uint32_t index)
{
	jb_object **place = jb_composite_reference(composite, index);
	return place && *place && jb_is_composite(*place) ? (jb_composite *) *place : NULL;
}

static void move(jb_composite *composite, jb_composite *ring)
{
	jb_composite_unlink(composite);
	jb_composite_link(ring, composite);
}

static void count_outside_references(jb_composite *ring)
{
	for (jb_composite *composite = ring->next; composite != ring; composite = composite->next) {
		composite->outside_references = (uint32_t) MIN(composite->object.references, UINT32_MAX);
	}
	for (jb_composite *composite = ring->next; composite != ring; composite = composite->next) {
		for (uint32_t i = 0; i < composite->object.length; i++) {
			jb_composite *child = child_composite(composite, i);
			if (child) {
				child->outside_references--;
			}
		}
	}
}

/* Takes back from the garbage what a composite reaches, and what those behind it in the ring do. */
static void rescue_from(jb_composite *first, jb_composite *ring)
{
	/* What is rescued joins the end of the ring, and is visited in its turn. */
	for (jb_composite *composite = first; composite != ring; composite = composite->next) {
		for (uint32_t i = 0; i < composite->object.length; i++) {
			jb_composite *child = child_composite(composite, i);
			if (child && child->is_garbage) {
				child->is_garbage = false;
				move(child, ring);
			}
		}
	}
}

static void separate_garbage(jb_composite *ring, jb_composite *garbage)
{
	jb_composite *next;

	for (jb_composite *composite = ring->next; composite != ring; composite = next) {
		next = composite->next;
		if (composite->outside_references == 0) {
			composite->is_garbage = true;
			move(composite, garbage);
		}
	}
	rescue_from(ring->next, ring);
}

/* What awaits finalisation lives until the next collection, with all that it reaches. */
static void rescue_for_finalizers(jb_composite *ring, jb_composite *garbage)
{
	const jb_composite *last = ring->previous;
	jb_composite *next;

	for (jb_composite *composite = garbage->next; composite != garbage; composite = next) {
		next = composite->next;
		jb_afterlife_clear_weak(&composite->object);
		if (composite->awaits_finalization) {
			jb_afterlife_begin(composite);
			composite->is_garbage = false;
			move(composite, ring);
		}
	}
	rescue_from(last->next, ring);
}

/* Emptying a composite breaks its cycles; counting does the rest. */
static void free_garbage(jb_composite *garbage)
{
	while (garbage->next != garbage) {
		jb_composite *composite = garbage->next;
		move(composite, &jb_heap.ring);
		jb_retain(&composite->object);
		for (uint32_t i = 0; i < composite->object.length; i++) {
			jb_object **place = jb_composite_reference(composite, i);
			if (place) {
				jb_store(place, NULL);
			}
		}
		jb_release(&composite->object);
	}
}

void jb_heap_collect(void)
{
	jb_composite garbage = {.previous = &garbage, .next = &garbage};
	uint64_t start = jb_monotonic_nanoseconds();

	count_outside_references(&jb_heap.ring);
	separate_garbage(&jb_heap.ring, &garbage);
	rescue_for_finalizers(&jb_heap.ring, &garbage);
	free_garbage(&garbage);
	jb_heap.next_collection = jb_collection_threshold();
	jb_heap.rested_at = start + REST_FACTOR * (jb_monotonic_nanoseconds() - start);
}

/* The ring serves as the queue: a composite that is new to the visitor moves to one of those still to be read. */
void jb_heap_trace(const void *holder, jb_object *object, jb_trace_visitor visit, void *context)
{
	jb_composite unread = {.previous = &unread, .next = &unread};

	if (object && jb_is_composite(object) && visit(context, holder, object, object->references)) {
		move((jb_composite *) object, &unread);
	}
	while (unread.next != &unread) {
		jb_composite *composite = unread.next;
		move(composite, &jb_heap.ring);
		for (uint32_t i = 0; i < composite->object.length; i++) {
			jb_composite *child = child_composite(composite, i);
			if (child && visit(context, composite, child, child->object.references)) {
				move(child, &unread);
			}
		}
	}
}

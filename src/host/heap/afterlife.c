#include "host/heap/afterlife.h"

#include "java/bytes.h"
#include "support/thread.h"

struct jb_watcher {
	jb_object *reference;
	jb_object *referent;
	jb_reach reach;
	bool keeps_referent; /* with a count */
	jb_watcher *next; /* among those of its referent */
	jb_watcher **link; /* what points to it there */
};

#define MOST_NEW_OWNERS 8

static JB_THREAD_LOCAL jb_bytes due;

/* The watchers that keep their referents, by address. */
static HashTable keepers;

void jb_afterlife_note_owner(void)
{
	jb_heap.owner_count++;
	if (++jb_heap.new_owners >= MOST_NEW_OWNERS) {
		jb_heap.new_owners = 0;
		jb_heap.next_collection = jb_monotonic_nanoseconds() > jb_heap.rested_at ? 0 : jb_heap.next_collection;
	}
}

static void forget_owner(void)
{
	jb_heap.owner_count--;
	jb_heap.new_owners -= jb_heap.new_owners > 0;
}

static void add_due(jb_object *object, bool is_reference)
{
	jb_write(&due, &(jb_due){jb_retain(object), is_reference}, sizeof(jb_due));
	jb_heap.due_count++;
}

size_t jb_due_count(void)
{
	return due.length / sizeof(jb_due);
}

jb_due *jb_due_take(size_t first, size_t count)
{
	jb_due *all = (jb_due *) due.data;
	size_t rest = jb_due_count() - first - count;

	jb_heap.due_count -= count;
	if (first == 0 && rest == 0) {
		due = (jb_bytes){0};
		return all;
	}
	jb_due *taken = memcpy(safe_pemalloc(count, sizeof(jb_due), 0, true), all + first, count * sizeof(jb_due));
	memmove(all + first, all + first + count, rest * sizeof(jb_due));
	due.length -= count * sizeof(jb_due);
	return taken;
}

static void keep(jb_watcher *watcher)
{
	if (watcher->reach == JB_REACH_SOFT && !watcher->keeps_referent) {
		watcher->keeps_referent = true;
		jb_retain(watcher->referent);
		zend_hash_index_add_ptr(jb_lazy_table(&keepers), jb_address_key(watcher), watcher);
	}
}

/* Gives the count that the watcher had, or NULL. */
static jb_object *stop_keeping(jb_watcher *watcher)
{
	if (!watcher->keeps_referent) {
		return NULL;
	}
	watcher->keeps_referent = false;
	zend_hash_index_del(&keepers, jb_address_key(watcher));
	return watcher->referent;
}

void jb_watcher_start(jb_object *reference, jb_object *referent, jb_reach reach)
{
	jb_watcher **first = &jb_annex_of(referent)->watchers;
	jb_watcher *watcher = pemalloc(sizeof(*watcher), true);

	*watcher = (jb_watcher){reference, referent, reach, false, *first, first};
	if (watcher->next) {
		watcher->next->link = &watcher->next;
	}
	*first = watcher;
	keep(watcher);
	jb_watcher_clear(reference);
	jb_annex_of(reference)->watcher = watcher;
	if (reach == JB_REACH_PHANTOM) {
		jb_afterlife_note_owner();
	}
}

void jb_watcher_clear(jb_object *reference)
{
	jb_watcher *watcher = reference->annex ? reference->annex->watcher : NULL;

	if (!watcher) {
		return;
	}
	jb_object *kept = stop_keeping(watcher);
	if (watcher->reach == JB_REACH_PHANTOM) {
		forget_owner();
	}
	reference->annex->watcher = NULL;
	*watcher->link = watcher->next;
	if (watcher->next) {
		watcher->next->link = watcher->link;
	}
	pefree(watcher, true);
	jb_release(kept);
}

jb_object *jb_watcher_referent(const jb_object *reference, bool is_used)
{
	jb_watcher *watcher = reference->annex ? reference->annex->watcher : NULL;

	if (watcher && is_used) {
		keep(watcher);
	}
	return watcher ? watcher->referent : NULL;
}

void jb_watchers_soften(void)
{
	jb_bytes kept = {0};
	jb_watcher *watcher;

	/* A release may free another watcher, so those come last. */
	ZEND_HASH_FOREACH_PTR(jb_lazy_table(&keepers), watcher) {
		jb_object *referent = stop_keeping(watcher);
		jb_write(&kept, (const void *) &referent, sizeof(jb_object *));
	}
	ZEND_HASH_FOREACH_END();
	for (size_t i = 0; i < kept.length / sizeof(jb_object *); i++) {
		jb_release(((jb_object **) kept.data)[i]);
	}
	jb_bytes_free(&kept);
}

static void clear_watchers(const jb_object *object, jb_reach weakest)
{
	jb_watcher *next;

	for (jb_watcher *watcher = object->annex ? object->annex->watchers : NULL; watcher; watcher = next) {
		jb_object *reference = watcher->reference;
		next = watcher->next;
		if (watcher->reach > weakest) {
			continue;
		}
		jb_watcher_clear(reference);
		/* One that is dying too is not told. */
		if (reference->references > 0 && !((jb_composite *) reference)->is_garbage) {
			add_due(reference, true);
		}
	}
}

void jb_afterlife_clear_weak(jb_object *object)
{
	clear_watchers(object, JB_REACH_WEAK);
}

void jb_afterlife_end(jb_object *object)
{
	jb_watcher_clear(object);
	clear_watchers(object, JB_REACH_PHANTOM);
}

void jb_afterlife_begin(jb_composite *composite)
{
	composite->awaits_finalization = false;
	forget_owner();
	jb_afterlife_clear_weak(&composite->object);
	add_due(&composite->object, false);
}

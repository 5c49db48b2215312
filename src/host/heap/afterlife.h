/*
 * What happens when an object dies: its finalize() is due, and the Reference objects that watch it are cleared.
 *
 * A release can happen anywhere, so no Java code runs here. The object, or the Reference, waits in a list of the thread
 * that freed it, with a count of its own, until bytecode/finalizers.c takes it.
 */

#ifndef JB_HOST_HEAP_AFTERLIFE_H
#define JB_HOST_HEAP_AFTERLIFE_H

#include "host/heap/heap.h"

typedef enum {
	JB_REACH_SOFT,
	JB_REACH_WEAK,
	JB_REACH_PHANTOM,
} jb_reach;

/* Makes a Reference object watch a referent, until jb_watcher_clear() or the death of either. */
void jb_watcher_start(jb_object *reference, jb_object *referent, jb_reach reach);
void jb_watcher_clear(jb_object *reference);

/* Borrowed; NULL once cleared. Unless it is only to be compared, a soft reference keeps it alive from now on. */
jb_object *jb_watcher_referent(const jb_object *reference, bool is_used);

/* Lets go of what soft references keep, until they are next used. */
void jb_watchers_soften(void);

/* For an object that nothing reaches. The first leaves its phantom references, and the second is for its very end. */
void jb_afterlife_clear_weak(jb_object *object);
void jb_afterlife_end(jb_object *object);

/*
 * For a new object that may own native memory, whose size the heap does not know. One that is caught in a cycle must
 * not wait for the heap to double, so a few more of them bring on a collection, once the collector has rested.
 */
void jb_afterlife_note_owner(void);

/* Gives an unreachable object that awaits finalisation a count, and a place in the list. */
void jb_afterlife_begin(jb_composite *composite);

typedef struct {
	jb_object *object;
	bool is_reference; /* one that has been cleared; or else an object to finalise */
} jb_due;

/* The length of this thread's list. jb_heap.due_count is that of all together. */
size_t jb_due_count(void);

/* Moves entries out of this thread's list, oldest first. The caller frees the array, and owns their counts. */
jb_due *jb_due_take(size_t first, size_t count);

#endif

/*
 * Runs finalize(), and tells the Reference objects that have been cleared (heap/afterlife.h).
 *
 * Wrappers often take a pointer out of an object, drop the object and then use the pointer, which on a JVM almost
 * always beats the collector. So what bytecode frees waits until control is back in PHP.
 */

#ifndef JB_HOST_BYTECODE_FINALIZERS_H
#define JB_HOST_BYTECODE_FINALIZERS_H

#include "host/env/env.h"
#include "host/heap/afterlife.h"

/* For Object's constructor. As on a JVM, an object that no constructor has made is never finalised. */
static zend_always_inline void jb_finalizers_register(jb_object *object)
{
	if (object->class->has_finalizer && !((jb_composite *) object)->awaits_finalization) {
		((jb_composite *) object)->awaits_finalization = true;
		jb_heap.finalizable_count++;
		jb_afterlife_note_owner();
	}
}

/* Runs all that this thread has freed, since the innermost callback began. Their exceptions are dropped. */
void jb_finalizers_run_now(jb_env *env);

/* Likewise, unless its bytecode holds a monitor. */
void jb_finalizers_run(jb_env *env);

/* For a loop that frees without end: runs the oldest, once there are many. */
void jb_finalizers_keep_up(jb_env *env);

/* Where PHP code may not run, as while PHP frees an object. They wait if one of them might call a bound closure. */
void jb_finalizers_run_without_php(jb_env *env);

/* System.gc(). */
void jb_collect_and_finalize(jb_env *env);

#endif

/*
 * Finds unreachable objects by walking Java's heap. That is slower than a collection, but clears no weak reference and
 * runs no finalizer, so the objects are as good as before.
 */

#ifndef JB_JVM_HEAP_WALK_H
#define JB_JVM_HEAP_WALK_H

#include "jvm/core/vm.h"

/* Sets `is_unreachable` for the graph's owners. The walk does not enter `holder`, nor follow a weak reference. */
void jb_jvm_walk_heap(JNIEnv *env, jb_held_graph *graph, jobject holder);

#endif

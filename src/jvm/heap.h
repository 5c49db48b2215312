/* Java's heap, as the bridge's collector needs it: when it grows, how full it is, and what is dead in it. */

#ifndef JB_JVM_HEAP_H
#define JB_JVM_HEAP_H

#include "jvm/vm.h"

extern _Atomic uint32_t jb_jvm_collections;

/* Tells the client of each collection, and of each very large object, from now on. */
void jb_jvm_watch_heap(JNIEnv *env);

/* These are the runtime's operations of the same names. */
jb_heap_usage jb_jvm_heap_usage(JNIEnv *env);
void jb_jvm_collect(JNIEnv *env, jb_held_graph *graph);

#endif

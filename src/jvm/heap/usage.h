/* How full Java's heap is, and when it grows. The bridge decides from these when to collect. */

#ifndef JB_JVM_HEAP_USAGE_H
#define JB_JVM_HEAP_USAGE_H

#include "jvm/core/vm.h"

/* How many collections there have been. */
extern _Atomic uint32_t jb_jvm_collections;

/* Tells the client of each collection, and of each very large object, from now on. */
void jb_jvm_watch_heap(JNIEnv *env);

/* The runtime's heap_usage(). */
jb_heap_usage jb_jvm_heap_usage(JNIEnv *env);

#endif

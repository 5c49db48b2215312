/*
 * Collects Java's garbage on demand, and finds the cycles that run through both heaps. It does so by a trial, which
 * Trial.java explains: for one collection, PHP gives up the references that only its callbacks hold.
 */

#ifndef JB_JVM_HEAP_COLLECTION_H
#define JB_JVM_HEAP_COLLECTION_H

#include "jvm/core/vm.h"

/* The runtime's collect(). */
void jb_jvm_collect(JNIEnv *env, jb_held_graph *graph);

#endif

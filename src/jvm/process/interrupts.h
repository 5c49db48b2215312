/* Gets a request's thread out of Java, when its script has timed out or ended. */

#ifndef JB_JVM_PROCESS_INTERRUPTS_H
#define JB_JVM_PROCESS_INTERRUPTS_H

#include "jvm/core/gate.h"

typedef struct {
	jb_gate *gate;
	jthread thread; /* a global reference, which its owner deletes; NULL if there was no room for one */
	unsigned interrupts; /* in a row */
} jb_interruptible;

/* For the calling thread. */
jb_interruptible jb_jvm_make_interruptible(JNIEnv *env);

/*
 * To be called about ten times a second until it works. After a few tries it also throws an Error into a thread that is
 * parked or, with `stops_any`, is doing anything at all.
 */
void jb_jvm_interrupt(JNIEnv *env, jb_interruptible *target, bool stops_any);

/* Whether it is inside a class's initialiser, which an interrupt could make fail for good. */
bool jb_jvm_is_initializing(const jb_interruptible *target);

#endif

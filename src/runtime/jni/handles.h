/*
 * A request's handles. Each owns a global reference. Their records lie in blocks on the C heap, so that those which a
 * bailout has stranded are found when the request ends. Interned ones are also indexed by their object's identity.
 */

#ifndef JB_RUNTIME_JNI_HANDLES_H
#define JB_RUNTIME_JNI_HANDLES_H

#include "runtime/jni/state.h"

enum {
	JB_JNI_WEAK = 1,
	JB_JNI_INTERNED = 2, /* the handle that the object has already, if any, gains a count */
	JB_JNI_TAKING = 4, /* the reference is a local one, and is deleted */
};

/* `how` is a sum of those. Returns NULL for a null reference, and after a failure. */
jb_handle *jb_jni_handle_for(jb_connection *connection, jobject object, unsigned how);

void jb_jni_handle_free(jb_connection *connection, jb_handle *handle);

/* Frees every handle. With no attached thread, as after a fork, their references are only forgotten. */
void jb_jni_handles_clear(jb_connection *connection);

#endif

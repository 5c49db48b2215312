/*
 * A frame holds the local references that one operation makes, and deletes them all when it closes. JNI's own frames
 * would cost two calls each, where most operations make no reference at all.
 */

#ifndef JB_RUNTIME_JNI_FRAME_H
#define JB_RUNTIME_JNI_FRAME_H

#include "runtime/jni/state.h"

typedef struct {
	jobject reference;
	bool is_lent; /* by lend_bytes() */
} jb_jni_local;

typedef struct {
	jb_connection *connection;
	jb_jni_local *locals;
	uint32_t count;
} jb_jni_frame;

/* Starts a frame on the stack, with room for four references. */
#define JB_JNI_FRAME(connection) ((jb_jni_frame){connection, (jb_jni_local[4]){{0}}, 0})

/* Takes NULL too. Returns the reference. */
static zend_always_inline jobject jb_jni_keep(jb_jni_frame *frame, jobject reference, bool is_lent)
{
	if (reference) {
		frame->locals[frame->count++] = (jb_jni_local){reference, is_lent};
	}
	return reference;
}

/* Leaves it empty. An exception may be pending. */
static zend_always_inline void jb_jni_close(jb_jni_frame *frame)
{
	JNIEnv *env = jb_jni_env(frame->connection);

	while (frame->count > 0) {
		const jb_jni_local *local = &frame->locals[--frame->count];
		(local->is_lent ? jb_provider_of(frame->connection)->reclaim_bytes : (*env)->DeleteLocalRef)(
			env, local->reference);
	}
}

#endif

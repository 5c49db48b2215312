/*
 * Where Java enters PHP. RegisterNatives wants a C function with the native method's own signature, so libffi makes one
 * at run time, which passes its arguments to a handler as an array.
 */

#ifndef JB_JVM_CALLBACKS_ENTRY_POINT_H
#define JB_JVM_CALLBACKS_ENTRY_POINT_H

#include "jvm/core/vm.h"
#include "support/thread.h"

/* That of the method which the calling thread has entered last. */
extern JB_THREAD_LOCAL const char *jb_entry_descriptor;

typedef jvalue (*jb_entry_handler)(JNIEnv *env, void *context, jobject receiver, const jvalue *arguments);

/* The function lasts for the process. Returns NULL with a recorded error if the system refuses to make one. */
void *jb_entry_point_create(const char *descriptor, jb_entry_handler handler, void *context);

/* For a handler: passes its call on to other code of the same method. */
jvalue jb_entry_point_forward(JNIEnv *env, void *code, jobject receiver, const jvalue *arguments);

#endif

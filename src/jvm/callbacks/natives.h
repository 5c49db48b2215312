/*
 * PHP functions as the native methods of JVM classes.
 *
 * JNI cannot tell what a method is bound to. So every binding that the JVM makes is recorded as it happens, which lets
 * a library's own come back when PHP's goes.
 */

#ifndef JB_JVM_CALLBACKS_NATIVES_H
#define JB_JVM_CALLBACKS_NATIVES_H

#include "jvm/core/vm.h"

/* Records that the JVM is binding a method to `address`. If PHP has bound it, sets `replacement` to PHP's code. */
void jb_jvm_note_binding(jmethodID id, void *address, void **replacement);

bool jb_jvm_bind(JNIEnv *env, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_id callbacks);
void jb_jvm_unbind(JNIEnv *env, jb_class_id id);

/* Drops all of the calling request's bindings. */
void jb_jvm_unbind_all(JNIEnv *env);

bool jb_jvm_natives(JNIEnv *env, jb_class_id id, jb_native_visitor visit, void *context);

#endif

/*
 * The JVM is given its hooks as options named `vfprintf`, `abort` and `exit`, and lists those among its arguments. A
 * library that starts another JVM with the same arguments would pass them to `java`, which takes one for a main class.
 */

#ifndef JB_JVM_HOOK_NAMES_H
#define JB_JVM_HOOK_NAMES_H

#include <jni.h>
#include <stddef.h>

/* Takes them off the list of a JVM that has just started. Does nothing if it keeps that list in an unknown way. */
void jb_jvm_hide_hook_names(void *jvm_library, const JavaVMOption *hooks, size_t count);

#endif

/* The host: a JavaVM and JNIEnv with no JVM behind them. This is all that the bridge sees of it. */

#ifndef JB_HOST_HOST_H
#define JB_HOST_HOST_H

#include "host/survey/survey.h"
#include "runtime/jni/provider.h"

extern const jb_provider jb_host_provider;

/* These apply a change of setting to a request that is already using the host. The second warns if it fails. */
void jb_host_apply_check(void);
bool jb_host_apply_trace(const char *setting);

/* These are jb_provider's load_library(), declare() and natives(). */
bool jb_host_load_library(JNIEnv *env, const char *library, const char *const *classpath, uint32_t classpath_count,
	jb_library_summary *summary);
bool jb_host_declare(JNIEnv *env, const char *source, size_t length, jb_class_visitor visit, void *context);
bool jb_host_natives(JNIEnv *env, jb_class_id only, jb_native_visitor visit, void *context);

/* That part of count_namesakes() which is about the class path. */
uint32_t jb_host_count_namesakes_on_path(const char *name);

/* What System.loadLibrary() does for a library that is not loaded. It needs PHP's request, and takes the lock. */
void jb_host_load_sibling(JNIEnv *jni, const char *name);

/* Describes the library that was loaded at position `index`. Returns false past the last one. */
bool jb_host_library_at(uint32_t index, jb_library_summary *summary);

#endif

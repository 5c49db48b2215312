/* The host: a JavaVM and JNIEnv with no JVM behind them. This is all that the bridge sees of it. */

#ifndef JB_HOST_HOST_H
#define JB_HOST_HOST_H

#include "runtime/jni/provider.h"

extern const jb_runtime jb_host_runtime;

/* Only stores `client`: the host sets itself up on first use. */
void jb_host_startup(const jb_runtime_client *client);
void jb_host_shutdown(void);

/* These apply a change of setting to a request that is already using the host. The second warns if it fails. */
void jb_host_apply_check(void);
bool jb_host_apply_trace(const char *setting);

/* The strings last for the process. */
typedef struct {
	const char *name;
	const char *path;
	jint jni_version;
	uint32_t registered;
	uint32_t exported;
} jb_library_summary;

/*
 * Loads a library by path or bare name, running JNI_OnLoad if this is the first time. Fails as jb_runtime's
 * operations do.
 */
bool jb_host_load_library(JNIEnv *env, const char *library, const char *const *classpath, uint32_t classpath_count,
	jb_library_summary *summary, bool *first);

/* Describes the library that was loaded at position `index`. Returns false past the last one. */
bool jb_host_library_at(uint32_t index, jb_library_summary *summary);

/* Declares the classes in Java source or javap output, all or nothing, and visits each. Fails likewise. */
bool jb_host_declare(JNIEnv *env, const char *source, size_t length, jb_class_visitor visit, void *context);

#endif

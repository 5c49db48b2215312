/* The embedded JVM. This is all that the bridge sees of it. */

#ifndef JB_JVM_JVM_H
#define JB_JVM_JVM_H

#include "runtime/jni/provider.h"

/* Its attach() starts the JVM from the INI settings if need be. find_class() also sees the helpers in `jnibridge/`. */
extern const jb_runtime jb_jvm_runtime;

/* Only stores `client`: the JVM starts on first use. */
void jb_jvm_startup(const jb_runtime_client *client);
void jb_jvm_shutdown(void);

bool jb_jvm_is_running(void);

#endif

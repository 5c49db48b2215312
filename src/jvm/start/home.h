/* Finds a Java runtime: by jnibridge.java_home, else JAVA_HOME, else the `java` on PATH. */

#ifndef JB_JVM_START_HOME_H
#define JB_JVM_START_HOME_H

#include "support/error.h"

/* Returns a folder that holds JB_JVM_LIBRARY, for the caller to free(), or NULL. */
char *jb_jvm_find_home(jb_error *error);

#endif

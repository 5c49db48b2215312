/*
 * The embedded JVM. This is all that the bridge sees of it. Each folder includes only those in front of it here:
 *
 *   core/       the running JVM, and the gate through which its code is entered
 *   classes/    finding, numbering and listing classes; the class path
 *   calls/      calls from PHP to Java, and strings
 *   callbacks/  calls from Java to PHP
 *   heap/       how full Java's heap is, and what is dead in it
 *   process/    what Java may do to PHP's process: exit, signals, output, threads
 *   start/      starting the JVM, a request's use of it, and its end
 */

#ifndef JB_JVM_JVM_H
#define JB_JVM_JVM_H

#include "runtime/jni/provider.h"

/* Its attach() starts the JVM from the INI settings if need be. find_class() also sees the helpers in `jnibridge/`. */
extern const jb_provider jb_jvm_provider;

/* The JVM itself starts on first use. */
void jb_jvm_startup(void);
void jb_jvm_shutdown(void);

bool jb_jvm_is_running(void);

#endif

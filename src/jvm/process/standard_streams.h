/*
 * Java's System.in, System.out and System.err. Each request gets them as the first found them, whatever others set.
 *
 * They are put back when a request begins rather than when it ends, so that on the command line they stay as the script
 * set them for Java's shutdown hooks. Under ZTS they are left alone while another request is using the JVM.
 */

#ifndef JB_JVM_PROCESS_STANDARD_STREAMS_H
#define JB_JVM_PROCESS_STANDARD_STREAMS_H

#include "jvm/core/vm.h"

/* Sends System.out to PHP's output. Fails with an exception pending. */
void jb_standard_streams_start(JNIEnv *env);

/* These two bracket a request. */
void jb_standard_streams_enter(JNIEnv *env);
void jb_standard_streams_leave(void);

#endif

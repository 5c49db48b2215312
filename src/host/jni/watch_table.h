/* The function table that jnibridge.check and jnibridge.trace put around the plain one. */

#ifndef JB_HOST_JNI_WATCH_TABLE_H
#define JB_HOST_JNI_WATCH_TABLE_H

#include "runtime/jni/provider.h"

/* Fills it in, on first use. */
const struct JNINativeInterface_ *jb_watched_table(void);

#endif

/* The JNIEnv's two function tables, made from functions.h. Their functions take the lock themselves. */

#ifndef JB_HOST_JNI_TABLE_H
#define JB_HOST_JNI_TABLE_H

#include "runtime/jni/provider.h"

#define JB_TABLE_SIZE 236

typedef struct {
	void *earlier[JB_TABLE_SIZE - 2];
	jboolean(JNICALL *IsVirtualThread)(JNIEnv *, jobject);
	jlong(JNICALL *GetStringUTFLengthAsLong)(JNIEnv *, jstring);
} jb_later_functions;

/* The whole table, whichever JDK's jni.h the module was built with. */
typedef union {
	struct JNINativeInterface_ standard;
	jb_later_functions later;
} jb_function_table;

extern jb_function_table jb_plain_table;

/* Fills in the plain table. */
void jb_plain_table_start(void);

/* The table that jnibridge.check and jnibridge.trace put around the plain one. It is filled in on first use. */
const struct JNINativeInterface_ *jb_watched_table(void);

#endif

/* What a request holds while it uses the JVM. */

#ifndef JB_JVM_REQUEST_H
#define JB_JVM_REQUEST_H

#include "jvm/vm.h"

/* These are the runtime's operations of the same names. */
JNIEnv *jb_jvm_attach(jb_error *error);
void jb_jvm_end_request(void);

#endif

/* The operations that serve an upcall. provider.h declares the function that starts one. */

#ifndef JB_RUNTIME_JNI_UPCALLS_H
#define JB_RUNTIME_JNI_UPCALLS_H

#include "runtime/runtime.h"

bool jb_jni_read_arguments(
	jb_connection *connection, jb_upcall *call, jb_target *method, jb_value *receiver, jb_value *arguments);

bool jb_jni_answer(jb_connection *connection, jb_upcall *call, jb_type type, const jb_value *value);

#endif

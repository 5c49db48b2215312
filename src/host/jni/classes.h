/* JNI's functions for classes: finding and defining them, their members' IDs, and their native methods. */

#ifndef JB_HOST_JNI_CLASSES_H
#define JB_HOST_JNI_CLASSES_H

#include "host/env/env.h"

jclass jb_find_class(jb_env *env, const char *name);
jclass jb_define_class(jb_env *env, const char *name, const jbyte *bytes, jsize length);
jclass jb_get_superclass(jb_env *env, jclass reference);
jboolean jb_is_assignable(jb_env *env, jclass subtype, jclass supertype);

/* `kind` is JB_TICKET_METHOD or JB_TICKET_FIELD, and `flags` 0 or JB_ACC_STATIC. */
void *jb_get_member_id(
	jb_env *env, int kind, uint32_t flags, jclass reference, const char *name, const char *descriptor);

jint jb_register_natives(jb_env *env, jclass reference, const JNINativeMethod *methods, jint count);
jint jb_unregister_natives(jb_env *env, jclass reference);

#endif

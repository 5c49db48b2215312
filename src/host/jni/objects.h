/* JNI's functions for objects: instances, arrays of objects, monitors, exceptions, and the JavaVM. */

#ifndef JB_HOST_JNI_OBJECTS_H
#define JB_HOST_JNI_OBJECTS_H

#include "host/env/env.h"

jobject jb_allocate_object(jb_env *env, jclass reference);
jclass jb_get_object_class(jb_env *env, jobject reference);
jboolean jb_is_instance_of(jb_env *env, jobject reference, jclass class_reference);

jobjectArray jb_new_object_array(jb_env *env, jsize length, jclass component, jobject initial);
jobject jb_get_array_element(jb_env *env, jobjectArray reference, jsize index);
void jb_set_array_element(jb_env *env, jobjectArray reference, jsize index, jobject value);

void jb_delete_global(jb_env *env, jobject reference);
jint jb_enter_monitor_of(jb_env *env, jobject reference);
jint jb_exit_monitor_of(jb_env *env, jobject reference);

jint jb_throw_object(jb_env *env, jthrowable reference);
jint jb_throw_new(jb_env *env, jclass reference, const char *message);
void jb_describe_exception(jb_env *env);

jint jb_get_java_vm(jb_env *env, JavaVM **vm);

#endif

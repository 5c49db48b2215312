/* The operations on objects, their fields, arrays and buffers. None of them runs Java code. */

#ifndef JB_RUNTIME_JNI_OBJECTS_H
#define JB_RUNTIME_JNI_OBJECTS_H

#include "runtime/runtime.h"

bool jb_jni_get_field(jb_connection *connection, jb_target *field, jb_handle *receiver, jb_want want, jb_value *result);
bool jb_jni_set_field(jb_connection *connection, jb_target *field, jb_handle *receiver, const jb_value *value);
bool jb_jni_allocate(jb_connection *connection, jb_class_id id, jb_handle **object);
bool jb_jni_class_object(jb_connection *connection, jb_class_id id, jb_handle **object);
bool jb_jni_convert(jb_connection *connection, const jb_value *value, jb_want want, jb_value *result);
bool jb_jni_read_units(jb_connection *connection, jb_handle *string, zend_string **units);
bool jb_jni_identity(jb_connection *connection, jb_handle *object, uint64_t *identity);
bool jb_jni_is_same(jb_connection *connection, jb_handle *left, jb_handle *right, bool *answer);
bool jb_jni_watch(jb_connection *connection, jb_handle *object, jb_handle **weak);
bool jb_jni_revive(jb_connection *connection, jb_handle *weak, jb_handle **object);

bool jb_jni_new_array(
	jb_connection *connection, jb_class_id type, jb_class_id element_class, jsize length, jb_handle **array);
bool jb_jni_length(jb_connection *connection, jb_handle *array, jsize *length);
bool jb_jni_get_element(
	jb_connection *connection, jb_class_id type, jb_handle *array, jsize index, jb_want want, jb_value *result);
bool jb_jni_set_element(jb_connection *connection, jb_handle *array, jsize index, const jb_value *value);
bool jb_jni_read_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, void *to);
bool jb_jni_write_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, const void *from);
bool jb_jni_measure_buffer(jb_connection *connection, jb_handle *buffer, jlong *capacity, uint64_t *end);
bool jb_jni_read_buffer(jb_connection *connection, jb_handle *direct_buffer, jsize start, jsize count, void *to);

#endif

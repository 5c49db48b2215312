/* The contract's operations on classes and on objects, which runtime.c puts in its table. */

#ifndef JB_JVM_SHARED_CLIENT_OPERATIONS_H
#define JB_JVM_SHARED_CLIENT_OPERATIONS_H

#include "runtime/runtime.h"

/* class_operations.c */

bool jb_shared_find_class(
	jb_connection *connection, const char *name, jb_class_id context, bool invent, jb_class_id *id);
bool jb_shared_explain_missing_class(jb_connection *connection, const char *name, jb_error *error);
bool jb_shared_count_namesakes(jb_connection *connection, const char *name, uint32_t *count);
bool jb_shared_describe_class(jb_connection *connection, jb_class_id id, jb_class_info *info);
bool jb_shared_supertypes(jb_connection *connection, jb_class_id id, jb_class_visitor visit, void *context);
bool jb_shared_is_subclass(jb_connection *connection, jb_class_id id, jb_class_id supertype, bool *answer);
bool jb_shared_members(jb_connection *connection, jb_class_id id, jb_member_visitor visit, void *context);
bool jb_shared_natives(jb_connection *connection, jb_class_id id, jb_native_visitor visit, void *context);
bool jb_shared_initialize(jb_connection *connection, jb_class_id id);
bool jb_shared_class_id(jb_connection *connection, jb_handle *class_object, jb_class_id *id);

/* object_operations.c */

bool jb_shared_advance(jb_connection *connection, jb_handle *iterator, bool *has_next, jb_value *key, jb_value *value);
bool jb_shared_allocate(jb_connection *connection, jb_class_id id, jb_handle **object);
bool jb_shared_convert(jb_connection *connection, const jb_value *value, jb_want want, jb_value *result);
bool jb_shared_read_units(jb_connection *connection, jb_handle *string, zend_string **units);
bool jb_shared_read_throwable(jb_connection *connection, jb_handle *throwable, jb_thrown **record);
bool jb_shared_identity_of(jb_connection *connection, jb_handle *object, uint64_t *identity);
bool jb_shared_is_same(jb_connection *connection, jb_handle *left, jb_handle *right, bool *answer);
bool jb_shared_watch(jb_connection *connection, jb_handle *object, jb_handle **weak);
bool jb_shared_revive(jb_connection *connection, jb_handle *weak, jb_handle **object);

bool jb_shared_new_array(
	jb_connection *connection, jb_class_id type, jb_class_id element_class, jsize length, jb_handle **array);
bool jb_shared_length(jb_connection *connection, jb_handle *array, jsize *length);
bool jb_shared_get_element(
	jb_connection *connection, jb_class_id type, jb_handle *array, jsize index, jb_want want, jb_value *result);
bool jb_shared_set_element(jb_connection *connection, jb_handle *array, jsize index, const jb_value *value);
bool jb_shared_read_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, void *to);
bool jb_shared_write_region(
	jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, const void *from);
bool jb_shared_measure_buffer(jb_connection *connection, jb_handle *buffer, jlong *capacity, uint64_t *end);
bool jb_shared_read_buffer(jb_connection *connection, jb_handle *direct_buffer, jsize start, jsize count, void *to);

#endif

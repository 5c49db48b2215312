/* Targets, and the operations that use them. A target is prepared anew for each link, when it is next used. */

#ifndef JB_JVM_SHARED_CLIENT_MEMBERS_H
#define JB_JVM_SHARED_CLIENT_MEMBERS_H

#include "runtime/runtime.h"

/* The runtime's operations of these names. */
bool jb_shared_prepare(
	jb_connection *connection, jb_class_id owner, const jb_member *member, int use, jb_target **target);
bool jb_shared_get_field(
	jb_connection *connection, jb_target *field, jb_handle *receiver, jb_want want, jb_value *result);
bool jb_shared_set_field(jb_connection *connection, jb_target *field, jb_handle *receiver, const jb_value *value);
bool jb_shared_class_object(jb_connection *connection, jb_class_id id, jb_handle **object);
bool jb_shared_read_arguments(
	jb_connection *connection, jb_upcall *call, jb_target *method, jb_value *receiver, jb_value *arguments);
bool jb_shared_bequeath(
	jb_connection *connection, jb_target *method, jb_handle *receiver, const jb_value *arguments, uint32_t *bequest);

/* Gives the lost handles of constants and classes their objects in a new JVM. One that cannot be had stays lost. */
void jb_restore_constants(jb_connection *connection);

#endif

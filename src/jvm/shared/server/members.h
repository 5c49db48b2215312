/* The members that a client has prepared, and the calls that it asks for. These need the session's lock. */

#ifndef JB_JVM_SHARED_SERVER_MEMBERS_H
#define JB_JVM_SHARED_SERVER_MEMBERS_H

#include "jvm/shared/server/types.h"

typedef struct jb_member_record {
	jb_target *target;
	int use;
	bool has_receiver;
	bool is_constant;
	const char *descriptor;
	jb_place receiver;
	jb_place result; /* or a field's type */
	uint32_t parameter_count;
	jb_place parameters[];
} jb_member_record;

/* Breaks the channel for a number that is not in use. */
jb_member_record *jb_get_member(jb_visit *visit);

typedef struct {
	jb_member_record *method;
	jb_handle *receiver;
	jb_value *arguments; /* the caller gives it room for the method's */
} jb_call;

/* Returns NULL unless it can be called. */
jb_member_record *jb_get_method(jb_visit *visit);

/* Reads the rest of a message, and checks it. The caller frees the arguments' texts, even after a failure. */
bool jb_get_call(jb_visit *visit, jb_call *call);

#endif

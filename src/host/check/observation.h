/* One call of a JNI function, as jnibridge.check and jnibridge.trace are shown it. */

#ifndef JB_HOST_CHECK_OBSERVATION_H
#define JB_HOST_CHECK_OBSERVATION_H

#include "host/classes/member.h"

/* The traits of a JNI function, which jni/functions.h gives. JB_OF() adds the type of its field, elements or result. */
enum {
	JB_WHILE_PENDING = 1 << 0, /* may be called with an exception pending */
	JB_CRITICAL = 1 << 1, /* opens or closes a critical section, and may be called inside one */
	JB_STATUS = 1 << 2, /* fails with a negative number */
	JB_STATIC = 1 << 3,
	JB_GETS_FIELD = 1 << 4,
	JB_SETS_FIELD = 1 << 5,
	JB_CALLS = 1 << 6,
	JB_ACQUIRES = 1 << 7, /* gives a pointer that must be released */
	JB_RELEASES = 1 << 8,
	JB_WRITES_ARRAY = 1 << 9,
	JB_ADDS_GLOBAL = 1 << 10,
	JB_DELETES_GLOBAL = 1 << 11,
	JB_RESERVES_LOCALS = 1 << 12,
	JB_JUMPS = 1 << 13,
	JB_CONSTRUCTS = 1 << 14,
	JB_NEEDS_NO_LOCK = 1 << 15, /* cannot fail, and reads only what no other thread writes */
	JB_GIVES_BACK = JB_RELEASES | JB_WHILE_PENDING,
};

#define JB_OF(type) ((uint32_t) (type) << 16)
#define JB_TYPE_IN(traits) ((jb_type) ((traits) >> 16))

/* An operand's kind is a jb_type or one of these. */
enum {
	JB_OPERAND_ID = JB_TYPE_VOID + 1,
	JB_OPERAND_TEXT,
	JB_OPERAND_NATIVES,
	JB_OPERAND_POINTER,
};

typedef struct {
	int kind;
	void *address; /* checking may replace a pointer there */
} jb_operand;

/* One call of a JNI function. */
typedef struct {
	const char *name;
	uint32_t traits;
	uint32_t count;
	jb_operand operands[4];
	jb_operand result;
	const jvalue *arguments; /* of the method that it calls */

	bool is_ignored; /* src/runtime/jni made it, for PHP */
	const jb_object *earlier_exception;
	smart_string line;
} jb_observation;

#define JB_OPERAND_AS(type, operand) (*(type *) (operand).address)

/* The method or field that a call's operand names, or NULL. */
static inline jb_hosted_member *jb_operand_member(jb_operand operand)
{
	const void *id = JB_OPERAND_AS(void *, operand);
	return jb_member_by_id(id, jb_ticket_kind_of(id) == JB_TICKET_METHOD ? JB_TICKET_METHOD : JB_TICKET_FIELD);
}

#endif

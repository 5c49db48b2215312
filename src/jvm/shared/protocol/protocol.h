/*
 * What a PHP process (the client) and a shared JVM (the server) say to each other. Both come from one build, since the
 * build is part of a JVM's identity, so nothing here has a version.
 *
 * A client connects to the JVM's socket, which then carries its controls (control.h). Operations go over channels
 * (channel.h), one for each thread of PHP's that is in touch with a thread of Java's. The first is the script's.
 *
 * On a channel the two take turns, as the frames of one stack would: the client asks, and the server replies or first
 * makes an upcall, within which the client may ask again.
 */

#ifndef JB_JVM_SHARED_PROTOCOL_PROTOCOL_H
#define JB_JVM_SHARED_PROTOCOL_PROTOCOL_H

#include "runtime/runtime.h"

#include <stdatomic.h>

/*
 * The first word of a client's message. Most are the contract's operations: X(name, the server's function, less its
 * prefix). A class, target or handle crosses as the server's number for it, and 0 is none.
 */
#define JB_QUESTIONS(X) \
	X(CALL, call) \
	X(GREET, greet) \
	X(MEASURE, measure) \
	X(ANNEX, annex) \
	X(FIND_CLASS, find_class) \
	X(EXPLAIN_MISSING_CLASS, explain_missing_class) \
	X(DESCRIBE, describe) \
	X(SUPERTYPES, supertypes) \
	X(IS_SUBCLASS, is_subclass) \
	X(MEMBERS, members) \
	X(INITIALIZE, initialize) \
	X(PREPARE, prepare) \
	X(GET_FIELD, get_field) \
	X(SET_FIELD, set_field) \
	X(ADVANCE, advance) \
	X(ALLOCATE, allocate) \
	X(CLASS_OBJECT, class_object) \
	X(CLASS_ID, class_id) \
	X(CONVERT, convert) \
	X(READ_UNITS, read_units) \
	X(READ_THROWABLE, read_throwable) \
	X(IDENTITY, identity) \
	X(IS_SAME, is_same) \
	X(WATCH, watch) \
	X(REVIVE, revive) \
	X(NEW_ARRAY, new_array) \
	X(LENGTH, length) \
	X(GET_ELEMENT, get_element) \
	X(SET_ELEMENT, set_element) \
	X(READ_REGION, read_region) \
	X(WRITE_REGION, write_region) \
	X(MEASURE_BUFFER, measure_buffer) \
	X(READ_BUFFER, read_buffer) \
	X(SUBCLASS, subclass) \
	X(BIND, bind) \
	X(UNBIND, unbind) \
	X(RESERVE_IDS, reserve_ids) \
	X(READ_ARGUMENTS, read_arguments) \
	X(ANSWER, answer) \
	X(NATIVES, natives) \
	X(BEQUEATH, bequeath) \
	X(AWAIT_JOBS, await_jobs) \
	X(HEAP_USAGE, heap_usage) \
	X(COLLECT, collect) \
	X(CHECK_HEAP, check_heap)

#define JB_QUESTION_CONSTANT(NAME, ...) JB_ASK_##NAME,

typedef enum {
	JB_QUESTIONS(JB_QUESTION_CONSTANT) JB_QUESTION_COUNT,

	/* These get no reply. */
	JB_TELL_RELEASE = JB_QUESTION_COUNT, /* a handle, and how many times it was received */
	JB_TELL_REVOKE, /* a bequest */
	JB_TELL_PRIMITIVE, /* an upcall's result */
	JB_TELL_RETURN, /* ends an upcall or output; then a list, which is empty or a jb_refusal's two strings */
	JB_TELL_END, /* of the request */
} jb_client_message;

typedef enum {
	JB_REPLY_DONE = 1,
	JB_REPLY_ERROR, /* a jb_error_kind and a text */
	JB_REPLY_THROWN, /* a chain of throwables */
	JB_REPLY_UPCALL, /* a jb_callback_id and an index */
	JB_REPLY_OUTPUT, /* a text */
} jb_server_message;

/* Where a class can be found by name, also by a later JVM. Any other scope is the key of an annex. */
enum {
	JB_SCOPE_NONE,
	JB_SCOPE_CLASS_PATH,
};

/* The client moves between the first two. Only an idle session is closed, so no request loses its JVM to idleness. */
typedef enum {
	JB_SESSION_ACTIVE, /* as a new one is */
	JB_SESSION_IDLE,
	JB_SESSION_CLOSED,
} jb_session_state;

/* What either side may need to know while the other is busy. Each channel has one; most of it is for the script's. */
typedef struct {
	_Atomic uint32_t state;

	/* The client writes these. Either asks for the request's thread to be interrupted. */
	atomic_bool is_late;
	atomic_bool is_wanted;

	/* The server writes these. */
	atomic_bool is_retired; /* it takes no new request */
	atomic_bool is_exhausted; /* it has run out of memory, and wants JB_ASK_CHECK_HEAP after the request */
	atomic_bool is_blocked; /* the channel's thread waits for another, as of the last JB_CONTROL_LOOK */
	_Atomic uint32_t heartbeat; /* moves at each JB_CONTROL_PING */
	_Atomic uint32_t collections;
	_Atomic uint32_t growths; /* of the heap */
	_Atomic uint64_t processor_time; /* of the request's thread, in nanoseconds */
} jb_board;

/* In a product with this, each bit of a word has a say in the highest bits. */
#define JB_MIXER UINT64_C(0x9E3779B97F4A7C15)

#define JB_VALUE_CHECK_BITS UINT64_C(0xFFFE0000)

/* Neither side could tell a wrong class, role or size from the right one, and both rely on them. */
static zend_always_inline uint64_t jb_value_head_with_check(uint64_t head, uint64_t payload)
{
	head &= ~JB_VALUE_CHECK_BITS;
	return head | ((~head + payload * JB_MIXER) * JB_MIXER >> 32 & JB_VALUE_CHECK_BITS);
}

static zend_always_inline bool jb_value_is_intact(uint64_t head, uint64_t payload)
{
	return head == jb_value_head_with_check(head, payload);
}

/* A value's first word. Its payload follows: a primitive, a handle's number, or a text's length and then its bytes. */
static zend_always_inline uint64_t jb_value_head(const jb_value *value, uint32_t class, uint64_t payload)
{
	uint64_t head = value->kind | (uint64_t) value->role << 8 | (uint64_t) value->is_subject << 16;

	return jb_value_head_with_check(head | (uint64_t) class << 32, payload);
}

static zend_always_inline jb_value jb_value_of_head(uint64_t head)
{
	return (jb_value){
		.kind = (uint8_t) head,
		.role = (uint8_t) (head >> 8),
		.is_subject = head >> 16 & 1,
		.class = head >> 32,
	};
}

/* Whole collections come to the bridge in a char[], whose structure it trusts. */
static zend_always_inline bool jb_region_is_sealed(jb_type element)
{
	return element == JB_TYPE_CHAR;
}

/* How many strings of a list make up one row, in the replies that are tables. */
enum {
	JB_MEMBER_COLUMNS = 4, /* name, descriptor, flags, signature */
	JB_NATIVE_COLUMNS = 7, /* those of jb_native */
};

/* The list that a new server reads from its descriptor JB_ORDERS_DESCRIPTOR. The JVM's options follow. */
enum {
	JB_ORDER_FOLDER,
	JB_ORDER_NAME, /* of its files, without their endings */
	JB_ORDER_LINEAGE, /* in hexadecimal */
	JB_ORDER_HOME,
	JB_ORDER_MASK, /* in octal */
	JB_ORDER_GIVEN_OPTIONS, /* as one text, for `jvm list` */
	JB_ORDER_IDLE_SECONDS,
	JB_ORDER_CHECKS_JNI, /* not empty if so */
	JB_ORDER_CLASS_PATH_COUNT, /* that many entries come ahead of the options */
	JB_ORDER_COUNT,
};

#define JB_ORDERS_DESCRIPTOR 3

/* The server closes this one when it listens, after writing the reason if it cannot. */
#define JB_REPORT_DESCRIPTOR 4

/* The list that answers JB_CONTROL_DESCRIBE. The class path follows. */
enum {
	JB_FACT_STATE,
	JB_FACT_REQUESTS,
	JB_FACT_CLIENTS,
	JB_FACT_STARTED,
	JB_FACT_HOME,
	JB_FACT_LOG,
	JB_FACT_OPTIONS,
	JB_FACT_COUNT,
};

/* A longer class path is cut short. */
#define JB_MOST_FACT_BYTES (128 * 1024)

#define JB_SOCKET_ENDING ".socket"
#define JB_LOG_ENDING ".log"

#endif

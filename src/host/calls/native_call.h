/*
 * Calls a C function whose signature is known only at run time.
 *
 * On x86-64 (System V) and arm64, integers and floating-point numbers each fill their own registers in order, and the
 * rest go on the stack in 8-byte words. One prototype that fills every register therefore fits any function, at a
 * third of libffi's cost. libffi serves other ABIs, and calls with very many arguments.
 */

#ifndef JB_HOST_CALLS_NATIVE_CALL_H
#define JB_HOST_CALLS_NATIVE_CALL_H

#include "host/classes/member.h"

#if defined(__x86_64__) && !defined(_WIN32)
#define JB_INTEGER_REGISTERS 6
#elif defined(__aarch64__)
#define JB_INTEGER_REGISTERS 8
#else
#define JB_INTEGER_REGISTERS 0
#endif

/* Room for any call's words. */
#define JB_NATIVE_WORDS (JB_MAX_PARAMETERS + 2)

/* Word 0 is the env, word 1 the receiver, and word `positions[N]` parameter N. Integers fill their whole word. */
struct jb_call_plan {
	jvalue (*call)(const jb_call_plan *plan, void *function, jvalue *words);
	void *interface; /* libffi's */
	jb_type result;
	uint16_t positions[];
};

/* The plan lasts for the process, and needs no lock. */
const jb_call_plan *jb_call_plan_make(const jb_method *method);

static zend_always_inline bool jb_type_is_floating(jb_type type)
{
	return type == JB_TYPE_FLOAT || type == JB_TYPE_DOUBLE;
}

/* Extends an integer to fill its word. */
static zend_always_inline jvalue jb_widen(jb_type type, jvalue value)
{
	switch (type) {
		case JB_TYPE_BOOLEAN:
			return (jvalue){.j = value.z != 0};
		case JB_TYPE_BYTE:
			return (jvalue){.j = value.b};
		case JB_TYPE_CHAR:
			return (jvalue){.j = value.c};
		case JB_TYPE_SHORT:
			return (jvalue){.j = value.s};
		case JB_TYPE_INT:
			return (jvalue){.j = value.i};
		default:
			return value;
	}
}

#endif

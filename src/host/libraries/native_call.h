/*
 * Calls a C function whose signature is known only at run time.
 *
 * On x86-64 (System V) and arm64, integers and floating-point numbers each fill their own registers in order, and the
 * rest go on the stack in 8-byte words. One function type that fills every register therefore suits any function, at a
 * third of libffi's cost. libffi serves other ABIs, and calls with very many arguments.
 */

#ifndef JB_HOST_LIBRARIES_NATIVE_CALL_H
#define JB_HOST_LIBRARIES_NATIVE_CALL_H

#include "host/classes/method.h"

#if defined(__x86_64__) && !defined(_WIN32)
#define JB_INTEGER_REGISTERS 6
#elif defined(__aarch64__)
#define JB_INTEGER_REGISTERS 8
#else
#define JB_INTEGER_REGISTERS 0
#endif

/* Room for any call's words. */
#define JB_NATIVE_WORDS (JB_MAX_PARAMETERS + 2)

/*
 * How to call one method's C function. The caller fills in an array of words: word 0 is the env, word 1 the receiver,
 * and word `positions[N]` parameter N. Integers fill their whole word.
 */
struct jb_prototype {
	jvalue (*call)(const jb_prototype *prototype, void *function, jvalue *words);
	void *interface; /* libffi's */
	jb_type result;
	uint16_t positions[];
};

/* The prototype lasts for the process, and needs no lock. */
const jb_prototype *jb_prototype_make(const jb_method *method);

#endif

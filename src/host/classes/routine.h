/*
 * A routine is a method's bytecode as the interpreter runs it: steps, which name registers in place of a stack.
 *
 * A register holds either primitives or objects, for the whole of its routine. So no bytecode, however wrong, can make
 * a pointer of a number, and leaving a routine needs no map of what its registers hold. Those from 0 up are the
 * parameters, whose objects the caller keeps alive, and then primitives. Each of those below 0 owns a count.
 * An integer fills its whole register.
 */

#ifndef JB_HOST_CLASSES_ROUTINE_H
#define JB_HOST_CLASSES_ROUTINE_H

#include "host/classes/method.h"
#include "java/classfile/opcodes.h"

/* What a step does is one of these or a jb_opcode. Where an opcode has a twin here, it is for primitives alone. */
enum {
	JB_STEP_LINK = JB_OP_COUNT, /* becomes what its site says, the first time that it runs */
	JB_STEP_FAIL,
	JB_STEP_CONSTANT,
	JB_STEP_COPY,
	JB_STEP_COPY_OBJECT,
	JB_STEP_MOVE_OBJECT,
	JB_STEP_TO_BOOLEAN,
	JB_STEP_GET_STATIC_OBJECT,
	JB_STEP_PUT_STATIC_OBJECT,
	JB_STEP_GET_OBJECT_FIELD,
	JB_STEP_PUT_OBJECT_FIELD,
	JB_STEP_CONSTRUCT_OBJECT, /* Object's constructor */
	JB_STEP_SEAL_STRING, /* the end of one of String's */
	JB_STEP_COUNT,
};

typedef struct jb_step jb_step;

/* An instruction's constant, and what that has been found to be. */
typedef struct {
	uint8_t opcode;
	uint16_t constant;
	uint16_t depth; /* of the stack, with the arguments on it */
	uint16_t count; /* of arguments, the receiver included */
	uint64_t leftovers; /* a bit for each of the lowest slots of the stack whose object register is not in use */
	union {
		jb_class *class;
		jb_field *field;
		jb_method *method;
		jb_object *object;
	};

	/* What it came to for the class of the last object. */
	const jb_class *seen;
	uint32_t generation;
	uint32_t answer; /* a field's slot, or whether the object is an instance */
	jb_method *selected;

	int32_t arguments[];
} jb_site;

typedef struct {
	jint key;
	uint32_t target; /* the index of a step */
} jb_case;

/* In the order of their keys. */
typedef struct {
	uint32_t count;
	uint32_t otherwise;
	jb_case cases[];
} jb_switch;

struct jb_step {
	uint16_t action;
	uint16_t offset; /* of its instruction */
	int32_t to; /* where its result goes; or the value that it stores in an array */
	int32_t left;
	int32_t right;
	union {
		jb_hosted_value constant;
		jb_step *target;
		jb_site *site;
		jb_switch *choices;
	};
};

/* The index of the step that a switch leads to. */
static inline uint32_t jb_switch_choose(const jb_step *step, jint key)
{
	const jb_switch *choices = step->choices;
	uint32_t low = 0;
	uint32_t high = choices->count;

	if (step->action == JB_OP_TABLESWITCH) {
		uint32_t position = (uint32_t) key - (uint32_t) choices->cases[0].key;
		return position < choices->count ? choices->cases[position].target : choices->otherwise;
	}
	while (low < high) {
		uint32_t middle = (low + high) / 2;
		if (choices->cases[middle].key == key) {
			return choices->cases[middle].target;
		}
		if (choices->cases[middle].key < key) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return choices->otherwise;
}

typedef struct {
	uint16_t start;
	uint16_t end;
	const char *class_name; /* NULL for `finally` */
	jb_step *target;
	bool closes_resource; /* it catches Throwable only to serve a try-with-resources as its `finally` */
} jb_handler;

struct jb_routine {
	jb_method *method;
	jb_step *steps;
	uint32_t step_count;
	uint32_t value_count; /* of the registers from 0 up */
	uint32_t object_count; /* of those below */
	bool is_synchronized;
	bool is_noted; /* entering or leaving it may take more than a push or a pop */
	uint16_t passed_load; /* the offset of a load that it has passed over, or 0: see bytecode/recovery.h */

	const jb_handler *handlers;
	uint32_t handler_count;
	int32_t caught; /* the register in which a handler finds its exception */
	int32_t held; /* if it has a `finally` or a resource: the register that keeps a lack while that runs; else 0 */

	const uint32_t *heights; /* for each object register, downward: 0 for a local, or else its stack slot plus 1 */
	const bool *starts_statement; /* by offset, whether the stack is empty there */
};

/* A routine that is running. It lies between its two kinds of registers, on its thread's stack of them. */
typedef struct jb_activation {
	struct jb_activation *caller;
	const jb_routine *routine;
	jb_step *step; /* kept up to date only by the steps that may call or throw */
	const jb_method *native_caller; /* the native method between it and `caller`, or NULL */
	jb_hosted_value registers[];
} jb_activation;

#define JB_ACTIVATION_WORDS ((int32_t) (sizeof(jb_activation) / sizeof(jb_hosted_value)))

/* The number of an object register, from its position downward. */
#define JB_OBJECT_REGISTER(position) (-JB_ACTIVATION_WORDS - 1 - (int32_t) (position))

static zend_always_inline bool jb_step_has_site(const jb_step *step)
{
	return step->action == JB_STEP_LINK || step->action == JB_OP_LDC
		|| (step->action >= JB_STEP_GET_STATIC_OBJECT && step->action <= JB_STEP_CONSTRUCT_OBJECT)
		|| (step->action >= JB_OP_GETSTATIC && step->action <= JB_OP_NEW);
}

/* The site of a step that calls a method, or NULL. */
static zend_always_inline jb_site *jb_call_site_of(const jb_step *step)
{
	bool calls = jb_step_has_site(step) && step->site->opcode >= JB_OP_INVOKEVIRTUAL
		&& step->site->opcode <= JB_OP_INVOKEDYNAMIC;
	return calls ? step->site : NULL;
}

#endif

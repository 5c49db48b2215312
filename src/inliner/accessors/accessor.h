/*
 * One accessor: its target, the instructions that replace a call to it, and the reason to keep it, if there is one.
 * Either all of its calls are replaced and it is removed, or nothing about it changes.
 *
 * A synthetic constructor has an extra, unused parameter to tell it from its target. Its type is often a "marker": an
 * empty class that the compiler makes for this alone.
 */

#ifndef JB_INLINER_ACCESSORS_ACCESSOR_H
#define JB_INLINER_ACCESSORS_ACCESSOR_H

#include "inliner/program/program.h"
#include "java/classfile/bytecode.h"

#define JB_ACCESSOR_PREFIX "access$"

/* X(name, code in the report, message, in which %s is the class or pattern that is the cause) */
#define JB_KEEP_REASONS(X) \
	X(PATTERN, "pattern", "the pattern %s matches it") \
	X(DUPLICATE, "duplicate-class", "%s has another definition, which differs or is not among the inputs") \
	X(VERSION, "class-version", "%s has a class version that this release does not know") \
	X(PUBLIC, "public", "it is not package-private, so any code may call it") \
	X(SHAPE, "unusual-code", "its code is not that of a compiler's accessor") \
	X(SUPER_CALL, "super-call", "it calls a method of %s through super, which no other class may do") \
	X(PROTECTED, "protected", "it reaches a member that %s inherits from another package") \
	X(OVERRIDING, "overriding", "the widened method would override, hide or be overridden by one in %s") \
	X(UNKNOWN_HIERARCHY, "unknown-hierarchy", "the supertype %s is not on the class path") \
	X(SERIAL_VERSION, "serialization", "%s is serializable, and its default serialVersionUID would change") \
	X(SERIAL_MEMBER, "serialization", "widening its target would change how %s is serialized") \
	X(HANDLE, "method-handle", "a method handle in %s refers to it or to its target") \
	X(STRING, "named-in-string", "a string in %s names it") \
	X(NAMED_MARKER, "named-in-string", "a string or a pattern names its marker class %s") \
	X(OUTSIDE_CALLER, "outside-caller", "%s calls it, and is not among the classes to rewrite") \
	X(MISSING_CALLER, "missing-caller", "%s may call it, and is in neither the inputs nor the class path") \
	X(NO_CALLER, "missing-caller", "none of the classes calls it, so its caller may be elsewhere") \
	X(ODD_CALL, "unusual-code", "%s calls it in a way that cannot be rewritten") \
	X(LIMIT, "size-limit", "%s would outgrow a limit of the class-file format")

#define JB_KEEP_REASON_CONSTANT(NAME, ...) JB_KEEP_##NAME,

typedef enum {
	JB_KEEP_NOT,
	JB_KEEP_REASONS(JB_KEEP_REASON_CONSTANT)
} jb_keep_reason;

typedef struct {
	jb_opcode opcode; /* a load or store is in its general form */
	uint32_t operand; /* a constant of the accessor's class, or a local counted from the caller's first free one */
} jb_replacement_step;

/* What stands for a call. It starts with the arguments on the stack, and ends with the result there. */
typedef struct {
	jb_replacement_step *steps;
	uint32_t count;
	uint32_t extra_stack; /* beyond what the call needed */
} jb_replacement;

struct jb_accessor {
	jb_unit *unit;
	const jb_class_member *method;
	jb_accessor *next; /* in the order of the inputs */
	jb_accessor *twin; /* in a ring, the same accessor in the other definitions of its class; or NULL */
	bool is_constructor;

	jb_resolution target;
	jb_replacement replacement;
	jb_replacement discarding; /* for a call whose result is popped at once; has no steps if it is no shorter */
	uint32_t locals;
	uint32_t dummies; /* how many last arguments are unused references: the first steps pop them */
	uint16_t oldest_caller; /* the least class version that allows its instructions */
	uint32_t calls;

	jb_keep_reason reason;
	jb_slice cause;
};

/* Keeps its twins too. The first reason stands. Always returns false. */
bool jb_accessor_keep(jb_accessor *accessor, jb_keep_reason reason, jb_slice cause);

static inline bool jb_accessor_goes(const jb_accessor *accessor)
{
	return accessor && accessor->reason == JB_KEEP_NOT;
}

/* Finds the accessors of the inputs, and returns the first. */
jb_accessor *jb_accessors_find(jb_program *program);

/* Finds an accessor's target and its replacement, or keeps it. Fails only for damaged code. */
bool jb_accessor_read(jb_program *program, jb_accessor *accessor, jb_error *error);

/* The marker class among a synthetic constructor's parameters, or NULL. */
jb_unit *jb_accessor_marker(const jb_program *program, const jb_accessor *accessor);

/* A call site's entry in BootstrapMethods, from its method's index to its last argument; empty if it is malformed. */
jb_slice jb_bootstrap_entry(const jb_class_file *file, uint32_t call_site);

/* Once they are read, these three follow in order. twins.c: ties each accessor to its twins, or keeps it. */
void jb_twins_tie(const jb_program *program, jb_accessor *accessors);

/* usage.c: fills in each class's callees, callers and markers, and keeps an accessor whose use cannot be rewritten. */
bool jb_usage_scan(jb_program *program, jb_accessor *accessors, jb_error *error);

/* hazards.c: keeps an accessor if overriding or serialization would change, or too little is known to tell. */
void jb_hazards_judge(jb_program *program, jb_accessor *accessors);

#endif

/*
 * The program is every class that the inliner knows: those of the inputs and the class path, and those of the JDK that
 * they extend. Each definition of a class is a "unit". All of it is on the C heap, and most in the program's arena.
 */

#ifndef JB_INLINER_PROGRAM_PROGRAM_H
#define JB_INLINER_PROGRAM_PROGRAM_H

#include "java/classfile/class_file.h"
#include "support/workers.h"

typedef struct jb_accessor jb_accessor;
typedef struct jb_container jb_container;
typedef struct jb_unit jb_unit;

typedef struct jb_unit_link {
	jb_unit *unit;
	struct jb_unit_link *next;
} jb_unit_link;

typedef enum {
	JB_UNIT_INPUT,
	JB_UNIT_CLASSPATH,
	JB_UNIT_JDK, /* has no file */
	JB_UNIT_MISSING, /* has only a name */
} jb_unit_origin;

/* What is known of a field or method. */
enum {
	JB_MARK_TARGET = 1, /* of an accessor */
	JB_MARK_SPECIAL_HANDLE = 2, /* a method handle calls it as invokespecial would */
	JB_MARK_WIDENED = 4,
};

/* One definition of a class. */
struct jb_unit {
	jb_slice name;
	jb_unit_origin origin;
	jb_bytes bytes;
	jb_class_file file;
	jb_container *container;
	size_t entry;

	jb_unit *twin; /* the next definition of the same name */
	bool has_twin;
	jb_unit **supertypes; /* the superclass, then the interfaces; NULL until they are linked */
	uint32_t supertype_count;
	jb_unit_link *subtypes;
	uint32_t visit; /* the last walk that reached it */

	jb_accessor **accessors; /* by method; NULL if it has none */
	jb_accessor **callees; /* by constant; NULL if it names no accessor */
	bool *callers; /* by method: whether it calls one; NULL when `callees` is */
	uint8_t *marks; /* the fields', then the methods'; NULL if there are none */

	bool is_marker; /* an empty class, of the kind whose only use is to tell a synthetic constructor apart */
	bool is_named; /* in a string, or by a pattern to keep */
	bool is_needed; /* a marker that something else mentions */
	jb_unit_link *markers; /* those that its constants mention */

	bool removed;
	jb_bytes rewritten;
	jb_class_file result; /* its bytes are NULL while the class is unchanged */
};

/* A list on the C heap. Starts as `{0}`. */
typedef struct {
	jb_unit **units;
	size_t count;
	size_t capacity;
} jb_unit_list;

typedef struct {
	jb_arena arena;
	jb_arena worker_arenas[JB_MOST_WORKERS];
	jb_unit_list all; /* those with a file, in the order of loading */
	HashTable by_name;
	uint32_t visits;
} jb_program;

typedef struct {
	jb_unit *unit; /* NULL if the member was not found */
	const jb_class_member *member;
	const jb_unit *duplicate; /* the first class passed on the way that has a twin, or NULL */
} jb_resolution;

void jb_unit_list_add(jb_unit_list *list, jb_unit *unit);
bool jb_unit_list_has(const jb_unit_list *list, jb_slice name);
void jb_unit_list_free(jb_unit_list *list);

void jb_program_init(jb_program *program);
void jb_program_free(jb_program *program);

/* Once all files are parsed: connects each class to its name, its supertypes and its subtypes. */
void jb_program_link(jb_program *program);

/* The first definition; NULL if no class of that name has a file or is a supertype. */
jb_unit *jb_program_find(const jb_program *program, jb_slice name);

static inline bool jb_unit_has_file(const jb_unit *unit)
{
	return unit && unit->origin <= JB_UNIT_CLASSPATH;
}

static inline bool jb_unit_is_writable(const jb_unit *unit)
{
	return unit->origin == JB_UNIT_INPUT && unit->file.major_version <= JB_CLASS_NEWEST_VERSION;
}

/* The class as it will be written. */
static inline const jb_class_file *jb_unit_current(const jb_unit *unit)
{
	return unit->result.bytes ? &unit->result : &unit->file;
}

jb_slice jb_unit_package(const jb_unit *unit);
bool jb_unit_same_package(const jb_unit *one, const jb_unit *other);

/* `member` is of the unit's original file. */
uint8_t jb_unit_marks(const jb_unit *unit, const jb_class_member *member);
void jb_unit_mark(jb_program *program, jb_unit *unit, const jb_class_member *member, uint8_t mark);

/* Add to a list, once each, every definition of what its classes extend or implement, or of what extends them. */
void jb_program_add_ancestors(jb_program *program, jb_unit_list *list);
void jb_program_add_descendants(jb_program *program, jb_unit_list *list);

/* Finds a member in a class and the superclasses that have a file: as they were read, or as they will be written. */
jb_resolution jb_unit_resolve(jb_unit *unit, jb_slice name, jb_slice descriptor, bool current);

/* The same as they were read, from the first definition of the owner. */
jb_resolution jb_program_resolve(const jb_program *program, jb_member_reference reference);

/* Has the flag, or the attribute that stood for it before Java 5. */
bool jb_is_synthetic(const jb_class_file *file, uint16_t flags, jb_attributes attributes);

#endif

/*
 * Generic types, such as List<Long>, with no variables left in them. NULL stands for a type of which nothing is known.
 *
 * There is one jb_generic for each distinct type, so pointers compare; it lasts as long as the connection. Its class is
 * found only when needed. Nothing here fails, but finding a damaged class throws, so check for an exception afterwards.
 */

#ifndef JB_BRIDGE_GENERICS_GENERICS_H
#define JB_BRIDGE_GENERICS_GENERICS_H

#include "bridge/classes/literals.h"

/* The most type arguments or variables in one list, and how deep they may nest. Beyond that, a type is unknown. */
#define JB_MAX_TYPE_ARGUMENTS 32

enum {
	JB_GENERIC_LOOSE = 1, /* a preference: a value that does not fit is converted as if nothing were known */
	JB_GENERIC_WIDE = 2, /* an int is a Long wherever an Integer would do too */
	JB_GENERIC_CHECKS_TEXT = 4, /* though it is a preference, a string that cannot be adapted to it is refused */
};

typedef struct jb_generic jb_generic;

struct jb_generic {
	jb_static_type type; /* its erasure */
	jb_type boxed; /* the primitive that it boxes; else JB_TYPE_OBJECT */
	uint8_t flags;
	uint8_t marker; /* not 0 in a placeholder, which shows where a variable ends up */
	uint8_t depth;
	bool is_open; /* it holds an Integer as well as a Long */
	bool is_void; /* java.lang.Void */
	bool guides_scalars; /* an argument, at some depth, is a box, a String, an array, wide, or adapted to */
	bool knows_closure_result; /* this and the next four are remembered by whoever works them out */
	jb_generic *closure_result;
	jb_generic *loose;
	struct jb_contents *contents;
	struct jb_typed_view *last_view;
	uint32_t count;
	jb_generic *arguments[]; /* an array's one argument is its component, unless that is primitive */
};

/* A class or array type, given by its descriptor, as the class `context` sees it. */
jb_generic *jb_generic_new(
	jb_vm *vm, jb_slice descriptor, jb_class_id context, jb_generic *const *arguments, uint32_t count);

/* A class with no arguments. */
jb_generic *jb_generic_raw(jb_mirror *mirror);

jb_generic *jb_generic_array_of(jb_generic *component);

/* Placeholder number `index`, from 0. */
jb_generic *jb_generic_marker(jb_vm *vm, uint32_t index);

/* The same type as a preference, at every depth. */
jb_generic *jb_generic_loosen(jb_generic *generic);

/* The same type with JB_GENERIC_CHECKS_TEXT, at every depth where that matters. Takes NULL too. */
jb_generic *jb_generic_check_text(jb_generic *generic);

jb_generic *jb_generic_widen(jb_vm *vm, jb_generic *generic);

/* Whether a string, an int, a date or a closure is adapted to this type, and so needs it known. Takes NULL too. */
bool jb_generic_adapts(jb_generic *type);

static zend_always_inline bool jb_generic_is_open(const jb_generic *generic)
{
	return !generic || generic->is_open;
}

/* Whether it may be no more than a variable's bound, as the Enum that an EnumSet holds is. */
static zend_always_inline bool jb_generic_is_vague(const jb_generic *generic)
{
	return jb_generic_is_open(generic) || jb_descriptor_names(generic->type.descriptor, "java/lang/Enum");
}

/* Only once its class has been found, as that of any type's argument has. */
static zend_always_inline bool jb_generic_is_enum(const jb_generic *generic)
{
	return generic && generic->type.mirror && jb_mirror_is_enum(generic->type.mirror);
}

/* The type as it holds for what a collection is to keep: an enum is then more than a preference. Takes NULL too. */
static zend_always_inline jb_generic *jb_generic_for_storing(jb_generic *generic)
{
	if (UNEXPECTED(jb_generic_is_enum(generic))) {
		return jb_generic_raw(generic->type.mirror);
	}
	return UNEXPECTED(generic && (generic->flags & JB_GENERIC_LOOSE)) ? jb_generic_check_text(generic) : generic;
}

static zend_always_inline bool jb_generic_is_wide(const jb_generic *generic)
{
	return generic && (generic->flags & JB_GENERIC_WIDE);
}

static zend_always_inline bool jb_generic_is_array(const jb_generic *generic)
{
	return generic->type.descriptor[0] == '[';
}

static zend_always_inline jb_generic *jb_generic_argument(const jb_generic *generic, uint32_t index)
{
	return generic && index < generic->count ? generic->arguments[index] : NULL;
}

static zend_always_inline jb_static_type *jb_generic_erasure(jb_generic *generic)
{
	return generic ? &generic->type : NULL;
}

/* The generic type whose erasure this is. Takes NULL too. */
static zend_always_inline jb_generic *jb_generic_of(jb_static_type *erasure)
{
	return (jb_generic *) erasure;
}

/*
 * Returns `generic` if it says more than the type in a descriptor does; else NULL. Nothing verifies a signature, so one
 * that contradicts the descriptor says nothing.
 */
jb_generic *jb_generic_refining(jb_generic *generic, jb_static_type *erased);

/* As Java writes it, on the request heap. */
zend_string *jb_generic_display_name(const jb_generic *generic);

#endif

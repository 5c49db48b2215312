/* The fields, methods and constructors of mirrored classes, and how one method overrides another. */

#ifndef JB_BRIDGE_CLASSES_MEMBERS_H
#define JB_BRIDGE_CLASSES_MEMBERS_H

#include "bridge/classes/mirror.h"

#include "zend_smart_str_public.h"

#define JB_CONSTRUCTOR_NAME "<init>"

typedef struct jb_mirror_member {
	jb_static_type type; /* a field's, or a method's result */
	jb_static_type *parameters;
	uint32_t parameter_count;
	uint32_t flags;
	jb_mirror *owner;
	const char *name;
	const char *descriptor;
	const char *signature; /* generic, or NULL */
	const struct jb_mirror_member *declaration; /* see jb_member_declaration() */
	void *id;
	jb_target *targets[JB_USE_VALUES + 1]; /* by use */
	const struct jb_typed_parameter *typed_parameters; /* these three are NULL but in a copy: see typed_members.h */
	struct jb_generic *typed_result;
	struct jb_mirror_member *substitute;
} jb_mirror_member;

/* A growing list on the request heap. Starts as `{0}`. */
typedef struct jb_member_list {
	jb_mirror_member **members;
	uint32_t count;
} jb_member_list;

void jb_member_list_add(jb_member_list *list, jb_mirror_member *member);

/* By descriptor. A JVM lists methods in no fixed order, and errors should read the same on every run. */
void jb_member_list_sort(jb_member_list *list);

/* Ends a stored failure's message with a line for each method, as `name(descriptor)`. */
void jb_member_list_append_to(const jb_member_list *list, jb_error *error);

void jb_member_list_free(jb_member_list *list);

static zend_always_inline bool jb_member_is_method(const jb_mirror_member *member)
{
	return member->descriptor[0] == '(';
}

static zend_always_inline bool jb_member_is_constructor(const jb_mirror_member *member)
{
	return member->name[0] == '<';
}

/* What the class itself declares, as pointers to jb_mirror_member. */
HashTable *jb_members_declared(jb_mirror *mirror);

/* Lists, sorted, the methods of one name that the class itself declares with any of `flags`, or with 0 all of them. */
bool jb_members_named(jb_mirror *mirror, const char *name, uint32_t flags, jb_member_list *methods);

/*
 * The nearest declaration with this name and descriptor, in the class or its ancestors. Returns NULL, throwing
 * nothing, if there is none.
 */
jb_mirror_member *jb_members_find(jb_mirror *mirror, const char *name, const char *descriptor);

/* Likewise for a method, which a stand-in gains by being asked for it. */
jb_mirror_member *jb_members_ask(jb_mirror *mirror, const char *name, const char *descriptor, bool is_static);

/* The member whose signature counts: this one or, for a bridge or a proxy's method, the one that it overrides. */
const jb_mirror_member *jb_member_declaration(jb_mirror_member *member);

/*
 * Lists the instance methods that a new class with these supertypes would inherit and could override: the nearest
 * declaration of each, if it has all of `flags`.
 */
bool jb_members_overridable(const jb_lineage *supertypes, uint32_t flags, jb_member_list *methods);

/* The method that a closure would implement. Returns NULL, throwing nothing, unless this is a one-method interface. */
jb_mirror_member *jb_members_functional(jb_mirror *mirror);

jb_target *jb_member_prepare(jb_mirror_member *member, int use);

/* The member, prepared for one use, with its class initialised if that use needs it. */
static zend_always_inline jb_target *jb_member_target(jb_mirror_member *member, int use)
{
	return EXPECTED(member->targets[use] != NULL) ? member->targets[use] : jb_member_prepare(member, use);
}

/* Reads a field. `receiver` is ignored for a static one. */
static zend_always_inline bool jb_field_read(
	jb_mirror_member *field, jb_handle *receiver, jb_want want, jb_value *result)
{
	jb_target *target = jb_member_target(field, JB_USE_VALUES);

	return target && JB_ASK(field->type.vm, get_field, target, receiver, want, result);
}

/* Appends `name(int, java.lang.String)`; for a constructor the name is `new`. */
void jb_member_append_signature(smart_str *text, const jb_mirror_member *method);

/* `a.b.C.field` or `a.b.C.method(int)`, on the request heap. */
zend_string *jb_member_display_name(const jb_mirror_member *member);

#endif

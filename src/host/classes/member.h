/*
 * What fields and methods have in common: a name and a descriptor in a class, and an ID. A jb_field and a jb_method
 * each start with a jb_hosted_member. Members last for the process.
 */

#ifndef JB_HOST_CLASSES_MEMBER_H
#define JB_HOST_CLASSES_MEMBER_H

#include "host/classes/class.h"
#include "host/heap/tickets.h"

#define JB_CONSTRUCTOR "<init>"
#define JB_INITIALIZER "<clinit>"

struct jb_hosted_member {
	jb_class *owner;
	const char *name;
	const char *descriptor;
	const char *signature; /* generic, or NULL */
	uint32_t flags;
	jb_type type; /* of a field, or of a method's result */
	void *id; /* its jfieldID or jmethodID */
	jb_hosted_member *next; /* in its class */
	jb_hosted_member *namesake; /* the next in its class that has the same name */
};

/* Makes a member, as the start of a zeroed struct of `size` bytes. `descriptor` must be valid. */
void *jb_member_new(jb_class *class, size_t size, const char *name, const char *descriptor, uint32_t flags);

/* Lets its class find and list it. */
void jb_member_add(jb_hosted_member *member);

static zend_always_inline bool jb_member_is_method(const jb_hosted_member *member)
{
	return member->descriptor[0] == '(';
}

/* Whether a member can be used as `flags` asks: 0 for an instance's, JB_ACC_STATIC, or JB_MEMBER_EITHER for both. */
static zend_always_inline bool jb_member_serves(const jb_hosted_member *member, uint32_t flags)
{
	return ((member->flags | flags) & JB_MEMBER_EITHER) || (member->flags & JB_ACC_STATIC) == flags;
}

/* The member that the class itself has, and that serves `flags`; or NULL. */
jb_hosted_member *jb_member_declared(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* Looks in the supertypes too. */
jb_hosted_member *jb_member_find(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* NULL unless the ID is valid, and of that kind. Needs no lock. */
static zend_always_inline jb_hosted_member *jb_member_by_id(const void *id, jb_ticket_kind kind)
{
	const jb_entry *entry = jb_shared_entry(id, kind);
	return entry ? entry->member : NULL;
}

#endif

#include "host/classes/member.h"

typedef struct {
	const char *name;
	const char *descriptor;
	uint32_t flags;
} member_key;

void *jb_member_new(jb_class *class, size_t size, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = jb_arena_allocate(&jb_permanent, 1, size);

	member->owner = class;
	member->name = jb_arena_text(&jb_permanent, name);
	member->descriptor = jb_arena_text(&jb_permanent, descriptor);
	member->flags = flags;
	member->type = jb_type_of(jb_member_is_method(member) ? jb_descriptor_result(descriptor) : descriptor);
	member->id = jb_ticket_add(jb_member_is_method(member) ? JB_TICKET_METHOD : JB_TICKET_FIELD, member);
	return member;
}

void jb_member_add(jb_hosted_member *member)
{
	jb_class *class = member->owner;
	const char *name = member->name;
	size_t name_length = strlen(name);

	member->namesake = zend_hash_str_find_ptr(&class->members_by_name, name, name_length);
	zend_hash_str_update_ptr(&class->members_by_name, name, name_length, member);
	*(class->last_member ? &class->last_member->next : &class->members) = member;
	class->last_member = member;
}

jb_hosted_member *jb_member_declared(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = zend_hash_str_find_ptr(&class->members_by_name, name, strlen(name));

	while (member && !(jb_member_serves(member, flags) && strcmp(member->descriptor, descriptor) == 0)) {
		member = member->namesake;
	}
	if (!member && class->is_outline) {
		jb_class_complete(class);
		return jb_member_declared(class, name, descriptor, flags);
	}
	return member;
}

static bool declares(jb_class *class, const void *context)
{
	const member_key *key = context;
	return jb_member_declared(class, key->name, key->descriptor, key->flags) != NULL;
}

jb_hosted_member *jb_member_find(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = jb_member_declared(class, name, descriptor, flags);

	if (member || strcmp(name, JB_CONSTRUCTOR) == 0) {
		return member;
	}
	jb_class *owner = jb_class_search(class, declares, &(member_key){name, descriptor, flags});
	return owner ? jb_member_declared(owner, name, descriptor, flags) : NULL;
}

#include "host/classes/invention.h"

#include "host/classes/method.h"

static bool may_have(jb_class *class, const void *unused)
{
	return class->origin == JB_ORIGIN_STAND_IN || class->origin == JB_ORIGIN_JDK;
}

jb_class *jb_member_inventor(jb_class *class, const char *name, const char *descriptor)
{
	size_t length = strlen(descriptor);
	bool is_method = jb_method_descriptor_is_valid(descriptor, length);

	if (!*name || !(is_method || jb_field_descriptor_is_valid(descriptor, length))) {
		return NULL;
	}
	if (name[0] == '<') {
		bool is_constructor = is_method && strcmp(name, JB_CONSTRUCTOR) == 0 && descriptor[length - 1] == 'V';
		return is_constructor && may_have(class, NULL) ? class : NULL;
	}
	jb_class *inventor = jb_class_search(class, may_have, NULL);
	/* A class that can have instances declares the methods of its interfaces. */
	bool is_concrete = !(class->flags & (JB_ACC_ABSTRACT | JB_ACC_INTERFACE));
	return inventor && (inventor->flags & JB_ACC_INTERFACE) && (is_concrete || !is_method) && inventor != class
		? NULL
		: inventor;
}

jb_hosted_member *jb_member_resolve(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = jb_member_find(class, name, descriptor, flags);
	jb_class *inventor = member ? NULL : jb_member_inventor(class, name, descriptor);

	if (!inventor) {
		return member;
	}
	if (name[0] == '<') {
		if (flags == JB_ACC_STATIC) {
			return NULL;
		}
		flags = 0;
	}
	member = descriptor[0] == '(' ? jb_member_declared(inventor, name, descriptor, JB_MEMBER_EITHER) : NULL;
	if (member && inventor->origin != JB_ORIGIN_STAND_IN) {
		return NULL;
	}
	jb_class_generation++;
	if (member) {
		member->flags = (member->flags & ~JB_ACC_STATIC) | JB_MEMBER_EITHER;
		return member;
	}
	if (descriptor[0] == '(') {
		return &jb_method_add(inventor, name, descriptor, JB_ACC_PUBLIC | flags)->member;
	}
	jb_field *field = jb_field_add(inventor, name, descriptor, JB_ACC_PUBLIC | flags);
	field->unset_because = inventor->origin == JB_ORIGIN_JDK && flags == JB_ACC_STATIC ? "the host lacks it" : NULL;
	return &field->member;
}

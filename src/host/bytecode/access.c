#include "host/bytecode/access.h"

#include "host/classes/loader.h"
#include "host/env/exceptions.h"

#define OPEN (JB_ACC_PUBLIC | JB_ACC_PROTECTED)

static bool is_trusted(const jb_method *user)
{
	return jb_class_is_jdk(user->member.owner) || user->member.owner->is_generated;
}

static bool is_hidden(const jb_class *class)
{
	return class->origin == JB_ORIGIN_JDK_PART && (!(class->flags & OPEN) || jb_is_private_jdk_class(class->name));
}

/* Extending a hidden class does not open it. */
static jb_class *nearest_of_jdk(jb_class *class)
{
	while (!jb_class_is_jdk(class) && class->superclass) {
		class = class->superclass;
	}
	return class;
}

bool jb_check_access(jb_env *env, const jb_method *user, jb_class *named, const jb_hosted_member *member, bool writes)
{
	if (member->owner->origin != JB_ORIGIN_JDK_PART || is_trusted(user)) {
		return true;
	}
	jb_class *entrance = nearest_of_jdk(named);

	/* Naming a hidden class as an interface does not either. */
	entrance = jb_class_is_subtype(entrance, member->owner) ? entrance : member->owner;
	return ((member->flags & OPEN) && !is_hidden(entrance) && !(writes && (member->flags & JB_ACC_FINAL)))
		|| jb_env_throw(env, "java/lang/IllegalAccessError", JB_METHOD_FORMAT ": it may not %s %s.%s",
			JB_METHOD_PARTS(user), writes ? "assign" : "use", member->owner->java_name, member->name);
}

bool jb_check_handle_access(jb_env *env, const jb_method *user, jb_member_reference reference, bool is_static)
{
	if (is_trusted(user)) {
		return true;
	}
	jb_arena arena = {0};
	jb_error ignored = {0};
	jb_class *class =
		jb_class_load(jb_arena_copy(&arena, reference.owner.bytes, reference.owner.length), false, &ignored);
	const char *name = jb_arena_copy(&arena, reference.name.bytes, reference.name.length);
	const char *descriptor = jb_arena_copy(&arena, reference.descriptor.bytes, reference.descriptor.length);

	/* What is missing is reported when it is used. */
	const jb_hosted_member *member =
		class ? jb_member_find(class, name, descriptor, is_static ? JB_ACC_STATIC : 0) : NULL;
	jb_error_clear(&ignored);
	jb_arena_free(&arena);
	return !member || jb_check_access(env, user, class, member, false);
}

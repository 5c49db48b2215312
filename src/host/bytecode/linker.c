#include "host/bytecode/linker.h"

#include "host/bytecode/access.h"
#include "host/bytecode/call_sites.h"
#include "host/bytecode/initializers.h"
#include "host/classes/invention.h"
#include "host/classes/loader.h"
#include "host/classes/source.h"
#include "host/classes/string.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"

#define INCOMPATIBLE "java/lang/IncompatibleClassChangeError"

typedef struct {
	jb_env *env;
	jb_step *step;
	jb_site *site;
	jb_method *user;
	const jb_class_file *file;
	jb_arena arena;
	bool is_provisional; /* the step must be linked again next time */
} linking;

static const char *terminated(linking *link, jb_slice text)
{
	return jb_arena_copy(&link->arena, text.bytes, text.length);
}

static jb_class *resolve_class(linking *link, jb_slice text)
{
	const jb_class *user = link->user->member.owner;
	const char *name = terminated(link, text);
	jb_error error = {0};

	if (user->origin == JB_ORIGIN_CLASS_FILE && !user->is_generated && jb_is_private_jdk_class(name)) {
		jb_lack_jdk(link->env, "the internal class %s", jb_replace_character((char *) name, '/', '.'));
		return NULL;
	}
	jb_class *class = jb_class_is_jdk(user) ? jb_class_load_for_jdk(name) : jb_class_load(name, false, &error);
	if (error.kind) {
		bool is_damaged = error.kind == JB_ERROR_FORMAT;
		jb_env_throw(
			link->env, is_damaged ? "java/lang/ClassFormatError" : "java/lang/LinkageError", "%s", error.message);
		jb_error_clear(&error);
	} else if (!class) {
		jb_lack_class(link->env, name);
	}
	return class;
}

/* Gives the member that the site names, and the class through which it does. */
static jb_hosted_member *resolve_member(linking *link, bool is_static, jb_class **class)
{
	jb_member_reference reference = jb_constant_member(link->file, link->site->constant);
	const char *name = terminated(link, reference.name);
	const char *descriptor = terminated(link, reference.descriptor);
	bool is_method = *descriptor == '(';

	*class = resolve_class(link, reference.owner);
	if (!*class) {
		return NULL;
	}
	jb_hosted_member *member = jb_member_resolve(*class, name, descriptor, is_static ? JB_ACC_STATIC : 0);
	if (member) {
		bool writes = link->site->opcode == JB_OP_PUTSTATIC || link->site->opcode == JB_OP_PUTFIELD;
		return jb_check_access(link->env, link->user, *class, member, writes) ? member : NULL;
	}
	const char *error = is_method ? "java/lang/NoSuchMethodError" : "java/lang/NoSuchFieldError";
	if (jb_member_find(*class, name, descriptor, JB_MEMBER_EITHER)) {
		jb_env_throw(link->env, INCOMPATIBLE, "%s.%s is %sstatic", (*class)->java_name, name, is_static ? "not " : "");
	} else {
		jb_env_throw(link->env, error, "%s.%s%s", (*class)->java_name, name, is_method ? descriptor : "");
	}
	return NULL;
}

static bool initialize(linking *link, jb_class *class)
{
	bool is_usable = jb_class_initialize(link->env, class);

	link->is_provisional = class->state != JB_CLASS_READY;
	return is_usable;
}

static uint32_t link_field(linking *link)
{
	static const uint32_t for_objects[] = {
		JB_STEP_GET_STATIC_OBJECT, JB_STEP_PUT_STATIC_OBJECT, JB_STEP_GET_OBJECT_FIELD, JB_STEP_PUT_OBJECT_FIELD};
	jb_site *site = link->site;
	bool is_static = site->opcode <= JB_OP_PUTSTATIC;
	jb_class *class;
	jb_field *field = site->field ? site->field : (jb_field *) resolve_member(link, is_static, &class);

	if (!field || (is_static && !initialize(link, field->member.owner))) {
		return JB_STEP_FAIL;
	}
	if (field->member.owner->origin == JB_ORIGIN_STAND_IN) {
		jb_lack_class(link->env, field->member.owner->name);
		return JB_STEP_FAIL;
	}
	site->field = field;
	if (site->opcode == JB_OP_PUTSTATIC) {
		field->unset_because = NULL;
	} else if (field->unset_because || (!is_static && field->member.owner->origin == JB_ORIGIN_JDK)) {
		jb_lack_field_value(link->env, field);
		return JB_STEP_FAIL;
	}
	return field->member.type == JB_TYPE_OBJECT ? for_objects[site->opcode - JB_OP_GETSTATIC] : site->opcode;
}

/* A call through `super` starts looking just above the caller's class, whichever superclass it names. */
static jb_method *select_special(const linking *link, jb_method *method, jb_class *named)
{
	jb_class *user = link->user->member.owner;
	bool names_superclass = named != user && !(named->flags & JB_ACC_INTERFACE) && jb_class_is_subtype(user, named);
	jb_method *selected = jb_method_select(method, names_superclass ? user->superclass : named);

	return selected ? selected : method;
}

/* Its class file may yet turn up, and say that it is static, or is not. */
static bool is_of_stand_in(const jb_method *method)
{
	return method->member.owner->origin == JB_ORIGIN_STAND_IN;
}

static uint32_t link_static_call(linking *link, jb_method *method)
{
	/* A built-in needs nothing of its class's. */
	if (!method->builtin && !initialize(link, method->member.owner)) {
		return JB_STEP_FAIL;
	}
	link->site->method = is_of_stand_in(method) ? NULL : method;
	link->site->selected = method;
	return JB_OP_INVOKESTATIC;
}

static uint32_t link_call(linking *link)
{
	jb_site *site = link->site;
	jb_class *class = NULL;

	if (site->method && site->opcode != JB_OP_INVOKESPECIAL) {
		return link_static_call(link, site->method);
	}
	if (jb_site_is_dynamic(link->file, site)) {
		jb_method *made = jb_call_site_make(link->env, link->user, site);
		return made ? link_static_call(link, made) : JB_STEP_FAIL;
	}
	jb_method *method = (jb_method *) resolve_member(link, site->opcode == JB_OP_INVOKESTATIC, &class);
	if (!method || site->opcode == JB_OP_INVOKESTATIC) {
		return method ? link_static_call(link, method) : JB_STEP_FAIL;
	}
	site->method = method;
	if (site->opcode != JB_OP_INVOKESPECIAL) {
		return JB_OP_INVOKEVIRTUAL;
	}
	site->selected = select_special(link, method, class);
	link->is_provisional = is_of_stand_in(site->selected);
	return method->is_constructor && class == jb_core.object ? JB_STEP_CONSTRUCT_OBJECT : JB_OP_INVOKESPECIAL;
}

static uint32_t link_loadable(linking *link)
{
	jb_site *site = link->site;
	jb_constant_tag tag = jb_constant_tag_at(link->file, site->constant);

	if (tag == JB_CONSTANT_STRING) {
		site->object = jb_string_literal(jb_constant_text(link->file, site->constant));
	} else if (tag == JB_CONSTANT_CLASS) {
		site->class = resolve_class(link, jb_constant_text(link->file, site->constant));
	} else {
		jb_lack_jdk(link->env, "the constants of java.lang.invoke");
	}
	return site->object ? JB_OP_LDC : JB_STEP_FAIL;
}

static bool has_dimensions(const linking *link, const jb_class *class)
{
	size_t dimensions = strspn(class->name, "[");
	bool fits = link->site->opcode == JB_OP_ANEWARRAY ? dimensions < JB_MAX_DIMENSIONS
													  : link->site->count > 0 && link->site->count <= dimensions;

	return fits
		|| jb_env_throw(link->env, "java/lang/VerifyError", JB_METHOD_FORMAT ": an array has the wrong dimensions",
			JB_METHOD_PARTS(link->user));
}

static bool can_instantiate(linking *link, jb_class *class)
{
	if (class->flags & (JB_ACC_ABSTRACT | JB_ACC_INTERFACE)) {
		return jb_env_throw(link->env, "java/lang/InstantiationError", "%s", class->java_name);
	}
	return initialize(link, class);
}

static uint32_t link_class(linking *link)
{
	jb_site *site = link->site;
	bool is_test = site->opcode == JB_OP_CHECKCAST || site->opcode == JB_OP_INSTANCEOF;

	/* Testing null loads no class. */
	if (is_test && !link->env->activation->registers[link->step->left].object) {
		link->is_provisional = true;
		return site->opcode;
	}
	jb_class *class = site->class ? site->class : resolve_class(link, jb_constant_text(link->file, site->constant));
	if (!class
		|| !(is_test || (site->opcode == JB_OP_NEW ? can_instantiate(link, class) : has_dimensions(link, class)))) {
		return JB_STEP_FAIL;
	}
	site->class = site->opcode == JB_OP_ANEWARRAY ? jb_class_array_of(class) : class;
	return site->opcode;
}

uint32_t jb_link(jb_env *env, jb_step *step)
{
	jb_method *user = env->activation->routine->method;
	linking link = {env, step, step->site, user, jb_source_file(user->bytecode.source), {0}, false};
	uint32_t opcode = link.site->opcode;
	uint32_t action;

	if (opcode <= JB_OP_LDC2_W) {
		action = link_loadable(&link);
	} else if (opcode <= JB_OP_PUTFIELD) {
		action = link_field(&link);
	} else if (opcode <= JB_OP_INVOKEDYNAMIC) {
		action = link_call(&link);
	} else {
		action = link_class(&link);
	}
	if (action != JB_STEP_FAIL && !link.is_provisional) {
		step->action = (uint16_t) action;
	}
	jb_arena_free(&link.arena);
	return action;
}

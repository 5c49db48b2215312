#include "host/classes/definitions.h"

#include "host/classes/source.h"
#include "host/classes/string.h"

/* What a definition does to the members that a class has already. */
typedef enum {
	ADDING, /* leaves them */
	COMPLETING, /* replaces them, and they keep their IDs */
	PATCHING, /* likewise, but for constructors, and for the abstract methods with which a patch names the JDK's */
} merging;

static bool is_left_alone(const jb_member_definition *definition, merging how)
{
	return how == ADDING
		|| (how == PATCHING
			&& ((definition->flags & JB_ACC_ABSTRACT) || strcmp(definition->name, JB_CONSTRUCTOR) == 0));
}

/* NULL if it must be left alone. */
static jb_hosted_member *member_for(jb_class *class, const jb_member_definition *definition, merging how)
{
	const char *name = definition->name;
	const char *descriptor = definition->descriptor;
	jb_hosted_member *member = jb_member_declared(class, name, descriptor, definition->flags & JB_ACC_STATIC);

	if (member || (how == PATCHING && strcmp(name, JB_CONSTRUCTOR) == 0)) {
		return is_left_alone(definition, how) ? NULL : member;
	}
	if (descriptor[0] != '(') {
		return &jb_field_add(class, name, descriptor, 0)->member;
	}
	return &jb_method_add(class, name, descriptor, 0)->member;
}

static void set_value(jb_field *field, const jb_member_definition *definition)
{
	const char *text = definition->string_constant;
	bool needs_code = (definition->flags & JB_ACC_STATIC) && !definition->has_constant
		&& (definition->has_initializer || (definition->flags & JB_ACC_FINAL));

	field->is_constant = definition->has_constant;
	field->unset_because = NULL;
	if (field->is_constant && field->member.type != JB_TYPE_OBJECT) {
		field->static_value.primitive = jb_widen(field->member.type, definition->constant);
	} else if (field->is_constant && text) {
		jb_store(&field->static_value.object, jb_string_literal(jb_slice_of(text)));
	} else if (needs_code && field->member.owner->origin == JB_ORIGIN_DECLARATION && field->static_value.j == 0) {
		field->unset_because = "its class is only declared, and has no initialiser to run. Assign it, or give the "
							   "class's jar to jnibridge_load_library()";
	}
}

static void set_code(jb_method *method, jb_class_source *source, uint32_t index)
{
	bool has_code = !(method->member.flags & (JB_ACC_NATIVE | JB_ACC_ABSTRACT));

	method->bytecode = (jb_bytecode){has_code ? source : NULL, index};
	method->fast.function = NULL;
	/* No library implements the JDK's. */
	if (method->member.owner->origin == JB_ORIGIN_JDK_PART) {
		method->member.flags &= ~JB_ACC_NATIVE;
	}
}

static jb_hosted_member *add_member(
	jb_class *class, const jb_member_definition *definition, const char *signature, merging how)
{
	jb_hosted_member *member = member_for(class, definition, how);

	if (member) {
		member->flags = definition->flags;
		member->signature = jb_arena_text(&jb_permanent, signature);
	}
	return member;
}

static void set_initializer(jb_class *class, const jb_member_definition *definition, jb_bytecode code)
{
	if (code.source && (definition->flags & JB_ACC_STATIC) && strcmp(definition->descriptor, "()V") == 0) {
		class->initializer = jb_method_new(class, JB_INITIALIZER, "()V", JB_ACC_STATIC);
		class->initializer->bytecode = code;
	}
}

/* `source` is where the methods' code is, or NULL. */
static void merge(jb_class *class, const jb_class_definition *from, jb_class_source *source, merging how)
{
	for (uint32_t i = 0; i < from->field_count; i++) {
		const char *signature = from->field_signatures ? from->field_signatures[i] : NULL;
		jb_field *field = jb_as_field(add_member(class, &from->fields[i], signature, how));
		if (field) {
			set_value(field, &from->fields[i]);
		}
	}
	for (uint32_t i = 0; i < from->method_count; i++) {
		const char *signature = from->method_signatures ? from->method_signatures[i] : NULL;
		if (strcmp(from->methods[i].name, JB_INITIALIZER) == 0) {
			set_initializer(class, &from->methods[i], (jb_bytecode){source, i});
			continue;
		}
		jb_method *method = jb_as_method(add_member(class, &from->methods[i], signature, how));
		if (method) {
			set_code(method, source, i);
		}
	}
}

void jb_class_add_members(jb_class *class, const jb_class_definition *definition)
{
	bool is_known = class->origin == JB_ORIGIN_JDK_PART || class->origin == JB_ORIGIN_BUILT_IN;

	if (definition->file.bytes && !is_known) {
		class->source = jb_source_keep(definition->file);
	}
	merge(class, definition, is_known ? NULL : class->source, is_known ? ADDING : COMPLETING);
}

void jb_class_complete_from(jb_class *class, const jb_part_class *part)
{
	class->is_outline = false;
	class->source = jb_source_keep(part->original->file);
	merge(class, part->original, part->is_rewritten ? NULL : class->source, COMPLETING);
	if (part->amendment) {
		merge(
			class, part->amendment, jb_source_keep(part->amendment->file), part->is_rewritten ? COMPLETING : PATCHING);
	}
}

void jb_class_complete(jb_class *class)
{
	if (class->is_outline) {
		jb_arena arena = {0};
		jb_part_class part = jb_jdk_part_read(class->name, &arena);
		jb_class_complete_from(class, &part);
		jb_arena_free(&arena);
	}
}

/* jnibridge_declare(): the first definition of a class wins, and a later one must agree with it. */

#include "host/classes/loader.h"
#include "host/classes/string.h"
#include "host/env/errors.h"
#include "host/host.h"
#include "java/declaration/declaration.h"

static const char *copy_constant(const jb_field *field, jb_arena *arena)
{
	const jb_string *string = field->member.type == JB_TYPE_OBJECT ? jb_as_string(field->static_value.object) : NULL;
	return string ? jb_arena_copy(arena, string->utf, string->utf_length) : NULL;
}

static void describe_constants(const jb_class *class, jb_class_definition *definition, jb_arena *arena)
{
	uint32_t count = 0;

	for (const jb_hosted_member *member = class->members; member; member = member->next) {
		count += !jb_member_is_method(member);
	}
	definition->fields = JB_ARENA_NEW(arena, jb_member_definition, count);
	for (jb_hosted_member *member = class->members; member; member = member->next) {
		const jb_field *field = jb_as_field(member);
		if (field && field->is_constant) {
			definition->fields[definition->field_count++] = (jb_member_definition){
				.name = member->name,
				.descriptor = member->descriptor,
				.flags = (uint16_t) member->flags,
				.has_constant = true,
				.constant = field->static_value.primitive,
				.string_constant = copy_constant(field, arena),
			};
		}
	}
}

static const jb_class_definition *look_up(void *error, const char *name, jb_arena *arena)
{
	jb_class *class = ((jb_error *) error)->kind ? NULL : jb_class_load(name, false, error);

	if (!class) {
		return NULL;
	}
	jb_class_definition *definition = JB_ARENA_NEW(arena, jb_class_definition, 1);
	definition->name = class->name;
	definition->flags = (uint16_t) class->flags;
	definition->superclass = class->superclass ? class->superclass->name : NULL;
	definition->interface_count = class->interface_count;
	definition->interfaces = JB_ARENA_NEW(arena, const char *, class->interface_count);
	for (uint32_t i = 0; i < class->interface_count; i++) {
		definition->interfaces[i] = class->interfaces[i]->name;
	}
	jb_class_complete(class);
	describe_constants(class, definition, arena);
	return definition;
}

static bool conflict(const jb_class *class, const char *part, const char *detail, jb_error *error)
{
	return jb_fail(error, JB_ERROR_LINK,
		"The class %s is already %s, and this declaration differs in %s%s; restart the process to change it",
		class->java_name, class->origin == JB_ORIGIN_DECLARATION ? "declared" : "defined by a class file", part,
		detail);
}

static bool constants_agree(const jb_field *field, const jb_member_definition *definition)
{
	if (!field || !definition->has_constant) {
		return true;
	}
	if (field->member.type != JB_TYPE_OBJECT) {
		return memcmp(&field->static_value, &definition->constant, jb_types[field->member.type].size) == 0;
	}
	const jb_string *string = jb_as_string(field->static_value.object);
	return string && strcmp(string->utf, definition->string_constant) == 0;
}

static bool members_agree(jb_class *class, const jb_member_definition *definitions, uint32_t count, jb_error *error)
{
	for (const jb_member_definition *definition = definitions; definition < definitions + count; definition++) {
		jb_hosted_member *member =
			jb_member_declared(class, definition->name, definition->descriptor, definition->flags & JB_ACC_STATIC);
		bool agrees = member && !((member->flags ^ definition->flags) & JB_ACC_NATIVE)
			&& constants_agree(jb_as_field(member), definition);
		/* A part of a class, declared without its constructors, gets a default one. */
		bool is_implied = definition->name[0] == '<' && strcmp(definition->descriptor, "()V") == 0;
		if (!agrees && !is_implied) {
			return conflict(class, "the member ", definition->name, error);
		}
	}
	return true;
}

static bool supertypes_agree(const jb_class *class, const jb_class_definition *definition)
{
	bool is_partial = class->origin == JB_ORIGIN_CLASS_FILE;
	const char *superclass = definition->superclass ? definition->superclass : jb_core.object->name;
	uint32_t shared = 0;

	for (uint32_t i = 0; i < definition->interface_count; i++) {
		for (uint32_t j = 0; j < class->interface_count; j++) {
			shared += strcmp(definition->interfaces[i], class->interfaces[j]->name) == 0;
		}
	}
	return shared >= definition->interface_count && (is_partial || shared >= class->interface_count)
		&& !((class->flags ^ definition->flags) & JB_ACC_INTERFACE)
		&& (strcmp(superclass, class->superclass->name) == 0
			|| (is_partial && strcmp(superclass, jb_core.object->name) == 0));
}

/* A declaration may leave out what a class file has, but must repeat an earlier declaration in full. */
static bool agrees(jb_class *class, const jb_class_definition *definition, jb_error *error)
{
	if (!supertypes_agree(class, definition)) {
		return conflict(class, "its supertypes", "", error);
	}
	if (!members_agree(class, definition->fields, definition->field_count, error)
		|| !members_agree(class, definition->methods, definition->method_count, error)) {
		return false;
	}
	return class->origin == JB_ORIGIN_CLASS_FILE
		|| class->defined_members == definition->field_count + definition->method_count
		|| conflict(class, "its number of members", "", error);
}

static bool declare(const jb_declarations *declarations, jb_arena *arena, jb_error *error)
{
	jb_class_definition *fresh = JB_ARENA_NEW(arena, jb_class_definition, declarations->count);
	uint32_t fresh_count = 0;

	for (uint32_t i = 0; i < declarations->count && !error->kind; i++) {
		const jb_class_definition *definition = &declarations->classes[i];
		jb_class *class = jb_class_load(definition->name, false, error);
		if (class && (class->origin == JB_ORIGIN_CLASS_FILE || class->origin == JB_ORIGIN_DECLARATION)) {
			agrees(class, definition, error);
		} else {
			fresh[fresh_count++] = *definition;
		}
	}
	return !error->kind && jb_classes_define(fresh, fresh_count, JB_ORIGIN_DECLARATION, error);
}

bool jb_host_declare(JNIEnv *jni, const char *source, size_t length, jb_class_visitor visit, void *context)
{
	jb_arena arena = {0};
	jb_error error = {0};
	jb_declarations declarations = {0};

	jb_lock();
	bool declared = jb_declarations_parse(source, length, look_up, &error, &arena, &declarations, &error)
		&& declare(&declarations, &arena, &error);
	if (!declared) {
		jb_env_record(jb_env_of(jni), &error);
	}
	for (uint32_t i = 0; declared && i < declarations.count; i++) {
		jb_class_id id = jb_class_named(declarations.classes[i].name)->id;
		jb_unlock();
		visit(context, id);
		jb_lock();
	}
	jb_unlock();
	jb_arena_free(&arena);
	return declared;
}

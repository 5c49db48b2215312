#include "java/declaration/members.h"

#define ACCESS_FLAGS (JB_ACC_PUBLIC | JB_ACC_PROTECTED | JB_ACC_PRIVATE)
#define ENUM_PARAMETERS "Ljava/lang/String;I"

/* A constructor, and an enum's two methods or a record's three. */
#define MAX_IMPLIED_METHODS 4

typedef struct {
	jb_names *names;
	const jb_written_class *written;
	jb_arena *arena;
	jb_class_definition *definition;
	smart_string descriptor;
} class_builder;

static bool has_enum_parameters(const jb_list *parameters)
{
	const jb_written_type *first = parameters->count >= 2 ? parameters->first->item : NULL;
	const jb_written_type *second = first ? parameters->first->next->item : NULL;

	return first && first->name && strcmp(first->name, "java.lang.String") == 0 && !second->name
		&& second->primitive == JB_TYPE_INT;
}

/* The descriptor of a listed inner class's outer object, if javap left that out of a generic constructor; or "". */
static const char *unlisted_outer(const class_builder *builder, const jb_written_member *constructor)
{
	const jb_written_type *first = constructor->parameters.first ? constructor->parameters.first->item : NULL;
	const jb_class_definition *definition = builder->definition;
	smart_string listed = {0};
	const char *outer = "";

	for (uint32_t i = 0; i < definition->field_count; i++) {
		if (jb_starts_with(definition->fields[i].name, "this$")) {
			outer = definition->fields[i].descriptor;
		}
	}
	if (*outer && first
		&& jb_names_erase(builder->names, (jb_name_scope){builder->written, constructor}, first, &listed)) {
		smart_string_0(&listed);
		outer = strcmp(listed.c, outer) == 0 ? "" : outer;
	}
	smart_string_free_ex(&listed, true);
	return outer;
}

/* An enum's constructors take a name and an ordinal, and an inner class's its outer object. */
static void append_hidden_parameters(class_builder *builder, const jb_written_member *constructor)
{
	const jb_written_class *written = builder->written;
	const char *superclass = builder->definition->superclass;
	bool extends_enum = superclass && strcmp(superclass, "java/lang/Enum") == 0;

	if (written->kind == JB_WRITTEN_ENUM || (extends_enum && !has_enum_parameters(&constructor->parameters))) {
		jb_append_text(&builder->descriptor, ENUM_PARAMETERS);
	} else if (written->outer && !(written->flags & JB_ACC_STATIC)) {
		jb_append_format(&builder->descriptor, "L%s;", written->outer->name);
	} else if (written->listed) {
		jb_append_text(&builder->descriptor, unlisted_outer(builder, constructor));
	}
}

static bool append_parameters(class_builder *builder, const jb_written_member *method)
{
	jb_append_text(&builder->descriptor, "(");
	if (method->kind == JB_WRITTEN_CONSTRUCTOR) {
		append_hidden_parameters(builder, method);
	}
	for (const jb_cell *cell = method->parameters.first; cell; cell = cell->next) {
		if (!jb_names_erase(
				builder->names, (jb_name_scope){builder->written, method}, cell->item, &builder->descriptor)) {
			return false;
		}
	}
	jb_append_text(&builder->descriptor, ")");
	return true;
}

/* Leaves the member's descriptor in the builder. */
static bool describe(class_builder *builder, const jb_written_member *member)
{
	jb_source *source = builder->names->source;
	smart_string *descriptor = &builder->descriptor;
	bool is_field = member->kind == JB_WRITTEN_FIELD;

	descriptor->len = 0;
	if (member->parameters.count > JB_MAX_PARAMETERS) {
		return jb_source_fail(source, member->place, "%s has more than %d parameters", member->name, JB_MAX_PARAMETERS);
	}
	if (member->descriptor) {
		jb_append_text(&builder->descriptor, member->descriptor);
	} else if ((!is_field && !append_parameters(builder, member))
		|| !jb_names_erase(builder->names, (jb_name_scope){builder->written, member}, &member->type, descriptor)) {
		return false;
	}
	smart_string_0(descriptor);

	bool is_valid = is_field ? jb_field_descriptor_is_valid(descriptor->c, descriptor->len)
							 : jb_method_descriptor_is_valid(descriptor->c, descriptor->len);
	if (!is_valid || descriptor->len > JB_MAX_TEXT_LENGTH) {
		return jb_source_fail(source, member->place, "%s cannot have the type %.200s", member->name, descriptor->c);
	}
	return true;
}

static uint16_t flags_of(const class_builder *builder, const jb_written_member *member)
{
	const jb_written_type *last = member->parameters.last ? member->parameters.last->item : NULL;
	uint32_t flags = member->flags | (last && last->variadic ? JB_ACC_VARARGS : 0);

	if (member->kind == JB_WRITTEN_CONSTRUCTOR && builder->written->kind == JB_WRITTEN_ENUM) {
		flags = (flags & ~(uint32_t) ACCESS_FLAGS) | JB_ACC_PRIVATE;
	}
	return (uint16_t) flags;
}

static bool check_modifiers(jb_source *source, const jb_written_member *member)
{
	static const uint32_t refused[] = {
		[JB_WRITTEN_FIELD] = JB_ACC_NATIVE | JB_ACC_ABSTRACT | JB_ACC_SYNCHRONIZED,
		[JB_WRITTEN_METHOD] = JB_ACC_VOLATILE | JB_ACC_TRANSIENT,
		[JB_WRITTEN_CONSTRUCTOR] = UINT16_MAX & ~ACCESS_FLAGS,
	};

	if (member->flags & refused[member->kind]) {
		const char *name = member->kind == JB_WRITTEN_CONSTRUCTOR ? "a constructor" : member->name;
		return jb_source_fail(source, member->place, "%s has a modifier that does not apply to it", name);
	}
	return true;
}

/* An implied member gives way to a written one. javap repeats a member whose type variable it does not explain. */
static bool add(class_builder *builder, const jb_written_member *member, bool implied)
{
	jb_names *names = builder->names;
	jb_class_definition *definition = builder->definition;
	bool is_field = member->kind == JB_WRITTEN_FIELD;
	void *earlier;

	if (!check_modifiers(names->source, member) || !describe(builder, member)) {
		return false;
	}

	/* Only a class file can have two fields of one name. */
	const char *suffix = is_field && !builder->written->listed ? "" : builder->descriptor.c;
	const char *key = jb_arena_join(&names->source->arena, member->name, is_field && *suffix ? " " : "", suffix);
	if (jb_names_recall(names, JB_ASK_DUPLICATE, builder->written, key, &earlier)) {
		return implied || builder->written->listed
			|| jb_source_fail(names->source, member->place, "%s is declared twice", key);
	}
	jb_names_remember(names, JB_ASK_DUPLICATE, builder->written, key, member);

	jb_member_definition *added =
		is_field ? &definition->fields[definition->field_count++] : &definition->methods[definition->method_count++];
	added->name = jb_arena_text(builder->arena, member->name);
	added->descriptor = jb_arena_copy(builder->arena, builder->descriptor.c, builder->descriptor.len);
	added->flags = flags_of(builder, member);
	return !is_field || jb_define_constant(names, builder->written, member, builder->arena, added);
}

static bool imply_method(class_builder *builder, uint32_t flags, const char *name, const char *descriptor)
{
	jb_written_member method = {JB_WRITTEN_METHOD, name, builder->written->place, flags, .descriptor = descriptor};
	return add(builder, &method, true);
}

static bool imply_constructor(class_builder *builder)
{
	const jb_written_class *written = builder->written;
	jb_written_member constructor = {JB_WRITTEN_CONSTRUCTOR, "<init>", written->place, written->flags & ACCESS_FLAGS,
		.type.primitive = JB_TYPE_VOID, .parameters = written->components};

	for (const jb_cell *cell = written->members.first; cell && written->kind != JB_WRITTEN_RECORD; cell = cell->next) {
		if (((const jb_written_member *) cell->item)->kind == JB_WRITTEN_CONSTRUCTOR) {
			return true;
		}
	}
	return add(builder, &constructor, true);
}

static bool imply_enum_methods(class_builder *builder)
{
	jb_source *source = builder->names->source;
	const char *name = builder->written->name;
	uint32_t flags = JB_ACC_PUBLIC | JB_ACC_STATIC;

	return imply_method(builder, flags, "values", jb_arena_join(&source->arena, "()[L", name, ";"))
		&& imply_method(builder, flags, "valueOf", jb_arena_join(&source->arena, "(Ljava/lang/String;)L", name, ";"));
}

static bool imply_record_members(class_builder *builder)
{
	uint32_t flags = JB_ACC_PUBLIC | JB_ACC_FINAL;

	for (const jb_cell *cell = builder->written->components.first; cell; cell = cell->next) {
		const jb_written_type *type = cell->item;
		jb_written_member field = {
			JB_WRITTEN_FIELD, type->variable, type->place, JB_ACC_PRIVATE | JB_ACC_FINAL, .type = *type};
		jb_written_member accessor = {JB_WRITTEN_METHOD, type->variable, type->place, JB_ACC_PUBLIC, .type = *type};

		if (!type->variable) {
			return jb_source_fail(builder->names->source, type->place, "a record's component needs a name");
		}
		if (!add(builder, &field, false) || !add(builder, &accessor, true)) {
			return false;
		}
	}
	return imply_method(builder, flags, "toString", "()Ljava/lang/String;")
		&& imply_method(builder, flags, "hashCode", "()I")
		&& imply_method(builder, flags, "equals", "(Ljava/lang/Object;)Z");
}

static bool add_all(class_builder *builder)
{
	const jb_written_class *written = builder->written;

	for (const jb_cell *cell = written->members.first; cell; cell = cell->next) {
		if (!add(builder, cell->item, false)) {
			return false;
		}
	}
	switch (written->kind) {
		case JB_WRITTEN_CLASS:
			return written->listed || imply_constructor(builder);
		case JB_WRITTEN_ENUM:
			return imply_constructor(builder) && imply_enum_methods(builder);
		case JB_WRITTEN_RECORD:
			return imply_record_members(builder) && imply_constructor(builder);
		default:
			return true;
	}
}

bool jb_define_members(
	jb_names *names, const jb_written_class *written, jb_arena *arena, jb_class_definition *definition)
{
	class_builder builder = {names, written, arena, definition, {0}};
	uint32_t fields = 0;

	for (const jb_cell *cell = written->members.first; cell; cell = cell->next) {
		fields += ((const jb_written_member *) cell->item)->kind == JB_WRITTEN_FIELD;
	}
	uint32_t methods = written->members.count - fields + MAX_IMPLIED_METHODS;
	definition->fields = JB_ARENA_NEW(arena, jb_member_definition, fields + written->components.count);
	definition->methods = JB_ARENA_NEW(arena, jb_member_definition, methods + written->components.count);

	bool added = add_all(&builder);
	smart_string_free_ex(&builder.descriptor, true);
	return added;
}

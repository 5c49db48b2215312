#include "java/jdk/jdk.h"

/*
 * For each class, jdk_names holds these texts in a row: its name; the name and descriptor of the method that a lambda
 * would implement, or two empty texts; the name, descriptor and value of each constant; and an empty text.
 */
typedef struct {
	uint32_t name; /* an offset in jdk_names */
	uint32_t first_supertype; /* an offset in jdk_supertypes, which holds indexes in jdk_classes */
	uint16_t supertype_count; /* the superclass, then the interfaces */
	uint16_t flags;
} jdk_class;

#include "generated/jdk_table.h"

static int compare_name(const void *name, const void *entry)
{
	return strcmp(name, jdk_names + ((const jdk_class *) entry)->name);
}

static int compare_package(const void *package, const void *entry)
{
	const char *name = jdk_names + ((const jdk_class *) entry)->name;
	size_t length = strlen(package);
	int order = strncmp(package, name, length);

	return order ? order : '/' - name[length];
}

static const jdk_class *find(const char *internal_name)
{
	return bsearch(internal_name, jdk_classes, JB_COUNT(jdk_classes), sizeof(jdk_class), compare_name);
}

bool jb_jdk_has_class(const char *internal_name)
{
	return find(internal_name) != NULL;
}

bool jb_jdk_has_package(const char *internal_name)
{
	return bsearch(internal_name, jdk_classes, JB_COUNT(jdk_classes), sizeof(jdk_class), compare_package) != NULL;
}

static const char *next_text(const char *text)
{
	return text + strlen(text) + 1;
}

/* A number is written as its bits, in hexadecimal. Every member of a jvalue starts with the lowest of them. */
static void read_constant(const char *name, jb_member_definition *field)
{
	*field = (jb_member_definition){
		name, next_text(name), JB_ACC_PUBLIC | JB_ACC_STATIC | JB_ACC_FINAL, .has_constant = true};

	const char *value = next_text(field->descriptor);
	if (jb_type_of(field->descriptor) == JB_TYPE_OBJECT) {
		field->string_constant = value;
	} else {
		field->constant.j = (jlong) strtoull(value, NULL, 16);
	}
}

static void add_members(jb_class_definition *definition, jb_arena *arena)
{
	const char *method = next_text(definition->name);
	const char *constant = next_text(next_text(method));

	if (*method) {
		definition->method_count = 1;
		definition->methods = JB_ARENA_NEW(arena, jb_member_definition, 1);
		*definition->methods =
			(jb_member_definition){method, next_text(method), .flags = JB_ACC_PUBLIC | JB_ACC_ABSTRACT};
	}
	for (const char *name = constant; *name; name = next_text(next_text(next_text(name)))) {
		definition->field_count++;
	}
	definition->fields = JB_ARENA_NEW(arena, jb_member_definition, definition->field_count);
	for (uint32_t i = 0; i < definition->field_count; i++, constant = next_text(next_text(next_text(constant)))) {
		read_constant(constant, &definition->fields[i]);
	}
}

const jb_class_definition *jb_jdk_class(const char *internal_name, jb_arena *arena)
{
	const jdk_class *entry = find(internal_name);
	if (!entry) {
		return NULL;
	}

	jb_class_definition *definition = JB_ARENA_NEW(arena, jb_class_definition, 1);
	definition->name = jdk_names + entry->name;
	definition->flags = entry->flags;
	add_members(definition, arena);
	if (entry->supertype_count == 0) {
		return definition;
	}

	const uint16_t *supertypes = jdk_supertypes + entry->first_supertype;
	definition->superclass = jb_jdk_class_name(supertypes[0]);
	definition->interface_count = entry->supertype_count - 1U;
	definition->interfaces = JB_ARENA_NEW(arena, const char *, definition->interface_count);
	for (uint32_t i = 0; i < definition->interface_count; i++) {
		definition->interfaces[i] = jb_jdk_class_name(supertypes[i + 1]);
	}
	return definition;
}

/* Goes on as String.hashCode() does. */
static uint32_t add_to_hash(uint32_t hash, jb_slice text)
{
	for (size_t i = 0; i < text.length; i++) {
		hash = hash * 31 + (uint8_t) text.bytes[i];
	}
	return hash;
}

bool jb_jdk_declares_method(const char *internal_name, jb_slice name, jb_slice descriptor)
{
	const jdk_class *entry = find(internal_name);
	if (!entry) {
		return false;
	}
	uint32_t hash = add_to_hash(add_to_hash(0, name), descriptor);
	const uint32_t *first = &jdk_first_methods[entry - jdk_classes];
	for (uint32_t i = first[0]; i < first[1]; i++) {
		if (jdk_methods[i] == hash) {
			return true;
		}
	}
	return false;
}

const char *jb_jdk_class_name(uint32_t index)
{
	return index < JB_COUNT(jdk_classes) ? jdk_names + jdk_classes[index].name : NULL;
}

#include "host/classes/loader.h"

#include "host/classes/definitions.h"
#include "java/jdk/jdk.h"
#include "support/suggestion.h"

#define MAX_HIERARCHY_DEPTH 256

jb_classpath jb_host_classpath;

static jb_builtin_installer install_builtins;

static jb_class *find_or_invent(const char *name)
{
	jb_class *class = jb_class_named(name);

	if (!class) {
		jb_slice text = jb_slice_of(name);
		bool is_throwable =
			jb_slice_ends_with(text, jb_slice_of("Exception")) || jb_slice_ends_with(text, jb_slice_of("Error"));
		class = jb_class_add(name);
		class->superclass = is_throwable ? jb_jdk_class_named("java/lang/Exception") : jb_core.object;
	}
	return class;
}

/* Number 0 is the superclass, which may be NULL; the interfaces follow. */
static const char *supertype_name(const jb_class_definition *definition, uint32_t index)
{
	return index == 0 ? definition->superclass : definition->interfaces[index - 1];
}

static void set_supertypes(jb_class *class, const jb_class_definition *definition, jb_class *(*find)(const char *) )
{
	class->flags = definition->flags & ~JB_ACC_SUPER;
	class->signature = jb_arena_text(&jb_permanent, definition->signature);
	class->superclass = definition->superclass ? find(definition->superclass) : jb_core.object;
	class->interfaces = JB_ARENA_NEW(&jb_permanent, jb_class *, definition->interface_count);
	for (uint32_t i = 0; i < definition->interface_count; i++) {
		class->interfaces[i] = find(definition->interfaces[i]);
	}
	class->interface_count = definition->interface_count;
}

/* One that the JDK exports starts as an outline, from its table. Any other has to be read for its supertypes. */
static jb_class *load_from_jdk(const char *name)
{
	jb_arena arena = {0};
	const jb_class_definition *listed = jb_jdk_class(name, &arena);
	bool is_in_part = jb_jdk_part_has(name);

	if (!listed && !is_in_part) {
		return NULL;
	}
	jb_part_class part = listed ? (jb_part_class){0} : jb_jdk_part_read(name, &arena);
	jb_class *class = jb_class_add(name);

	class->origin = is_in_part ? JB_ORIGIN_JDK_PART : JB_ORIGIN_JDK;
	set_supertypes(class, listed ? listed : part.original, jb_jdk_class_named);
	class->signature = is_in_part ? jb_jdk_part_signature(name) : NULL;
	class->is_outline = is_in_part;
	install_builtins(class);
	if (!listed) {
		jb_class_complete_from(class, &part);
	} else if (!is_in_part) {
		jb_class_add_members(class, listed);
	}
	jb_arena_free(&arena);
	return class;
}

jb_class *jb_jdk_class_named(const char *name)
{
	jb_class *class = jb_class_named(name);

	class = class ? class : load_from_jdk(name);
	if (!class) {
		class = find_or_invent(name);
		class->origin = JB_ORIGIN_JDK;
	}
	return class;
}

jb_class *jb_class_load_for_jdk(const char *name)
{
	size_t dimensions = strspn(name, "[");

	if (dimensions == 0) {
		return jb_jdk_class_named(name);
	}
	if (name[dimensions] == 'L') {
		char *element = pestrndup(name + dimensions + 1, strlen(name) - dimensions - 2, true);
		jb_jdk_class_named(element);
		pefree(element, true);
	}
	return jb_class_of_type_if_known(name);
}

void jb_classes_start(jb_builtin_installer installer)
{
	install_builtins = installer;
	jb_core.object = jb_jdk_class_named("java/lang/Object");
	jb_core.class = jb_jdk_class_named("java/lang/Class");
	jb_core.class->shape.layout = JB_LAYOUT_CLASS;
	for (jb_class_id id = 1; jb_class_at(id); id++) {
		jb_class_at(id)->object.class = jb_core.class;
	}
	jb_core.array_interfaces[0] = jb_jdk_class_named("java/lang/Cloneable");
	jb_core.array_interfaces[1] = jb_jdk_class_named("java/io/Serializable");
	for (jb_type type = 0; type < JB_PRIMITIVE_COUNT; type++) {
		jb_core.primitives[type] = jb_class_add_primitive(type);
		jb_core.arrays[type] = jb_class_array_of(jb_core.primitives[type]);
	}
	jb_core.primitives[JB_TYPE_VOID] = jb_class_add_primitive(JB_TYPE_VOID);
	jb_core.string = jb_jdk_class_named("java/lang/String");
	jb_core.string->shape.layout = JB_LAYOUT_STRING;
	jb_core.throwable = jb_jdk_class_named("java/lang/Throwable");
}

/* What defining a batch would make of one class. */
typedef struct {
	const jb_class_definition *definition; /* NULL if it is not in the batch */
	uint32_t height; /* 0 until measured */
} proposed_class;

typedef struct {
	HashTable classes;
	jb_arena arena;
} hierarchy;

static proposed_class *proposal_for(hierarchy *batch, const char *name)
{
	proposed_class *class = zend_hash_str_find_ptr(&batch->classes, name, strlen(name));

	if (!class) {
		class =
			zend_hash_str_add_ptr(&batch->classes, name, strlen(name), JB_ARENA_NEW(&batch->arena, proposed_class, 1));
	}
	return class;
}

/* The length of the longest chain of supertypes from a class; beyond the limit for a ring. */
static uint32_t measure(hierarchy *batch, const char *name, uint32_t depth)
{
	proposed_class *proposed = name ? proposal_for(batch, name) : NULL;

	if (!proposed || proposed->height > 0) {
		return proposed ? proposed->height : 0;
	}
	const jb_class_definition *definition = proposed->definition;
	const jb_class *class = jb_class_named(name);
	uint32_t tallest = 0;

	proposed->height = MAX_HIERARCHY_DEPTH + 1;
	if (depth > MAX_HIERARCHY_DEPTH) {
		return proposed->height;
	}
	for (uint32_t i = 0; definition && i <= definition->interface_count; i++) {
		uint32_t height = measure(batch, supertype_name(definition, i), depth + 1);
		tallest = MAX(tallest, height);
	}
	for (uint32_t i = 0; !definition && class && class->superclass && i <= class->interface_count; i++) {
		uint32_t height = measure(batch, (i == 0 ? class->superclass : class->interfaces[i - 1])->name, depth + 1);
		tallest = MAX(tallest, height);
	}
	proposed->height = tallest + 1;
	return proposed->height;
}

/* Starts a failure's message with a class's name. */
static void fail_for_class(const char *name, jb_error *error)
{
	smart_string text = {0};

	jb_append_class_name(&text, name);
	jb_fail(error, JB_ERROR_LINK, "The class %.*s", (int) text.len, text.c);
	smart_string_free_ex(&text, true);
}

static void too_deep(const char *name, jb_error *error)
{
	fail_for_class(name, error);
	jb_error_append(error, " inherits from itself, or through more than %d levels", MAX_HIERARCHY_DEPTH);
}

static bool load_supertypes(hierarchy *batch, const jb_class_definition *definition, jb_error *error)
{
	for (uint32_t i = 0; i <= definition->interface_count && !error->kind; i++) {
		const char *name = supertype_name(definition, i);
		if (!name || proposal_for(batch, name)->definition) {
			continue;
		}
		const jb_class *supertype = jb_class_load(name, false, error);
		if (supertype && (supertype->flags & JB_ACC_FINAL)) {
			fail_for_class(definition->name, error);
			jb_error_append(error, " cannot extend the final class %s", supertype->java_name);
		}
	}
	return !error->kind;
}

bool jb_is_jdk_class(const char *name)
{
	return jb_jdk_has_class(name) || jb_jdk_part_has(name);
}

bool jb_is_private_jdk_class(const char *name)
{
	return (jb_starts_with(name, "jdk/internal/") || jb_starts_with(name, "sun/")) && !jb_jdk_has_class(name)
		&& jb_jdk_part_has(name);
}

static bool check_hierarchy(const jb_class_definition *definitions, uint32_t count, jb_error *error)
{
	hierarchy batch = {0};

	zend_hash_init(&batch.classes, 0, NULL, NULL, true);
	for (uint32_t i = 0; i < count; i++) {
		if (!jb_is_jdk_class(definitions[i].name)) {
			proposal_for(&batch, definitions[i].name)->definition = &definitions[i];
		}
	}
	for (uint32_t i = 0; i < count && !error->kind; i++) {
		load_supertypes(&batch, &definitions[i], error);
	}
	for (uint32_t i = 0; i < count && !error->kind; i++) {
		if (measure(&batch, definitions[i].name, 0) > MAX_HIERARCHY_DEPTH) {
			too_deep(definitions[i].name, error);
		}
	}
	zend_hash_destroy(&batch.classes);
	jb_arena_free(&batch.arena);
	return !error->kind;
}

bool jb_classes_define(const jb_class_definition *definitions, uint32_t count, jb_origin origin, jb_error *error)
{
	if (!check_hierarchy(definitions, count, error)) {
		return false;
	}
	for (const jb_class_definition *definition = definitions; definition < definitions + count; definition++) {
		if (jb_class_named(definition->name)) {
			jb_class_generation++;
		}
		jb_class *class = (jb_is_jdk_class(definition->name) ? jb_jdk_class_named : find_or_invent)(definition->name);
		if (class->origin == JB_ORIGIN_STAND_IN) {
			set_supertypes(class, definition, find_or_invent);
			class->origin = origin;
			class->is_laid_out = class->shape.slot_count > 0;
			class->defined_members = definition->field_count + definition->method_count;
		}
		jb_class_add_members(class, definition);
	}
	return true;
}

static jb_class *load_from_classpath(const char *name, jb_error *error)
{
	static uint32_t depth;
	jb_arena arena = {0};

	if (depth > MAX_HIERARCHY_DEPTH) {
		too_deep(name, error);
		return NULL;
	}
	const jb_class_definition *definition = jb_classpath_define(&jb_host_classpath, name, &arena, error);
	depth++;
	bool defined = definition && jb_classes_define(definition, 1, JB_ORIGIN_CLASS_FILE, error);
	depth--;
	jb_arena_free(&arena);
	return defined ? jb_class_named(name) : NULL;
}

jb_class *jb_class_of_type(const char *type, bool invent, jb_error *error)
{
	if (*type == '[') {
		jb_class *component = jb_class_of_type(type + 1, invent, error);
		return component ? jb_class_array_of(component) : NULL;
	}
	if (*type != 'L') {
		return jb_core.primitives[jb_type_of(type)];
	}
	char *name = pestrndup(type + 1, strcspn(type + 1, ";"), true);
	jb_class *class = jb_class_load(name, invent, error);
	pefree(name, true);
	return class;
}

jb_class *jb_class_of_type_if_known(const char *type)
{
	jb_error ignored = {0};
	jb_class *class = jb_class_of_type(type, false, &ignored);

	jb_error_clear(&ignored);
	return class;
}

jb_class *jb_class_load(const char *name, bool invent, jb_error *error)
{
	jb_class *class = jb_class_named(name);

	if (class && (class->origin != JB_ORIGIN_STAND_IN || class->classpath_searched == jb_host_classpath.count)) {
		return class;
	}
	if (name[0] == '[') {
		return jb_field_descriptor_is_valid(name, strlen(name)) ? jb_class_of_type(name, invent, error) : NULL;
	}
	if (!jb_class_name_is_valid(name, strlen(name))) {
		return NULL;
	}
	jb_class *defined = class ? NULL : load_from_jdk(name);
	defined = defined ? defined : load_from_classpath(name, error);
	if (defined || error->kind || !(class || invent)) {
		return defined;
	}
	class = find_or_invent(name);
	class->classpath_searched = jb_host_classpath.count;
	return class;
}

bool jb_class_path_add(const char *path, jb_error *error)
{
	uint32_t count = jb_host_classpath.count;
	const jb_class *class;

	if (!jb_classpath_add(&jb_host_classpath, path, error)) {
		return false;
	}
	for (jb_class_id id = 1; count < jb_host_classpath.count && (class = jb_class_at(id)); id++) {
		if (class->origin == JB_ORIGIN_STAND_IN) {
			/* A damaged class file is reported when its class is next asked for. */
			jb_error ignored = {0};
			jb_class_load(class->name, false, &ignored);
			jb_error_clear(&ignored);
		}
	}
	return true;
}

static bool offer_class(void *suggestion, const char *name, size_t length)
{
	char *dotted = jb_replace_character(pestrdup(name, true), '/', '.');

	jb_suggestion_offer(suggestion, dotted, length);
	free(dotted);
	return true;
}

bool jb_class_suggest(const char *name, jb_error *error)
{
	smart_string wanted = {0};
	const jb_class *class;
	const char *known;

	jb_append_class_name(&wanted, name);
	jb_suggestion suggestion = {.wanted = wanted.c};

	for (jb_class_id id = 1; (class = jb_class_at(id)); id++) {
		jb_suggestion_offer(&suggestion, class->java_name, strlen(class->java_name));
	}
	jb_classpath_visit(&jb_host_classpath, offer_class, &suggestion);
	for (uint32_t i = 0; (known = jb_jdk_class_name(i)); i++) {
		offer_class(&suggestion, known, strlen(known));
	}
	jb_suggestion_append(&suggestion, error);
	smart_string_free_ex(&wanted, true);
	return suggestion.nearest[0] != '\0';
}

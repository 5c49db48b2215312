#include "host/classes/loader.h"

#include "host/builtins/builtins.h"
#include "host/env/exceptions.h"
#include "host/libraries/library.h"
#include "host/env/references.h"
#include "host/env/strings.h"
#include "java/classfile/class_file.h"
#include "java/jdk/jdk.h"

#define MAX_HIERARCHY_DEPTH 256

jb_classpath jb_host_classpath;

static bool ends_with(const char *text, const char *end)
{
	size_t length = strlen(text);
	return length >= strlen(end) && strcmp(text + length - strlen(end), end) == 0;
}

static jb_class *find_or_invent(const char *name)
{
	jb_class *class = jb_class_named(name);

	if (!class) {
		bool is_throwable = ends_with(name, "Exception") || ends_with(name, "Error");
		class = jb_class_add(name);
		class->superclass = is_throwable ? jb_jdk_class_named("java/lang/Exception") : jb_core.object;
	}
	return class;
}

static const char *keep_signature(const char *signature)
{
	return signature ? jb_arena_copy(&jb_permanent, signature, strlen(signature)) : NULL;
}

/* Number 0 is the superclass, which may be NULL; the interfaces follow. */
static const char *supertype_name(const jb_class_definition *definition, uint32_t index)
{
	return index == 0 ? definition->superclass : definition->interfaces[index - 1];
}

static void set_supertypes(jb_class *class, const jb_class_definition *definition, jb_class *(*find)(const char *) )
{
	class->flags = definition->flags & ~JB_ACC_SUPER;
	class->signature = keep_signature(definition->signature);
	class->superclass = definition->superclass ? find(definition->superclass) : jb_core.object;
	class->interfaces = JB_ARENA_NEW(&jb_permanent, jb_class *, definition->interface_count);
	for (uint32_t i = 0; i < definition->interface_count; i++) {
		class->interfaces[i] = find(definition->interfaces[i]);
	}
	class->interface_count = definition->interface_count;
}

/* A stand-in's members keep their IDs. */
static void add_members(
	jb_class *class, const jb_member_definition *definitions, const char **signatures, uint32_t count)
{
	for (const jb_member_definition *definition = definitions; definition < definitions + count; definition++) {
		jb_hosted_member *member =
			jb_member_declared(class, definition->name, definition->descriptor, definition->flags & JB_ACC_STATIC);
		if (strcmp(definition->name, "<clinit>") == 0 || (member && class->origin == JB_ORIGIN_BUILT_IN)) {
			continue;
		}
		member = member ? member : jb_member_add(class, definition->name, definition->descriptor, 0);
		member->flags = definition->flags;
		member->signature = signatures ? keep_signature(signatures[definition - definitions]) : NULL;
		member->shortcut = NULL;
		member->is_constant = definition->has_constant;
		if (definition->has_constant && member->type != JB_TYPE_OBJECT) {
			member->static_value.primitive = definition->constant;
		} else if (definition->has_constant && definition->string_constant) {
			jb_store(&member->static_value.object, jb_string_from_text(jb_env_current(), definition->string_constant));
		}
	}
}

static jb_class *load_from_jdk(const char *name)
{
	jb_arena arena = {0};
	const jb_class_definition *definition = jb_builtin_private_class(name);
	jb_class *class = NULL;

	definition = definition ? definition : jb_jdk_class(name, &arena);
	if (definition) {
		class = jb_class_add(name);
		class->origin = JB_ORIGIN_JDK;
		set_supertypes(class, definition, jb_jdk_class_named);
		jb_builtins_install(class);
		add_members(class, definition->fields, definition->field_signatures, definition->field_count);
		add_members(class, definition->methods, definition->method_signatures, definition->method_count);
	}
	jb_arena_free(&arena);
	return class;
}

jb_class *jb_jdk_class_named(const char *name)
{
	jb_class *class = jb_class_named(name);

	class = class ? class : load_from_jdk(name);
	return class ? class : find_or_invent(name);
}

/* What defining a batch would make of one class. */
typedef struct {
	const jb_class_definition *definition; /* NULL if it is not in the batch */
	uint32_t height; /* 0 until measured */
} planned_class;

typedef struct {
	HashTable classes;
	jb_arena arena;
} hierarchy;

static planned_class *plan_of(hierarchy *plan, const char *name)
{
	planned_class *class = zend_hash_str_find_ptr(&plan->classes, name, strlen(name));

	if (!class) {
		class = zend_hash_str_add_ptr(&plan->classes, name, strlen(name), JB_ARENA_NEW(&plan->arena, planned_class, 1));
	}
	return class;
}

/* The length of the longest chain of supertypes from a class; beyond the limit for a ring. */
static uint32_t measure(hierarchy *plan, const char *name, uint32_t depth)
{
	planned_class *planned = name ? plan_of(plan, name) : NULL;

	if (!planned || planned->height > 0) {
		return planned ? planned->height : 0;
	}
	const jb_class_definition *definition = planned->definition;
	const jb_class *class = jb_class_named(name);
	uint32_t tallest = 0;

	planned->height = MAX_HIERARCHY_DEPTH + 1;
	if (depth > MAX_HIERARCHY_DEPTH) {
		return planned->height;
	}
	for (uint32_t i = 0; definition && i <= definition->interface_count; i++) {
		uint32_t height = measure(plan, supertype_name(definition, i), depth + 1);
		tallest = MAX(tallest, height);
	}
	for (uint32_t i = 0; !definition && class && class->superclass && i <= class->interface_count; i++) {
		uint32_t height = measure(plan, (i == 0 ? class->superclass : class->interfaces[i - 1])->name, depth + 1);
		tallest = MAX(tallest, height);
	}
	planned->height = tallest + 1;
	return planned->height;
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

static bool load_supertypes(hierarchy *plan, const jb_class_definition *definition, jb_error *error)
{
	for (uint32_t i = 0; i <= definition->interface_count && !error->kind; i++) {
		const char *name = supertype_name(definition, i);
		if (!name || plan_of(plan, name)->definition) {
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

static bool is_jdk_class(const char *name)
{
	return jb_jdk_has_class(name) || jb_builtin_private_class(name);
}

static bool check_hierarchy(const jb_class_definition *definitions, uint32_t count, jb_error *error)
{
	hierarchy plan = {0};

	zend_hash_init(&plan.classes, 0, NULL, NULL, true);
	for (uint32_t i = 0; i < count; i++) {
		if (!is_jdk_class(definitions[i].name)) {
			plan_of(&plan, definitions[i].name)->definition = &definitions[i];
		}
	}
	for (uint32_t i = 0; i < count && !error->kind; i++) {
		load_supertypes(&plan, &definitions[i], error);
	}
	for (uint32_t i = 0; i < count && !error->kind; i++) {
		if (measure(&plan, definitions[i].name, 0) > MAX_HIERARCHY_DEPTH) {
			too_deep(definitions[i].name, error);
		}
	}
	zend_hash_destroy(&plan.classes);
	jb_arena_free(&plan.arena);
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
		jb_class *class = jb_jdk_class_named(definition->name);
		if (class->origin == JB_ORIGIN_STAND_IN) {
			set_supertypes(class, definition, find_or_invent);
			class->origin = origin;
			class->defined_members = definition->field_count + definition->method_count;
		}
		add_members(class, definition->fields, definition->field_signatures, definition->field_count);
		add_members(class, definition->methods, definition->method_signatures, definition->method_count);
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

jb_class *jb_class_for_library(jb_env *env, const char *name, const char *exception)
{
	const jb_library *library = jb_env_library(env);
	bool invent = library ? !library->has_classpath : jb_libraries_use_stand_ins();
	size_t length = strlen(name);
	jb_error error = {0};

	/* HotSpot takes a class's descriptor for its name, and so some libraries give one. */
	bool is_descriptor = name[0] == 'L' && name[length - 1] == ';' && jb_field_descriptor_is_valid(name, length);
	jb_class *class = is_descriptor ? jb_class_of_type(name, invent, &error) : jb_class_load(name, invent, &error);

	if (error.kind) {
		jb_env_record(env, &error);
	} else if (!class || (class->origin == JB_ORIGIN_STAND_IN && !invent)) {
		jb_env_throw(env, exception, "%s", name);
		return NULL;
	}
	return class;
}

jclass jb_find_class(jb_env *env, const char *name)
{
	if (!name) {
		jb_misuse(env, "the name is null");
		return NULL;
	}
	return jb_local_new(env, (jb_object *) jb_class_for_library(env, name, "java/lang/NoClassDefFoundError"));
}

static bool define_once(jb_env *env, const char *name, const jb_class_definition *definition)
{
	const jb_class *existing = jb_class_named(definition->name);
	jb_error error = {0};

	if (name && strcmp(name, definition->name) != 0) {
		return jb_env_throw(env, "java/lang/NoClassDefFoundError", "%s (wrong name: %s)", name, definition->name);
	}
	if (is_jdk_class(definition->name) || (existing && existing->origin != JB_ORIGIN_STAND_IN)) {
		return jb_env_throw(
			env, "java/lang/LinkageError", "attempted duplicate class definition for %s", definition->name);
	}
	bool defined = jb_classes_define(definition, 1, JB_ORIGIN_CLASS_FILE, &error)
		|| jb_env_throw(env, "java/lang/LinkageError", "%s", error.message);
	jb_error_clear(&error);
	return defined;
}

jclass jb_define_class(jb_env *env, const char *name, const jbyte *bytes, jsize length)
{
	jb_arena arena = {0};
	jb_error error = {0};
	jb_class *class = NULL;

	if (!bytes || length < 0) {
		jb_misuse(env, bytes ? "the length is negative" : "the buffer is null");
		return NULL;
	}
	const jb_class_definition *definition =
		jb_class_file_define((jb_slice){(const char *) bytes, length}, name ? name : "DefineClass", &arena, &error);
	if (!definition) {
		jb_env_throw(env, "java/lang/ClassFormatError", "%s", error.message);
	} else if (define_once(env, name, definition)) {
		class = jb_class_named(definition->name);
	}
	jb_error_clear(&error);
	jb_arena_free(&arena);
	return jb_local_new(env, (jb_object *) class);
}

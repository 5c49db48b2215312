#include "bridge/generics/generics.h"

#include "bridge/classes/known.h"
#include "bridge/classes/names.h"

#include "zend_smart_str.h"

#define OBJECT_DESCRIPTOR "Ljava/lang/Object;"

/* All that tells one type from another. */
typedef struct {
	jb_slice descriptor;
	jb_class_id context;
	uint8_t flags;
	uint8_t marker;
	uint32_t count;
	jb_generic *const *arguments;
} recipe;

static bool is_open(const char *descriptor)
{
	return jb_descriptor_names(descriptor, "java/lang/Object") || jb_descriptor_names(descriptor, "java/lang/Number")
		|| jb_descriptor_names(descriptor, "java/lang/Comparable")
		|| jb_descriptor_names(descriptor, "java/io/Serializable");
}

bool jb_generic_adapts(jb_generic *type)
{
	jb_mirror *mirror = jb_generic_is_open(type) || EG(exception) ? NULL : jb_static_type_mirror(&type->type);

	return mirror && (jb_mirror_is_adapted_to(mirror) || jb_members_functional(mirror));
}

static bool guides_scalars(jb_generic *argument)
{
	return argument->guides_scalars || argument->boxed != JB_TYPE_OBJECT || argument->type.form == JB_FORM_STRING
		|| jb_generic_is_array(argument) || jb_generic_is_wide(argument) || jb_generic_adapts(argument);
}

static uint32_t depth_of(const recipe *parts)
{
	uint32_t deepest = 0;

	for (uint32_t i = 0; i < parts->count; i++) {
		deepest = MAX(deepest, parts->arguments[i] ? parts->arguments[i]->depth : 0);
	}
	return deepest + 1;
}

static jb_generic *create(jb_vm *vm, const recipe *parts)
{
	jb_generic *generic = jb_arena_allocate(&vm->arena, 1, sizeof(jb_generic) + parts->count * sizeof(jb_generic *));
	const char *descriptor = jb_arena_copy(&vm->arena, parts->descriptor.bytes, parts->descriptor.length);

	jb_static_type_init(&generic->type, vm, descriptor, parts->context);
	generic->boxed = jb_type_boxed_by(descriptor + 1, MAX(parts->descriptor.length, 2) - 2);
	generic->flags = parts->flags;
	generic->marker = parts->marker;
	generic->depth = (uint8_t) depth_of(parts);
	generic->is_open = is_open(descriptor);
	generic->is_void = jb_descriptor_names(descriptor, "java/lang/Void");
	generic->count = parts->count;
	for (uint32_t i = 0; i < parts->count; i++) {
		generic->arguments[i] = parts->arguments[i];
		generic->guides_scalars |= parts->arguments[i] && guides_scalars(parts->arguments[i]);
	}
	return generic;
}

static jb_generic *intern(jb_vm *vm, const recipe *parts)
{
	const uint32_t header[] = {parts->context, parts->flags, parts->marker, parts->count};
	HashTable *table = jb_known_table(vm, JB_TABLE_GENERICS);

	if (depth_of(parts) > JB_MAX_TYPE_ARGUMENTS) {
		return NULL;
	}
	zend_string *key =
		zend_string_concat3((const char *) header, sizeof(header), parts->count ? (const char *) parts->arguments : "",
			parts->count * sizeof(jb_generic *), parts->descriptor.bytes, parts->descriptor.length);
	jb_generic *generic = zend_hash_find_ptr(table, key);
	if (!generic) {
		/* Creating it may load a class, and so run a callback that gets there first. */
		zend_hash_str_add_ptr(table, ZSTR_VAL(key), ZSTR_LEN(key), create(vm, parts));
		generic = zend_hash_find_ptr(table, key);
	}
	zend_string_release(key);
	return generic;
}

jb_generic *jb_generic_new(
	jb_vm *vm, jb_slice descriptor, jb_class_id context, jb_generic *const *arguments, uint32_t count)
{
	recipe parts = {.descriptor = descriptor, .context = context, .arguments = arguments};

	/* Every loader means the same classes by these names. */
	if (jb_slice_starts_with(descriptor, JB_SLICE("Ljava/"))) {
		parts.context = 0;
	}
	for (uint32_t i = 0; i < count; i++) {
		parts.count = arguments[i] ? count : parts.count;
	}
	return intern(vm, &parts);
}

jb_generic *jb_generic_raw(jb_mirror *mirror)
{
	if (!mirror->raw_type) {
		mirror->raw_type = jb_generic_new(mirror->vm, jb_slice_of(mirror->type.descriptor), mirror->id, NULL, 0);
		mirror->raw_type->type.mirror = mirror;
	}
	return mirror->raw_type;
}

jb_generic *jb_generic_array_of(jb_generic *component)
{
	if (!component) {
		return NULL;
	}
	zend_string *descriptor = zend_strpprintf(0, "[%s", component->type.descriptor);
	const recipe parts = {
		.descriptor = {ZSTR_VAL(descriptor), ZSTR_LEN(descriptor)},
		.context = component->type.context,
		.flags = component->flags & JB_GENERIC_LOOSE,
		.count = 1,
		.arguments = &component,
	};
	jb_generic *array = intern(component->type.vm, &parts);
	zend_string_release(descriptor);
	return array;
}

jb_generic *jb_generic_marker(jb_vm *vm, uint32_t index)
{
	return intern(vm, &(recipe){.descriptor = JB_SLICE(OBJECT_DESCRIPTOR), .marker = (uint8_t) (index + 1)});
}

static jb_generic *with_flag(const jb_generic *generic, uint8_t flag, jb_generic *const *arguments)
{
	const recipe parts = {
		.descriptor = jb_slice_of(generic->type.descriptor),
		.context = generic->type.context,
		.flags = generic->flags | flag,
		.marker = generic->marker,
		.count = generic->count,
		.arguments = arguments,
	};
	jb_generic *flagged = intern(generic->type.vm, &parts);

	if (generic->type.mirror) {
		flagged->type.mirror = generic->type.mirror;
	}
	return flagged;
}

jb_generic *jb_generic_loosen(jb_generic *generic)
{
	jb_generic *arguments[JB_MAX_TYPE_ARGUMENTS];

	if (!generic) {
		return NULL;
	}
	if (!generic->loose) {
		for (uint32_t i = 0; i < generic->count; i++) {
			arguments[i] = jb_generic_loosen(generic->arguments[i]);
		}
		generic->loose = with_flag(generic, JB_GENERIC_LOOSE, arguments);
	}
	return generic->loose;
}

jb_generic *jb_generic_check_text(jb_generic *generic)
{
	jb_generic *arguments[JB_MAX_TYPE_ARGUMENTS];
	bool has_changed = false;

	if (!generic || !(generic->flags & JB_GENERIC_LOOSE)) {
		return generic;
	}
	if (generic->type.mirror && jb_mirror_is_written_as_scalar(generic->type.mirror)) {
		return with_flag(generic, JB_GENERIC_CHECKS_TEXT, generic->arguments);
	}
	for (uint32_t i = 0; i < generic->count; i++) {
		arguments[i] = jb_generic_check_text(generic->arguments[i]);
		has_changed = has_changed || arguments[i] != generic->arguments[i];
	}
	return has_changed ? with_flag(generic, 0, arguments) : generic;
}

jb_generic *jb_generic_widen(jb_vm *vm, jb_generic *generic)
{
	if (!generic) {
		return intern(vm, &(recipe){.descriptor = JB_SLICE(OBJECT_DESCRIPTOR), .flags = JB_GENERIC_WIDE});
	}
	return generic->is_open ? with_flag(generic, JB_GENERIC_WIDE, generic->arguments) : generic;
}

jb_generic *jb_generic_refining(jb_generic *generic, jb_static_type *erased)
{
	if (!generic || erased->type != JB_TYPE_OBJECT) {
		return NULL;
	}
	if (!jb_starts_with(erased->descriptor, generic->type.descriptor)) {
		return jb_is_subtype(&generic->type, erased) ? generic : NULL;
	}
	return generic->count > 0 || (generic->flags & JB_GENERIC_WIDE) ? generic : NULL;
}

static void append_name(smart_str *text, const jb_generic *generic)
{
	if (!generic) {
		smart_str_appendc(text, '?');
		return;
	}
	if (jb_generic_is_array(generic) && generic->count > 0) {
		append_name(text, generic->arguments[0]);
		smart_str_appends(text, "[]");
		return;
	}
	zend_string *name = jb_display_type_name(generic->type.descriptor);
	smart_str_append(text, name);
	zend_string_release(name);
	for (uint32_t i = 0; i < generic->count; i++) {
		smart_str_appends(text, i == 0 ? "<" : ", ");
		append_name(text, generic->arguments[i]);
	}
	smart_str_appends(text, generic->count > 0 ? ">" : "");
}

zend_string *jb_generic_display_name(const jb_generic *generic)
{
	smart_str text = {0};

	append_name(&text, generic);
	return smart_str_extract(&text);
}

#include "bridge/classes/mirror.h"

#include "bridge/convert/exceptions.h"
#include "bridge/threads/php_lock.h"
#include "bridge/classes/names.h"

#define TRAIT_CLASS(NAME, name) {JB_TRAIT_##NAME, name},

static const struct {
	jb_trait trait;
	const char *name;
} trait_classes[] = {JB_TRAITS(TRAIT_CLASS) JB_TRAIT_KIN(TRAIT_CLASS)};

void jb_lineage_add(jb_lineage *lineage, jb_mirror *mirror)
{
	for (uint32_t i = 0; i < lineage->count; i++) {
		if (lineage->mirrors[i] == mirror) {
			return;
		}
	}
	lineage->mirrors = safe_perealloc(lineage->mirrors, lineage->count + 1, sizeof(jb_mirror *), 0, true);
	lineage->mirrors[lineage->count++] = mirror;
}

/* An interface has more ancestors than any that it extends. */
static bool comes_before(const jb_mirror *left, const jb_mirror *right)
{
	return jb_mirror_is_interface(right)
		&& (!jb_mirror_is_interface(left) || left->ancestors.count > right->ancestors.count);
}

jb_lineage jb_lineage_join(jb_mirror *first, const jb_lineage *supertypes)
{
	jb_lineage joined = {0};

	if (first) {
		jb_lineage_add(&joined, first);
	}
	uint32_t start = joined.count;
	for (uint32_t i = 0; i < supertypes->count; i++) {
		const jb_lineage *inherited = &supertypes->mirrors[i]->ancestors;
		for (uint32_t j = 0; j < inherited->count; j++) {
			jb_lineage_add(&joined, inherited->mirrors[j]);
		}
	}
	for (uint32_t i = start + 1; i < joined.count; i++) {
		jb_mirror *moved = joined.mirrors[i];
		uint32_t place = i;
		for (; place > start && comes_before(moved, joined.mirrors[place - 1]); place--) {
			joined.mirrors[place] = joined.mirrors[place - 1];
		}
		joined.mirrors[place] = moved;
	}
	return joined;
}

static uint32_t traits_of(const jb_lineage *ancestors)
{
	uint32_t traits = 0;

	for (uint32_t i = 0; i < ancestors->count; i++) {
		for (size_t j = 0; j < JB_COUNT(trait_classes); j++) {
			if (strcmp(ancestors->mirrors[i]->name, trait_classes[j].name) == 0) {
				traits |= 1U << trait_classes[j].trait;
			}
		}
	}
	return traits;
}

static jb_sharing sharing_of(const jb_mirror *mirror)
{
	if (jb_mirror_has(mirror, JB_TRAIT_ENUM) || jb_mirror_has(mirror, JB_TRAIT_CLASS)) {
		return JB_SHARING_FOR_REQUEST;
	}
	return mirror->vm->hosted || mirror->is_php_subclass ? JB_SHARING_WHILE_HELD : JB_SHARING_NONE;
}

/* `$self->super` is another face of its object, and so another wrapper. */
static void set_sharing(jb_mirror *mirror)
{
	mirror->sharing = sharing_of(mirror);
	mirror->views[JB_VIEW_INSTANCE].is_shared = mirror->sharing != JB_SHARING_NONE;
	mirror->views[JB_VIEW_SELF].is_shared = mirror->sharing != JB_SHARING_NONE;
}

static void set_ancestors(jb_mirror *mirror, const jb_lineage *ancestors)
{
	size_t size = ancestors->count * sizeof(jb_mirror *);

	if (ancestors->count != mirror->ancestors.count
		|| memcmp(ancestors->mirrors, mirror->ancestors.mirrors, size) != 0) {
		mirror->ancestors.mirrors = memcpy(jb_arena_allocate(&mirror->vm->arena, size, 1), ancestors->mirrors, size);
		mirror->ancestors.count = ancestors->count;
		mirror->traits = traits_of(ancestors);
		set_sharing(mirror);
	}
}

typedef struct {
	jb_class_id *ids;
	uint32_t count;
} id_list;

static void collect_id(void *context, jb_class_id id)
{
	id_list *list = context;

	list->ids = safe_perealloc(list->ids, list->count + 1, sizeof(jb_class_id), 0, true);
	list->ids[list->count++] = id;
}

static bool read_ancestors(jb_mirror *mirror)
{
	jb_vm *vm = mirror->vm;
	id_list direct = {0};
	jb_lineage supertypes = {0};
	bool read = vm->runtime->supertypes(vm->env, mirror->id, collect_id, &direct) || jb_raise(vm);

	for (uint32_t i = 0; read && i < direct.count; i++) {
		jb_mirror *supertype = jb_mirror_get(vm, direct.ids[i]);
		read = supertype != NULL;
		jb_lineage_add(&supertypes, supertype);
	}
	if (read) {
		jb_lineage ancestors = jb_lineage_join(mirror, &supertypes);
		set_ancestors(mirror, &ancestors);
		free(ancestors.mirrors);
	}
	free(supertypes.mirrors);
	free(direct.ids);
	return read;
}

static jb_type boxed_by(const char *name)
{
	jb_type type = 0;

	while (type < JB_PRIMITIVE_COUNT && strcmp(name, jb_types[type].box) != 0) {
		type++;
	}
	return type;
}

static const char *descriptor_of(jb_vm *vm, const char *internal_name)
{
	size_t size = strlen(internal_name) + sizeof("L;");

	if (internal_name[0] == '[') {
		return internal_name;
	}
	char *descriptor = jb_arena_allocate(&vm->arena, size, 1);
	snprintf(descriptor, size, "L%s;", internal_name);
	return descriptor;
}

/* The JVM runtime names the classes that it generates `jnibridge/Model$Php1`. */
static bool names_php_subclass(const char *internal_name)
{
	return strncmp(internal_name, "jnibridge/", strlen("jnibridge/")) == 0 && strstr(internal_name, "$Php");
}

static jb_mirror *create(jb_vm *vm, jb_class_id id, const jb_class_description *description)
{
	jb_mirror *mirror = JB_ARENA_NEW(&vm->arena, jb_mirror, 1);
	zend_string *display_name = jb_display_class_name(description->name);

	mirror->vm = vm;
	mirror->id = id;
	mirror->handle = description->handle;
	mirror->name = description->name;
	mirror->signature = description->signature;
	mirror->display_name = jb_arena_copy(&vm->arena, ZSTR_VAL(display_name), ZSTR_LEN(display_name));
	zend_string_release(display_name);
	jb_static_type_init(&mirror->type, vm, descriptor_of(vm, mirror->name), id);
	mirror->type.mirror = mirror;
	mirror->boxed = boxed_by(mirror->name);
	mirror->is_php_subclass = !vm->hosted && names_php_subclass(mirror->name);
	mirror->generation = jb_vm_generation(vm) - 1;
	if (mirror->name[0] == '[') {
		mirror->element = JB_ARENA_NEW(&vm->arena, jb_static_type, 1);
		jb_static_type_init(mirror->element, vm, mirror->name + 1, id);
	}
	for (jb_view_kind kind = 0; kind < JB_VIEW_COUNT; kind++) {
		mirror->views[kind] = (jb_view){.vm = vm, .mirror = mirror, .kind = kind};
	}
	return mirror;
}

static void make_room(jb_vm *vm, jb_class_id id)
{
	uint32_t old_capacity = vm->mirror_capacity;

	if (id >= old_capacity) {
		vm->mirror_capacity = 2 * id;
		vm->mirrors = safe_perealloc(vm->mirrors, vm->mirror_capacity, sizeof(jb_mirror *), 0, true);
		memset(vm->mirrors + old_capacity, 0, (vm->mirror_capacity - old_capacity) * sizeof(jb_mirror *));
	}
}

jb_mirror *jb_mirror_load(jb_vm *vm, jb_class_id id)
{
	jb_class_description description;

	if (id == 0) {
		jb_raise(vm);
		return NULL;
	}
	uint32_t generation = jb_vm_generation(vm);
	vm->runtime->describe(vm->env, id, &description);
	make_room(vm, id);
	if (!vm->mirrors[id]) {
		vm->mirrors[id] = create(vm, id, &description);
	}

	jb_mirror *mirror = vm->mirrors[id];
	mirror->flags = description.flags;
	mirror->functional_method = NULL;
	if (!read_ancestors(mirror)) {
		return NULL;
	}
	mirror->generation = generation;
	return mirror;
}

jb_mirror *jb_mirror_of(jb_vm *vm, jobject object, const jb_mirror *guess)
{
	return jb_mirror_get(vm, vm->runtime->class_of(vm->env, object, guess ? guess->id : 0));
}

static void throw_missing(jb_vm *vm, const char *internal_name)
{
	jb_error error = {0};
	zend_string *name = jb_display_class_name(internal_name);

	jb_fail(&error, JB_ERROR_LINK, "Class %s not found", ZSTR_VAL(name));
	zend_string_release(name);
	vm->runtime->explain_missing_class(vm->env, internal_name, &error);
	jb_error_throw(&error);
}

/* Returns 0, throwing nothing, if there is no such class. */
static jb_class_id find_id(jb_vm *vm, const char *internal_name, bool invent)
{
	jb_class_id id = vm->runtime->find_class(vm->env, internal_name, 0, invent);

	if (!id) {
		jb_raise_if_failed(vm);
	}
	return id;
}

static jb_mirror *found_or_missing(jb_vm *vm, jb_class_id id, const char *internal_name)
{
	if (id) {
		return jb_mirror_get(vm, id);
	}
	if (!EG(exception)) {
		throw_missing(vm, internal_name);
	}
	return NULL;
}

jb_mirror *jb_mirror_find(jb_vm *vm, const char *internal_name)
{
	return found_or_missing(vm, find_id(vm, internal_name, false), internal_name);
}

/* `a/b/C/Inner` may mean `a/b/C$Inner`, and so on outwards. */
static jb_class_id find_nested_id(jb_vm *vm, const char *internal_name)
{
	char *spelling = estrdup(internal_name);
	jb_class_id id = find_id(vm, spelling, false);

	for (char *slash = strrchr(spelling, '/'); slash && !id && !EG(exception); slash = strrchr(spelling, '/')) {
		*slash = '$';
		id = find_id(vm, spelling, false);
	}
	efree(spelling);
	return id;
}

jb_mirror *jb_mirror_named(jb_vm *vm, zend_string *name, bool invent)
{
	jb_mirror *mirror = zend_hash_find_ptr(vm->mirrors_by_name, name);
	if (mirror) {
		return jb_mirror_get(vm, mirror->id);
	}

	zend_string *internal_name = jb_internal_class_name(name);
	if (!internal_name) {
		return NULL;
	}
	jb_class_id id = find_nested_id(vm, ZSTR_VAL(internal_name));
	if (!id && invent && !EG(exception)) {
		id = find_id(vm, ZSTR_VAL(internal_name), true);
	}
	mirror = found_or_missing(vm, id, ZSTR_VAL(internal_name));
	zend_string_release(internal_name);
	if (mirror) {
		zend_hash_str_update_ptr(vm->mirrors_by_name, ZSTR_VAL(name), ZSTR_LEN(name), mirror);
	}
	return mirror;
}

bool jb_mirror_is_accessible(const jb_mirror *mirror)
{
	return mirror->vm->hosted || mirror->element
		|| (mirror->flags & (JB_ACC_PUBLIC | JB_CLASS_CONCEALED)) == JB_ACC_PUBLIC;
}

bool jb_mirror_extends(jb_mirror *mirror, jb_mirror *supertype)
{
	jb_vm *vm = mirror->vm;

	if (mirror == supertype) {
		return true;
	}
	if (vm != supertype->vm || !jb_mirror_get(vm, mirror->id)) {
		return false;
	}
	if (mirror->element && supertype->element) {
		return (*vm->env)->IsAssignableFrom(vm->env, mirror->handle, supertype->handle);
	}
	for (uint32_t i = 1; i < mirror->ancestors.count; i++) {
		if (mirror->ancestors.mirrors[i] == supertype) {
			return true;
		}
	}
	return false;
}

bool jb_mirror_initialize(jb_mirror *mirror)
{
	jb_vm *vm = mirror->vm;

	if (EXPECTED(mirror->initialized)) {
		return true;
	}
	JNIEnv *env = vm->env;
	jb_strand *strand = jb_php_lock_is_shared ? jb_php_unlock() : NULL;
	bool initialized = vm->runtime->initialize(env, mirror->id);
	if (strand) {
		jb_php_lock(strand);
	}
	mirror->initialized = initialized;
	return (initialized && !jb_interrupted) || jb_raise(vm);
}

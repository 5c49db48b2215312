#include "bridge/classes/mirror.h"

#include "bridge/classes/names.h"

static void set_ancestors(jb_mirror *mirror, const jb_lineage *ancestors)
{
	size_t size = ancestors->count * sizeof(jb_mirror *);

	if (ancestors->count != mirror->ancestors.count
		|| memcmp(ancestors->mirrors, mirror->ancestors.mirrors, size) != 0) {
		mirror->ancestors.mirrors = memcpy(jb_arena_allocate(&mirror->vm->arena, size, 1), ancestors->mirrors, size);
		mirror->ancestors.count = ancestors->count;
		mirror->traits = 0;
		for (uint32_t i = 0; i < ancestors->count; i++) {
			mirror->traits |= jb_traits_given_by(ancestors->mirrors[i]->name);
		}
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
	bool read = JB_ASK(vm, supertypes, mirror->id, collect_id, &direct);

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

static jb_mirror *create(jb_vm *vm, jb_class_id id, const jb_class_info *info)
{
	jb_mirror *mirror = JB_ARENA_NEW(&vm->arena, jb_mirror, 1);
	zend_string *display_name = jb_display_class_name(info->name);

	vm->unloadable_count += (info->flags & JB_CLASS_UNLOADABLE) != 0;
	mirror->vm = vm;
	mirror->id = id;
	mirror->name = info->name;
	mirror->signature = info->signature;
	mirror->display_name = jb_arena_copy(&vm->arena, ZSTR_VAL(display_name), ZSTR_LEN(display_name));
	zend_string_release(display_name);
	jb_static_type_init(&mirror->type, vm, descriptor_of(vm, mirror->name), id);
	mirror->type.mirror = mirror;
	mirror->boxed = jb_type_boxed_by(mirror->name, strlen(mirror->name));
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

jb_mirror *jb_mirror_load(jb_vm *vm, jb_class_id id)
{
	uint32_t generation = jb_vm_generation(vm);
	jb_class_info info;

	if (!JB_ASK(vm, describe, id, &info)) {
		return NULL;
	}
	vm->mirrors = jb_table_reach(vm->mirrors, &vm->mirror_capacity, id);
	if (!vm->mirrors[id]) {
		vm->mirrors[id] = create(vm, id, &info);
	}

	jb_mirror *mirror = vm->mirrors[id];
	mirror->flags = info.flags;
	mirror->functional_method = NULL;
	if (!read_ancestors(mirror)) {
		return NULL;
	}
	mirror->generation = generation;
	return mirror;
}

bool jb_mirror_is_accessible(const jb_mirror *mirror)
{
	return !mirror->vm->can.guards_access || mirror->element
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
		bool is_subclass;
		return JB_ASK(vm, is_subclass, mirror->id, supertype->id, &is_subclass) && is_subclass;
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
	if (UNEXPECTED(!mirror->initialized)) {
		mirror->initialized = JB_ASK(mirror->vm, initialize, mirror->id);
	}
	return mirror->initialized;
}

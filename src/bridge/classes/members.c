#include "bridge/classes/members.h"

#include "bridge/classes/names.h"

#include "zend_smart_str.h"

void jb_member_list_add(jb_member_list *list, jb_mirror_member *member)
{
	list->members = safe_erealloc(list->members, list->count + 1, sizeof(jb_mirror_member *), 0);
	list->members[list->count++] = member;
}

static int compare_descriptors(const void *left, const void *right)
{
	return strcmp((*(jb_mirror_member *const *) left)->descriptor, (*(jb_mirror_member *const *) right)->descriptor);
}

void jb_member_list_sort(jb_member_list *list)
{
	if (list->count > 1) {
		qsort(list->members, list->count, sizeof(jb_mirror_member *), compare_descriptors);
	}
}

void jb_member_list_append_to(const jb_member_list *list, jb_error *error)
{
	for (uint32_t i = 0; i < list->count; i++) {
		jb_error_append(error, "\n  %s%s", list->members[i]->name, list->members[i]->descriptor);
	}
}

void jb_member_list_free(jb_member_list *list)
{
	if (list->members) {
		efree(list->members);
	}
	*list = (jb_member_list){0};
}

static zend_string *key_of(const char *name, const char *descriptor)
{
	return zend_string_concat3(name, strlen(name), ".", 1, descriptor, strlen(descriptor));
}

static void read_types(jb_mirror_member *member)
{
	jb_mirror *owner = member->owner;
	const char *type = member->descriptor;

	if (jb_member_is_method(member)) {
		member->parameter_count = jb_descriptor_parameter_count(type++);
		member->parameters = JB_ARENA_NEW(&owner->vm->arena, jb_static_type, member->parameter_count);
		for (uint32_t i = 0; i < member->parameter_count; i++) {
			jb_static_type_init(&member->parameters[i], owner->vm, type, owner->id);
			type = jb_descriptor_next(type);
		}
		type++;
	}
	jb_static_type_init(&member->type, owner->vm, type, owner->id);
}

/* A member that is already known keeps its address: a declaration may only have changed its flags. */
static void add_member(void *context, const jb_member *listed)
{
	jb_mirror *mirror = context;
	jb_arena *arena = &mirror->vm->arena;
	smart_string key = {0};

	smart_string_appendl_ex(&key, listed->name, strlen(listed->name), true);
	smart_string_appendc_ex(&key, '.', true);
	smart_string_appendl_ex(&key, listed->descriptor, strlen(listed->descriptor), true);

	jb_mirror_member *member = zend_hash_str_find_ptr(mirror->members, key.c, key.len);
	if (!member) {
		member = JB_ARENA_NEW(arena, jb_mirror_member, 1);
		member->owner = mirror;
		member->name = jb_arena_copy(arena, listed->name, strlen(listed->name));
		member->descriptor = jb_arena_copy(arena, listed->descriptor, strlen(listed->descriptor));
		read_types(member);
		zend_hash_str_add_new_ptr(mirror->members, key.c, key.len, member);
	}
	if (listed->signature && !member->signature) {
		member->signature = jb_arena_copy(arena, listed->signature, strlen(listed->signature));
	}
	member->declaration = NULL;
	if (member->id != listed->id) {
		memset(member->targets, 0, sizeof(member->targets));
	}
	member->id = listed->id;
	member->flags = listed->flags;
	smart_string_free_ex(&key, true);
}

HashTable *jb_members_declared(jb_mirror *mirror)
{
	jb_vm *vm = mirror->vm;
	uint32_t generation = jb_vm_generation(vm);

	if (!mirror->members) {
		mirror->members = jb_vm_new_table(vm);
		mirror->member_generation = generation - 1;
	}
	if (mirror->member_generation != generation) {
		if (!JB_ASK(vm, members, mirror->id, add_member, mirror)) {
			return NULL;
		}
		mirror->member_generation = generation;
	}
	return mirror->members;
}

bool jb_members_named(jb_mirror *mirror, const char *name, uint32_t flags, jb_member_list *methods)
{
	HashTable *declared = jb_members_declared(mirror);
	jb_mirror_member *member;

	if (!declared) {
		return false;
	}
	ZEND_HASH_FOREACH_PTR(declared, member) {
		if (jb_member_is_method(member) && strcmp(member->name, name) == 0 && (!flags || (member->flags & flags))) {
			jb_member_list_add(methods, member);
		}
	}
	ZEND_HASH_FOREACH_END();
	jb_member_list_sort(methods);
	return true;
}

jb_mirror_member *jb_members_find(jb_mirror *mirror, const char *name, const char *descriptor)
{
	if (!jb_mirror_get(mirror->vm, mirror->id)) {
		return NULL;
	}
	zend_string *key = key_of(name, descriptor);
	jb_lineage ancestors = mirror->ancestors;
	uint32_t count = name[0] == '<' ? 1 : ancestors.count;
	jb_mirror_member *member = NULL;

	for (uint32_t i = 0; i < count && !member; i++) {
		HashTable *declared = jb_members_declared(ancestors.mirrors[i]);
		if (!declared) {
			break;
		}
		member = zend_hash_find_ptr(declared, key);
	}
	zend_string_release(key);
	return member;
}

jb_mirror_member *jb_members_ask(jb_mirror *mirror, const char *name, const char *descriptor, bool is_static)
{
	jb_mirror_member *method = jb_members_find(mirror, name, descriptor);

	if (method || EG(exception) || !mirror->vm->can.has_stand_ins) {
		return method;
	}
	if (JB_TRY(mirror->vm, invent_method, mirror->id, (jb_method_name){name, descriptor}, is_static)) {
		return jb_members_find(mirror, name, descriptor);
	}
	jb_discard_failure(mirror->vm);
	return NULL;
}

/* A bridge that forwards to a method beside it, as opposed to one that only makes an inherited method public. */
static bool forwards_within(HashTable *declared, const jb_mirror_member *bridge)
{
	const jb_mirror_member *other;

	ZEND_HASH_FOREACH_PTR(declared, other) {
		if (jb_member_is_method(other) && !(other->flags & JB_ACC_BRIDGE)
			&& other->parameter_count == bridge->parameter_count && strcmp(other->name, bridge->name) == 0) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool can_override(HashTable *declared, const jb_mirror_member *method)
{
	if (method->owner->vm->can.guards_access && !(method->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED))) {
		return false;
	}
	return !(method->flags & JB_ACC_FINAL) && !((method->flags & JB_ACC_BRIDGE) && forwards_within(declared, method));
}

static bool is_inherited(const jb_mirror_member *member)
{
	return jb_member_is_method(member) && !jb_member_is_constructor(member)
		&& !(member->flags & (JB_ACC_STATIC | JB_ACC_PRIVATE));
}

const jb_mirror_member *jb_member_declaration(jb_mirror_member *member)
{
	if (member->declaration) {
		return member->declaration;
	}
	const jb_mirror_member *found = member;
	zend_string *key = key_of(member->name, member->descriptor);
	jb_lineage ancestors = member->owner->ancestors;

	for (uint32_t i = 1; found && !found->signature && is_inherited(member) && i < ancestors.count; i++) {
		HashTable *declared = jb_members_declared(ancestors.mirrors[i]);
		const jb_mirror_member *overridden = declared ? zend_hash_find_ptr(declared, key) : NULL;
		if (!declared || (overridden && overridden->signature && is_inherited(overridden))) {
			found = overridden;
		}
	}
	zend_string_release(key);
	member->declaration = found;
	return found;
}

/* An interface may declare Object's protected clone() as public, and then that declaration counts. */
static bool replaces(const jb_mirror_member *method, const jb_mirror_member *nearer)
{
	return !nearer || (jb_mirror_is_interface(method->owner) && !(nearer->flags & JB_ACC_PUBLIC));
}

static bool add_inherited(jb_mirror *ancestor, HashTable *nearest)
{
	HashTable *declared = jb_members_declared(ancestor);
	const zend_string *key;
	jb_mirror_member *method;

	if (!declared) {
		return false;
	}
	ZEND_HASH_FOREACH_STR_KEY_PTR(declared, key, method) {
		if (is_inherited(method) && replaces(method, zend_hash_str_find_ptr(nearest, ZSTR_VAL(key), ZSTR_LEN(key)))) {
			zend_hash_str_update_ptr(nearest, ZSTR_VAL(key), ZSTR_LEN(key), method);
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

bool jb_members_overridable(const jb_lineage *supertypes, uint32_t flags, jb_member_list *methods)
{
	jb_lineage ancestors = jb_lineage_join(NULL, supertypes);
	bool listed = true;
	HashTable nearest;
	jb_mirror_member *method;

	zend_hash_init(&nearest, 0, NULL, NULL, false);
	for (uint32_t i = 0; listed && i < ancestors.count; i++) {
		listed = add_inherited(ancestors.mirrors[i], &nearest);
	}
	ZEND_HASH_FOREACH_PTR(&nearest, method) {
		if (listed && (method->flags & flags) == flags && can_override(method->owner->members, method)) {
			jb_member_list_add(methods, method);
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(&nearest);
	free(ancestors.mirrors);
	return listed;
}

/* A generic method that a subinterface narrows has two descriptors, and is still one method. */
static const jb_mirror_member *sole_method(const jb_member_list *methods)
{
	const jb_mirror_member *sole = methods->count > 0 ? methods->members[0] : NULL;

	for (uint32_t i = 1; i < methods->count; i++) {
		const jb_mirror_member *other = methods->members[i];
		if (other->owner == sole->owner || other->parameter_count != sole->parameter_count
			|| strcmp(other->name, sole->name) != 0) {
			return NULL;
		}
	}
	return sole;
}

jb_mirror_member *jb_members_functional(jb_mirror *mirror)
{
	jb_member_list methods = {0};

	if (!jb_mirror_get(mirror->vm, mirror->id) || mirror->functional_method || !jb_mirror_is_interface(mirror)) {
		return (jb_mirror_member *) mirror->functional_method;
	}
	if (jb_members_overridable(&(jb_lineage){&mirror, 1}, JB_ACC_ABSTRACT, &methods)) {
		mirror->functional_method = sole_method(&methods);
	}
	jb_member_list_free(&methods);
	return (jb_mirror_member *) mirror->functional_method;
}

jb_target *jb_member_prepare(jb_mirror_member *member, int use)
{
	const jb_member listed = {member->name, member->descriptor, member->flags, member->id, NULL};
	bool is_static_field = !jb_member_is_method(member) && (member->flags & JB_ACC_STATIC);
	bool needs_class = use == JB_CALL_STATIC || use == JB_CALL_CONSTRUCTOR || is_static_field;
	jb_target *target;

	if ((needs_class && !jb_mirror_initialize(member->owner))
		|| !JB_ASK(member->type.vm, prepare, member->owner->id, &listed, use, &target)) {
		return NULL;
	}
	member->targets[use] = target;
	return target;
}

static void append_and_release(smart_str *text, zend_string *part)
{
	smart_str_append(text, part);
	zend_string_release(part);
}

void jb_member_append_signature(smart_str *text, const jb_mirror_member *method)
{
	const char *name = jb_member_is_constructor(method) ? "new" : method->name;

	append_and_release(text, jb_utf8_string(name, strlen(name), false));
	smart_str_appendc(text, '(');
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		const char *type = method->parameters[i].descriptor;
		bool spreads = (method->flags & JB_ACC_VARARGS) && i + 1 == method->parameter_count && *type == '[';
		smart_str_appends(text, i > 0 ? ", " : "");
		append_and_release(text, jb_display_type_name(type + spreads));
		smart_str_appends(text, spreads ? "..." : "");
	}
	smart_str_appendc(text, ')');
}

zend_string *jb_member_display_name(const jb_mirror_member *member)
{
	smart_str text = {0};

	smart_str_appends(&text, member->owner->display_name);
	smart_str_appendc(&text, '.');
	if (jb_member_is_method(member)) {
		jb_member_append_signature(&text, member);
	} else {
		append_and_release(&text, jb_utf8_string(member->name, strlen(member->name), false));
	}
	return smart_str_extract(&text);
}

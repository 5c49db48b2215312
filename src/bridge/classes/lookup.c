#include "bridge/classes/lookup.h"

#include "bridge/classes/names.h"
#include "bridge/classes/php_names.h"

static void throw_missing(jb_vm *vm, const char *internal_name)
{
	jb_error error = {0};
	zend_string *name = jb_display_class_name(internal_name);

	jb_fail(&error, JB_ERROR_LINK, "Class %s not found", ZSTR_VAL(name));
	zend_string_release(name);
	if (!JB_TRY(vm, explain_missing_class, internal_name, &error)) {
		jb_discard_failure(vm);
	}
	jb_error_throw(&error);
}

/* Returns 0, throwing nothing, if there is no such class. */
static jb_class_id find_id(jb_vm *vm, const char *internal_name, bool invent)
{
	jb_class_id id;

	return JB_ASK(vm, find_class, internal_name, 0, invent, &id) ? id : 0;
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

void jb_throw_missing_php_class(jb_vm *vm, const zend_string *name)
{
	zend_string *internal_name = jb_php_name_to_internal(vm, name);
	jb_class_id id = find_nested_id(vm, ZSTR_VAL(internal_name));
	const jb_mirror *meant = id ? jb_mirror_get(vm, id) : NULL;

	if (meant) {
		zend_string *spelling = jb_php_name_spell(meant);
		jb_throw(JB_ERROR_LINK, "%s is spelled %s in PHP", meant->display_name, ZSTR_VAL(spelling));
		zend_string_release(spelling);
	} else if (!EG(exception)) {
		throw_missing(vm, ZSTR_VAL(internal_name));
	}
	zend_string_release(internal_name);
}

static jb_mirror *named_in_php(jb_vm *vm, zend_string *name)
{
	if (jb_php_name_runtime(name) != vm->kind) {
		jb_throw(JB_ERROR_LINK, "%s is not a class of %s", ZSTR_VAL(name), vm->connection.runtime->title);
		return NULL;
	}
	/* The script may have it from an object whose class has no name. */
	const zend_class_entry *declared = zend_lookup_class_ex(name, NULL, ZEND_FETCH_CLASS_NO_AUTOLOAD);
	jb_mirror *mirror = declared ? jb_php_class_mirror(declared) : NULL;
	mirror = mirror ? jb_mirror_get(vm, mirror->id) : jb_mirror_of_php_name(vm, name);
	if (!mirror && !EG(exception)) {
		jb_throw_missing_php_class(vm, name);
	}
	return mirror;
}

jb_mirror *jb_mirror_named(jb_vm *vm, zend_string *name, bool invent)
{
	jb_mirror *mirror = zend_hash_find_ptr(vm->mirrors_by_name, name);
	if (mirror) {
		return jb_mirror_get(vm, mirror->id);
	}
	if (jb_php_name_runtime(name) != JB_VM_COUNT) {
		return named_in_php(vm, name);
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

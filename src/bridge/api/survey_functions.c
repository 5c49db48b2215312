/* jnibridge_survey(). */

#include "bridge/classes/lookup.h"
#include "bridge/classes/names.h"
#include "bridge/classes/php_names.h"
#include "bridge/wrappers/wrappers.h"
#include "host/host.h"

static void add_text(zval *row, const char *key, const char *text)
{
	add_assoc_str(row, key, jb_utf8_string(text, strlen(text), false));
}

static void describe_lack(const jb_verdict *verdict, zval *lack)
{
	static const char *const kinds[] = {
		[JB_MISSING_JDK] = "jdk",
		[JB_MISSING_BOOTSTRAP] = "bootstrap",
		[JB_MISSING_CLASS] = "class",
		[JB_MISSING_MEMBER] = "member",
		[JB_MISSING_NATIVE] = "native",
		[JB_MISSING_FIELD] = "field",
	};

	array_init_size(lack, 4);
	add_assoc_string(lack, "kind", kinds[verdict->kind]);
	add_text(lack, "name", verdict->lacked);
	add_text(lack, "needed_by", verdict->needer);
	add_assoc_bool(lack, "always", verdict->is_certain);
}

static void add_verdict(void *rows, const jb_verdict *verdict)
{
	zval row;
	zval lack;

	array_init_size(&row, 5);
	add_assoc_str(&row, "class", jb_display_class_name(verdict->class_name));
	add_text(&row, "name", verdict->name);
	add_text(&row, "descriptor", verdict->descriptor);
	add_assoc_bool(&row, "static", verdict->is_static);
	ZVAL_NULL(&lack);
	if (verdict->lacked) {
		describe_lack(verdict, &lack);
	}
	add_assoc_zval(&row, "lack", &lack);
	add_next_index_zval(rows, &row);
}

static const char *internal_name_of(zend_string *name, jb_arena *arena)
{
	if (jb_php_name_runtime(name) != JB_VM_COUNT) {
		jb_vm *vm = jb_vm_open(JB_VM_HOSTED);
		const jb_mirror *mirror = vm ? jb_mirror_named(vm, name, false) : NULL;
		return mirror ? mirror->name : NULL;
	}
	zend_string *internal = jb_internal_class_name(name);
	if (!internal) {
		return NULL;
	}
	const char *copy = jb_arena_text(arena, ZSTR_VAL(internal));
	zend_string_release(internal);
	return copy;
}

static bool read_scope(HashTable *list, jb_arena *arena, const char **names)
{
	zval *name;

	ZEND_HASH_FOREACH_VAL(list, name) {
		ZVAL_DEREF(name);
		if (Z_TYPE_P(name) != IS_STRING) {
			zend_argument_type_error(1, "must contain only strings, %s given", zend_zval_type_name(name));
			return false;
		}
		*names = internal_name_of(Z_STR_P(name), arena);
		if (!*names++) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

PHP_FUNCTION(jnibridge_survey)
{
	HashTable *only = (HashTable *) &zend_empty_array;
	jb_arena arena = {0};
	jb_error error = {0};

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT(only)
	ZEND_PARSE_PARAMETERS_END();

	uint32_t count = zend_hash_num_elements(only);
	const char **scope = JB_ARENA_NEW(&arena, const char *, count);

	array_init(return_value);
	if (read_scope(only, &arena, scope) && jb_vm_open(JB_VM_HOSTED)
		&& !jb_host_survey(scope, count, add_verdict, return_value, &error)) {
		jb_error_throw(&error);
	}
	jb_arena_free(&arena);
}

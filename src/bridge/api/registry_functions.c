/* The PHP functions for libraries and the registry. */

#include "bridge/classes/names.h"
#include "bridge/threads/php_lock.h"
#include "bridge/upcalls/bindings.h"
#include "bridge/wrappers/wrappers.h"
#include "host/host.h"
#include "jvm/jvm.h"
#include "support/path_argument.h"

static void describe_library(const jb_library_summary *library, zval *row)
{
	array_init_size(row, 6);
	add_assoc_string(row, "name", library->name);
	add_assoc_string(row, "path", library->path);
	add_assoc_long(row, "jni_version", library->jni_version);
	add_assoc_long(row, "registered", library->registered);
	add_assoc_long(row, "exported", library->exported);
}

/* The paths are borrowed from the array. */
static bool read_paths(HashTable *list, const char **paths)
{
	zval *path;

	ZEND_HASH_FOREACH_VAL(list, path) {
		*paths = jb_path_argument_text(path, 2);
		if (!*paths++) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static void load_library(const char *library, const char **paths, uint32_t count, zval *row)
{
	jb_vm *vm = jb_vm_open(JB_VM_HOSTED);
	jb_library_summary summary;

	if (!vm) {
		return;
	}
	if (!JB_TRY(vm, load_library, library, paths, count, &summary) || jb_interrupted) {
		jb_raise(vm);
		return;
	}
	describe_library(&summary, row);
	add_assoc_bool(row, "first", summary.is_new);
}

PHP_FUNCTION(jnibridge_load_library)
{
	zend_string *library;
	HashTable *classpath = (HashTable *) &zend_empty_array;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_PATH_STR(library)
		Z_PARAM_OPTIONAL
		Z_PARAM_ARRAY_HT(classpath)
	ZEND_PARSE_PARAMETERS_END();

	if (ZSTR_LEN(library) == 0) {
		zend_argument_value_error(1, "must not be empty");
		RETURN_THROWS();
	}
	const char **paths = safe_emalloc(zend_hash_num_elements(classpath), sizeof(*paths), 0);
	if (read_paths(classpath, paths)) {
		load_library(ZSTR_VAL(library), paths, zend_hash_num_elements(classpath), return_value);
	}
	efree(paths);
	if (!EG(exception)) {
		jb_php_classes_update();
	}
}

PHP_FUNCTION(jnibridge_libraries)
{
	jb_library_summary library;
	zval row;

	ZEND_PARSE_PARAMETERS_NONE();

	array_init(return_value);
	for (uint32_t i = 0; jb_host_library_at(i, &library); i++) {
		describe_library(&library, &row);
		add_next_index_zval(return_value, &row);
	}
}

static void add_class_id(void *ids, jb_class_id id)
{
	add_next_index_long(ids, id);
}

PHP_FUNCTION(jnibridge_declare)
{
	zend_string *source;
	jb_class_info info;
	zval *entry;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &source) == FAILURE) {
		RETURN_THROWS();
	}
	jb_vm *vm = jb_vm_open(JB_VM_HOSTED);
	if (!vm) {
		RETURN_THROWS();
	}
	array_init(return_value);
	if (!JB_ASK(vm, declare, source, add_class_id, return_value) || !jb_php_classes_update()) {
		RETURN_THROWS();
	}
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(return_value), entry) {
		if (!JB_ASK(vm, describe, (jb_class_id) Z_LVAL_P(entry), &info)) {
			RETURN_THROWS();
		}
		ZVAL_STR(entry, jb_display_class_name(info.name));
	}
	ZEND_HASH_FOREACH_END();
}

static void add_text(zval *row, const char *key, const char *text, bool is_java)
{
	if (!text) {
		add_assoc_null(row, key);
	} else if (is_java) {
		add_assoc_str(row, key, jb_utf8_string(text, strlen(text), false));
	} else {
		add_assoc_string(row, key, text);
	}
}

static void add_native(void *rows, const jb_native *native)
{
	static const char *const bindings[] = {
		[JB_BINDING_UNBOUND] = "unbound",
		[JB_BINDING_STATIC] = "static",
		[JB_BINDING_DYNAMIC] = "dynamic",
		[JB_BINDING_PHP] = "php",
	};
	zval row;

	array_init_size(&row, 7);
	add_assoc_str(&row, "class", jb_display_class_name(native->class_name));
	add_text(&row, "name", native->name, true);
	add_text(&row, "descriptor", native->descriptor, true);
	if (native->flags & JB_MEMBER_EITHER) {
		add_assoc_null(&row, "static");
	} else {
		add_assoc_bool(&row, "static", native->flags & JB_ACC_STATIC);
	}
	add_text(&row, "library", native->library, false);
	add_text(&row, "symbol", native->symbol, false);
	add_assoc_string(&row, "binding", bindings[native->binding]);
	add_next_index_zval(rows, &row);
}

static bool add_natives(jb_vm *vm, jb_class_id id, zval *rows)
{
	return vm && JB_ASK(vm, natives, id, add_native, rows);
}

PHP_FUNCTION(jnibridge_natives)
{
	zend_object *class_wrapper = NULL;
	zend_string *class_name = NULL;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_OBJ_OF_CLASS_OR_STR_OR_NULL(class_wrapper, jb_java_class_class, class_name)
	ZEND_PARSE_PARAMETERS_END();

	array_init(return_value);
	if (class_wrapper || class_name) {
		const jb_mirror *mirror = jb_mirror_of_argument(class_wrapper, class_name, false);
		if (mirror) {
			add_natives(mirror->vm, mirror->id, return_value);
		}
	} else if (add_natives(jb_vm_open(JB_VM_HOSTED), 0, return_value) && jb_jvm_is_running()) {
		add_natives(jb_vm_open(JB_VM_JVM), 0, return_value);
	}
}

PHP_FUNCTION(jnibridge_register_natives)
{
	zend_object *class_wrapper;
	zend_string *class_name;
	HashTable *functions;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_java_class_class, class_name)
		Z_PARAM_ARRAY_HT(functions)
	ZEND_PARSE_PARAMETERS_END();

	jb_mirror *mirror = jb_mirror_of_argument(class_wrapper, class_name, true);
	if (mirror) {
		jb_bindings_add(mirror, functions);
	}
}

PHP_FUNCTION(jnibridge_unregister_natives)
{
	zend_object *class_wrapper;
	zend_string *class_name;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_java_class_class, class_name)
	ZEND_PARSE_PARAMETERS_END();

	jb_mirror *mirror = jb_mirror_of_argument(class_wrapper, class_name, false);
	if (mirror) {
		jb_bindings_remove(mirror);
	}
}

/* Starting, describing and stopping JVMs. */

#include "bridge/connection/operations.h"
#include "jvm/jvm.h"

static bool read_strings(HashTable *array, uint32_t position, jb_string_list *list)
{
	zval *item;

	if (!array) {
		return true;
	}
	ZEND_HASH_FOREACH_VAL(array, item) {
		ZVAL_DEREF(item);
		if (Z_TYPE_P(item) != IS_STRING) {
			zend_argument_type_error(position, "must contain only strings, %s found", zend_zval_type_name(item));
			return false;
		}
		if (strlen(Z_STRVAL_P(item)) != Z_STRLEN_P(item)) {
			zend_argument_value_error(position, "must not contain any null bytes");
			return false;
		}
		jb_string_list_add(list, Z_STRVAL_P(item));
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static void start(const jb_string_list *class_path, const jb_string_list *options)
{
	jb_error error = {0};

	if (!jb_jvm_start(class_path, options, jb_connections[JB_VM_JVM], &error)) {
		jb_error_throw(&error);
	} else if (class_path->count == 0 && options->count == 0) {
		/* A call that names nothing can only mean to have it running. */
		jb_vm_open(JB_VM_JVM);
	}
}

PHP_FUNCTION(jnibridge_jvm_start)
{
	HashTable *class_path_array = NULL;
	HashTable *options_array = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|hh", &class_path_array, &options_array) == FAILURE) {
		RETURN_THROWS();
	}

	jb_string_list class_path = {0};
	jb_string_list options = {0};
	if (read_strings(class_path_array, 1, &class_path) && read_strings(options_array, 2, &options)) {
		start(&class_path, &options);
	}
	jb_string_list_free(&class_path);
	jb_string_list_free(&options);
}

static void add_list(zval *row, const char *key, const jb_string_list *list)
{
	zval array;

	array_init_size(&array, list->count);
	for (size_t i = 0; i < list->count; i++) {
		add_next_index_string(&array, list->items[i]);
	}
	add_assoc_zval(row, key, &array);
}

static void describe(const jb_jvm_description *description, zval *row)
{
	const jb_jvm_figures *figures = &description->figures;
	zval heap;

	array_init_size(&heap, 3);
	add_assoc_long(&heap, "used", figures->used);
	add_assoc_long(&heap, "committed", figures->committed);
	add_assoc_long(&heap, "max", figures->max);

	array_init_size(row, 8);
	add_assoc_string(row, "version", figures->version);
	add_assoc_string(row, "home", description->home);
	add_list(row, "classpath", &description->class_path);
	add_list(row, "options", description->options);
	add_assoc_zval(row, "heap", &heap);
	add_assoc_long(row, "references", figures->references);
	add_assoc_string(row, "mode", description->mode);
	add_assoc_long(row, "pid", description->pid);
}

PHP_FUNCTION(jnibridge_jvm_info)
{
	jb_jvm_description description;

	ZEND_PARSE_PARAMETERS_NONE();
	if (!jb_jvm_is_running()) {
		RETURN_NULL();
	}
	jb_vm *vm = jb_vm_open(JB_VM_JVM);
	if (!vm) {
		RETURN_THROWS();
	}
	if (jb_raise_unless(vm, jb_jvm_describe_running(&vm->connection, &description))) {
		describe(&description, return_value);
	}
	jb_string_list_free(&description.class_path);
}

PHP_FUNCTION(jnibridge_jvm_list)
{
	jb_error error = {0};

	ZEND_PARSE_PARAMETERS_NONE();
	array_init(return_value);
	if (!jb_jvm_list(return_value, &error)) {
		jb_error_throw(&error);
	}
}

PHP_FUNCTION(jnibridge_jvm_stop)
{
	zend_long pid = 0;
	bool stops_all = true;
	zend_long count = 0;
	jb_error error = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l!", &pid, &stops_all) == FAILURE) {
		RETURN_THROWS();
	}
	if (!stops_all && pid <= 0) {
		zend_argument_value_error(1, "must be greater than 0");
		RETURN_THROWS();
	}
	if (!jb_jvm_stop(stops_all ? 0 : pid, jb_connections[JB_VM_JVM], &count, &error)) {
		jb_error_throw(&error);
		RETURN_THROWS();
	}
	RETURN_LONG(count);
}

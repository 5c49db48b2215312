#include "jvm/classes/class_path.h"
#include "jvm/core/attachment.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/start/start.h"

typedef struct {
	jlong used;
	jlong committed;
	jlong max;
	jlong references;
	char version[64];
	jb_error error;
} jvm_figures;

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

PHP_FUNCTION(jnibridge_jvm_start)
{
	HashTable *class_path_array = NULL;
	HashTable *options_array = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|hh", &class_path_array, &options_array) == FAILURE) {
		RETURN_THROWS();
	}

	jb_string_list class_path = {0};
	jb_string_list options = {0};
	jb_error error = {0};
	if (read_strings(class_path_array, 1, &class_path) && read_strings(options_array, 2, &options)
		&& !jb_jvm_start(&class_path, &options, &error)) {
		jb_error_throw(&error);
	}
	jb_string_list_free(&class_path);
	jb_string_list_free(&options);
}

/* Counts a root, and follows nothing. */
static jint JNICALL count_root(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo *details, jlong class_tag,
	jlong referrer_class_tag, jlong size, jlong *tag, jlong *referrer_tag, jint length, void *count)
{
	/* A tag marks a class of classes/table.c, which keeps most for the process. */
	bool is_jni = kind == JVMTI_HEAP_REFERENCE_JNI_GLOBAL || kind == JVMTI_HEAP_REFERENCE_JNI_LOCAL;
	*(jlong *) count += is_jni && *tag == 0;
	return 0;
}

static bool measure(JNIEnv *env, void *context)
{
	const jvmtiHeapCallbacks callbacks = {.heap_reference_callback = count_root};
	jvm_figures *figures = context;

	if (!JB_JVMTI(FollowReferences, 0, NULL, NULL, &callbacks, &figures->references)) {
		return jb_fail(&figures->error, JB_ERROR_JNI, "The JVM refused to count its references");
	}

	jclass class = jb_jvm_class(env, "java/lang/Runtime");
	jobject runtime = jb_jvm_call_static(env, class, "getRuntime", "()Ljava/lang/Runtime;").l;
	figures->committed = jb_jvm_call(env, runtime, "totalMemory", "()J").j;
	figures->used = figures->committed - jb_jvm_call(env, runtime, "freeMemory", "()J").j;
	figures->max = jb_jvm_call(env, runtime, "maxMemory", "()J").j;

	jclass system = jb_jvm_class(env, "java/lang/System");
	jstring key = jb_jvm_text(env, "java.version");
	jstring version = jb_jvm_call_static(env, system, "getProperty", "(Ljava/lang/String;)Ljava/lang/String;", key).l;
	if (version && (*env)->GetStringUTFLength(env, version) < (jsize) sizeof(figures->version)) {
		(*env)->GetStringUTFRegion(env, version, 0, (*env)->GetStringLength(env, version), figures->version);
	}
	return jb_jvm_check(env, "measuring its heap", &figures->error);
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

PHP_FUNCTION(jnibridge_jvm_info)
{
	ZEND_PARSE_PARAMETERS_NONE();
	if (!jb_jvm.is_running) {
		RETURN_NULL();
	}

	jvm_figures figures = {0};
	JNIEnv *env = jb_jvm_attach_thread(&figures.error);
	if (!env || !jb_gate_run(env, measure, &figures)) {
		jb_gate_take_error(env, &figures.error);
		jb_error_throw(&figures.error);
		RETURN_THROWS();
	}

	zval heap;
	array_init_size(&heap, 3);
	add_assoc_long(&heap, "used", figures.used);
	add_assoc_long(&heap, "committed", figures.committed);
	add_assoc_long(&heap, "max", figures.max);

	jb_string_list class_path = {0};
	jb_jvm_class_path_copy(&class_path);

	array_init_size(return_value, 6);
	add_assoc_string(return_value, "version", figures.version);
	add_assoc_string(return_value, "home", jb_jvm.home);
	add_list(return_value, "classpath", &class_path);
	add_list(return_value, "options", &jb_jvm.options);
	add_assoc_zval(return_value, "heap", &heap);
	add_assoc_long(return_value, "references", figures.references);
	jb_string_list_free(&class_path);
}

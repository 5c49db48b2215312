#include "classview/functions.h"

#include "classview/view.h"
#include "java/classpath/classpath.h"
#include "java/text/request_text.h"
#include "support/path_argument.h"
#include "support/settings.h"

#include "../../stubs/arginfo/classpath_arginfo.h"

PHP_FUNCTION(jnibridge_class_file)
{
	zend_string *bytes;
	bool with_code = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_STR(bytes)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(with_code)
	ZEND_PARSE_PARAMETERS_END();

	jb_arena tables = {0};
	jb_error error = {0};
	jb_class_file file;
	if (!jb_class_file_parse(&file, (jb_slice){ZSTR_VAL(bytes), ZSTR_LEN(bytes)}, NULL, &tables, &error)
		|| !jb_class_view_build(&file, with_code, return_value, &error)) {
		jb_error_throw(&error);
	}
	jb_arena_free(&tables);
}

typedef struct {
	jb_classpath classpath;
	zend_object object;
} classpath_object;

static zend_object_handlers classpath_handlers;

static jb_classpath *classpath_of(zend_object *object)
{
	return &((classpath_object *) ((char *) object - offsetof(classpath_object, object)))->classpath;
}

static zend_object *create_classpath(zend_class_entry *class_entry)
{
	classpath_object *created = zend_object_alloc(sizeof(*created), class_entry);
	zend_object_std_init(&created->object, class_entry);
	created->object.handlers = &classpath_handlers;
	created->classpath.allows = jb_path_allowed;
	return &created->object;
}

static void free_classpath(zend_object *object)
{
	jb_classpath_free(classpath_of(object));
	zend_object_std_dtor(object);
}

ZEND_METHOD(JniBridge_ClassPath, __construct)
{
	HashTable *paths;
	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &paths) == FAILURE) {
		RETURN_THROWS();
	}
	jb_error error = {0};
	zval *given;
	ZEND_HASH_FOREACH_VAL(paths, given) {
		char path[MAXPATHLEN];
		if (!jb_path_argument(given, 1, path)) {
			RETURN_THROWS();
		}
		if (!jb_classpath_add(classpath_of(Z_OBJ_P(ZEND_THIS)), path, &error)) {
			jb_error_throw(&error);
			RETURN_THROWS();
		}
	}
	ZEND_HASH_FOREACH_END();
}

static bool add_name(void *names, const char *name, size_t length)
{
	add_next_index_str(names, jb_utf8_string(name, length, true));
	return true;
}

ZEND_METHOD(JniBridge_ClassPath, names)
{
	ZEND_PARSE_PARAMETERS_NONE();

	array_init(return_value);
	jb_classpath_visit(classpath_of(Z_OBJ_P(ZEND_THIS)), add_name, return_value);
}

/* Tries a.b.C.Inner as a/b/C/Inner, then as a/b/C$Inner, and so on. */
static bool read_nested(jb_classpath *classpath, char *name, jb_bytes *bytes, jb_error *error)
{
	while (!jb_classpath_read(classpath, name, bytes, error)) {
		char *slash = strrchr(name, '/');
		if (!slash || error->kind != JB_ERROR_NONE) {
			return false;
		}
		*slash = '$';
	}
	return true;
}

ZEND_METHOD(JniBridge_ClassPath, read)
{
	zend_string *given;
	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &given) == FAILURE) {
		RETURN_THROWS();
	}
	smart_string name = {0};
	jb_bytes bytes = {0};
	jb_error error = {0};

	if (ZSTR_LEN(given) <= UINT16_MAX && jb_append_internal_name(&name, ZSTR_VAL(given), ZSTR_LEN(given))) {
		if (read_nested(classpath_of(Z_OBJ_P(ZEND_THIS)), name.c, &bytes, &error)) {
			RETVAL_STRINGL((char *) bytes.data, bytes.length);
		} else if (error.kind != JB_ERROR_NONE) {
			jb_error_throw(&error);
		}
	}
	smart_string_free_ex(&name, true);
	jb_bytes_free(&bytes);
}

void jb_class_functions_startup(void)
{
	classpath_handlers = std_object_handlers;
	classpath_handlers.offset = offsetof(classpath_object, object);
	classpath_handlers.free_obj = free_classpath;
	classpath_handlers.clone_obj = NULL;
	register_class_JniBridge_ClassPath()->create_object = create_classpath;

	jb_class_view_startup();
}

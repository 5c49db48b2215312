#include "inliner/inliner.h"
#include "java/text/text.h"
#include "support/path_argument.h"

enum {
	FILES_ARGUMENT = 1,
	CLASSPATH_ARGUMENT,
	KEEP_ARGUMENT
};

typedef struct {
	zend_fcall_info call;
	zend_fcall_info_cache cache;
	bool bailed_out;
} progress_callback;

/* A fatal error in the callback waits until the draft files are removed. */
static bool call_progress(void *context, const char *stage, size_t done, size_t total)
{
	progress_callback *callback = context;
	zval arguments[3];
	zval result;

	ZVAL_STRING(&arguments[0], stage);
	ZVAL_LONG(&arguments[1], (zend_long) done);
	ZVAL_LONG(&arguments[2], (zend_long) total);
	callback->call.params = arguments;
	callback->call.param_count = JB_COUNT(arguments);
	callback->call.retval = &result;

	zend_try
	{
		zend_fcall_info_cache cache = callback->cache;
		zend_call_function(&callback->call, &cache);
		zval_ptr_dtor(&result);
	}
	zend_catch
	{
		callback->bailed_out = true;
	}
	zend_end_try();
	zval_ptr_dtor(&arguments[0]);
	return !callback->bailed_out && !EG(exception);
}

/* With its links resolved, so that two names of one file compare equal, and an output that is a link stays one. */
static const char *path_of(jb_inlining *inlining, const zval *given, uint32_t argument)
{
	char path[MAXPATHLEN];
	char resolved[MAXPATHLEN];

	if (!jb_path_argument(given, argument, path)) {
		return NULL;
	}
	size_t length = strlen(VCWD_REALPATH(path, resolved) ? resolved : strcpy(resolved, path));
	while (length > 1 && IS_SLASH(resolved[length - 1])) {
		length--;
	}
	return jb_arena_copy(&inlining->program.arena, resolved, length);
}

static bool is_open(const jb_inlining *inlining, const char *path)
{
	for (const jb_container *each = inlining->containers.first; each; each = each->next) {
		if (strcmp(each->path, path) == 0) {
			return true;
		}
	}
	return false;
}

static bool open_input(jb_inlining *inlining, zend_string *key, zend_ulong number, const zval *value, jb_error *error)
{
	zval name;

	/* PHP makes a key such as "2024" a number, but small numbers are far more likely to come from a list. */
	if (!key && number == 0) {
		zend_argument_value_error(FILES_ARGUMENT, "must map each input to its output, as in ['in.jar' => 'out.jar']");
		return false;
	}
	ZVAL_STR(&name, key ? zend_string_copy(key) : zend_long_to_str((zend_long) number));
	const char *input = path_of(inlining, &name, FILES_ARGUMENT);
	const char *output = input ? path_of(inlining, value, FILES_ARGUMENT) : NULL;
	zval_ptr_dtor(&name);

	if (output && is_open(inlining, input)) {
		return jb_fail(error, JB_ERROR_VALUE, "The input %s is given twice", input);
	}
	return output && jb_containers_open(&inlining->containers, input, output, error);
}

static bool open_files(jb_inlining *inlining, HashTable *files, HashTable *classpath, jb_error *error)
{
	zend_string *key;
	zend_ulong number;
	zval *value;

	ZEND_HASH_FOREACH_KEY_VAL(files, number, key, value) {
		if (!open_input(inlining, key, number, value, error)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();

	/* A build tool's class path often includes the inputs. */
	ZEND_HASH_FOREACH_VAL(classpath, value) {
		const char *path = path_of(inlining, value, CLASSPATH_ARGUMENT);
		if (!path || !(is_open(inlining, path) || jb_containers_open(&inlining->containers, path, NULL, error))) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool read_patterns(jb_inlining *inlining, HashTable *keep)
{
	jb_arena *arena = &inlining->program.arena;
	zval *value;

	inlining->patterns = JB_ARENA_NEW(arena, jb_keep_pattern, zend_hash_num_elements(keep));
	ZEND_HASH_FOREACH_VAL(keep, value) {
		ZVAL_DEREF(value);
		if (Z_TYPE_P(value) != IS_STRING) {
			zend_argument_type_error(
				KEEP_ARGUMENT, "must hold patterns as strings, %s given", zend_zval_type_name(value));
			return false;
		}
		char *text = jb_arena_allocate(arena, Z_STRLEN_P(value), 3);
		size_t length = jb_text_to_modified_utf8(Z_STRVAL_P(value), Z_STRLEN_P(value), text);
		inlining->patterns[inlining->pattern_count++].text = (jb_slice){text, length};
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

PHP_FUNCTION(jnibridge_inline_accessors)
{
	HashTable *files;
	HashTable *classpath = (HashTable *) &zend_empty_array;
	HashTable *keep = classpath;
	bool dry_run = false;
	bool strip_signature = false;
	progress_callback callback = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h|hhbbf!", &files, &classpath, &keep, &dry_run, &strip_signature,
			&callback.call, &callback.cache)
		== FAILURE) {
		RETURN_THROWS();
	}

	jb_inlining inlining;
	jb_error error = {0};
	jb_inlining_init(&inlining);
	inlining.dry_run = dry_run;
	inlining.strip_signature = strip_signature;
	inlining.progress = (jb_progress){ZEND_FCI_INITIALIZED(callback.call) ? call_progress : NULL, &callback};

	if (read_patterns(&inlining, keep) && open_files(&inlining, files, classpath, &error)
		&& jb_inlining_run(&inlining, &error)) {
		jb_inlining_report(&inlining, return_value);
	} else if (!EG(exception) && !callback.bailed_out) {
		jb_error_throw(&error);
	}
	jb_error_clear(&error);
	jb_inlining_free(&inlining);
	if (callback.bailed_out) {
		zend_bailout();
	}
}

/* The system properties. They are kept here until Java code asks for them all, as a Properties. */

#include "host/builtins/builtins.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"

#if defined(_WIN32)
#define OS_NAME "Windows"
#elif defined(__APPLE__)
#define OS_NAME "Mac OS X"
#else
#define OS_NAME PHP_OS
#endif

#if defined(__x86_64__) && defined(__APPLE__)
#define OS_ARCH "x86_64"
#elif defined(__x86_64__) || defined(_M_X64)
#define OS_ARCH "amd64"
#elif defined(__aarch64__) || defined(_M_ARM64)
#define OS_ARCH "aarch64"
#else
#define OS_ARCH "unknown"
#endif

/* The first release whose JNI the host provides in full. */
#define JAVA_VERSION "24"

/* Strings by name. They last for the process, as static fields do. */
static HashTable properties;

static jb_field *handed_over;

static jb_object *property(const jb_string *name)
{
	char folder[MAXPATHLEN];

	/* PHP changes folder, from one request to the next, and native code follows it. */
	if (strcmp(name->utf, "user.dir") == 0 && getcwd(folder, sizeof(folder))) {
		jb_release(zend_hash_str_find_ptr(&properties, name->utf, name->utf_length));
		zend_hash_str_update_ptr(&properties, name->utf, name->utf_length, jb_string_of(folder));
	}
	return zend_hash_str_find_ptr(&properties, name->utf, name->utf_length);
}

static const jb_string *require_name(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);

	if (name && name->utf_length == 0) {
		jb_env_throw(call->env, "java/lang/IllegalArgumentException", "key can't be empty");
		return NULL;
	}
	return name;
}

static jb_hosted_value get_property(const jb_builtin_call *call)
{
	if (handed_over->static_value.object) {
		return jb_run_jdk_code(call);
	}
	const jb_string *name = require_name(call);
	jb_object *value = name ? property(name) : NULL;

	if (name && !value && call->method->parameter_count > 1) {
		value = call->arguments[1].object;
	}
	return jb_hosted_object(jb_retain(value));
}

/* setProperty and clearProperty. */
static jb_hosted_value change_property(const jb_builtin_call *call)
{
	if (handed_over->static_value.object) {
		return jb_run_jdk_code(call);
	}
	const jb_string *name = require_name(call);
	bool sets = call->method->parameter_count > 1;

	if (!name || (sets && !jb_require_argument(call, 1))) {
		return JB_NOTHING;
	}
	jb_object *old = property(name);
	if (sets) {
		zend_hash_str_update_ptr(&properties, name->utf, name->utf_length, jb_retain(call->arguments[1].object));
	} else {
		zend_hash_str_del(&properties, name->utf, name->utf_length);
	}
	return jb_hosted_object(old);
}

static jb_hosted_value hand_over(const jb_builtin_call *call)
{
	jlong count = zend_hash_num_elements(&properties);
	jb_object *texts = jb_array_new(call->env, jb_class_array_of(jb_core.string), 2 * count);
	const zend_string *name;
	jb_object *value;
	size_t next = 0;

	if (!texts) {
		return JB_NOTHING;
	}
	ZEND_HASH_FOREACH_STR_KEY_PTR(&properties, name, value) {
		((jb_object_array *) texts)->elements[next++] = jb_string_of(ZSTR_VAL(name));
		((jb_object_array *) texts)->elements[next++] = jb_retain(value);
	}
	ZEND_HASH_FOREACH_END();
	return jb_hosted_object(texts);
}

static const char *variable_or(const char *name, const char *fallback)
{
	const char *value = getenv(name);
	return value && *value ? value : fallback;
}

static void set_initial_properties(void)
{
	char folder[MAXPATHLEN];
	const char file_separator[] = {DEFAULT_SLASH, '\0'};
	const char path_separator[] = {ZEND_PATHS_SEPARATOR, '\0'};
	const char *const initial[][2] = {
		{"file.encoding", "UTF-8"},
		{"native.encoding", "UTF-8"},
		{"sun.jnu.encoding", "UTF-8"},
		{"file.separator", file_separator},
		{"path.separator", path_separator},
		{"line.separator", PHP_EOL},
		{"os.name", OS_NAME},
		{"os.arch", OS_ARCH},
		{"sun.arch.data.model", "64"},
		{"java.version", JAVA_VERSION},
		{"java.specification.version", JAVA_VERSION},
		{"java.vm.specification.version", JAVA_VERSION},
		{"java.runtime.name", "jnibridge"},
		{"java.vm.vendor", "jnibridge"},
		{"java.library.path", ""},
		{"java.class.path", ""},
		{"java.home", ""},
		{"os.version", ""},
		{"user.language", "en"},
		{"user.country", "US"},
		{"sun.cpu.endian", "little"},
		{"java.vendor", "jnibridge"},
		{"java.vm.name", "jnibridge"},
		{"java.io.tmpdir", variable_or("TMPDIR", variable_or("TEMP", "/tmp"))},
		{"user.name", variable_or("USER", variable_or("USERNAME", "?"))},
		{"user.home", variable_or("HOME", variable_or("USERPROFILE", "?"))},
		{"user.dir", getcwd(folder, sizeof(folder)) ? folder : "."},
	};

	zend_hash_init(&properties, 0, NULL, NULL, true);
	for (size_t i = 0; i < JB_COUNT(initial); i++) {
		jb_object *value = jb_string_of(initial[i][1]);
		zend_hash_str_add_ptr(&properties, initial[i][0], strlen(initial[i][0]), value);
	}
}

void jb_install_properties(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"getProperty", "(" JB_STRING ")" JB_STRING, get_property, JB_ACC_STATIC},
		{"getProperty", "(" JB_STRING JB_STRING ")" JB_STRING, get_property, JB_ACC_STATIC},
		{"setProperty", "(" JB_STRING JB_STRING ")" JB_STRING, change_property, JB_ACC_STATIC},
		{"clearProperty", "(" JB_STRING ")" JB_STRING, change_property, JB_ACC_STATIC},
		{"handOverProperties", "()" JB_STRINGS, hand_over, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	handed_over = jb_field_add(class, "props", "Ljava/util/Properties;", JB_ACC_PRIVATE | JB_ACC_STATIC);
	set_initial_properties();
}

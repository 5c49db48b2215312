#include "jvm/start/create.h"

#include "jvm/start/platform.h"
#include "support/shared_library.h"
#include "support/thread.h"

#include <ctype.h>
#include <locale.h>
#include <setjmp.h>

/* The JVM writes its formats for the C library, not for PHP. */
#undef vsnprintf

typedef jint(JNICALL *create_function)(JavaVM **vm, void **env, void *arguments);

typedef struct {
	create_function create;
	JavaVMInitArgs arguments;
	JNIEnv *env;
	jint status;
	jmp_buf escape;
	char said[2048]; /* what the JVM printed meanwhile */
	size_t said_length;
} attempt;

/* The hooks stay for the life of the JVM, but act only during the attempt and on its thread. */
static JB_THREAD_LOCAL attempt *current;

static jb_error earlier_failure;
static jb_jvm_manner manner;

static jint JNICALL capture_output(FILE *stream, const char *format, va_list arguments)
{
	if (current && (stream == stdout || stream == stderr)) {
		va_list copy;
		va_copy(copy, arguments);
		size_t room = sizeof(current->said) - current->said_length;
		int length = vsnprintf(current->said + current->said_length, room, format, copy);
		va_end(copy);
		if (length >= 0 && (size_t) length < room) {
			current->said_length += length;
			return length;
		}
		/* So much is no error message, but a log that the user asked for. */
		fwrite(current->said, 1, current->said_length, stderr);
		current->said_length = 0;
	}
	/* -verbose and -Xlog write to standard output unless they are told otherwise. */
	return vfprintf(stream == stdout && !manner.may_use_stdout ? stderr : stream, format, arguments);
}

/* The JVM calls one of these two just before it would end the process. */
static void JNICALL escape_abort(void)
{
	if (current) {
		longjmp(current->escape, 1);
	}
}

static void JNICALL escape_exit(jint status)
{
	escape_abort();
	manner.on_exit();
}

static void run_attempt(void *context)
{
	current = context;
	current->status = JNI_ERR;
	if (setjmp(current->escape) == 0) {
		jint status = current->create(&jb_jvm.vm, (void **) &current->env, &current->arguments);
		current->status = status;
	}
	current = NULL;
}

static create_function open_library(const char *home, jb_error *error)
{
	char path[MAXPATHLEN];
	char reason[512];

	snprintf(path, sizeof(path), "%s/" JB_JVM_LIBRARY, home);
	void *library = jb_shared_library_open_global(path, reason, sizeof(reason));
	if (!library) {
		jb_fail(error, JB_ERROR_LINK, "Cannot load the JVM: %s", reason);
		return NULL;
	}
	create_function create = (create_function) jb_shared_library_symbol(library, "JNI_CreateJavaVM");
	if (!create) {
		jb_fail(error, JB_ERROR_LINK, "%s is no JVM: it has no JNI_CreateJavaVM", path);
	}
	return create;
}

static void note_failure(attempt *failed)
{
	while (failed->said_length && isspace((unsigned char) failed->said[failed->said_length - 1])) {
		failed->said_length--;
	}
	jb_fail(&earlier_failure, JB_ERROR_JNI,
		"The JVM failed to start%s: ", manner.is_embedded ? ", and cannot be started again in this process" : "");
	if (failed->said_length) {
		jb_error_append(&earlier_failure, "%.*s", (int) failed->said_length, failed->said);
	} else if (failed->status == JNI_EVERSION) {
		jb_error_append(&earlier_failure, "it is older than Java 11");
	} else if (failed->status == JNI_EEXIST) {
		jb_error_append(&earlier_failure, "the process has another JVM");
	} else {
		jb_error_append(&earlier_failure, "JNI_CreateJavaVM returned %d, and any reason is on standard error",
			(int) failed->status);
	}
}

static JNIEnv *try_once(create_function create, const jb_string_list *options)
{
	const JavaVMOption hooks[] = {
		{"vfprintf", (void *) capture_output},
		{"abort", (void *) escape_abort},
		{"exit", (void *) escape_exit},
	};
	size_t count = JB_COUNT(hooks) + options->count;
	JavaVMOption *all = pecalloc(count, sizeof(JavaVMOption), true);

	memcpy(all, hooks, sizeof(hooks));
	for (size_t i = 0; i < options->count; i++) {
		all[JB_COUNT(hooks) + i].optionString = options->items[i];
	}

	attempt first = {.create = create, .arguments = {JB_JVM_JNI_VERSION, (jint) count, all, JNI_FALSE}};

	/* The JVM sets the process's locale from the environment. */
	char *locale = pestrdup(setlocale(LC_ALL, NULL), true);
	jb_platform_shelter_start(run_attempt, &first);
	setlocale(LC_ALL, locale);
	free(locale);
	free(all);
	if (first.status != JNI_OK) {
		note_failure(&first);
		return NULL;
	}
	fwrite(first.said, 1, first.said_length, stderr);
	return first.env;
}

JNIEnv *jb_jvm_create(const char *home, const jb_string_list *options, jb_jvm_manner wanted, jb_error *error)
{
	manner = wanted;

	create_function create = earlier_failure.kind == JB_ERROR_NONE ? open_library(home, error) : NULL;
	JNIEnv *env = create ? try_once(create, options) : NULL;

	if (earlier_failure.kind != JB_ERROR_NONE) {
		jb_fail(error, earlier_failure.kind, "%s", earlier_failure.message);
	}
	return env;
}

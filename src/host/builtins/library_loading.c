/* System.loadLibrary() and its like. The library is loaded already, so one that cannot be found is taken for it. */

#include "host/builtins/builtins.h"
#include "host/env/strings.h"
#include "host/libraries/library.h"
#include "host/libraries/platform.h"

void (*jb_sibling_loader)(JNIEnv *env, const char *name);

typedef struct {
	JNIEnv *env;
	const char *name;
} sibling;

static void load_sibling(void *context)
{
	const sibling *wanted = context;
	jb_sibling_loader(wanted->env, wanted->name);
}

/* A loader may name another copy or version of it. */
static bool is_loaded(const char *request)
{
	jb_arena arena = {0};
	const char *name = jb_library_name(request, &arena);
	const jb_library *library = jb_library_newest();

	while (library && !((library->is_loaded || library->is_loading) && jb_library_goes_by(library, name))) {
		library = library->next;
	}
	jb_arena_free(&arena);
	return library != NULL;
}

static jb_hosted_value load(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);
	jb_array *bytes = name && name->utf_length > 0 ? jb_string_to_standard(call->env, name) : NULL;

	if (!bytes) {
		return JB_NOTHING;
	}
	char *request = pestrndup(bytes->elements, bytes->object.length, true);
	jb_release(&bytes->object);
	if (!is_loaded(request) && !call->env->keeps_out_of_php) {
		jb_unlock();
		jb_client.run(load_sibling, &(sibling){jb_jni(call->env), request});
		jb_lock();
	}
	pefree(request, true);
	return JB_NOTHING;
}

static jb_hosted_value map_name(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);
	smart_string text = {0};

	if (!name) {
		return JB_NOTHING;
	}
	jb_append_format(&text, JB_LIBRARY_PREFIX "%s" JB_LIBRARY_SUFFIX, name->utf);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

void jb_install_library_loading(jb_class *class, uint32_t flags)
{
	jb_add_builtin(class, &(jb_builtin_method){"load", "(" JB_STRING ")V", load, flags});
	jb_add_builtin(class, &(jb_builtin_method){"loadLibrary", "(" JB_STRING ")V", load, flags});
	if (flags & JB_ACC_STATIC) {
		jb_add_builtin(class, &(jb_builtin_method){"mapLibraryName", "(" JB_STRING ")" JB_STRING, map_name, flags});
	}
}

#include "host/env/objects.h"

#include "host/classes/loader.h"
#include "host/env/errors.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"
#include "host/heap/afterlife.h"
#include "host/libraries/library.h"

jb_class *jb_class_for_library(jb_env *env, const char *name, const char *exception)
{
	const jb_library *library = jb_env_library(env);
	bool invent = library ? !library->has_classpath : !env->activation && jb_libraries_use_stand_ins();
	size_t length = strlen(name);
	jb_error error = {0};

	/* HotSpot takes a class's descriptor for its name, and so some libraries give one. */
	bool is_descriptor = name[0] == 'L' && name[length - 1] == ';' && jb_field_descriptor_is_valid(name, length);
	jb_class *class = is_descriptor ? jb_class_of_type(name, invent, &error) : jb_class_load(name, invent, &error);

	if (error.kind) {
		jb_env_record(env, &error);
	} else if (!class || (class->origin == JB_ORIGIN_STAND_IN && !invent)) {
		jb_env_throw(env, exception, "%s", name);
		return NULL;
	}
	return class;
}

void jb_collect_for_growth(void)
{
	/* Otherwise it is native memory that may have grown: see jb_afterlife_note_owner(). */
	if (jb_heap.next_collection > 0) {
		jb_watchers_soften();
	}
	jb_heap_collect();
	jb_client.note_heap_growth();
}

jb_object *jb_object_new(jb_env *env, jb_class *class)
{
	if (class->shape.layout == JB_LAYOUT_STRING) {
		return jb_string_from_text(env, "");
	}
	if (class->shape.layout != JB_LAYOUT_INSTANCE || (class->flags & (JB_ACC_ABSTRACT | JB_ACC_INTERFACE))) {
		jb_env_throw(env, "java/lang/InstantiationException", "%s", class->java_name);
		return NULL;
	}
	return jb_instance_new(class);
}

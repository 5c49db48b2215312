#include "runtime/jni/types.h"

#include "runtime/jni/handles.h"

jb_jni_type jb_jni_type_of(const char *descriptor)
{
	return (jb_jni_type){
		.type = jb_type_of(descriptor),
		.is_string = jb_descriptor_names(descriptor, "java/lang/String"),
		.descriptor = descriptor,
	};
}

jb_jni_class *jb_jni_class_add(jb_connection *connection, jb_class_id id)
{
	jb_jni_state *state = jb_jni_state_of(connection);
	jb_jni_class *class = JB_ARENA_NEW(&state->arena, jb_jni_class, 1);

	jb_provider_of(connection)->describe(jb_jni_env(connection), id, &class->description);
	const char *name = class->description.name;
	class->handle_kind = class->description.flags & JB_CLASS_INTERNED ? JB_JNI_INTERNED : 0;
	class->is_string = strcmp(name, "java/lang/String") == 0;
	class->boxed = jb_type_boxed_by(name, strlen(name));
	if (name[0] == '[') {
		class->element = jb_jni_type_of(name + 1);
	}
	state->classes = jb_table_reach(state->classes, &state->class_capacity, id);
	state->classes[id] = class;
	return class;
}

bool jb_jni_try_pin(jb_jni_frame *frame, jb_class_id id)
{
	JNIEnv *env = jb_jni_env(frame->connection);

	if (!jb_jni_is_unloadable(frame->connection, id)) {
		return true;
	}
	jclass local = (*env)->NewLocalRef(env, jb_jni_class_reference(frame->connection, id));
	return jb_jni_keep(frame, local, false) != NULL;
}

bool jb_jni_pin(jb_jni_frame *frame, jb_class_id id)
{
	smart_string name = {0};

	if (jb_jni_try_pin(frame, id)) {
		return true;
	}
	jb_append_class_name(&name, jb_jni_class_at(frame->connection, id)->description.name);
	jb_fail(&frame->connection->failure.error, JB_ERROR_LINK,
		"Class %s has been unloaded; to keep it, hold its JavaClass, its loader or an instance", name.c);
	smart_string_free_ex(&name, true);
	return false;
}

static bool is_only_class_of(const jb_jni_type *type, const jb_jni_class *class)
{
	const char *name = class->description.name;
	bool is_final = name[0] == '[' ? class->element.type != JB_TYPE_OBJECT : class->description.flags & JB_ACC_FINAL;

	/* Once it has been unloaded, another loader's class of that name can take its place. */
	if (class->description.flags & JB_CLASS_UNLOADABLE) {
		return false;
	}
	return is_final && jb_descriptor_names(type->descriptor, name);
}

void jb_jni_note_class(jb_connection *connection, jb_jni_type *type, jb_class_id id)
{
	type->likely = id;
	type->is_exact = jb_provider_of(connection)->keeps_types && is_only_class_of(type, jb_jni_class_at(connection, id));
}

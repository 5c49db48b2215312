/* What it takes to tell an object's form: facts about each class, and about each place that objects come from. */

#ifndef JB_RUNTIME_JNI_TYPES_H
#define JB_RUNTIME_JNI_TYPES_H

#include "runtime/jni/frame.h"

/* The declared type of a result, parameter, field or element. */
typedef struct {
	jb_type type;
	bool is_string;
	bool is_exact; /* every object is of the likely class */
	jb_class_id likely; /* the class of the last object, or 0 */
	const char *descriptor; /* more may follow the type */
} jb_jni_type;

typedef struct jb_jni_class {
	jb_class_description description; /* as at first sight */
	unsigned handle_kind; /* JB_JNI_INTERNED or 0 */
	bool is_string;
	jb_type boxed; /* the primitive that it boxes; else JB_TYPE_OBJECT */
	jfieldID boxed_field; /* found when first needed */
	jb_jni_type element; /* of an array */
} jb_jni_class;

jb_jni_type jb_jni_type_of(const char *descriptor);

jb_jni_class *jb_jni_class_add(jb_connection *connection, jb_class_id id);

static zend_always_inline jb_jni_class *jb_jni_class_at(jb_connection *connection, jb_class_id id)
{
	const jb_jni_state *state = jb_jni_state_of(connection);

	return EXPECTED(id < state->class_capacity && state->classes[id]) ? state->classes[id]
																	  : jb_jni_class_add(connection, id);
}

static zend_always_inline bool jb_jni_is_unloadable(jb_connection *connection, jb_class_id id)
{
	return jb_jni_class_at(connection, id)->description.flags & JB_CLASS_UNLOADABLE;
}

/* Keeps a class loaded until the frame closes, in at most one place of it. Returns false if the class has gone. */
bool jb_jni_try_pin(jb_jni_frame *frame, jb_class_id id);

/* The same, but a class that has gone is a failure. */
bool jb_jni_pin(jb_jni_frame *frame, jb_class_id id);

/* Of an unloadable class, it may be used only while that is pinned or has an instance at hand. */
static zend_always_inline jclass jb_jni_class_reference(jb_connection *connection, jb_class_id id)
{
	return jb_jni_class_at(connection, id)->description.reference;
}

void jb_jni_note_class(jb_connection *connection, jb_jni_type *type, jb_class_id id);

/* The class of an object of the type that is not null, or 0 after a failure. */
static zend_always_inline jb_class_id jb_jni_class_of(jb_connection *connection, jb_jni_type *type, jobject object)
{
	jb_class_id id = type->is_exact
		? type->likely
		: jb_provider_of(connection)->class_of(jb_jni_env(connection), object, type->likely);

	if (UNEXPECTED(id != type->likely) && id) {
		jb_jni_note_class(connection, type, id);
	}
	return id;
}

#endif

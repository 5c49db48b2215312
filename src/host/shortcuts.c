/*
 * The usual case of the JNI functions that are called most: one thread, good references, nothing to report. A shortcut
 * needs no lock and no stack frame. In any other case it changes nothing, and passes the call to the general function.
 */

#include "host/objects.h"
#include "host/short_text.h"
#include "host/table.h"
#include "host/text_copy.h"

static struct JNINativeInterface_ general;

static zend_always_inline jb_object *object_of(JNIEnv *jni, jobject reference)
{
	const jb_slot *slot = EXPECTED(JB_SINGLE_THREADED) ? jb_strong_slot(jb_env_of(jni), reference) : NULL;

	ZEND_ASSUME(!slot || slot->object != NULL);
	return slot ? slot->object : NULL;
}

static zend_always_inline jb_string *string_of(JNIEnv *jni, jstring reference)
{
	return jb_as_string(object_of(jni, reference));
}

/* A primitive array that borrows nothing. JB_TYPE_VOID stands for any element type. */
static zend_always_inline jb_array *array_of(JNIEnv *jni, jarray reference, jb_type type)
{
	jb_array *array = (jb_array *) object_of(jni, reference);

	if (!array) {
		return NULL;
	}
	const jb_class *class = array->object.class;
	bool has_type = type == JB_TYPE_VOID ? class->layout == JB_LAYOUT_PRIMITIVE_ARRAY : class == jb_core.arrays[type];
	return has_type && array->elements != array->lent ? array : NULL;
}

static zend_always_inline jb_value *slot_of(JNIEnv *jni, jobject reference, jfieldID id, jb_type type)
{
	jb_object *object = object_of(jni, reference);
	const jb_slot *field = object ? jb_shared_slot(id, JB_HANDLE_FIELD) : NULL;

	return field && field->member->type == type ? jb_cached_slot(object, field->member) : NULL;
}

static zend_always_inline void *pin(jb_object *object, void *pointer, jboolean *is_copy)
{
	jb_pin(object);
	if (is_copy) {
		*is_copy = JNI_FALSE;
	}
	return pointer;
}

/* The caller's reference is live, so the object stays. */
static zend_always_inline bool unpin(jb_object *object)
{
	if (!object || object->pins == 0) {
		return false;
	}
	object->pins--;
	object->references--;
	return true;
}

static zend_always_inline bool has_region(const jb_array *array, jsize start, jsize length, const void *buffer)
{
	return array && buffer && (start | length) >= 0 && (uint32_t) start + (uint32_t) length <= array->object.length;
}

static zend_always_inline void copy_elements(void *to, const void *from, jsize length, size_t size)
{
	if (length == 1) {
		memmove(to, from, size);
	} else {
		memmove(to, from, length * size);
	}
}

/* Only its own thread changes an env's pending exception. */
static jboolean JNICALL ExceptionCheck(JNIEnv *jni)
{
	return jb_env_of(jni)->pending != NULL;
}

static void JNICALL DeleteLocalRef(JNIEnv *jni, jobject reference)
{
	jb_env *env = jb_env_of(jni);
	bool is_last = env->top > env->frame.base && env->locals[env->top - 1].handle == (uintptr_t) reference;

	if (JB_SINGLE_THREADED && is_last && jb_handle_kind_of(reference) == JB_HANDLE_LOCAL) {
		jb_release(env->locals[--env->top].object);
	} else {
		general.DeleteLocalRef(jni, reference);
	}
}

static jstring JNICALL NewStringUTF(JNIEnv *jni, const char *text)
{
	jb_env *env = jb_env_of(jni);
	bool has_room = JB_SINGLE_THREADED && !env->frame.first_hole && env->top < env->capacity;
	jstring string = has_room && text ? jb_push_short_text(env, text, strlen(text)) : NULL;

	return EXPECTED(string) ? string : general.NewStringUTF(jni, text);
}

static const char *JNICALL GetStringUTFChars(JNIEnv *jni, jstring reference, jboolean *is_copy)
{
	const jb_string *string = string_of(jni, reference);

	if (UNEXPECTED(!string || !jb_text_slot_fits(string->utf_length + 1) || jb_env_of(jni)->watched)) {
		return general.GetStringUTFChars(jni, reference, is_copy);
	}
	if (is_copy) {
		*is_copy = JNI_TRUE;
	}
	return jb_text_slot_fill(string->utf, string->utf_length + 1);
}

static void JNICALL ReleaseStringUTFChars(JNIEnv *jni, jstring reference, const char *text)
{
	if (UNEXPECTED(!string_of(jni, reference) || !jb_text_slot_free(text))) {
		general.ReleaseStringUTFChars(jni, reference, text);
	}
}

static jsize JNICALL GetArrayLength(JNIEnv *jni, jarray reference)
{
	const jb_object *array = object_of(jni, reference);

	return EXPECTED(array && array->class->component) ? (jsize) array->length : general.GetArrayLength(jni, reference);
}

#define DEFINE_ELEMENTS(Get, Release, type, TYPE) \
	static type *JNICALL Get(JNIEnv *jni, jarray reference, jboolean *is_copy) \
	{ \
		jb_array *array = array_of(jni, reference, TYPE); \
		return EXPECTED(array) ? pin(&array->object, array->elements, is_copy) : general.Get(jni, reference, is_copy); \
	} \
	static void JNICALL Release(JNIEnv *jni, jarray reference, type *elements, jint mode) \
	{ \
		jb_array *array = array_of(jni, reference, TYPE); \
		if (UNEXPECTED( \
				!array || (char *) elements != array->elements || mode == JNI_COMMIT || !unpin(&array->object))) { \
			general.Release(jni, reference, elements, mode); \
		} \
	}

#define DEFINE_FOR_PRIMITIVE(NAME, Name, keyword, type, member, ...) \
	DEFINE_ELEMENTS(Get##Name##ArrayElements, Release##Name##ArrayElements, type, JB_TYPE_##NAME) \
	static void JNICALL Get##Name##ArrayRegion(JNIEnv *jni, jarray reference, jsize start, jsize length, type *buffer) \
	{ \
		const jb_array *array = array_of(jni, reference, JB_TYPE_##NAME); \
		if (EXPECTED(has_region(array, start, length, buffer))) { \
			copy_elements(buffer, (type *) array->elements + start, length, sizeof(type)); \
		} else { \
			general.Get##Name##ArrayRegion(jni, reference, start, length, buffer); \
		} \
	} \
	static void JNICALL Set##Name##ArrayRegion( \
		JNIEnv *jni, jarray reference, jsize start, jsize length, const type *buffer) \
	{ \
		const jb_array *array = array_of(jni, reference, JB_TYPE_##NAME); \
		if (EXPECTED(has_region(array, start, length, buffer))) { \
			copy_elements((type *) array->elements + start, buffer, length, sizeof(type)); \
		} else { \
			general.Set##Name##ArrayRegion(jni, reference, start, length, buffer); \
		} \
	} \
	static type JNICALL Get##Name##Field(JNIEnv *jni, jobject reference, jfieldID id) \
	{ \
		const jb_value *slot = slot_of(jni, reference, id, JB_TYPE_##NAME); \
		return EXPECTED(slot) ? slot->member : general.Get##Name##Field(jni, reference, id); \
	} \
	static void JNICALL Set##Name##Field(JNIEnv *jni, jobject reference, jfieldID id, type value) \
	{ \
		jb_value *slot = slot_of(jni, reference, id, JB_TYPE_##NAME); \
		if (EXPECTED(slot)) { \
			slot->primitive = jb_field_value(JB_TYPE_##NAME, (jvalue){.member = value}); \
		} else { \
			general.Set##Name##Field(jni, reference, id, value); \
		} \
	}

DEFINE_ELEMENTS(GetPrimitiveArrayCritical, ReleasePrimitiveArrayCritical, void, JB_TYPE_VOID)
JB_PRIMITIVES(DEFINE_FOR_PRIMITIVE)

#define INSTALL(Name) table->Name = Name;
#define INSTALL_FOR_PRIMITIVE(NAME, Name, ...) \
	INSTALL(Get##Name##ArrayElements) \
	INSTALL(Release##Name##ArrayElements) \
	INSTALL(Get##Name##ArrayRegion) \
	INSTALL(Set##Name##ArrayRegion) \
	INSTALL(Get##Name##Field) \
	INSTALL(Set##Name##Field)

void jb_shortcuts_install(struct JNINativeInterface_ *table)
{
	general = *table;
	INSTALL(ExceptionCheck)
	INSTALL(DeleteLocalRef)
	INSTALL(NewStringUTF)
	INSTALL(GetStringUTFChars)
	INSTALL(ReleaseStringUTFChars)
	INSTALL(GetArrayLength)
	INSTALL(GetPrimitiveArrayCritical)
	INSTALL(ReleasePrimitiveArrayCritical)
	JB_PRIMITIVES(INSTALL_FOR_PRIMITIVE)
}

#include "runtime/jni/accessors.h"

#define GET_FIELD(NAME, Name, keyword, type, member, ...) \
	case JB_TYPE_##NAME: \
		value.member = (is_static ? (*env)->GetStatic##Name##Field : (*env)->Get##Name##Field)(env, holder, id); \
		break;

jvalue jb_field_get(JNIEnv *env, jb_type type, jobject holder, jfieldID id, bool is_static)
{
	jvalue value = {.j = 0};

	switch (type) {
		JB_PRIMITIVES(GET_FIELD)
		GET_FIELD(OBJECT, Object, NULL, jobject, l, 'L')
		default:
			break;
	}
	return value;
}

#define SET_FIELD(NAME, Name, keyword, type, member, ...) \
	case JB_TYPE_##NAME: \
		(is_static ? (*env)->SetStatic##Name##Field : (*env)->Set##Name##Field)(env, holder, id, value.member); \
		break;

void jb_field_set(JNIEnv *env, jb_type type, jobject holder, jfieldID id, bool is_static, jvalue value)
{
	switch (type) {
		JB_PRIMITIVES(SET_FIELD)
		SET_FIELD(OBJECT, Object, NULL, jobject, l, 'L')
		default:
			break;
	}
}

#define NEW_ARRAY(NAME, Name, ...) \
	case JB_TYPE_##NAME: \
		return (*env)->New##Name##Array(env, length);

jarray jb_region_new_array(JNIEnv *env, jb_type element, jsize length)
{
	switch (element) {
		JB_PRIMITIVES(NEW_ARRAY)
		default:
			return NULL;
	}
}

#define GET_REGION(NAME, Name, ...) \
	case JB_TYPE_##NAME: \
		(*env)->Get##Name##ArrayRegion(env, array, start, count, values); \
		break;

void jb_region_get(JNIEnv *env, jb_type element, jarray array, jsize start, jsize count, void *values)
{
	switch (element) {
		JB_PRIMITIVES(GET_REGION)
		default:
			break;
	}
}

#define SET_REGION(NAME, Name, ...) \
	case JB_TYPE_##NAME: \
		(*env)->Set##Name##ArrayRegion(env, array, start, count, values); \
		break;

void jb_region_set(JNIEnv *env, jb_type element, jarray array, jsize start, jsize count, const void *values)
{
	switch (element) {
		JB_PRIMITIVES(SET_REGION)
		default:
			break;
	}
}

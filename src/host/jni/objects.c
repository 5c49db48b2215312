#include "host/jni/objects.h"

#include "host/classes/invention.h"
#include "host/env/exceptions.h"
#include "host/env/strings.h"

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

jobject jb_allocate_object(jb_env *env, jclass reference)
{
	jb_class *class = jb_require_class(env, reference);
	return class ? jb_local_adopt(env, jb_object_new(env, class)) : NULL;
}

jclass jb_get_object_class(jb_env *env, jobject reference)
{
	const jb_object *object = jb_require(env, reference, "the object");
	return object ? jb_local_new(env, &object->class->object) : NULL;
}

jclass jb_get_superclass(jb_env *env, jclass reference)
{
	const jb_class *class = jb_require_class(env, reference);
	return class && !(class->flags & JB_ACC_INTERFACE) ? jb_local_new(env, (jb_object *) class->superclass) : NULL;
}

jboolean jb_is_instance_of(jb_env *env, jobject reference, jclass class_reference)
{
	jb_class *class = jb_require_class(env, class_reference);
	jb_object *object;

	return class && jb_resolve(env, reference, "the object", &object) && (!object || jb_is_instance(object, class));
}

jboolean jb_is_assignable(jb_env *env, jclass subtype, jclass supertype)
{
	jb_class *first = jb_require_class(env, subtype);
	jb_class *second = first ? jb_require_class(env, supertype) : NULL;

	return second && jb_class_is_subtype(first, second);
}

void *jb_get_member_id(
	jb_env *env, int kind, uint32_t flags, jclass reference, const char *name, const char *descriptor)
{
	jb_class *class = jb_require_class(env, reference);
	bool is_method = kind == JB_HANDLE_METHOD;

	if (!class) {
		return NULL;
	}
	if (!name || !descriptor) {
		jb_misuse(env, name ? "the descriptor is null" : "the name is null");
		return NULL;
	}
	const jb_hosted_member *member =
		is_method == (descriptor[0] == '(') ? jb_member_resolve(class, name, descriptor, flags) : NULL;
	if (!member) {
		jb_env_throw(env, is_method ? "java/lang/NoSuchMethodError" : "java/lang/NoSuchFieldError", "%s%s.%s%s%s",
			flags ? "static " : "", class->java_name, name, is_method ? "" : " ", descriptor);
		return NULL;
	}
	return member->id;
}

static ZEND_COLD void wrong_field(jb_env *env, const jb_field *field, const char *problem)
{
	jb_misuse(env, "the field %s.%s %s", field->member.owner->java_name, field->member.name, problem);
}

static zend_always_inline jb_value *require_slot(jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id)
{
	jb_field *field = jb_require_member(env, id, JB_HANDLE_FIELD);

	if (UNEXPECTED(!field)) {
		return NULL;
	}
	if (UNEXPECTED((field->member.flags & JB_ACC_STATIC) != flags)) {
		wrong_field(env, field, flags ? "is not static" : "is static");
		return NULL;
	}
	if (UNEXPECTED((field->member.type == JB_TYPE_OBJECT) != (type == JB_TYPE_OBJECT))) {
		wrong_field(env, field, type == JB_TYPE_OBJECT ? "holds a primitive" : "holds an object");
		return NULL;
	}
	if (flags) {
		return jb_require_class(env, holder) ? &field->static_value : NULL;
	}
	jb_object *object = jb_require(env, holder, "the object");
	jb_value *slot = object ? jb_instance_slot(object, field) : NULL;
	if (UNEXPECTED(object && !slot)) {
		jb_misuse(env, "an instance of %s has no field %s.%s", object->class->java_name, field->member.owner->java_name,
			field->member.name);
	}
	return slot;
}

jvalue jb_get_field(jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id)
{
	const jb_value *slot = require_slot(env, flags, type, holder, id);

	if (!slot) {
		return (jvalue){.j = 0};
	}
	return type == JB_TYPE_OBJECT ? (jvalue){.l = jb_local_new(env, slot->object)} : slot->primitive;
}

void jb_set_field(jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id, jvalue value)
{
	jb_value *slot = require_slot(env, flags, type, holder, id);
	jb_object *object;

	if (slot && type != JB_TYPE_OBJECT) {
		slot->primitive = jb_field_value(type, value);
	} else if (slot && jb_resolve(env, value.l, "the value", &object)) {
		jb_store(&slot->object, jb_retain(object));
	}
}

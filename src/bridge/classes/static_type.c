#include "bridge/classes/static_type.h"

#include "bridge/convert/exceptions.h"

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

static jb_form form_of(const char *descriptor)
{
	if (starts_with(descriptor, "Ljava/lang/String;")) {
		return JB_FORM_STRING;
	}
	if (starts_with(descriptor, "Ljava/lang/Object;")) {
		return JB_FORM_OBJECT;
	}
	return starts_with(descriptor, "[B") ? JB_FORM_BYTES : JB_FORM_OTHER;
}

void jb_static_type_init(jb_static_type *type, jb_vm *vm, const char *descriptor, jb_class_id context)
{
	*type = (jb_static_type){
		.type = jb_type_of(descriptor),
		.form = jb_type_of(descriptor) == JB_TYPE_OBJECT ? form_of(descriptor) : JB_FORM_OTHER,
		.vm = vm,
		.descriptor = descriptor,
		.context = context,
	};
}

jb_mirror *jb_static_type_find(jb_static_type *type)
{
	jb_vm *vm = type->vm;
	size_t length = jb_descriptor_next(type->descriptor) - type->descriptor;
	char *name =
		*type->descriptor == '[' ? estrndup(type->descriptor, length) : estrndup(type->descriptor + 1, length - 2);
	jb_class_id id = vm->runtime->find_class(vm->env, name, type->context, false);

	efree(name);
	if (id) {
		type->mirror = jb_mirror_get(vm, id);
	} else {
		/* A class that Java cannot load has no instances, which is all that matters here. */
		(*vm->env)->ExceptionClear(vm->env);
		jb_raise_if_failed(vm);
	}
	return type->mirror;
}

/* Only the JVM is trusted to keep to a declared type; a library may return anything. */
static bool is_only_class_of(const jb_static_type *type, const jb_mirror *mirror)
{
	bool is_final = mirror->element ? mirror->element->type != JB_TYPE_OBJECT : mirror->flags & JB_ACC_FINAL;

	return is_final && !type->vm->hosted && starts_with(type->descriptor, mirror->type.descriptor);
}

jb_mirror *jb_static_type_class_of(jb_static_type *type, jobject object)
{
	if (type->is_exact) {
		return type->last_seen;
	}
	jb_mirror *mirror = jb_mirror_of(type->vm, object, type->last_seen);
	if (mirror && mirror != type->last_seen) {
		type->last_seen = mirror;
		type->is_exact = is_only_class_of(type, mirror);
	}
	return mirror;
}

bool jb_static_type_accepts(jb_static_type *type, jb_mirror *mirror)
{
	if (type->type != JB_TYPE_OBJECT || type->vm != mirror->vm) {
		return false;
	}
	if (type->form == JB_FORM_OBJECT) {
		return true;
	}
	jb_mirror *declared = jb_static_type_mirror(type);
	return declared && jb_mirror_extends(mirror, declared);
}

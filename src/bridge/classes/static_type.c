#include "bridge/classes/static_type.h"

#include "bridge/classes/mirror.h"

static jb_form form_of(const char *descriptor)
{
	if (jb_descriptor_names(descriptor, "java/lang/String")) {
		return JB_FORM_STRING;
	}
	if (jb_descriptor_names(descriptor, "java/lang/Object")) {
		return JB_FORM_OBJECT;
	}
	return jb_descriptor_names(descriptor, "[B") ? JB_FORM_BYTES : JB_FORM_OTHER;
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
	jb_class_id id;
	bool answered = JB_TRY(vm, find_class, name, type->context, false, &id);

	efree(name);
	if (answered) {
		type->mirror = id ? jb_mirror_get(vm, id) : NULL;
	} else if (vm->connection.failure.thrown) {
		/* A class that Java cannot load has no instances, which is all that matters here. */
		jb_discard_failure(vm);
	} else {
		jb_raise(vm);
	}
	return type->mirror;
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

bool jb_widens(jb_type from, jb_type to)
{
	if (from == to) {
		return true;
	}
	if (from == JB_TYPE_BOOLEAN || to == JB_TYPE_CHAR || (from == JB_TYPE_CHAR && to == JB_TYPE_SHORT)) {
		return false;
	}
	return from < to && to < JB_PRIMITIVE_COUNT;
}

bool jb_is_subtype(jb_static_type *type, jb_static_type *supertype)
{
	if (type->type != JB_TYPE_OBJECT) {
		return jb_widens(type->type, supertype->type);
	}
	if (supertype->form == JB_FORM_OBJECT || (supertype->form != JB_FORM_OTHER && supertype->form == type->form)) {
		return true;
	}
	jb_mirror *mirror = supertype->type == JB_TYPE_OBJECT ? jb_static_type_mirror(type) : NULL;
	return mirror && jb_static_type_accepts(supertype, mirror);
}

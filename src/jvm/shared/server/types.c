#include "jvm/shared/server/types.h"

#include "jvm/classes/table.h"
#include "runtime/jni/failures.h"

jb_place jb_place_of(const char *descriptor, jb_class_id context)
{
	return (jb_place){
		.type = jb_type_of(descriptor),
		.takes_any = jb_descriptor_names(descriptor, "java/lang/Object"),
		.descriptor = descriptor,
		.context = context,
	};
}

jb_class_id jb_class_of_held(jb_visit *visit, jb_held *held)
{
	if (UNEXPECTED(!held->class)) {
		held->class = jb_jvm_class_of(visit->env, JB_REFERENCE_OF(held->handle), 0);
	}
	return held->class || jb_jni_fail(&visit->session->connection) ? held->class : 0;
}

static jb_class_id find(jb_visit *visit, const char *name, jb_class_id context)
{
	jb_connection *connection = &visit->session->connection;
	jb_class_id id = 0;

	if (jb_jni_operations.find_class(connection, name, context, false, &id) && !id) {
		jb_fail(&connection->failure.error, JB_ERROR_LINK, "Class %s not found", name);
	}
	return id;
}

static jb_class_id class_of_place(jb_visit *visit, jb_place *place)
{
	if (!place->class) {
		const char *type = place->descriptor;
		size_t length = jb_descriptor_next(type) - type;
		char *name = *type == 'L' ? pestrndup(type + 1, length - 2, true) : pestrndup(type, length, true);
		place->class = find(visit, name, place->context);
		free(name);
	}
	return place->class;
}

static jb_class_id class_of_value(jb_visit *visit, const jb_value *value)
{
	static _Atomic jb_class_id of_kinds[JB_VALUE_BYTES + 1];

	if (value->kind == JB_VALUE_OBJECT) {
		return jb_class_of_held(visit, value->object->wrapper);
	}
	if (UNEXPECTED(!of_kinds[value->kind])) {
		const char *text = value->kind == JB_VALUE_TEXT ? "java/lang/String" : "[B";
		of_kinds[value->kind] = find(visit, value->kind < JB_PRIMITIVE_COUNT ? jb_types[value->kind].box : text, 0);
	}
	return of_kinds[value->kind];
}

static ZEND_COLD bool refuse(jb_visit *visit, jb_class_id given, jb_class_id wanted)
{
	smart_string names[2] = {{0}};

	jb_append_class_name(&names[0], jb_jvm_class_description(given)->name);
	jb_append_class_name(&names[1], jb_jvm_class_description(wanted)->name);
	jb_fail(&visit->session->connection.failure.error, JB_ERROR_TYPE, "The JVM cannot take a %s for a %s", names[0].c,
		names[1].c);
	smart_string_free_ex(&names[0], true);
	smart_string_free_ex(&names[1], true);
	return false;
}

bool jb_check_object(jb_visit *visit, jb_place *place, const jb_value *value)
{
	jb_class_id given = class_of_value(visit, value);
	bool fits = false;

	if (EXPECTED(given == place->accepted) || !given) {
		return given != 0;
	}
	jb_class_id wanted = class_of_place(visit, place);
	if (!wanted || !jb_jni_operations.is_subclass(&visit->session->connection, given, wanted, &fits)) {
		return false;
	}
	place->accepted = fits ? given : place->accepted;
	return fits || refuse(visit, given, wanted);
}

bool jb_check_instance(jb_visit *visit, jb_held *held, const char *descriptor)
{
	jb_place place = jb_place_of(descriptor, 0);
	const jb_value object = jb_object_value(held->handle);

	return jb_check_object(visit, &place, &object);
}

bool jb_check_range(jb_visit *visit, jb_held *array, jb_type element, uint64_t start, uint64_t count)
{
	jb_class_id id = jb_class_of_held(visit, array);
	const char *name = id ? jb_jvm_class_description(id)->name : NULL;

	if (!name || !jb_channel_expect(&visit->channel, name[0] == '[' && jb_type_of(name + 1) == element)) {
		return false;
	}
	uint64_t length = (*visit->env)->GetArrayLength(visit->env, JB_REFERENCE_OF(array->handle));
	return jb_channel_expect(&visit->channel, start <= length && count <= length - start);
}

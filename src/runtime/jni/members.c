#include "runtime/jni/members.h"

typedef struct {
	const char *class_name;
	jb_call_kind kind;
	const char *name;
	const char *descriptor;
} own_method;

#define OWN_METHOD(NAME, class_name, KIND, name, descriptor) {class_name, JB_CALL_##KIND, name, descriptor},

static const own_method own_methods[] = {JB_JNI_METHODS(OWN_METHOD)};

jb_jni_member *jb_jni_member_new(jb_connection *connection, jb_class_id owner, const jb_member *listed, int use)
{
	const char *type = listed->descriptor;
	bool is_method = *type == '(';
	uint32_t count = is_method ? jb_descriptor_parameter_count(type++) : 0;
	jb_jni_member *member =
		jb_arena_allocate(&jb_jni_state_of(connection)->arena, 1, sizeof(jb_jni_member) + count * sizeof(jb_jni_type));

	member->parameter_count = count;
	for (uint32_t i = 0; i < count; i++, type = jb_descriptor_next(type)) {
		member->parameters[i] = jb_jni_type_of(type);
	}
	member->result = jb_jni_type_of(type + is_method);
	member->receiver = jb_jni_type_of("Ljava/lang/Object;");
	member->target = (jb_jni_target){
		.id = listed->id,
		.owner = jb_jni_class_reference(connection, owner),
		.name = listed->name,
		.descriptor = listed->descriptor,
		.flags = listed->flags,
		.result = member->result.type,
	};
	member->is_static =
		use == JB_USE_VALUES ? listed->flags & JB_ACC_STATIC : use == JB_CALL_STATIC || use == JB_CALL_CONSTRUCTOR;
	if (member->is_static && jb_jni_is_unloadable(connection, owner)) {
		member->class_to_pin = owner;
	}
	if (use == JB_USE_VALUES) {
		return member;
	}
	member->target.kind = use;
	if (use == JB_CALL_CONSTRUCTOR) {
		member->result = (jb_jni_type){.type = JB_TYPE_OBJECT, .is_exact = true, .likely = owner};
	}
	return jb_provider_of(connection)->prepare(jb_jni_env(connection), &member->target) ? member : NULL;
}

static jb_jni_member *find(jb_connection *connection, const own_method *method)
{
	const jb_provider *provider = jb_provider_of(connection);
	JNIEnv *env = jb_jni_env(connection);
	bool is_static = method->kind == JB_CALL_STATIC;
	jb_class_id owner = provider->find_class(env, method->class_name, 0, false);
	jb_member member = {method->name, method->descriptor, JB_ACC_PUBLIC | (is_static ? JB_ACC_STATIC : 0), NULL, NULL};

	/* Finding an ID would initialise the class, on whatever stack this is. */
	if (owner && provider->initialize(env, owner)) {
		member.id = (is_static ? (*env)->GetStaticMethodID : (*env)->GetMethodID)(
			env, jb_jni_class_reference(connection, owner), method->name, method->descriptor);
	}
	return member.id ? jb_jni_member_new(connection, owner, &member, method->kind) : NULL;
}

jb_jni_member *jb_jni_find_method(jb_connection *connection, jb_jni_method method)
{
	jb_jni_member *found = find(connection, &own_methods[method]);

	jb_jni_state_of(connection)->methods[method] = found;
	return found;
}

jb_jni_member *jb_jni_boxer(jb_connection *connection, jb_type primitive)
{
	jb_jni_state *state = jb_jni_state_of(connection);
	const char *box = jb_types[primitive].box;

	if (UNEXPECTED(!state->boxers[primitive])) {
		size_t size = sizeof("(C)Ljava/lang/Character;");
		char *descriptor = jb_arena_allocate(&state->arena, size, 1);
		snprintf(descriptor, size, "(%c)L%s;", jb_types[primitive].descriptor, box);
		state->boxers[primitive] = find(connection, &(own_method){box, JB_CALL_STATIC, "valueOf", descriptor});
	}
	return state->boxers[primitive];
}

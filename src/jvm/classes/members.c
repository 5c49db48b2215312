#include "jvm/classes/members.h"

#include "jvm/classes/table.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"

/* Java has no call that only links a class. This one does so first; whether it then succeeds does not matter. */
static bool link_class(JNIEnv *env, void *class)
{
	jb_jvm_call(env, class, "getDeclaredFields0", "(Z)[Ljava/lang/reflect/Field;", JNI_TRUE);
	if (!jb_jvm_is_linked(class)) {
		return false;
	}
	(*env)->ExceptionClear(env);
	return true;
}

typedef struct {
	jclass class;
	uint32_t required_flags;
	jb_member_visitor visit;
	void *context;
} member_listing;

static bool visit_member(const member_listing *listing, void *id, bool is_field)
{
	jclass class = listing->class;
	jint flags;
	char *name;
	char *descriptor;
	char *signature;

	if (is_field ? !JB_JVMTI(GetFieldModifiers, class, id, &flags) : !JB_JVMTI(GetMethodModifiers, id, &flags)) {
		return false;
	}
	if (is_field ? !JB_JVMTI(GetFieldName, class, id, &name, &descriptor, &signature)
				 : !JB_JVMTI(GetMethodName, id, &name, &descriptor, &signature)) {
		return false;
	}
	if ((flags & listing->required_flags) == listing->required_flags && strcmp(name, "<clinit>") != 0) {
		listing->visit(listing->context, &(jb_member){name, descriptor, (uint16_t) flags, id, signature});
	}
	jb_jvm_deallocate(name);
	jb_jvm_deallocate(descriptor);
	jb_jvm_deallocate(signature);
	return true;
}

static bool list(JNIEnv *env, jb_class_id id, bool of_fields, member_listing listing)
{
	const jb_class_description *class = jb_jvm_class_description(id);
	void **ids = NULL;
	jint count = 0;

	if (!jb_jvm_is_linked(class->reference) && !jb_gate_run(env, link_class, class->reference)) {
		return false;
	}
	listing.class = class->reference;
	bool listed = of_fields ? JB_JVMTI(GetClassFields, class->reference, &count, (jfieldID **) &ids)
							: JB_JVMTI(GetClassMethods, class->reference, &count, (jmethodID **) &ids);
	for (jint i = 0; listed && i < count; i++) {
		listed = visit_member(&listing, ids[i], of_fields);
	}
	jb_jvm_deallocate((void *) ids);
	return listed
		|| jb_fail(&jb_thread_gate.error, JB_ERROR_JNI, "The JVM refused to list the members of %s", class->name);
}

bool jb_jvm_methods(JNIEnv *env, jb_class_id id, uint32_t required_flags, jb_member_visitor visit, void *context)
{
	return list(env, id, false, (member_listing){NULL, required_flags, visit, context});
}

bool jb_jvm_members(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context)
{
	return jb_jvm_methods(env, id, 0, visit, context) && list(env, id, true, (member_listing){NULL, 0, visit, context});
}

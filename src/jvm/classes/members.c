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

static bool refused(jb_class_id id)
{
	return jb_fail(&jb_thread_gate.error, JB_ERROR_JNI, "The JVM refused to list the members of %s",
		jb_jvm_class_description(id)->name);
}

/* What JVMTI allocates for a member. */
typedef struct {
	char *name;
	char *descriptor;
	char *signature;
} member_texts;

static void visit_and_free(jb_member_visitor visit, void *context, const member_texts *texts, jint flags, void *id)
{
	if (strcmp(texts->name, "<clinit>") != 0) {
		visit(context, &(jb_member){texts->name, texts->descriptor, (uint16_t) flags, id, texts->signature});
	}
	jb_jvm_deallocate(texts->name);
	jb_jvm_deallocate(texts->descriptor);
	jb_jvm_deallocate(texts->signature);
}

bool jb_jvm_methods(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context)
{
	jclass class = jb_jvm_class_description(id)->handle;
	jmethodID *methods;
	jint count;

	if (!jb_jvm_is_linked(class) && !jb_gate_run(env, link_class, class)) {
		return false;
	}
	if (!JB_JVMTI(GetClassMethods, class, &count, &methods)) {
		return refused(id);
	}

	bool listed = true;
	for (jint i = 0; listed && i < count; i++) {
		member_texts texts;
		jint flags;
		listed = JB_JVMTI(GetMethodModifiers, methods[i], &flags)
			&& JB_JVMTI(GetMethodName, methods[i], &texts.name, &texts.descriptor, &texts.signature);
		if (listed) {
			visit_and_free(visit, context, &texts, flags, methods[i]);
		}
	}
	jb_jvm_deallocate(methods);
	return listed || refused(id);
}

bool jb_jvm_members(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context)
{
	jclass class = jb_jvm_class_description(id)->handle;
	jfieldID *fields;
	jint count;

	if (!jb_jvm_methods(env, id, visit, context)) {
		return false;
	}
	if (!JB_JVMTI(GetClassFields, class, &count, &fields)) {
		return refused(id);
	}

	bool listed = true;
	for (jint i = 0; listed && i < count; i++) {
		member_texts texts;
		jint flags;
		listed = JB_JVMTI(GetFieldModifiers, class, fields[i], &flags)
			&& JB_JVMTI(GetFieldName, class, fields[i], &texts.name, &texts.descriptor, &texts.signature);
		if (listed) {
			visit_and_free(visit, context, &texts, flags, fields[i]);
		}
	}
	jb_jvm_deallocate(fields);
	return listed || refused(id);
}

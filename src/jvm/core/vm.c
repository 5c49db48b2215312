#include "jvm/core/vm.h"

#include "support/shared_library.h"

jb_jvm_state jb_jvm;

jvmtiEnv *jb_jvm_new_tools(jvmtiCapabilities capabilities)
{
	jvmtiEnv *tools;

	if ((*jb_jvm.vm)->GetEnv(jb_jvm.vm, (void **) &tools, JVMTI_VERSION_1_2) != JNI_OK) {
		return NULL;
	}
	if ((*tools)->AddCapabilities(tools, &capabilities) != JVMTI_ERROR_NONE) {
		(*tools)->DisposeEnvironment(tools);
		return NULL;
	}
	return tools;
}

void jb_jvm_deallocate(void *jvmti_memory)
{
	(*jb_jvm.tools)->Deallocate(jb_jvm.tools, jvmti_memory);
}

bool jb_jvm_is_jdk_class(JNIEnv *env, jclass class)
{
	jobject loader = NULL;

	if (!JB_JVMTI(GetClassLoader, class, &loader) || !loader) {
		return true;
	}
	bool is_platform = (*env)->IsSameObject(env, loader, jb_jvm.platform_loader);
	(*env)->DeleteLocalRef(env, loader);
	return is_platform;
}

void *jb_jvm_java_library_symbol(const char *name)
{
	char path[MAXPATHLEN];
	char reason[256];

	snprintf(path, sizeof(path), "%s/" JB_JVM_JAVA_LIBRARY, jb_jvm.home);
	void *library = jb_shared_library_open(path, reason, sizeof(reason));
	return library ? jb_shared_library_symbol(library, name) : NULL;
}

jobject jb_jvm_make_global(JNIEnv *env, jobject local)
{
	jobject global = (*env)->NewGlobalRef(env, local);

	(*env)->DeleteLocalRef(env, local);
	return global;
}

uint64_t jb_jvm_identity(JNIEnv *env, jobject object)
{
	jint hash = 0;

	return JB_JVMTI(GetObjectHashCode, object, &hash) ? (uint32_t) hash : 0;
}

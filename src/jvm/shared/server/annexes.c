#include "jvm/shared/server/annexes.h"

#include "jvm/calls/invokers.h"
#include "jvm/classes/table.h"
#include "jvm/core/by_name.h"
#include "jvm/core/helpers.h"

/* An annex may have threads and drivers that keep it for ever, so only a new JVM is rid of one. */
#define MOST_ANNEXES 64

typedef struct {
	jb_session *session;
	jb_annex wanted;
	const jb_string_list *paths;
} entrance;

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static const jb_annex *_Atomic newest;
static uint32_t count;
static jclass annex_class;

static const jb_annex *create(JNIEnv *env, const entrance *task)
{
	const jb_annex *parent = task->session->annex;

	annex_class = jb_jvm_helper(env, "jnibridge/Annex");
	jobject loader = jb_jvm_new(env, annex_class, "(Ljava/lang/ClassLoader;J[Ljava/lang/String;)V",
		parent ? parent->loader : jb_jvm.system_loader, (jlong) task->wanted.key, jb_jvm_texts(env, task->paths));
	jclass caller = loader ? jb_jvm_helper_copy(env, "jnibridge/Caller", loader) : NULL;
	jb_class_id caller_id = jb_jvm_bind_caller(env, caller) ? jb_jvm_class_id(env, caller) : 0;

	if (!caller_id) {
		return NULL;
	}
	jb_annex *annex = pemalloc(sizeof(*annex), true);
	*annex = (jb_annex){task->wanted.key, task->wanted.lineage, (*env)->NewGlobalRef(env, loader),
		(*env)->NewGlobalRef(env, caller), caller_id, newest};
	newest = annex;
	jb_log("%s was named after a request had used Java, so it is in an annex", task->paths->items[0]);
	if (++count == MOST_ANNEXES) {
		jb_retire("requests have added to its class path in very many ways");
	}
	return annex;
}

static const jb_annex *find_or_create(JNIEnv *env, const entrance *task)
{
	bool has_predecessor = false;

	for (const jb_annex *annex = newest; annex; annex = annex->next) {
		if (annex->key == task->wanted.key) {
			return annex;
		}
		has_predecessor |= annex->lineage == task->wanted.lineage;
	}
	if (has_predecessor) {
		jb_retire("a deploy has changed an entry that requests add to its class path");
	}
	return create(env, task);
}

static bool enter(JNIEnv *env, void *context)
{
	const entrance *task = context;
	jthread thread;

	jb_mutex_lock(&lock);
	const jb_annex *annex = find_or_create(env, task);
	jb_mutex_unlock(&lock);
	if (!annex || !JB_JVMTI(GetCurrentThread, &thread)) {
		return false;
	}
	task->session->annex = annex;
	jb_jvm_call(env, thread, "setContextClassLoader", "(Ljava/lang/ClassLoader;)V", annex->loader);
	return !(*env)->ExceptionCheck(env);
}

bool jb_annex_enter(jb_visit *visit, uint64_t key, uint64_t lineage, const jb_string_list *paths)
{
	return jb_gate_run(visit->env, enter, &(entrance){visit->session, {.key = key, .lineage = lineage}, paths});
}

static jobject swap_context_loader(JNIEnv *env, jobject loader)
{
	static const char descriptor[] = "(Ljava/lang/ClassLoader;)Ljava/lang/ClassLoader;";
	jobject previous = jb_jvm_call_static(env, annex_class, "swapContextLoader", descriptor, loader).l;

	(*env)->ExceptionClear(env);
	return previous;
}

jobject jb_annex_lend(const jb_visit *guest)
{
	const jb_annex *annex = guest->session->annex;

	return newest ? swap_context_loader(guest->env, annex ? annex->loader : jb_jvm.system_loader) : NULL;
}

void jb_annex_take_back(JNIEnv *env, jobject own_loader)
{
	if (own_loader) {
		swap_context_loader(env, own_loader);
	}
}

static uint64_t scope_of_loader(JNIEnv *env, jobject loader)
{
	if ((*env)->IsSameObject(env, loader, jb_jvm.system_loader)) {
		return JB_SCOPE_CLASS_PATH;
	}
	for (const jb_annex *annex = newest; annex; annex = annex->next) {
		if ((*env)->IsSameObject(env, loader, annex->loader)) {
			return annex->key;
		}
	}
	return JB_SCOPE_NONE;
}

uint64_t jb_scope_of(JNIEnv *env, jb_class_id id)
{
	const jb_class_description *description = jb_jvm_class_description(id);
	const char *name = description->name;
	jclass class = (*env)->NewLocalRef(env, description->reference);
	jobject loader = NULL;
	uint64_t scope = JB_SCOPE_NONE;

	/* The names of generated classes are given in the order in which they are wanted. A hidden one's has a dot. */
	bool is_generated = strchr(name, '.') || strstr(name, "$Proxy") || strstr(name, "$Php");
	if (class && !is_generated && JB_JVMTI(GetClassLoader, class, &loader)) {
		scope = jb_jvm_is_jdk_class(env, class) ? JB_SCOPE_CLASS_PATH : scope_of_loader(env, loader);
	}
	(*env)->DeleteLocalRef(env, loader);
	(*env)->DeleteLocalRef(env, class);
	return scope;
}

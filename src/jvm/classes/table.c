#include "jvm/classes/table.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/core/helpers.h"

/* The table grows by blocks that never move, so reading it takes no lock. */
#define BLOCK_SIZE 1024
#define MAX_BLOCKS 4096

#define NEEDS_NO_LINKING (JVMTI_CLASS_STATUS_ARRAY | JVMTI_CLASS_STATUS_PRIMITIVE)

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_class_description *blocks[MAX_BLOCKS];
static _Atomic jb_class_id class_count;

/* The ids of the classes in `java.*`, by name. Only the JDK may define those, so every loader means the same ones. */
static HashTable core_classes;

static bool is_core(const char *name)
{
	return jb_starts_with(name, "java/");
}

const jb_class_description *jb_jvm_class_description(jb_class_id id)
{
	return &blocks[id / BLOCK_SIZE][id % BLOCK_SIZE];
}

jb_class_id jb_jvm_class_count(void)
{
	return class_count;
}

void jb_jvm_describe(JNIEnv *env, jb_class_id id, jb_class_description *description)
{
	*description = *jb_jvm_class_description(id);
}

static char *name_from_signature(const char *signature)
{
	switch (signature[0]) {
		case 'L':
			return pestrndup(signature + 1, strlen(signature) - 2, true);
		case '[':
			return pestrdup(signature, true);
		default:
			return pestrdup(jb_types[jb_type_of(signature)].keyword, true);
	}
}

static bool ask_if_exported(JNIEnv *env, void *class)
{
	jobject module = jb_jvm_call(env, class, "getModule", "()Ljava/lang/Module;").l;
	jstring package = jb_jvm_call(env, class, "getPackageName", "()Ljava/lang/String;").l;
	jobject reader = jb_jvm_call(env, jb_jvm.system_loader, "getUnnamedModule", "()Ljava/lang/Module;").l;
	bool exported =
		jb_jvm_call(env, module, "isExported", "(Ljava/lang/String;Ljava/lang/Module;)Z", package, reader).z;

	/* The question fails only where the stack or the heap is full, and the class must still get its number. */
	bool failed = (*env)->ExceptionCheck(env);
	(*env)->ExceptionClear(env);
	return exported || failed;
}

static bool is_concealed(JNIEnv *env, const jb_class_description *class)
{
	return strchr(class->name, '/') && !is_core(class->name) && !jb_gate_run(env, ask_if_exported, class->reference);
}

/* Few classes are interned, since asking for an identity would slow every call that returns an object. */
static uint32_t own_flags(JNIEnv *env, const jb_class_description *class)
{
	/* callbacks/subclass.c names the classes that it generates like `jnibridge/Model$Php1`. */
	if (jb_starts_with(class->name, "jnibridge/") && strstr(class->name, "$Php")) {
		return JB_CLASS_FROM_PHP | JB_CLASS_INTERNED;
	}
	bool is_interned = strcmp(class->name, "java/lang/Class") == 0
		|| (*env)->IsAssignableFrom(env, class->reference, jb_jvm.enum_class);
	return (is_interned ? JB_CLASS_INTERNED : 0) | (is_concealed(env, class) ? JB_CLASS_CONCEALED : 0);
}

/* A hidden class, whose name has a dot, may be unloaded before its loader. An array has its element's loader. */
static bool is_unloadable(JNIEnv *env, jclass class, const char *name)
{
	jobject loader = NULL;

	if (strchr(name, '.')) {
		return true;
	}
	if (!JB_JVMTI(GetClassLoader, class, &loader) || !loader) {
		return false;
	}
	bool lasts = (*env)->IsSameObject(env, loader, jb_jvm.system_loader)
		|| (*env)->IsSameObject(env, loader, jb_jvm.platform_loader);
	(*env)->DeleteLocalRef(env, loader);
	return !lasts;
}

static jb_class_id tag_of(jclass class)
{
	jlong tag = 0;

	return JB_JVMTI(GetTag, class, &tag) ? (jb_class_id) tag : 0;
}

/* Returns 0 if the table is full. */
static jb_class_id store(const jb_class_description *description)
{
	jb_class_id id = class_count + 1;

	if (id == BLOCK_SIZE * MAX_BLOCKS || !JB_JVMTI(SetTag, description->reference, id)) {
		return 0;
	}
	if (!blocks[id / BLOCK_SIZE]) {
		blocks[id / BLOCK_SIZE] = pecalloc(BLOCK_SIZE, sizeof(jb_class_description), true);
	}
	blocks[id / BLOCK_SIZE][id % BLOCK_SIZE] = *description;
	if (is_core(description->name) && !(description->flags & JB_CLASS_UNLOADABLE)) {
		zend_hash_str_add_ptr(
			jb_lazy_table(&core_classes), description->name, strlen(description->name), (void *) (uintptr_t) id);
	}
	class_count = id;
	return id;
}

static jb_class_id number(JNIEnv *env, jclass class)
{
	char *signature;
	char *generic;
	jint modifiers;

	if (!JB_JVMTI(GetClassModifiers, class, &modifiers) || !JB_JVMTI(GetClassSignature, class, &signature, &generic)) {
		jb_fail(&jb_thread_gate.error, JB_ERROR_JNI, "The JVM refused to describe a class");
		return 0;
	}
	char *name = name_from_signature(signature);
	char *lasting_generic = generic ? pestrdup(generic, true) : NULL;
	bool is_weak = is_unloadable(env, class, name);
	jclass reference = (is_weak ? (*env)->NewWeakGlobalRef : (*env)->NewGlobalRef)(env, class);
	jb_class_description description = {name, reference, (uint16_t) modifiers, lasting_generic};
	jb_jvm_deallocate(signature);
	jb_jvm_deallocate(generic);
	description.flags |= own_flags(env, &description) | (is_weak ? JB_CLASS_UNLOADABLE : 0);

	jb_mutex_lock(&lock);
	jb_class_id rival = tag_of(class);
	jb_class_id id = rival ? rival : store(&description);
	jb_mutex_unlock(&lock);

	if (!id) {
		jb_fail(&jb_thread_gate.error, JB_ERROR_JNI, "No room for the class %s: PHP has met too many", name);
	}
	if (rival || !id) {
		(is_weak ? (*env)->DeleteWeakGlobalRef : (*env)->DeleteGlobalRef)(env, reference);
		free(name);
		free(lasting_generic);
	}
	return id;
}

jb_class_id jb_jvm_class_id(JNIEnv *env, jclass class)
{
	jb_class_id id = tag_of(class);

	/* A tag above the count is one whose entry another thread is still filling in. */
	return id && id <= class_count ? id : number(env, class);
}

jb_class_id jb_jvm_class_of(JNIEnv *env, jobject object, jb_class_id guess)
{
	const jb_class_description *guessed = guess ? jb_jvm_class_description(guess) : NULL;

	/*
	 * A final class has no instances but its own, which takes one call to learn instead of three. That call would crash
	 * on a class that has been unloaded, whereas IsSameObject() takes a cleared reference for null.
	 */
	if (guessed && (guessed->flags & (JB_ACC_FINAL | JB_CLASS_UNLOADABLE)) == JB_ACC_FINAL && guessed->name[0] != '[') {
		if ((*env)->IsInstanceOf(env, object, guessed->reference)) {
			return guess;
		}
		guessed = NULL;
	}

	jclass class = (*env)->GetObjectClass(env, object);
	jb_class_id id =
		guessed && (*env)->IsSameObject(env, class, guessed->reference) ? guess : jb_jvm_class_id(env, class);
	(*env)->DeleteLocalRef(env, class);
	return id;
}

static jclass for_name(JNIEnv *env, const char *name, jboolean initialize, jobject loader)
{
	const char *type = "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;";
	char *dotted = jb_replace_character(pestrdup(name, true), '/', '.');
	jstring text = jb_jvm_text(env, dotted);
	free(dotted);
	return jb_jvm_call_static(env, jb_jvm_class(env, "java/lang/Class"), "forName", type, text, initialize, loader).l;
}

static jobject loader_of(jb_class_id id)
{
	jobject loader;

	return JB_JVMTI(GetClassLoader, jb_jvm_class_description(id)->reference, &loader) ? loader : NULL;
}

static jclass primitive_class(JNIEnv *env, const char *keyword)
{
	/* JB_TYPE_OBJECT has no box. */
	jclass box = jb_jvm_class(env, jb_types[jb_type_named(keyword, strlen(keyword))].box);
	jfieldID field = box ? (*env)->GetStaticFieldID(env, box, "TYPE", "Ljava/lang/Class;") : NULL;

	return field ? (*env)->GetStaticObjectField(env, box, field) : NULL;
}

typedef struct {
	const char *name;
	jb_class_id context;
	jb_class_id found;
} class_query;

static bool look_up(JNIEnv *env, void *context)
{
	class_query *query = context;
	jclass class = jb_jvm_helper(env, query->name);

	if (!class) {
		class = primitive_class(env, query->name);
	}
	if (!class) {
		class = for_name(env, query->name, false, query->context ? loader_of(query->context) : jb_jvm.system_loader);
		jb_jvm_catch(env, "java/lang/ClassNotFoundException");
	}
	query->found = class ? jb_jvm_class_id(env, class) : 0;
	return true;
}

jb_class_id jb_jvm_find_class(JNIEnv *env, const char *name, jb_class_id context, bool invent)
{
	class_query query = {name, context, 0};

	/* Besides saving time, this finds Throwable where the stack is too full to run Java code. */
	if (is_core(name)) {
		jb_mutex_lock(&lock);
		query.found =
			(jb_class_id) (uintptr_t) zend_hash_str_find_ptr(jb_lazy_table(&core_classes), name, strlen(name));
		jb_mutex_unlock(&lock);
	}
	if (!query.found) {
		jb_gate_run(env, look_up, &query);
	}
	return query.found;
}

static bool has_status(jclass class, jint wanted)
{
	jint status;

	return JB_JVMTI(GetClassStatus, class, &status) && (status & wanted);
}

bool jb_jvm_is_linked(jclass class)
{
	return has_status(class, JVMTI_CLASS_STATUS_PREPARED | NEEDS_NO_LINKING);
}

typedef struct {
	jclass class;
	jb_class_id *ids;
	uint32_t count;
} supertype_list;

static bool add_supertype(JNIEnv *env, supertype_list *list, jclass class)
{
	jb_class_id id = jb_jvm_class_id(env, class);

	(*env)->DeleteLocalRef(env, class);
	list->ids = safe_perealloc(list->ids, list->count + 1, sizeof(jb_class_id), 0, true);
	list->ids[list->count++] = id;
	return id != 0;
}

/* Runs no Java code, so that the class of a StackOverflowError or OutOfMemoryError can always be known. */
static bool add_linked_interfaces(JNIEnv *env, supertype_list *list)
{
	jclass *interfaces = NULL;
	jint count = 0;
	bool listed = JB_JVMTI(GetImplementedInterfaces, list->class, &count, &interfaces);

	for (jint i = 0; listed && i < count; i++) {
		listed = add_supertype(env, list, interfaces[i]);
	}
	jb_jvm_deallocate(interfaces);
	return listed;
}

static bool add_reflected_interfaces(JNIEnv *env, supertype_list *list)
{
	jobjectArray interfaces = jb_jvm_call(env, list->class, "getInterfaces", "()[Ljava/lang/Class;").l;
	bool listed = interfaces;

	for (jsize i = 0; listed && i < (*env)->GetArrayLength(env, interfaces); i++) {
		listed = add_supertype(env, list, (*env)->GetObjectArrayElement(env, interfaces, i));
	}
	return listed;
}

static bool list_supertypes(JNIEnv *env, void *context)
{
	supertype_list *list = context;
	jboolean is_interface = JNI_FALSE;
	jclass superclass = JB_JVMTI(IsInterface, list->class, &is_interface) && is_interface
		? (*env)->NewLocalRef(env, jb_jvm.object_class)
		: (*env)->GetSuperclass(env, list->class);

	if (superclass && !add_supertype(env, list, superclass)) {
		return false;
	}
	return has_status(list->class, JVMTI_CLASS_STATUS_PREPARED) ? add_linked_interfaces(env, list)
																: add_reflected_interfaces(env, list);
}

bool jb_jvm_supertypes(JNIEnv *env, jb_class_id id, jb_class_visitor visit, void *context)
{
	supertype_list list = {jb_jvm_class_description(id)->reference, NULL, 0};
	bool listed = jb_gate_run(env, list_supertypes, &list);

	for (uint32_t i = 0; listed && i < list.count; i++) {
		visit(context, list.ids[i]);
	}
	free(list.ids);
	return listed;
}

static bool run_initializer(JNIEnv *env, void *context)
{
	jb_class_id id = *(jb_class_id *) context;

	return for_name(env, jb_jvm_class_description(id)->name, true, loader_of(id));
}

bool jb_jvm_initialize(JNIEnv *env, jb_class_id id)
{
	return has_status(jb_jvm_class_description(id)->reference, JVMTI_CLASS_STATUS_INITIALIZED | NEEDS_NO_LINKING)
		|| jb_gate_run(env, run_initializer, &id);
}

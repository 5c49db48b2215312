#include "jvm/callbacks/natives.h"

#include "java/text/mangle.h"
#include "jvm/callbacks/entry_point.h"
#include "jvm/classes/members.h"
#include "jvm/classes/table.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "support/shared_library.h"

/* One request's function for a method. A method has several where requests share the JVM. */
typedef struct php_binding {
	struct php_binding *next;
	struct php_binding *next_of_request;
	struct native_method *method;
	const void *request;
	jb_class_id class;
	jb_callback_id callbacks;
	uint32_t index;
} php_binding;

typedef struct native_method {
	void *own_code; /* what the JVM or a library bound it to, or NULL */
	void *entry_point; /* leads to `bindings`; NULL until PHP first binds the method */
	php_binding *bindings;
} native_method;

/* No JNI call is made under this lock, as one may report a binding. */
static jb_mutex lock = JB_MUTEX_INITIALIZER;

/* HotSpot never gives the ID of an unloaded method to another, so a stale record is never found. */
static HashTable methods_by_id;

/* Keeps requests from registering and unregistering one class's methods at the same time. */
static jb_mutex registration_lock = JB_MUTEX_INITIALIZER;

/* The head of the calling request's list, whose address also stands for that request. */
#define THIS_REQUEST ((php_binding **) jb_client.request_word())

static native_method *method_record(jmethodID id)
{
	zend_ulong key = jb_address_key(id);
	native_method *method = zend_hash_index_find_ptr(jb_lazy_table(&methods_by_id), key);
	return method ? method : zend_hash_index_add_new_ptr(&methods_by_id, key, pecalloc(1, sizeof(*method), true));
}

void jb_jvm_note_binding(jmethodID id, void *address, void **replacement)
{
	jb_mutex_lock(&lock);
	native_method *method = method_record(id);
	if (address != method->entry_point) {
		method->own_code = address;
	}
	if (method->bindings) {
		/* PHP's binding stays in force, even if a library registers its own later. */
		*replacement = method->entry_point;
	}
	jb_mutex_unlock(&lock);
}

static php_binding *binding_of_request(const native_method *method)
{
	php_binding *binding = method->bindings;

	while (binding && binding->request != THIS_REQUEST) {
		binding = binding->next;
	}
	return binding;
}

static jvalue call_php(JNIEnv *env, void *context, jobject receiver, const jvalue *arguments)
{
	jb_mutex_lock(&lock);
	const native_method *method = context;
	const php_binding *own = binding_of_request(method);
	/* A thread of Java's own can be working only for the request that has bound the method, if there is just one. */
	const php_binding *sole = method->bindings && !method->bindings->next ? method->bindings : NULL;
	const php_binding *chosen = THIS_REQUEST ? own : sole;
	php_binding binding = chosen ? *chosen : (php_binding){0};
	bool is_ambiguous = !THIS_REQUEST && method->bindings && !sole;
	void *own_code = method->own_code;
	jb_mutex_unlock(&lock);

	if (chosen) {
		return jb_jni_upcall(env, binding.callbacks, binding.index, receiver, arguments);
	}
	if (own_code && !is_ambiguous) {
		return jb_entry_point_forward(env, own_code, receiver, arguments);
	}
	jb_jvm_throw(env, "java/lang/UnsatisfiedLinkError",
		is_ambiguous ? "Several requests have bound this native method, and this thread belongs to none of them"
					 : "This request has no PHP function for this native method");
	return (jvalue){.j = 0};
}

typedef struct {
	JNIEnv *env;
	jclass class;
} registration;

/*
 * Gives the JVM the code that a method which PHP has bound should have now. HotSpot takes NULL to unbind that method
 * alone, whereas UnregisterNatives would also unbind those that other threads are calling.
 */
static void register_method(void *context, const jb_member *member)
{
	const registration *target = context;

	jb_mutex_lock(&lock);
	const native_method *method = method_record(member->id);
	bool is_ours = method->entry_point;
	void *code = method->bindings ? method->entry_point : method->own_code;
	jb_mutex_unlock(&lock);
	if (is_ours) {
		jb_jvm_register(target->env, target->class, member->name, member->descriptor, code);
	}
}

static bool register_class(JNIEnv *env, jb_class_id id)
{
	registration target = {env, jb_jvm_class_description(id)->reference};

	jb_mutex_lock(&registration_lock);
	bool registered = jb_jvm_methods(env, id, JB_ACC_NATIVE, register_method, &target);
	jb_mutex_unlock(&registration_lock);
	return registered && !(*env)->ExceptionCheck(env);
}

typedef struct {
	const jb_method_name *names;
	native_method **found;
	uint32_t count;
} method_search;

static void match_method(void *context, const jb_member *member)
{
	const method_search *search = context;

	for (uint32_t i = 0; i < search->count; i++) {
		const jb_method_name *wanted = &search->names[i];
		if (strcmp(wanted->name, member->name) == 0 && strcmp(wanted->descriptor, member->descriptor) == 0) {
			jb_mutex_lock(&lock);
			native_method *method = method_record(member->id);
			if (!method->entry_point) {
				method->entry_point = jb_entry_point_create(member->descriptor, call_php, method);
			}
			search->found[i] = method->entry_point ? method : NULL;
			jb_mutex_unlock(&lock);
		}
	}
}

static bool refuse_binding(jb_class_id id, const jb_method_name *method, const char *reason)
{
	smart_string class = {0};

	jb_append_class_name(&class, jb_jvm_class_description(id)->name);
	jb_fail(&jb_thread_gate.error, JB_ERROR_LINK, "Cannot bind %s.%s%s: %s", class.c, method->name, method->descriptor,
		reason);
	smart_string_free_ex(&class, true);
	return false;
}

static void add_binding(native_method *method, jb_class_id id, jb_callback_id callbacks, uint32_t index)
{
	jb_mutex_lock(&lock);
	php_binding *binding = binding_of_request(method);
	if (!binding) {
		binding = pemalloc(sizeof(*binding), true);
		*binding = (php_binding){method->bindings, *THIS_REQUEST, method, THIS_REQUEST, id, 0, 0};
		method->bindings = binding;
		*THIS_REQUEST = binding;
	}
	binding->callbacks = callbacks;
	binding->index = index;
	jb_mutex_unlock(&lock);
}

bool jb_jvm_bind(JNIEnv *env, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_id callbacks)
{
	if (count == 0) {
		return true;
	}
	/* Most of their bindings are older than our records, and so could not be put back. */
	if (jb_jvm_is_jdk_class(env, jb_jvm_class_description(id)->reference)) {
		return refuse_binding(id, &methods[0], "the JDK's own methods cannot be replaced");
	}

	method_search search = {methods, ecalloc(count, sizeof(native_method *)), count};
	bool complete = jb_jvm_methods(env, id, JB_ACC_NATIVE, match_method, &search);
	for (uint32_t i = 0; complete && i < count; i++) {
		complete = search.found[i] || refuse_binding(id, &methods[i], "the class declares no such native method");
	}
	for (uint32_t i = 0; complete && i < count; i++) {
		add_binding(search.found[i], id, callbacks, i);
	}
	efree(search.found);
	return complete && register_class(env, id);
}

static void drop_binding(php_binding *binding)
{
	php_binding **link = &binding->method->bindings;

	while (*link != binding) {
		link = &(*link)->next;
	}
	*link = binding->next;
	free(binding);
}

void jb_jvm_unbind(JNIEnv *env, jb_class_id id)
{
	bool dropped = false;

	jb_mutex_lock(&lock);
	for (php_binding **link = THIS_REQUEST; *link;) {
		php_binding *binding = *link;
		if (binding->class == id) {
			*link = binding->next_of_request;
			drop_binding(binding);
			dropped = true;
		} else {
			link = &binding->next_of_request;
		}
	}
	jb_mutex_unlock(&lock);

	/* A class that has been unloaded has no methods to put back. */
	jclass pin = dropped ? (*env)->NewLocalRef(env, jb_jvm_class_description(id)->reference) : NULL;
	if (pin) {
		register_class(env, id);
		(*env)->DeleteLocalRef(env, pin);
	}
}

void jb_jvm_unbind_all(JNIEnv *env)
{
	while (*THIS_REQUEST) {
		jb_jvm_unbind(env, (*THIS_REQUEST)->class);
	}
}

typedef struct {
	const jb_class_description *class;
	jb_native_visitor visit;
	void *context;
	bool is_jdk;
} native_listing;

/* The JDK binds many methods before our records begin. Those that have no symbol it registers. */
static void *jdk_code(const jb_native *native)
{
	smart_string symbol = {0};

	jb_mangle(&symbol, native->class_name, native->name, NULL);
	void *code = jb_jvm_java_library_symbol(symbol.c);
	smart_string_free_ex(&symbol, true);
	return code;
}

static void list_method(void *context, const jb_member *member)
{
	const native_listing *listing = context;
	jb_native native = {listing->class->name, member->name, member->descriptor, member->flags, 0, NULL, NULL};
	char library[MAXPATHLEN];

	jb_mutex_lock(&lock);
	const native_method *method = method_record(member->id);
	bool is_php = binding_of_request(method);
	void *code = method->own_code;
	jb_mutex_unlock(&lock);

	if (!code && listing->is_jdk) {
		code = jdk_code(&native);
	}
	if (is_php) {
		native.binding = JB_BINDING_PHP;
	} else if (code) {
		native.library = jb_shared_library_locate(code, library, sizeof(library), &native.symbol) ? library : NULL;
		bool is_exported = native.symbol && jb_starts_with(native.symbol, "Java_");
		native.binding = is_exported ? JB_BINDING_STATIC : JB_BINDING_DYNAMIC;
	} else {
		bool registers_itself = listing->is_jdk && jb_starts_with(native.class_name, "java/lang/");
		native.binding = registers_itself ? JB_BINDING_DYNAMIC : JB_BINDING_UNBOUND;
	}
	listing->visit(listing->context, &native);
}

static bool list_class(JNIEnv *env, jb_class_id id, jb_native_visitor visit, void *context)
{
	const jb_class_description *class = jb_jvm_class_description(id);
	native_listing listing = {class, visit, context, jb_jvm_is_jdk_class(env, class->reference)};

	return jb_jvm_methods(env, id, JB_ACC_NATIVE, list_method, &listing);
}

/* The listing of everything is about the user's classes, and has no effects. */
static bool is_listed_unasked(JNIEnv *env, const jb_class_description *class)
{
	return !jb_starts_with(class->name, "jnibridge/") && jb_jvm_is_linked(class->reference)
		&& !jb_jvm_is_jdk_class(env, class->reference);
}

bool jb_jvm_natives(JNIEnv *env, jb_class_id id, jb_native_visitor visit, void *context)
{
	if (id) {
		return list_class(env, id, visit, context);
	}
	for (id = 1; id <= jb_jvm_class_count(); id++) {
		const jb_class_description *class = jb_jvm_class_description(id);
		jclass pin = (*env)->NewLocalRef(env, class->reference);
		bool failed = pin && is_listed_unasked(env, class) && !list_class(env, id, visit, context);
		(*env)->DeleteLocalRef(env, pin);
		if (failed) {
			return false;
		}
	}
	return true;
}

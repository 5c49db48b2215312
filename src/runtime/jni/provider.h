/*
 * A provider is a runtime that has a JNIEnv: the host, or the embedded JVM. This folder serves the contract for both.
 *
 * It uses the JNIEnv for what runs no Java code: references, fields, arrays, IDs, AllocObject and the pending
 * exception. Whatever may run Java code or native methods goes through jb_provider, as does whatever JNI lacks. A
 * provider therefore knows every place where control leaves PHP, and the JVM can change stacks there.
 *
 * During an invoker, initialize() and await_jobs(), another thread may be running PHP, so these must not rely on the
 * engine's globals. Local references are made outside any native frame, and deleted in any order.
 *
 * A function that takes no jb_error fails by leaving a Java exception pending, or an error for take_error(), or both;
 * the error then takes precedence.
 *
 * A class that is given to a provider, by its id or as a target's owner, stays loaded until the function returns. The
 * exceptions are describe(), unbind() and the guess of class_of(), which must allow for one that has been unloaded.
 */

#ifndef JB_RUNTIME_JNI_PROVIDER_H
#define JB_RUNTIME_JNI_PROVIDER_H

#include "java/bytes.h"
#include "runtime/runtime.h"

/* All of it lasts for the process. */
typedef struct {
	const char *name; /* internal; a primitive's keyword */
	jclass reference; /* global; weak global if the class is JB_CLASS_UNLOADABLE */
	uint32_t flags;
	const char *signature; /* generic, or NULL */
} jb_class_description;

typedef struct jb_jni_target jb_jni_target;

/*
 * Calls a method. `receiver` is the class in a static or constructor call. The references are borrowed, and may be
 * global or local; one in `result` is a new local. An integral argument is extended to
 * fill its whole jvalue. Returns false on failure, with nothing in `result`.
 */
typedef bool (*jb_invoker)(
	JNIEnv *env, jb_jni_target *target, jobject receiver, const jvalue *arguments, jvalue *result);

typedef enum {
	JB_DIRECT_FAILED,
	JB_DIRECT_RETURNED,
	JB_DIRECT_DECLINED, /* nothing has happened; call `invoke` instead */
} jb_direct_outcome;

/*
 * An invoker that takes the contract's values as they are, so that no references are made for them. It may decline any
 * call. If the method's declared result is String, `result` is NULL or points to a jb_slice of standard UTF-8, which
 * lasts until the env's next use.
 */
typedef jb_direct_outcome (*jb_direct_invoker)(
	JNIEnv *env, jb_jni_target *target, jobject receiver, const jb_value *arguments, jvalue *result);

/* One way of calling one method. Callbacks on other threads may be invoking it at the same time. */
struct jb_jni_target {
	jb_target head; /* prepare() may set its call(), to one that falls back on the two functions below */
	jb_invoker invoke; /* set by prepare(); the runtime may replace it at any call */
	jb_direct_invoker invoke_direct; /* optional; also set by prepare() */
	void *data; /* the runtime's own; never freed */
	jmethodID id;
	jclass owner; /* the class that declares the method, as its description has it */
	const char *name;
	const char *descriptor;
	uint32_t flags;
	jb_call_kind kind;
	jb_type result;
};

/* A member with no comment does what the operation of that name does in runtime.h. */
typedef struct {
	jb_runtime runtime; /* whose operations are jb_jni_operations */
	bool keeps_types; /* no method or field gives an object of another type than it declares */

	/* The calling thread's env, attaching the thread if need be. */
	JNIEnv *(*attach)(jb_error *error);

	/* Drops the request's bindings, and the local references that a bailout left. */
	void (*end_request)(void);

	/* Moves the error recorded outside JNI's pending slot, if there is one. */
	bool (*take_error)(JNIEnv *env, jb_error *error);

	/* Replaces a local reference that is not null by a global one. It is deleted even if this fails. */
	jobject (*make_global)(JNIEnv *env, jobject local);

	/* The class of an object that is not null. `guess` is the likely answer, or 0. */
	jb_class_id (*class_of)(JNIEnv *env, jobject object, jb_class_id guess);

	/* Sets `invoke` and `data` from the target's other fields. */
	bool (*prepare)(JNIEnv *env, jb_jni_target *target);

	/* A String from standard UTF-8; bytes[length] is NUL. Returns a local reference, or NULL. */
	jstring (*new_string)(JNIEnv *env, const char *bytes, size_t length, jb_text_survey survey);

	/* A String as standard UTF-8 on the request heap, or NULL. */
	zend_string *(*read_string)(JNIEnv *env, jstring string);

	/* A byte[] that may borrow `bytes`, and never writes to them. Returns a local reference, or NULL. */
	jbyteArray (*lend_bytes)(JNIEnv *env, const char *bytes, size_t length);

	/* Deletes that reference. The array takes a copy of the bytes if anything still refers to it. */
	void (*reclaim_bytes)(JNIEnv *env, jbyteArray array);

	jb_class_id (*find_class)(JNIEnv *env, const char *name, jb_class_id context, bool invent);
	void (*explain_missing_class)(JNIEnv *env, const char *name, jb_error *error);
	uint32_t (*count_namesakes)(const char *name);
	jb_class_id (*class_id)(JNIEnv *env, jclass class);
	void (*describe)(JNIEnv *env, jb_class_id id, jb_class_description *description);
	bool (*supertypes)(JNIEnv *env, jb_class_id id, jb_class_visitor visit, void *context);
	bool (*members)(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context);
	bool (*initialize)(JNIEnv *env, jb_class_id id);
	uint64_t (*identity)(JNIEnv *env, jobject object);
	jb_class_id (*subclass)(JNIEnv *env, const char *title, const jb_class_id *supertypes, uint32_t supertype_count,
		const jb_method_name *methods, uint32_t method_count);
	bool (*bind)(JNIEnv *env, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_id callbacks);
	void (*unbind)(JNIEnv *env, jb_class_id id);
	bool (*natives)(JNIEnv *env, jb_class_id id, jb_native_visitor visit, void *context);
	void (*wake_script)(bool is_wanted);
	jb_heap_usage (*heap_usage)(JNIEnv *env);

	/* It may replace the reference of each of the graph's handles by another to the same object. */
	void (*collect)(JNIEnv *env, jb_held_graph *graph);

	/* The rest are optional. */
	bool (*load_library)(JNIEnv *env, const char *library, const char *const *classpath, uint32_t classpath_count,
		jb_library_summary *summary);
	bool (*declare)(JNIEnv *env, const char *source, size_t length, jb_class_visitor visit, void *context);
	bool (*is_blocked)(JNIEnv *blocked);
	bool (*await_jobs)(JNIEnv *env);
	void (*trace)(JNIEnv *env, jb_handle *const *handles, size_t count, jb_trace_visitor visit, void *context);
} jb_provider;

extern const jb_operations jb_jni_operations;

/* The call() that suits every target with a direct invoker. */
jb_call_operation jb_jni_call_directly;

/* Makes a pending exception, or a recorded error, the connection's failure. Always returns false. */
ZEND_COLD bool jb_jni_fail(jb_connection *connection);

/* How a provider's record of a handle starts. */
typedef struct {
	jb_handle head;
	jobject reference; /* global, or weak global */
} jb_jni_handle;

#define JB_REFERENCE_OF(handle) (((jb_jni_handle *) (handle))->reference)

/*
 * Runs function number `index` of a list of callbacks, on any thread. `receiver` is the class for a static method. The
 * references are borrowed; one in the result is a new local. A failure is a pending exception. Never jumps.
 */
jvalue jb_jni_upcall(JNIEnv *env, jb_callback_id callbacks, uint32_t index, jobject receiver, const jvalue *arguments);

#endif

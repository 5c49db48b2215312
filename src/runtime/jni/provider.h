/*
 * The contract between the bridge and a runtime (the host, or the embedded JVM).
 *
 * The bridge is a JNI client. It uses the JNIEnv for what runs no Java code: references, fields, arrays, type tests,
 * AllocObject and the pending exception. Whatever may run Java code or native methods goes through jb_runtime, as
 * does whatever JNI lacks. A runtime therefore knows every place where control leaves PHP, and the JVM can change
 * stacks there. Only inside an upcall does the bridge use the rest of JNI too.
 *
 * During an invoker and initialize(), another thread may be running PHP, so these must not rely on the engine's
 * globals.
 *
 * The bridge makes local references outside any native frame, and deletes each one, in any order.
 *
 * An operation that takes no jb_error fails by leaving a Java exception pending, or an error for take_error(), or
 * both; the error then takes precedence.
 */

#ifndef JB_RUNTIME_JNI_PROVIDER_H
#define JB_RUNTIME_JNI_PROVIDER_H

#include "java/bytes.h"
#include "java/text/text.h"
#include "support/error.h"

/* Beyond the JB_ACC_ flags of a class file. */
enum {
	JB_MEMBER_EITHER = 0x10000, /* a stand-in's method, not known to be static or not */
	JB_CLASS_CONCEALED = 0x10000, /* its module does not export its package */
};

/* Numbers a runtime's classes densely from 1, for the life of the process. */
typedef uint32_t jb_class_id;

/* All of it lasts for the process. */
typedef struct {
	const char *name; /* internal; a primitive's keyword */
	jclass handle; /* a global reference */
	uint32_t flags;
	const char *signature; /* generic, or NULL */
} jb_class_description;

/* The strings last only for the visit. */
typedef struct {
	const char *name;
	const char *descriptor; /* starts with '(' for a method */
	uint32_t flags;
	void *id; /* a jmethodID or jfieldID */
	const char *signature; /* generic, or NULL */
} jb_member;

typedef void (*jb_member_visitor)(void *context, const jb_member *member);
typedef void (*jb_class_visitor)(void *context, jb_class_id id);

typedef enum {
	JB_CALL_STATIC,
	JB_CALL_VIRTUAL,
	JB_CALL_NONVIRTUAL,
	JB_CALL_CONSTRUCTOR, /* allocates too; the result is the new object */
} jb_call_kind;

typedef struct jb_target jb_target;

/*
 * Calls a method. `receiver` is the class in a static or constructor call. The references are borrowed, and may be
 * global or local; one in `result` is a new local. On a little-endian machine an integral argument is extended to
 * fill its whole jvalue. Returns false on failure, with nothing in `result`.
 */
typedef bool (*jb_invoker)(JNIEnv *env, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result);

typedef enum {
	JB_DIRECT_FAILED,
	JB_DIRECT_RETURNED,
	JB_DIRECT_DECLINED, /* nothing has happened; call `invoke` instead */
} jb_direct_outcome;

/*
 * An invoker for which the bridge makes no references. Where bit N of `strings` is set, argument N is a zend_string
 * for a String, Object or byte[] parameter; neither its text nor its length is checked. If the method's declared result
 * is String, `result` is NULL or points to a jb_slice of standard UTF-8, which lasts until the env's next use.
 */
typedef jb_direct_outcome (*jb_direct_invoker)(
	JNIEnv *env, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result, uint32_t strings);

/* One way of calling one method. The bridge owns it. Callbacks on other threads may be invoking it at the same time. */
struct jb_target {
	jb_invoker invoke; /* set by prepare(); the runtime may replace it at any call */
	jb_direct_invoker invoke_direct; /* optional; also set by prepare() */
	void *data; /* the runtime's own; never freed */
	jmethodID id;
	jclass owner; /* the class that declares the method */
	const char *name;
	const char *descriptor;
	uint32_t flags;
	jb_call_kind kind;
	jb_type result;
};

/* Names a list of PHP functions. A runtime only stores it; the bridge notices when it is out of date. Never 0. */
typedef jlong jb_callback_handle;

typedef struct {
	const char *name;
	const char *descriptor;
} jb_method_name;

typedef enum {
	JB_BINDING_UNBOUND,
	JB_BINDING_STATIC,
	JB_BINDING_DYNAMIC,
	JB_BINDING_PHP,
} jb_binding_kind;

/* The strings last only for the visit. */
typedef struct {
	const char *class_name; /* internal */
	const char *name;
	const char *descriptor; /* NULL for an exported symbol that nothing declares */
	uint32_t flags;
	jb_binding_kind binding;
	const char *library; /* or NULL */
	const char *symbol; /* or NULL */
} jb_native;

typedef void (*jb_native_visitor)(void *context, const jb_native *native);

typedef struct {
	size_t used; /* in bytes, leaving out garbage that the runtime will soon free by itself */
	size_t limit; /* or 0 */
	size_t large_total; /* of the very large objects ever made, where garbage that goes meanwhile could hide them */
} jb_heap_usage;

/* Something of PHP's that only callbacks hold. */
typedef struct {
	jobject *reference; /* the place of the global reference that it owns, or NULL */
	jweak owner; /* if it is a list of callbacks, the object that holds it; else NULL */
	bool is_unreachable; /* set for an owner that nothing holds but such references */
} jb_held_node;

/* The part of PHP's heap that leads from callbacks back to the runtime's objects. */
typedef struct {
	jb_held_node *nodes;
	jint *edges; /* pairs of indices: the first holds the second */
	jint node_count;
	jint edge_count;
	bool keeps_intact; /* only look: clear no weak reference to a dead object, and run no finalizer */
} jb_held_graph;

/*
 * Is told that `holder` refers to `object`, whose count of references is `count`. Returns whether the object is new to
 * it. It runs under the runtime's lock.
 */
typedef bool (*jb_trace_visitor)(void *context, const void *holder, const void *object, size_t count);

/* What a runtime may ask of PHP. The bridge hands it over when the module starts. */
typedef struct {
	/*
	 * Runs function number `index` of a handle, on any thread. `receiver` is the class for a static method. The
	 * references are borrowed; one in the result is a new local. A failure is a pending exception. Never jumps.
	 */
	jvalue (*upcall)(JNIEnv *env, jb_callback_handle handle, uint32_t index, jobject receiver, const jvalue *arguments);

	/* Writes to PHP's output. Returns false unless this thread is a request's, or is in a callback. Never jumps. */
	bool (*output)(const char *bytes, size_t length);

	/*
	 * Ends the request with a fatal error, by jumping out of every frame up to the innermost upcall or the engine.
	 * Returns, having done nothing, unless this thread is running PHP code.
	 */
	void (*fatal)(const char *message);

	/* Whether the calling thread has ever run a request. */
	bool (*is_php_thread)(void);

	/* Has each request look at the runtime's heap soon. Any thread may call it, under any lock. */
	void (*note_heap_growth)(void);
} jb_runtime_client;

typedef struct {
	/* The calling thread's env, attaching the thread if need be. The bridge keeps it until a fork or end_request(). */
	JNIEnv *(*attach)(jb_error *error);

	/* Called once a request that attached has freed its last wrapper. Drops its bindings and what a bailout left. */
	void (*end_request)(void);

	/* Moves the error recorded outside JNI's pending slot, if there is one. */
	bool (*take_error)(JNIEnv *env, jb_error *error);

	/* Changes whenever a class that describe() has seen gains members or supertypes. */
	const _Atomic uint32_t *generation;

	/*
	 * Finds a class by internal name, as `context` (or, if 0, the script) sees it, without initialising it. Returns 0
	 * with no failure if there is none. With `invent`, the host makes a stand-in where a library would be given one.
	 */
	jb_class_id (*find_class)(JNIEnv *env, const char *name, jb_class_id context, bool invent);

	/* Adds to a stored failure what the script might have meant by an internal name, or where classes are sought. */
	void (*explain_missing_class)(JNIEnv *env, const char *name, jb_error *error);

	/* The class of an object that is not null. `guess` is the likely answer, or 0. */
	jb_class_id (*class_of)(JNIEnv *env, jobject object, jb_class_id guess);

	/* A number that stays the same for the life of an object that is not null. Two objects seldom share one. */
	uint64_t (*identity)(JNIEnv *env, jobject object);

	void (*describe)(JNIEnv *env, jb_class_id id, jb_class_description *description);

	/* Visits the direct supertypes: the superclass (Object for an interface or array), then the interfaces. */
	bool (*supertypes)(JNIEnv *env, jb_class_id id, jb_class_visitor visit, void *context);

	/* Visits the fields, methods and constructors that the class itself declares, loading none of their types. */
	bool (*members)(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context);

	/* Runs the static initialiser, if it is still due. */
	bool (*initialize)(JNIEnv *env, jb_class_id id);

	/* Sets `invoke` and `data` from the target's other fields. */
	bool (*prepare)(JNIEnv *env, jb_target *target);

	/* A String from standard UTF-8; bytes[length] is NUL. Returns a local reference, or NULL. */
	jstring (*new_string)(JNIEnv *env, const char *bytes, size_t length, jb_text_survey survey);

	/* A String as standard UTF-8 on the request heap, or NULL. */
	zend_string *(*read_string)(JNIEnv *env, jstring string);

	/* A byte[] that may borrow `bytes`, and never writes to them. Returns a local reference, or NULL. */
	jbyteArray (*lend_bytes)(JNIEnv *env, const char *bytes, size_t length);

	/* Deletes that reference. The array takes a copy of the bytes if anything still refers to it. */
	void (*reclaim_bytes)(JNIEnv *env, jbyteArray array);

	/*
	 * Defines a class that extends `supertypes[0]` and implements the rest. Method number N makes upcall N on its
	 * object's handle. For each public or protected constructor of the superclass it has a public one with a leading
	 * `long`, the handle, which is stored before the superclass's constructor runs. Returns 0 on failure.
	 */
	jb_class_id (*subclass)(JNIEnv *env, const jb_class_id *supertypes, uint32_t supertype_count,
		const jb_method_name *methods, uint32_t method_count);

	/* Binds a class's method number N to upcall N on `handle`, until unbind() or the request's end. All or nothing. */
	bool (*bind)(JNIEnv *env, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_handle handle);

	void (*unbind)(JNIEnv *env, jb_class_id id);

	/* Visits the native and PHP-bound methods of one class or, if `id` is 0, all that the runtime knows of. */
	bool (*natives)(JNIEnv *env, jb_class_id id, jb_native_visitor visit, void *context);

	/* While `is_wanted`, the script's waits inside the runtime fail, so that it returns to PHP. Any thread may ask. */
	void (*wake_script)(bool is_wanted);

	/* Optional. Whether the thread of another env is waiting for some other thread, rather than working or sleeping. */
	bool (*is_blocked)(JNIEnv *blocked);

	/* Optional. Waits a moment for jobs that must finish before the process ends. Returns whether there were any. */
	bool (*await_jobs)(JNIEnv *env);

	jb_heap_usage (*heap_usage)(JNIEnv *env);

	/* Where only a collection clears weak references, how many there have been; else NULL. */
	const _Atomic uint32_t *collections;

	/*
	 * Collects garbage at once. Unless `graph` is NULL, it finds the unreachable owners too, but keeps their objects
	 * for now, and replaces each of the graph's references by another to the same object. A runtime that has trace() is
	 * given no graph. It leaves no failure behind.
	 */
	void (*collect)(JNIEnv *env, jb_held_graph *graph);

	/*
	 * Only where objects are counted. Visits the object of each reference, with `&references[N]` as its holder, and
	 * then what each new object refers to. It passes over objects that can refer to none.
	 */
	void (*trace)(JNIEnv *env, const jobject *references, size_t count, jb_trace_visitor visit, void *context);
} jb_runtime;

#endif

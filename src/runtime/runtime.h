/*
 * The contract between the bridge and a runtime, which may be in this process or in another.
 *
 * It works on values (values.h). A call, a field access or a step of `foreach` is one operation, whatever the runtime
 * must do to serve it. No address, JNIEnv or pending exception crosses it, and the bridge asks what a runtime can do,
 * never which one it is.
 *
 * The bridge holds the PHP lock when it starts an operation, so an operation may use the request heap, and may bail
 * out. One that may wait lets go of the lock meanwhile (client.h). One that fails returns false, with no value coming
 * out, and leaves the cause in the connection; there is none if the script was interrupted.
 */

#ifndef JB_RUNTIME_RUNTIME_H
#define JB_RUNTIME_RUNTIME_H

#include "runtime/client.h"
#include "runtime/heaps.h"

typedef struct {
	bool compiles; /* so a loop in a Java helper is quicker than one of operations */
	bool guards_access; /* only what Java code in another package could use or change may be */
	bool has_stand_ins; /* classes that gain a member by being asked for it */
	bool binds_any_method; /* and not only native ones */
	bool counts_references; /* it frees an object at its last release, and has trace() */
	bool prints; /* through PHP's output */
} jb_capabilities;

typedef struct {
	const char *name; /* in a dump */
	const char *title; /* in a message */
	jb_capabilities can;
	const struct jb_operations *operations;
	const _Atomic uint32_t *generation; /* changes whenever a class gains members or supertypes */
	const _Atomic uint32_t *collections; /* how many there have been, unless it counts references */
} jb_runtime;

/* At most one part is set. */
typedef struct {
	jb_error error;
	jb_thrown *thrown;
} jb_failure;

/* One PHP thread's connection to one runtime. */
typedef struct {
	const struct jb_operations *operations; /* the runtime's */
	jb_attachment *thread; /* of the thread that holds the PHP lock; NULL until that one attaches */
	const bool *must_unlock; /* whether a wait has to let go of the PHP lock */
	const jb_runtime *runtime;
	void *state; /* the runtime's own */
	uint32_t losses; /* counts the times that every handle has become useless, as when a JVM dies */
	bool has_passing_names; /* find_class() may answer the next request otherwise; the bridge clears it */
	jb_failure failure; /* the bridge takes it before the next operation but release() */
} jb_connection;

typedef struct jb_target jb_target;

/*
 * The operation that calls a method. `receiver` is ignored for a static one or a constructor, and a primitive is given
 * as its parameter's type. What a constructor makes comes out as an object, even if it is a String or a box.
 */
typedef bool jb_call_operation(jb_connection *connection, jb_target *method, jb_handle *receiver,
	const jb_value *arguments, jb_want want, jb_value *result);

/* A member, prepared for one use. It is the head of a record that the runtime keeps as long as the connection. */
struct jb_target {
	jb_call_operation *call; /* whichever suits the method */
};

/* A use is a jb_call_kind, or this: a field, or a method whose upcalls are read. */
#define JB_USE_VALUES (JB_CALL_CONSTRUCTOR + 1)

typedef struct jb_operations {
	/* The connection. These and wake_script() alone need no attached thread. */

	void (*connect)(jb_connection *connection);
	void (*disconnect)(jb_connection *connection);

	/* Sets `thread`. The bridge keeps that until a fork or end_request(). */
	bool (*attach)(jb_connection *connection);

	/* Once a request that attached has freed its last wrapper, drops its bindings and the handles that are left. */
	void (*end_request)(jb_connection *connection);

	/* Classes */

	/*
	 * Finds a class by internal name, as `context` (or, if 0, the script) sees it, without initialising it. Gives 0 if
	 * there is none. With `invent`, it may make a stand-in.
	 */
	bool (*find_class)(jb_connection *connection, const char *name, jb_class_id context, bool invent, jb_class_id *id);

	/* Adds to a stored error what the script might have meant by an internal name, or where classes are sought. */
	bool (*explain_missing_class)(jb_connection *connection, const char *name, jb_error *error);

	/* Counts the script's classes, the JDK's aside, that have a name if case is ignored and `$` is read as `_`. */
	bool (*count_namesakes)(jb_connection *connection, const char *name, uint32_t *count);

	bool (*describe)(jb_connection *connection, jb_class_id id, jb_class_info *info);

	/* Visits the direct supertypes: the superclass (Object for an interface or array), then the interfaces. */
	bool (*supertypes)(jb_connection *connection, jb_class_id id, jb_class_visitor visit, void *context);

	bool (*is_subclass)(jb_connection *connection, jb_class_id id, jb_class_id supertype, bool *answer);

	/* Visits the fields, methods and constructors that the class itself declares, loading none of their types. */
	bool (*members)(jb_connection *connection, jb_class_id id, jb_member_visitor visit, void *context);

	/* Gives a stand-in a method. Fails for any other class that lacks it. */
	bool (*invent_method)(jb_connection *connection, jb_class_id id, jb_method_name method, bool is_static);

	/* Runs the static initialiser, if it is still due. */
	bool (*initialize)(jb_connection *connection, jb_class_id id);

	/* The member's name and descriptor must last as long as the connection. */
	bool (*prepare)(jb_connection *connection, jb_class_id owner, const jb_member *member, int use, jb_target **target);

	/* Members. A target has its own call(), whose rules hold for fields too. */

	bool (*get_field)(jb_connection *connection, jb_target *field, jb_handle *receiver, jb_want want, jb_value *result);
	bool (*set_field)(jb_connection *connection, jb_target *field, jb_handle *receiver, const jb_value *value);

	/* Moves an Iterator on. Unless `key` is NULL, its elements are the entries of a map. */
	bool (*advance)(jb_connection *connection, jb_handle *iterator, bool *has_next, jb_value *key, jb_value *value);

	/* Objects */

	/* Makes an instance of an initialised class with no constructor. */
	bool (*allocate)(jb_connection *connection, jb_class_id id, jb_handle **object);

	/* The class's java.lang.Class. */
	bool (*class_object)(jb_connection *connection, jb_class_id id, jb_handle **object);

	/* The class that a java.lang.Class stands for. */
	bool (*class_id)(jb_connection *connection, jb_handle *class_object, jb_class_id *id);

	/* Gives a value back as if a method had taken it as an Object and returned it. */
	bool (*convert)(jb_connection *connection, const jb_value *value, jb_want want, jb_value *result);

	/* A String as UTF-16 on the request heap, where halves of surrogate pairs survive. */
	bool (*read_units)(jb_connection *connection, jb_handle *string, zend_string **units);

	bool (*read_throwable)(jb_connection *connection, jb_handle *throwable, jb_thrown **record);

	/* A number that stays the same for the life of an object. Two objects seldom share one. */
	bool (*identity)(jb_connection *connection, jb_handle *object, uint64_t *identity);

	/* `right` may be NULL, which is the same as a weak handle whose object has been freed. */
	bool (*is_same)(jb_connection *connection, jb_handle *left, jb_handle *right, bool *answer);

	/* Makes a weak handle, which only is_same(), revive() and the operations on heaps take. */
	bool (*watch)(jb_connection *connection, jb_handle *object, jb_handle **weak);

	/* A new handle to what a weak one watches, or NULL if that has been freed. */
	bool (*revive)(jb_connection *connection, jb_handle *weak, jb_handle **object);

	/* For a handle whose count has reached 0. If this fails, the runtime has lost the object anyway. */
	void (*release)(jb_connection *connection, jb_handle *handle);

	/* Arrays. `type` is the array's class. Each index and range lies within the array. */

	/* `element_class` is 0 for an array of primitives. */
	bool (*new_array)(
		jb_connection *connection, jb_class_id type, jb_class_id element_class, jsize length, jb_handle **array);

	bool (*length)(jb_connection *connection, jb_handle *array, jsize *length);

	/* These two are for arrays of objects, */
	bool (*get_element)(
		jb_connection *connection, jb_class_id type, jb_handle *array, jsize index, jb_want want, jb_value *result);
	bool (*set_element)(jb_connection *connection, jb_handle *array, jsize index, const jb_value *value);

	/* and these for arrays of primitives. */
	bool (*read_region)(
		jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, void *to);
	bool (*write_region)(
		jb_connection *connection, jb_type element, jb_handle *array, jsize start, jsize count, const void *from);

	/* A direct ByteBuffer's capacity, and a number that those which end at one byte share. For others, -1 and 0. */
	bool (*measure_buffer)(jb_connection *connection, jb_handle *buffer, jlong *capacity, uint64_t *end);

	bool (*read_buffer)(jb_connection *connection, jb_handle *direct_buffer, jsize start, jsize count, void *to);

	/* Callbacks */

	/*
	 * Defines a class that extends `supertypes[0]` and implements the rest. Method number N makes upcall N on the
	 * jb_callback_id in its JB_CALLBACKS_FIELD. For each public or protected constructor of the superclass it has a
	 * public one with that id as a leading `long`, which is stored before the superclass's constructor runs. Its name
	 * recalls `title`, a short word in ASCII, unless that is NULL.
	 */
	bool (*subclass)(jb_connection *connection, const char *title, const jb_class_id *supertypes,
		uint32_t supertype_count, const jb_method_name *methods, uint32_t method_count, jb_class_id *id);

	/* Binds a class's method number N to upcall N, until unbind() or the request's end. All or nothing. */
	bool (*bind)(jb_connection *connection, jb_class_id id, const jb_method_name *methods, uint32_t count,
		jb_callback_id callbacks);

	bool (*unbind)(jb_connection *connection, jb_class_id id);

	/* Unless `receiver` is NULL, that comes out too, as an object; for a static method it is the class. */
	bool (*read_arguments)(
		jb_connection *connection, jb_upcall *call, jb_target *method, jb_value *receiver, jb_value *arguments);

	/* Sets an upcall's result, which is otherwise zero. If `type` is JB_TYPE_VOID, it is a throwable to throw. */
	bool (*answer)(jb_connection *connection, jb_upcall *call, jb_type type, const jb_value *value);

	/* Optional. Gives the id for a new list of callbacks. It leaves no failure, and gives 0 if it has none. */
	jb_callback_id (*callback_id)(jb_connection *connection);

	/* Libraries */

	/* Visits the native and PHP-bound methods of one class or, if `id` is 0, all that the runtime knows of. */
	bool (*natives)(jb_connection *connection, jb_class_id id, jb_native_visitor visit, void *context);

	/* Only with stand-ins. Loads a library by path or bare name, running JNI_OnLoad if this is the first time. */
	bool (*load_library)(jb_connection *connection, const char *library, const char *const *classpath,
		uint32_t classpath_count, jb_library_summary *summary);

	/* Likewise. Declares the classes in Java source or javap output, all or nothing, and visits each. */
	bool (*declare)(jb_connection *connection, const zend_string *source, jb_class_visitor visit, void *context);

	/* Threads. These two only advise, and one that fails has no effect. */

	/* While `is_wanted`, the script's waits inside the runtime fail, so that it returns to PHP. */
	void (*wake_script)(jb_connection *connection, bool is_wanted);

	/* Whether another thread is waiting for some third, rather than working or sleeping. */
	bool (*is_blocked)(jb_connection *connection, jb_attachment *thread);

	/* Heaps and the end of the process */

	/* Waits a moment for jobs that must finish before the process ends. */
	bool (*await_jobs)(jb_connection *connection, bool *had_any);

	/*
	 * Only a runtime that can outlive the process has these two. It makes the call, the latest first, if the request
	 * ends in any way before revoke().
	 */
	bool (*bequeath)(jb_connection *connection, jb_target *method, jb_handle *receiver, const jb_value *arguments,
		uint32_t *bequest);
	void (*revoke)(jb_connection *connection, uint32_t bequest);

	bool (*heap_usage)(jb_connection *connection, jb_heap_usage *usage);

	/*
	 * Collects garbage at once. Unless `graph` is NULL, it finds the unreachable owners too, but keeps their objects
	 * for now. A runtime that counts references is given no graph.
	 */
	bool (*collect)(jb_connection *connection, jb_held_graph *graph);

	/*
	 * Visits the object of each handle, with `&handles[N]` as its holder, and then what each new object refers to. It
	 * passes over objects that can refer to none.
	 */
	bool (*trace)(
		jb_connection *connection, jb_handle *const *handles, size_t count, jb_trace_visitor visit, void *context);
} jb_operations;

#endif

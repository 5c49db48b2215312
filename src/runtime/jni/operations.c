/* The table of operations, and those that a provider serves nearly as they stand. */

#include "runtime/jni/calls.h"
#include "runtime/jni/failures.h"
#include "runtime/jni/handles.h"
#include "runtime/jni/objects.h"
#include "runtime/jni/members.h"
#include "runtime/jni/upcalls.h"

#define PROVIDE(function, ...) (jb_provider_of(connection)->function(jb_jni_env(connection), __VA_ARGS__))

static void open_state(jb_connection *connection)
{
	connection->state = pecalloc(1, sizeof(jb_jni_state), true);
}

static void free_state(jb_connection *connection)
{
	jb_jni_state *state = jb_jni_state_of(connection);

	jb_jni_handles_clear(connection);
	jb_arena_free(&state->arena);
	free(state->classes);
	free(state);
}

static bool attach(jb_connection *connection)
{
	connection->thread = (jb_attachment *) jb_provider_of(connection)->attach(&connection->failure.error);
	return connection->thread != NULL;
}

static void end_request(jb_connection *connection)
{
	if (!connection->thread && jb_jni_state_of(connection)->handles.count > 0 && !attach(connection)) {
		jb_error_clear(&connection->failure.error);
	}
	jb_jni_handles_clear(connection);
	jb_provider_of(connection)->end_request();
}

static bool find_class(jb_connection *connection, const char *name, jb_class_id context, bool invent, jb_class_id *id)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	/* A declared type can outlive the class that declared it, as that of a list which one of its methods returned. */
	if (context && !jb_jni_try_pin(&frame, context)) {
		context = 0;
	}
	*id = PROVIDE(find_class, name, context, invent);
	jb_jni_close(&frame);
	return *id || jb_jni_check(connection);
}

static bool explain_missing_class(jb_connection *connection, const char *name, jb_error *error)
{
	PROVIDE(explain_missing_class, name, error);
	return jb_jni_check(connection);
}

static bool count_namesakes(jb_connection *connection, const char *name, uint32_t *count)
{
	*count = jb_provider_of(connection)->count_namesakes(name);
	return true;
}

static bool class_id(jb_connection *connection, jb_handle *class_object, jb_class_id *id)
{
	*id = PROVIDE(class_id, JB_REFERENCE_OF(class_object));
	return *id || jb_jni_fail(connection);
}

static bool describe(jb_connection *connection, jb_class_id id, jb_class_info *info)
{
	jb_class_description description;

	PROVIDE(describe, id, &description);
	*info = (jb_class_info){description.name, description.signature, description.flags};
	return true;
}

static bool supertypes(jb_connection *connection, jb_class_id id, jb_class_visitor visit, void *context)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	bool listed = jb_jni_pin(&frame, id) && PROVIDE(supertypes, id, visit, context);

	jb_jni_close(&frame);
	return listed || jb_jni_fail(connection);
}

static bool is_subclass(jb_connection *connection, jb_class_id id, jb_class_id supertype, bool *answer)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	if (!jb_jni_pin(&frame, id)) {
		return jb_jni_fail(connection);
	}
	/* A class keeps its supertypes loaded, so one that has gone is not among them. */
	*answer = jb_jni_try_pin(&frame, supertype)
		&& (*env)->IsAssignableFrom(
			env, jb_jni_class_reference(connection, id), jb_jni_class_reference(connection, supertype));
	jb_jni_close(&frame);
	return true;
}

static bool members(jb_connection *connection, jb_class_id id, jb_member_visitor visit, void *context)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	bool listed = jb_jni_pin(&frame, id) && PROVIDE(members, id, visit, context);

	jb_jni_close(&frame);
	return listed || jb_jni_fail(connection);
}

static bool invent_method(jb_connection *connection, jb_class_id id, jb_method_name method, bool is_static)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	if (!jb_jni_pin(&frame, id)) {
		return jb_jni_fail(connection);
	}
	jmethodID found = (is_static ? (*env)->GetStaticMethodID : (*env)->GetMethodID)(
		env, jb_jni_class_reference(connection, id), method.name, method.descriptor);
	jb_jni_close(&frame);
	return found || jb_jni_fail(connection);
}

static bool initialize(jb_connection *connection, jb_class_id id)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = JB_JNI_FRAME(connection);

	if (!jb_jni_pin(&frame, id)) {
		return jb_jni_fail(connection);
	}
	void *unlocked = jb_jni_unlock(connection);
	bool initialized = jb_provider_of(connection)->initialize(env, id);
	bool goes_on = jb_jni_lock(unlocked);

	jb_jni_close(&frame);
	return (goes_on && initialized) || jb_jni_fail(connection);
}

static bool prepare(jb_connection *connection, jb_class_id owner, const jb_member *listed, int use, jb_target **target)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	jb_jni_member *member = jb_jni_pin(&frame, owner) ? jb_jni_member_new(connection, owner, listed, use) : NULL;

	jb_jni_close(&frame);
	if (!member) {
		return jb_jni_fail(connection);
	}
	*target = &member->target.head;
	(*target)->call = (*target)->call ? (*target)->call : jb_jni_call_for(member);
	return true;
}

static bool subclass(jb_connection *connection, const char *title, const jb_class_id *supertype_ids,
	uint32_t supertype_count, const jb_method_name *methods, uint32_t method_count, jb_class_id *id)
{
	JNIEnv *env = jb_jni_env(connection);
	jb_jni_frame frame = {connection, safe_pemalloc(supertype_count, sizeof(jb_jni_local), 0, true), 0};
	bool pinned = (*env)->EnsureLocalCapacity(env, (jint) supertype_count) == JNI_OK;

	for (uint32_t i = 0; pinned && i < supertype_count; i++) {
		pinned = jb_jni_pin(&frame, supertype_ids[i]);
	}
	*id = pinned ? PROVIDE(subclass, title, supertype_ids, supertype_count, methods, method_count) : 0;
	jb_jni_close(&frame);
	free(frame.locals);
	return *id || jb_jni_fail(connection);
}

static bool bind_methods(
	jb_connection *connection, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_id callbacks)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	bool bound = jb_jni_pin(&frame, id) && PROVIDE(bind, id, methods, count, callbacks);

	jb_jni_close(&frame);
	return bound || jb_jni_fail(connection);
}

static bool unbind_methods(jb_connection *connection, jb_class_id id)
{
	PROVIDE(unbind, id);
	return jb_jni_check(connection);
}

static bool natives(jb_connection *connection, jb_class_id id, jb_native_visitor visit, void *context)
{
	jb_jni_frame frame = JB_JNI_FRAME(connection);
	bool listed = (!id || jb_jni_pin(&frame, id)) && PROVIDE(natives, id, visit, context);

	jb_jni_close(&frame);
	return listed || jb_jni_fail(connection);
}

static bool load_library(jb_connection *connection, const char *library, const char *const *classpath,
	uint32_t classpath_count, jb_library_summary *summary)
{
	return PROVIDE(load_library, library, classpath, classpath_count, summary) || jb_jni_fail(connection);
}

static bool declare(jb_connection *connection, const zend_string *source, jb_class_visitor visit, void *context)
{
	return PROVIDE(declare, ZSTR_VAL(source), ZSTR_LEN(source), visit, context) || jb_jni_fail(connection);
}

static void wake_script(jb_connection *connection, bool is_wanted)
{
	jb_provider_of(connection)->wake_script(is_wanted);
}

static bool is_blocked(jb_connection *connection, jb_attachment *thread)
{
	return jb_provider_of(connection)->is_blocked && jb_provider_of(connection)->is_blocked((JNIEnv *) thread);
}

static bool await_jobs(jb_connection *connection, bool *had_any)
{
	const jb_provider *provider = jb_provider_of(connection);
	JNIEnv *env = jb_jni_env(connection);
	void *unlocked = jb_jni_unlock(connection);

	*had_any = provider->await_jobs && provider->await_jobs(env);
	return jb_jni_lock(unlocked) ? jb_jni_check(connection) : jb_jni_fail(connection);
}

static bool heap_usage(jb_connection *connection, jb_heap_usage *usage)
{
	*usage = jb_provider_of(connection)->heap_usage(jb_jni_env(connection));
	return true;
}

static bool collect(jb_connection *connection, jb_held_graph *graph)
{
	PROVIDE(collect, graph);
	return true;
}

static bool trace(
	jb_connection *connection, jb_handle *const *handles, size_t count, jb_trace_visitor visit, void *context)
{
	PROVIDE(trace, handles, count, visit, context);
	return true;
}

const jb_operations jb_jni_operations = {
	.connect = open_state,
	.disconnect = free_state,
	.attach = attach,
	.end_request = end_request,
	.find_class = find_class,
	.explain_missing_class = explain_missing_class,
	.count_namesakes = count_namesakes,
	.describe = describe,
	.supertypes = supertypes,
	.is_subclass = is_subclass,
	.members = members,
	.invent_method = invent_method,
	.initialize = initialize,
	.prepare = prepare,
	.get_field = jb_jni_get_field,
	.set_field = jb_jni_set_field,
	.advance = jb_jni_advance,
	.allocate = jb_jni_allocate,
	.class_object = jb_jni_class_object,
	.class_id = class_id,
	.convert = jb_jni_convert,
	.read_units = jb_jni_read_units,
	.read_throwable = jb_jni_read_throwable,
	.identity = jb_jni_identity,
	.is_same = jb_jni_is_same,
	.watch = jb_jni_watch,
	.revive = jb_jni_revive,
	.release = jb_jni_handle_free,
	.new_array = jb_jni_new_array,
	.length = jb_jni_length,
	.get_element = jb_jni_get_element,
	.set_element = jb_jni_set_element,
	.read_region = jb_jni_read_region,
	.write_region = jb_jni_write_region,
	.measure_buffer = jb_jni_measure_buffer,
	.read_buffer = jb_jni_read_buffer,
	.subclass = subclass,
	.bind = bind_methods,
	.unbind = unbind_methods,
	.read_arguments = jb_jni_read_arguments,
	.answer = jb_jni_answer,
	.natives = natives,
	.load_library = load_library,
	.declare = declare,
	.wake_script = wake_script,
	.is_blocked = is_blocked,
	.await_jobs = await_jobs,
	.heap_usage = heap_usage,
	.collect = collect,
	.trace = trace,
};

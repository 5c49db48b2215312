/* The host as a jb_provider. Each operation takes the lock, and releases it before it calls a visitor or PHP. */

#include "host/host.h"

#include "host/builtins/builtins.h"
#include "host/calls/invoker.h"
#include "host/calls/run.h"
#include "host/check/trace.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/bindings.h"
#include "host/env/errors.h"
#include "host/env/monitor.h"
#include "host/env/strings.h"
#include "java/classpath/inventory.h"
#include "host/jni/attachment.h"
#include "host/libraries/library.h"
#include "host/request.h"
#include "support/memory_limit.h"
#include "support/settings.h"

void jb_host_apply_check(void)
{
	if (jb_env_of_request()) {
		jb_lock();
		jb_watch_set_checks(jb_env_of_request(), JB_SETTING(check));
		jb_unlock();
	}
}

bool jb_host_apply_trace(const char *setting)
{
	jb_error error = {0};
	FILE *trace;

	if (!jb_env_of_request()) {
		return true;
	}
	if (!jb_trace_open(setting, &trace, &error)) {
		php_error_docref(NULL, E_WARNING, "%s", error.message);
		jb_error_clear(&error);
		return false;
	}
	jb_lock();
	jb_watch_set_trace(jb_env_of_request(), trace);
	jb_unlock();
	return true;
}

static jb_class_id find_class(JNIEnv *jni, const char *name, jb_class_id context, bool invent)
{
	jb_error error = {0};

	jb_lock();
	const jb_class *class = jb_class_load(name, invent && jb_libraries_use_stand_ins(), &error);
	if (!class && !error.kind && name[0] != '[') {
		const jb_library *library = jb_library_exporting(name);
		class = library && !library->has_classpath ? jb_class_load(name, true, &error) : NULL;
	}
	if (error.kind) {
		jb_env_record(jb_env_of(jni), &error);
	}
	jb_unlock();
	return class ? class->id : 0;
}

static void explain_missing_class(JNIEnv *jni, const char *name, jb_error *error)
{
	jb_lock();
	bool has_suggestion = jb_class_suggest(name, error);
	jb_unlock();
	if (!has_suggestion) {
		jb_error_append(error, "; give its jar to jnibridge_load_library(), or its source to jnibridge_declare()");
	}
}

static uint32_t count_namesakes(const char *name)
{
	zend_ulong wanted = jb_folded_hash(jb_slice_of(name));
	uint32_t on_path = jb_host_count_namesakes_on_path(name);
	uint32_t declared = 0;
	const jb_class *class;

	jb_lock();
	for (jb_class_id id = 1; (class = jb_class_at(id)); id++) {
		declared += class->origin == JB_ORIGIN_DECLARATION && jb_folded_hash(jb_slice_of(class->name)) == wanted;
	}
	jb_unlock();
	/* One class may be in both. */
	return MAX(on_path, declared);
}

static jb_class_id class_id(JNIEnv *jni, jclass reference)
{
	jb_lock();
	const jb_class *class = jb_require_class(jb_env_of(jni), reference);
	jb_unlock();
	return class ? class->id : 0;
}

/* A local or global reference needs no lock: it keeps its object alive, and an object's class never changes. */
static jb_class_id class_of(JNIEnv *jni, jobject reference, jb_class_id guess)
{
	const jb_entry *entry = jb_strong_entry(jb_env_of(jni), reference);

	if (EXPECTED(entry)) {
		return entry->object->class->id;
	}
	jb_lock();
	const jb_object *object = jb_peek(jb_env_of(jni), reference);
	jb_class_id id = object ? object->class->id : jb_core.object->id;
	jb_unlock();
	return id;
}

/* Likewise. */
static uint64_t identity(JNIEnv *jni, jobject reference)
{
	const jb_entry *entry = jb_strong_entry(jb_env_of(jni), reference);
	const jb_object *object = entry ? entry->object : NULL;

	if (UNEXPECTED(!entry)) {
		jb_lock();
		object = jb_peek(jb_env_of(jni), reference);
		jb_unlock();
	}
	return (uintptr_t) object / _Alignof(max_align_t);
}

static jobject make_global(JNIEnv *jni, jobject local)
{
	jb_env *env = jb_env_of(jni);

	jb_lock();
	jobject global = jb_new_reference(env, local, JB_TICKET_GLOBAL);
	jb_delete_local(env, local);
	jb_unlock();
	return global;
}

static bool has_code(const jb_class *class)
{
	while (class && (class->source || class->origin == JB_ORIGIN_JDK_PART || class->origin == JB_ORIGIN_BUILT_IN)) {
		class = class->superclass;
	}
	return !class;
}

static void describe(JNIEnv *jni, jb_class_id id, jb_class_description *description)
{
	jb_lock();
	const jb_class *class = jb_class_at(id);
	uint32_t flags = class->flags | JB_CLASS_INTERNED | (has_code(class) ? 0 : JB_CLASS_WITHOUT_CODE);
	flags |= class->is_from_php ? JB_CLASS_FROM_PHP : 0;
	*description = (jb_class_description){class->name, class->ticket, flags, class->signature};
	jb_unlock();
}

static bool supertypes(JNIEnv *jni, jb_class_id id, jb_class_visitor visit, void *context)
{
	jb_lock();
	const jb_class *class = jb_class_at(id);
	const jb_class *superclass = class->superclass;
	jb_class *const *interfaces = class->interfaces;
	uint32_t count = class->interface_count;
	jb_unlock();

	if (superclass) {
		visit(context, superclass->id);
	}
	for (uint32_t i = 0; i < count; i++) {
		visit(context, interfaces[i]->id);
	}
	return true;
}

/* A library's members are all open to PHP. Of the JDK's private ones, only fields such as a box's `value` are. */
static bool is_internal(const jb_hosted_member *member)
{
	const char *owner = member->owner->name;
	bool is_in_core = jb_starts_with(owner, "java/lang/") && !strchr(owner + strlen("java/lang/"), '/');
	bool is_plain_field = !jb_member_is_method(member) && !(member->flags & (JB_ACC_STATIC | JB_ACC_SYNTHETIC));

	return member->owner->origin == JB_ORIGIN_JDK_PART && !jb_starts_with(owner, "jnibridge/")
		&& !(member->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED)) && !(is_in_core && is_plain_field);
}

static bool members(JNIEnv *jni, jb_class_id id, jb_member_visitor visit, void *context)
{
	jb_lock();
	jb_class_complete(jb_class_at(id));
	for (const jb_hosted_member *member = jb_class_at(id)->members; member; member = member->next) {
		if (is_internal(member)) {
			continue;
		}
		const jb_member description = {member->name, member->descriptor, member->flags, member->id, member->signature};
		jb_unlock();
		visit(context, &description);
		jb_lock();
	}
	jb_unlock();
	return true;
}

/* The JDK's classes wait until their code or their fields are used, which a built-in does not do. */
static bool initialize(JNIEnv *jni, jb_class_id id)
{
	jb_env *env = jb_env_of(jni);

	jb_lock();
	jb_class *class = jb_class_at(id);
	if (!jb_class_is_jdk(class)) {
		jb_class_prepare(env, class);
	}
	return jb_invoker_conclude(env);
}

static bool prepare(JNIEnv *jni, jb_jni_target *target)
{
	jb_lock();
	bool prepared = jb_invoker_prepare(jb_env_of(jni), target);
	jb_unlock();
	return prepared;
}

static jstring new_string(JNIEnv *jni, const char *bytes, size_t length, jb_text_survey survey)
{
	jb_lock();
	jstring string = jb_local_adopt(jb_env_of(jni), jb_string_from_surveyed(jb_env_of(jni), bytes, length, survey));
	jb_unlock();
	return string;
}

/* PHP's allocator may jump, so the text is read without the lock; the caller's reference keeps it alive. */
static zend_string *read_string(JNIEnv *jni, jstring reference)
{
	jb_env *env = jb_env_of(jni);

	jb_lock();
	env->function = "Returning to PHP";
	const jb_string *string = jb_require_string(env, reference);
	jb_unlock();

	if (!string) {
		return NULL;
	}
	jb_memory_limit_check(string->utf_length);
	if (EXPECTED(string->is_standard)) {
		return zend_string_init(string->utf, string->utf_length, false);
	}
	/* Modified UTF-8 is never the shorter form, unless native code has written into the string. */
	jb_text_survey survey = jb_survey_text(string->utf, string->utf_length);
	zend_string *text = zend_string_safe_alloc(string->utf_length, survey.marks & JB_TEXT_MALFORMED ? 3 : 1, 0, false);
	ZSTR_LEN(text) = jb_surveyed_to_utf8(string->utf, string->utf_length, survey, ZSTR_VAL(text));
	ZSTR_VAL(text)[ZSTR_LEN(text)] = '\0';
	return text;
}

static jbyteArray lend_bytes(JNIEnv *jni, const char *bytes, size_t length)
{
	jb_lock();
	jbyteArray array = jb_lend_bytes(jb_env_of(jni), bytes, length);
	jb_unlock();
	return array;
}

static void reclaim_bytes(JNIEnv *jni, jbyteArray array)
{
	jb_lock();
	jb_reclaim_bytes(jb_env_of(jni), array);
	jb_unlock();
}

static jb_class_id subclass(JNIEnv *jni, const char *title, const jb_class_id *supertype_ids, uint32_t supertype_count,
	const jb_method_name *methods, uint32_t method_count)
{
	jb_lock();
	const jb_class *class =
		jb_define_upcall_class(jb_env_of(jni), title, supertype_ids, supertype_count, methods, method_count);
	jb_unlock();
	return class ? class->id : 0;
}

static bool bind_methods(
	JNIEnv *jni, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_id callbacks)
{
	jb_lock();
	bool bound = jb_env_bind(jb_env_of(jni), jb_class_at(id), methods, count, callbacks);
	jb_unlock();
	return bound;
}

static void unbind_methods(JNIEnv *jni, jb_class_id id)
{
	jb_lock();
	jb_env *script = jb_env_script(jb_env_of(jni));
	if (script) {
		jb_env_unbind(script, jb_class_at(id));
	}
	jb_unlock();
}

static void wake_script(bool is_wanted)
{
	jb_lock();
	jb_monitors_wake_script(is_wanted);
	jb_unlock();
}

static jb_heap_usage heap_usage(JNIEnv *jni)
{
	jb_lock();
	jb_heap_usage usage = {.used = jb_heap.bytes, .owner_count = jb_heap.owner_count};
	jb_unlock();
	return usage;
}

static void collect(JNIEnv *jni, jb_held_graph *graph)
{
	jb_lock();
	jb_heap_collect();
	jb_unlock();
}

static void trace(JNIEnv *jni, jb_handle *const *handles, size_t count, jb_trace_visitor visit, void *context)
{
	jb_lock();
	for (size_t i = 0; i < count; i++) {
		jb_heap_trace(&handles[i], jb_peek(jb_env_of(jni), JB_REFERENCE_OF(handles[i])), visit, context);
	}
	jb_unlock();
}

const jb_provider jb_host_provider = {
	.runtime =
		{
			.name = "hosted",
			.title = "the hosted runtime",
			.can = {.has_stand_ins = true, .binds_any_method = true, .counts_references = true},
			.operations = &jb_jni_operations,
			.generation = &jb_class_generation,
		},
	.attach = jb_request_attach,
	.end_request = jb_request_end,
	.take_error = jb_request_take_error,
	.find_class = find_class,
	.explain_missing_class = explain_missing_class,
	.count_namesakes = count_namesakes,
	.class_id = class_id,
	.make_global = make_global,
	.class_of = class_of,
	.identity = identity,
	.describe = describe,
	.supertypes = supertypes,
	.members = members,
	.initialize = initialize,
	.prepare = prepare,
	.new_string = new_string,
	.read_string = read_string,
	.lend_bytes = lend_bytes,
	.reclaim_bytes = reclaim_bytes,
	.subclass = subclass,
	.bind = bind_methods,
	.unbind = unbind_methods,
	.natives = jb_host_natives,
	.wake_script = wake_script,
	.heap_usage = heap_usage,
	.collect = collect,
	.load_library = jb_host_load_library,
	.declare = jb_host_declare,
	.trace = trace,
};

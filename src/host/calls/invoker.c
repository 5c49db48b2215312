#include "host/calls/invoker.h"

#include "host/bytecode/finalizers.h"
#include "host/calls/borrowers.h"
#include "host/calls/by_id.h"
#include "host/calls/fatal.h"
#include "host/calls/run.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/lacks.h"
#include "host/env/strings.h"
#include "host/libraries/native_call.h"

/* How many integers go in registers after the env and the receiver, on every ABI that needs no libffi. */
#define REGISTER_PARAMETERS 4

/* What a report of misuse has in place of a JNI function. */
#define FROM_PHP "Calling from PHP"

bool jb_invoker_conclude(jb_env *env)
{
	if (UNEXPECTED(env->fatal)) {
		jb_end_request_fatally(env, &env->error);
	}
	if (UNEXPECTED(jb_heap.due_count)) {
		jb_finalizers_run(env);
	}
	bool succeeded = !env->pending && !env->failed;
	jb_unlock();
	return succeeded;
}

/* A subclass is remembered with the generation, since it may come to override the method. */
static zend_always_inline uint64_t subclass_key(const jb_class *class)
{
	return (uint64_t) atomic_load_explicit(&jb_class_generation, memory_order_relaxed) << 32 | class->id;
}

static bool construct(JNIEnv *jni, jb_jni_target *target, jobject class, const jvalue *arguments, jvalue *result)
{
	jb_env *env = jb_env_of(jni);

	jb_lock();
	env->function = FROM_PHP;
	result->l = jb_construct(env, target->data, class, arguments);
	if (UNEXPECTED(env->failed)) {
		jb_delete_local(env, result->l);
	}
	return jb_invoker_conclude(env);
}

/* The invoker, which suits every call but a constructor's. */
static zend_never_inline bool call_by_id(
	JNIEnv *jni, jb_jni_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	jb_env *env = jb_env_of(jni);
	jb_method *method = target->data;
	jb_type type = method->member.type;
	jclass class = target->kind == JB_CALL_NONVIRTUAL ? method->member.owner->ticket : receiver;

	*result = jb_call_by_id(jni, FROM_PHP, target->kind, type, receiver, class, method->member.id, arguments);
	if (EXPECTED(!env->failed) && (!method->fast.function || target->kind != JB_CALL_VIRTUAL)) {
		return !env->pending;
	}
	jb_lock();
	const jb_object *self = target->kind == JB_CALL_VIRTUAL ? jb_peek(env, receiver) : NULL;
	if (self && jb_method_select(method, self->class) == method) {
		atomic_store_explicit(&method->fast.subclass, subclass_key(self->class), memory_order_relaxed);
	}
	if (env->failed && type == JB_TYPE_OBJECT) {
		jb_delete_local(env, result->l);
	}
	return jb_invoker_conclude(env);
}

/* The receiver, or the class of a static method, if the call is known to run this very method; else NULL. */
static zend_always_inline jb_object *known_receiver(
	const jb_env *env, jb_method *method, bool is_static, jobject receiver)
{
	if (is_static) {
		return &method->member.owner->object;
	}
	const jb_entry *entry = jb_strong_entry(env, receiver);
	if (UNEXPECTED(!entry)) {
		return NULL;
	}
	const jb_class *class = entry->object->class;
	bool runs_this_method = class == method->member.owner
		|| subclass_key(class) == atomic_load_explicit(&method->fast.subclass, memory_order_relaxed);
	return runs_this_method ? entry->object : NULL;
}

/* The C function, and its receiver, if the call can be a fast one; else NULL. */
static zend_always_inline void *fast_function(
	const jb_env *env, jb_method *method, bool is_static, jobject receiver, jb_object **self)
{
	void *function = atomic_load_explicit(&method->fast.function, memory_order_acquire);

	*self = known_receiver(env, method, is_static, receiver);
	return EXPECTED((is_static || *self) && env->top < env->fast_call_limit) ? function : NULL;
}

/* A String result as the direct invoker gives it: a jb_slice of standard UTF-8. It takes over a count of `object`. */
static jobject as_text(jb_env *env, jb_object *object)
{
	const jb_string *string = jb_as_string(object);

	jb_store(&env->returned, object);
	if (UNEXPECTED(!string)) {
		env->function = "Returning to PHP";
		jb_wrong_object(env, object, "the string", "a String");
	} else if (EXPECTED(string->is_standard)) {
		env->returned_text = (jb_slice){string->utf, string->utf_length};
	} else {
		jb_array *bytes = jb_string_to_standard(env, string);
		jb_store(&env->returned, (jb_object *) bytes);
		env->returned_text = bytes ? (jb_slice){bytes->elements, bytes->object.length} : (jb_slice){0};
	}
	return (jobject) &env->returned_text;
}

/* An object as a direct invoker's result. It takes over the count. */
static zend_always_inline jvalue give_object(jb_env *env, jb_object *object, bool gives_text)
{
	if (UNEXPECTED(env->failed)) {
		jb_release(object);
		return JB_NOTHING.primitive;
	}
	return (jvalue){.l = gives_text && object ? as_text(env, object) : jb_local_adopt(env, object)};
}

/* Ends a call that has left references to delete, or a failure. */
static zend_never_inline jb_direct_outcome finish_locked(
	jb_env *env, const jb_caller *caller, jb_type type, bool gives_text, jvalue *result)
{
	jb_lock();
	jb_object *object = jb_leave_frame(env, caller, type, *result).object;
	if (type == JB_TYPE_OBJECT) {
		*result = give_object(env, object, gives_text);
	}
	return jb_invoker_conclude(env) ? JB_DIRECT_RETURNED : JB_DIRECT_FAILED;
}

/* For a call whose arguments own no counts. `base` is where its own local references start. */
static zend_always_inline jb_direct_outcome finish(
	jb_env *env, const jb_caller *caller, uint32_t base, jb_type type, bool gives_text, jvalue *result)
{
	if (type != JB_TYPE_OBJECT && EXPECTED(env->top == base && jb_env_has_no_failure(env))) {
		env->top = caller->top;
		env->frame = caller->frame;
		return JB_DIRECT_RETURNED;
	}
	/* A result that is the only reference made just moves down into the caller's frame. */
	if (type == JB_TYPE_OBJECT && !gives_text && env->top == base + 1
		&& env->locals[base].ticket == (uintptr_t) result->l && jb_ticket_kind_of(result->l) == JB_TICKET_LOCAL
		&& jb_env_has_no_failure(env)) {
		env->top = caller->top;
		env->frame = caller->frame;
		result->l = jb_local_push(env, env->locals[base].object, JB_TICKET_LOCAL);
		return JB_DIRECT_RETURNED;
	}
	return finish_locked(env, caller, type, gives_text, result);
}

/* The call() of a method that takes a few integers, and returns one or nothing, while PHP need not be unlocked. */
static zend_always_inline bool call_with_integers(jb_connection *connection, jb_target *head, bool is_static,
	jb_handle *receiver, const jb_value *arguments, jb_want want, jb_value *result)
{
	typedef jlong (*integer_function)(JNIEnv *, jobject, jlong, jlong, jlong, jlong);
	const jb_jni_target *target = (const jb_jni_target *) head;
	jb_method *method = target->data;
	JNIEnv *jni = (JNIEnv *) connection->thread;
	jb_env *env = jb_env_of(jni);
	jb_object *self;
	integer_function function =
		(integer_function) fast_function(env, method, is_static, is_static ? NULL : JB_REFERENCE_OF(receiver), &self);

	if (UNEXPECTED(!function || *connection->must_unlock)) {
		return jb_jni_call_directly(connection, head, receiver, arguments, want, result);
	}
	const jb_caller caller = {env->frame, env->top};
	const uint32_t count = method->parameter_count;
	jobject reference = jb_local_push(env, self, JB_TICKET_ARGUMENT);

	env->frame = (jb_frame){.base = caller.top + 1, .method = method};
	result->kind = target->result;
	result->primitive.j =
		function(jni, reference, count > 0 ? arguments[0].primitive.j : 0, count > 1 ? arguments[1].primitive.j : 0,
			count > 2 ? arguments[2].primitive.j : 0, count > 3 ? arguments[3].primitive.j : 0);
	return finish(env, &caller, caller.top + 1, JB_TYPE_VOID, false, &result->primitive) == JB_DIRECT_RETURNED
		|| jb_jni_fail(connection);
}

/* Each has that code to itself, less the other's tests. */
static bool call_static_with_integers(jb_connection *connection, jb_target *head, jb_handle *receiver,
	const jb_value *arguments, jb_want want, jb_value *result)
{
	return call_with_integers(connection, head, true, receiver, arguments, want, result);
}

static bool call_virtual_with_integers(jb_connection *connection, jb_target *head, jb_handle *receiver,
	const jb_value *arguments, jb_want want, jb_value *result)
{
	return call_with_integers(connection, head, false, receiver, arguments, want, result);
}

/* Makes the byte[] or String for a PHP string. Returns NULL for one that must be lent, or refused. */
static zend_always_inline jb_object *object_for(jb_env *env, const zend_string *text, bool as_bytes)
{
	if (as_bytes) {
		return ZSTR_LEN(text) <= JB_LONGEST_COPIED_BYTES ? jb_array_from_bytes(env, ZSTR_VAL(text), ZSTR_LEN(text))
														 : NULL;
	}
	jb_text_survey survey = jb_survey_text(ZSTR_VAL(text), ZSTR_LEN(text));
	return jb_survey_is_standard(survey) ? jb_string_new(ZSTR_VAL(text), ZSTR_LEN(text), survey) : NULL;
}

/* The local reference for an argument that is not null. Returns NULL if making one takes more than a fast call does. */
static zend_always_inline jobject pass(jb_env *env, const jb_value *argument, bool *has_text)
{
	if (argument->kind == JB_VALUE_OBJECT) {
		const jb_entry *entry = jb_strong_entry(env, JB_REFERENCE_OF(argument->object));
		return EXPECTED(entry) ? jb_local_push(env, entry->object, JB_TICKET_ARGUMENT) : NULL;
	}
	if (argument->kind < JB_PRIMITIVE_COUNT) {
		return NULL;
	}
	/* Only text needs the lock, since it becomes an object on the heap. */
	if (!*has_text) {
		*has_text = true;
		jb_lock();
	}
	jb_object *object = object_for(env, argument->text, argument->kind == JB_VALUE_BYTES);
	return EXPECTED(object) ? jb_local_push(env, object, JB_TICKET_LOCAL) : NULL;
}

static zend_always_inline bool fill_words(
	jb_env *env, const jb_method *method, const jb_value *arguments, jvalue *words, bool *has_text)
{
	const uint16_t *positions = method->prototype->positions;

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jvalue word = arguments[i].primitive;
		if (method->parameters[i] == JB_TYPE_OBJECT && arguments[i].kind != JB_VALUE_NULL) {
			word.l = pass(env, &arguments[i], has_text);
			if (UNEXPECTED(!word.l)) {
				return false;
			}
		}
		words[positions[i]] = word;
	}
	return true;
}

/* The direct invoker, for any method that may be native. */
static jb_direct_outcome call_with_values(
	JNIEnv *jni, jb_jni_target *target, jobject receiver, const jb_value *arguments, jvalue *result)
{
	jb_env *env = jb_env_of(jni);
	jb_method *method = target->data;
	jb_object *self;
	void *function = fast_function(env, method, target->kind == JB_CALL_STATIC, receiver, &self);

	if (UNEXPECTED(!function)) {
		return JB_DIRECT_DECLINED;
	}
	const jb_caller caller = {env->frame, env->top};
	jvalue words[JB_NATIVE_WORDS];

	words[0].l = (jobject) jni;
	words[1].l = jb_local_push(env, self, JB_TICKET_ARGUMENT);
	bool has_text = false;
	bool passed = fill_words(env, method, arguments, words, &has_text);
	if (UNEXPECTED(!passed)) {
		jb_locals_drop(env, caller.top);
	}
	if (has_text) {
		jb_unlock();
	}
	if (UNEXPECTED(!passed)) {
		return JB_DIRECT_DECLINED;
	}

	const uint32_t base = env->top;
	env->frame = (jb_frame){.base = base, .method = method};
	*result = method->prototype->call(method->prototype, function, words);
	return has_text ? finish_locked(env, &caller, method->member.type, method->returns_string, result)
					: finish(env, &caller, base, method->member.type, method->returns_string, result);
}

/* The method that runs for a receiver, which it gives too, if that is plain bytecode; else NULL. */
static zend_always_inline jb_method *plain_bytecode(
	jb_env *env, const jb_jni_target *target, jobject receiver, jb_object **self)
{
	jb_method *method = target->data;

	if (target->kind == JB_CALL_STATIC) {
		*self = &method->member.owner->object;
		return method->member.owner->state == JB_CLASS_READY && !method->bindings ? method : NULL;
	}
	const jb_entry *entry = jb_strong_entry(env, receiver);
	if (UNEXPECTED(!entry)) {
		return NULL;
	}
	*self = entry->object;
	method = jb_method_select(method, entry->object->class);
	return method && method->routine && !method->bindings && !method->builtin ? method : NULL;
}

/* Returns false for a value that takes more than a direct call does. Text becomes an object with a local reference. */
static zend_always_inline bool take_argument(
	jb_env *env, jb_type type, const jb_value *argument, jb_hosted_value *value)
{
	if (type != JB_TYPE_OBJECT || argument->kind == JB_VALUE_NULL) {
		*value = type == JB_TYPE_OBJECT ? JB_NOTHING : (jb_hosted_value){.primitive = argument->primitive};
		return true;
	}
	if (argument->kind < JB_PRIMITIVE_COUNT || argument->role != JB_ROLE_NONE) {
		return false;
	}
	if (argument->kind == JB_VALUE_OBJECT) {
		const jb_entry *entry = jb_strong_entry(env, JB_REFERENCE_OF(argument->object));
		value->object = entry ? entry->object : NULL;
	} else if ((value->object = object_for(env, argument->text, argument->kind == JB_VALUE_BYTES))) {
		jb_local_push(env, value->object, JB_TICKET_LOCAL);
	}
	return value->object != NULL;
}

/* The direct invoker for bytecode. */
static jb_direct_outcome interpret_with_values(
	JNIEnv *jni, jb_jni_target *target, jobject receiver, const jb_value *arguments, jvalue *result)
{
	jb_env *env = jb_env_of(jni);
	const uint32_t top = env->top;
	jb_hosted_value values[JB_MAX_PARAMETERS];
	jb_object *self;

	jb_lock();
	jb_method *method = top < env->fast_call_limit && env->depth < JB_SHALLOW_DEPTH
		? plain_bytecode(env, target, receiver, &self)
		: NULL;
	bool is_direct = method != NULL;
	for (uint32_t i = 0; is_direct && i < method->parameter_count; i++) {
		is_direct = take_argument(env, method->parameters[i], &arguments[i], &values[i]);
	}
	jb_hosted_value value = is_direct ? jb_interpret(env, method, self, values) : JB_NOTHING;
	if (EXPECTED(is_direct && !env->pending)) {
		jb_borrowers_note(method, self, values, value);
	}
	jb_locals_drop(env, top);
	if (UNEXPECTED(!is_direct)) {
		jb_unlock();
		return JB_DIRECT_DECLINED;
	}
	*result = value.primitive;
	if (UNEXPECTED(env->pending)) {
		jb_lack_report(env);
	} else if (method->member.type == JB_TYPE_OBJECT) {
		*result = give_object(env, value.object, method->returns_string);
	}
	return jb_invoker_conclude(env) ? JB_DIRECT_RETURNED : JB_DIRECT_FAILED;
}

static bool has_only_integers(const jb_method *method)
{
	bool has_floats = jb_type_is_floating(method->member.type);

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		has_floats |= jb_type_is_floating(method->parameters[i]);
	}
	return !has_floats && !method->has_references;
}

bool jb_invoker_prepare(jb_env *env, jb_jni_target *target)
{
	jb_method *method = jb_require_member(env, target->id, JB_TICKET_METHOD);

	if (!method) {
		return false;
	}
	target->data = method;
	target->invoke = target->kind == JB_CALL_CONSTRUCTOR ? construct : call_by_id;
	if (method->builtin || (target->kind != JB_CALL_STATIC && target->kind != JB_CALL_VIRTUAL)) {
		return true;
	}
	if (method->bytecode.source || (method->member.flags & JB_ACC_ABSTRACT)) {
		target->invoke_direct = interpret_with_values;
	} else {
		bool is_short = JB_INTEGER_REGISTERS > 0 && method->parameter_count <= REGISTER_PARAMETERS;
		target->invoke_direct = call_with_values;
		if (is_short && has_only_integers(method)) {
			target->head.call = target->kind == JB_CALL_STATIC ? call_static_with_integers : call_virtual_with_integers;
		}
	}
	return true;
}

#include "host/invoker.h"

#include "host/invoke.h"
#include "host/native_call.h"
#include "host/short_text.h"

/* How many words fit in registers, on every ABI that has direct calls, after the env and the receiver. */
#define REGISTER_PARAMETERS 4

bool jb_invoker_conclude(jb_env *env)
{
	if (UNEXPECTED(env->fatal)) {
		jb_env_end_request(env, &env->error);
	}
	bool succeeded = !env->pending && !env->failed;
	jb_unlock();
	return succeeded;
}

static zend_always_inline bool conclude(jb_env *env, jb_type type, jvalue *result)
{
	if (UNEXPECTED(env->failed) && type == JB_TYPE_OBJECT) {
		jb_delete_local(env, result->l);
	}
	return jb_invoker_conclude(env);
}

/* A subclass is remembered with the generation, since it may come to override the method. */
static zend_always_inline uint64_t heir_key(const jb_class *class)
{
	return (uint64_t) atomic_load_explicit(&jb_class_generation, memory_order_relaxed) << 32 | class->id;
}

static zend_never_inline bool invoke_anything(
	JNIEnv *jni, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result)
{
	jb_env *env = jb_env_of(jni);
	jb_method *method = target->data;
	jb_type type = target->kind == JB_CALL_CONSTRUCTOR ? JB_TYPE_OBJECT : method->type;
	jclass class = target->kind == JB_CALL_NONVIRTUAL ? method->owner->handle : receiver;

	*result = jb_call_by_id(jni, "Calling from PHP", target->kind, type, receiver, class, method->id, arguments);
	if (EXPECTED(!env->failed) && (!method->shortcut || target->kind != JB_CALL_VIRTUAL)) {
		return !env->pending;
	}
	jb_lock();
	const jb_object *self = target->kind == JB_CALL_VIRTUAL ? jb_peek(env, receiver) : NULL;
	if (self && jb_method_select(method, self->class) == method) {
		atomic_store_explicit(&method->heir, heir_key(self->class), memory_order_relaxed);
	}
	return conclude(env, type, result);
}

/* The receiver of a virtual call, if it is known to run this very method; else NULL. */
static zend_always_inline jb_object *direct_receiver(const jb_env *env, jb_method *method, jobject receiver)
{
	const jb_slot *slot = jb_strong_slot(env, receiver);
	if (UNEXPECTED(!slot)) {
		return NULL;
	}
	const jb_class *class = slot->object->class;
	bool runs_this_method =
		class == method->owner || heir_key(class) == atomic_load_explicit(&method->heir, memory_order_relaxed);
	return runs_this_method ? slot->object : NULL;
}

static zend_never_inline bool finish_slowly(jb_env *env, const jb_caller *caller, jb_type type, jvalue *result)
{
	jb_lock();
	jb_value value = jb_leave_frame(env, caller, type, *result);
	if (type == JB_TYPE_OBJECT) {
		result->l = jb_local_adopt(env, value.object);
	}
	return conclude(env, type, result);
}

/* `base` is where the call's own local references start. */
static zend_always_inline bool finish(jb_env *env, const jb_caller *caller, uint32_t base, jb_type type, jvalue *result)
{
	if (type != JB_TYPE_OBJECT && EXPECTED(env->top == base && jb_env_is_untroubled(env))) {
		env->top = caller->top;
		env->frame = caller->frame;
		return true;
	}
	/* A result that is the only reference made just moves down into the caller's frame. */
	if (type == JB_TYPE_OBJECT && env->top == base + 1 && env->locals[base].handle == (uintptr_t) result->l
		&& jb_handle_kind_of(result->l) == JB_HANDLE_LOCAL && jb_env_is_untroubled(env)) {
		env->top = caller->top;
		env->frame = caller->frame;
		result->l = jb_local_push(env, env->locals[base].object, JB_HANDLE_LOCAL);
		return true;
	}
	return finish_slowly(env, caller, type, result);
}

/* Replaces a String result by its text, for a direct invoker. It takes over the count of `object`. */
static zend_never_inline jb_direct_outcome return_text_slowly(jb_env *env, jb_object *object, jvalue *result)
{
	jb_lock();
	jb_string *string = jb_as_string(object);
	if (!string) {
		env->function = "Returning to PHP";
		jb_wrong_object(env, object, "the string", "a String");
	}
	jb_array *bytes = string ? jb_string_to_standard(env, string) : NULL;
	jb_store(&env->returned, (jb_object *) bytes);
	jb_release(object);
	jb_unlock();
	if (!bytes) {
		return JB_DIRECT_FAILED;
	}
	env->returned_text = (jb_slice){bytes->elements, bytes->object.length};
	result->l = (jobject) &env->returned_text;
	return JB_DIRECT_RETURNED;
}

static zend_never_inline jb_direct_outcome finish_direct_slowly(
	jb_env *env, const jb_caller *caller, const jb_method *method, jvalue *result)
{
	if (!finish_slowly(env, caller, method->type, result)) {
		return JB_DIRECT_FAILED;
	}
	if (!method->returns_string || !result->l) {
		return JB_DIRECT_RETURNED;
	}
	jb_lock();
	jb_object *object = jb_retain(jb_peek(env, result->l));
	jb_delete_local(env, result->l);
	jb_unlock();
	return return_text_slowly(env, object, result);
}

static zend_always_inline jb_direct_outcome finish_direct(
	jb_env *env, const jb_caller *caller, const jb_method *method, jvalue *result)
{
	if (UNEXPECTED(!jb_env_is_untroubled(env))) {
		return finish_direct_slowly(env, caller, method, result);
	}
	jb_lock();
	if (method->type == JB_TYPE_OBJECT) {
		jb_slot *last = &env->locals[env->top - 1];
		bool is_last = last->handle == (uintptr_t) result->l && jb_handle_kind_of(result->l) == JB_HANDLE_LOCAL;
		if (!method->returns_string || !is_last || last->object->class != jb_core.string
			|| !((jb_string *) last->object)->is_standard) {
			jb_unlock();
			return finish_direct_slowly(env, caller, method, result);
		}
		const jb_string *string = (const jb_string *) last->object;
		env->top--;
		env->returned_text = (jb_slice){string->utf, string->utf_length};
		result->l = (jobject) &env->returned_text;
		jb_store(&env->returned, last->object);
	}
	/* The receiver's slot owns no count. */
	jb_locals_drop(env, caller->top + 1);
	jb_unlock();
	env->top = caller->top;
	env->frame = caller->frame;
	return JB_DIRECT_RETURNED;
}

/* Gives a parameter's reference, or PHP string, a local of its own. Returns false if that is not simple. */
static zend_always_inline bool pass(
	jb_env *env, const jb_method *method, uint32_t index, uint32_t strings, jvalue *word)
{
	if (index < 32 ? !(method->references >> index & 1) : method->parameters[index] != JB_TYPE_OBJECT) {
		return true;
	}
	if (index < 32 && (strings >> index & 1)) {
		const zend_string *text = (const zend_string *) word->l;
		word->l = method->byte_arrays >> index & 1 ? jb_push_short_bytes(env, text) : jb_push_short_string(env, text);
		return word->l != NULL;
	}
	if (!word->l) {
		return true;
	}
	const jb_slot *slot = jb_strong_slot(env, word->l);
	if (EXPECTED(slot)) {
		word->l = jb_local_push(env, slot->object, JB_HANDLE_ARGUMENT);
	}
	return slot != NULL;
}

/* How a method's signature lets it be called. */
typedef enum {
	BY_PLAN,
	WITH_INTEGERS, /* it takes and returns nothing else */
	WITH_WORDS, /* integers and references */
} style;

/* What an invoker knows when it is compiled. `count` is the number of parameters, unless the call is BY_PLAN. */
typedef struct {
	bool is_direct;
	bool is_static;
	style how;
	uint32_t count;
} variant;

static zend_always_inline jb_direct_outcome call_native(const variant form, JNIEnv *jni, jb_method *method,
	jobject receiver, const jvalue *arguments, jvalue *result, uint32_t strings)
{
	typedef jlong (*word_function)(JNIEnv *, jobject, jlong, jlong, jlong, jlong);
	jb_env *env = jb_env_of(jni);
	void *function = atomic_load_explicit(&method->shortcut, memory_order_acquire);
	jb_object *self = form.is_static ? &method->owner->object : direct_receiver(env, method, receiver);

	if (UNEXPECTED(!function || (!form.is_static && !self) || env->top >= env->direct_limit)) {
		return JB_DIRECT_DECLINED;
	}
	const uint32_t top = env->top;
	jobject reference = jb_local_push(env, self, JB_HANDLE_ARGUMENT);
	jvalue words[JB_NATIVE_WORDS];
	jvalue registers[REGISTER_PARAMETERS] = {{.j = 0}, {.j = 0}, {.j = 0}, {.j = 0}};

	/* Making a string or array is the one step here that touches the heap. */
	if (form.is_direct) {
		jb_lock();
	}
#define PASS(index) \
	(form.count <= (index) \
		|| (registers[index] = arguments[index], \
			form.how == WITH_INTEGERS || pass(env, method, index, strings, &registers[index])))
	bool passed = PASS(0) && PASS(1) && PASS(2) && PASS(3);
#undef PASS
	for (uint32_t i = 0; form.how == BY_PLAN && passed && i < method->parameter_count; i++) {
		jvalue *word = &words[method->plan->positions[i]];
		*word = arguments[i];
		passed = !method->has_references || pass(env, method, i, strings, word);
	}
	if (UNEXPECTED(!passed)) {
		jb_locals_drop(env, top);
	}
	if (form.is_direct) {
		jb_unlock();
	}
	if (UNEXPECTED(!passed)) {
		return JB_DIRECT_DECLINED;
	}

	const jb_caller caller = {env->frame, top};
	uint32_t base = env->top;
	env->frame = (jb_frame){.base = base, .method = method};
	if (form.how == BY_PLAN) {
		words[0].l = (jobject) jni;
		words[1].l = reference;
		*result = method->plan->call(method->plan, function, words);
	} else {
		result->j =
			((word_function) function)(jni, reference, registers[0].j, registers[1].j, registers[2].j, registers[3].j);
	}
	if (form.is_direct) {
		return finish_direct(env, &caller, method, result);
	}
	return finish(env, &caller, base, form.how == WITH_INTEGERS ? JB_TYPE_VOID : method->type, result)
		? JB_DIRECT_RETURNED
		: JB_DIRECT_FAILED;
}

#define DEFINE_INVOKER(name, is_static, how, count) \
	static bool name(JNIEnv *jni, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result) \
	{ \
		jb_direct_outcome outcome = \
			call_native((variant){false, is_static, how, count}, jni, target->data, receiver, arguments, result, 0); \
		return outcome == JB_DIRECT_DECLINED ? invoke_anything(jni, target, receiver, arguments, result) \
											 : outcome == JB_DIRECT_RETURNED; \
	}
#define DEFINE_DIRECT_INVOKER(name, is_static, how, count) \
	static jb_direct_outcome name( \
		JNIEnv *jni, jb_target *target, jobject receiver, const jvalue *arguments, jvalue *result, uint32_t strings) \
	{ \
		return call_native( \
			(variant){true, is_static, how, count}, jni, target->data, receiver, arguments, result, strings); \
	}

/* clang-format off */
#define DEFINE_BOTH(DEFINE, prefix, how, count) \
	DEFINE(prefix##_virtual_##how##_##count, false, how, count) \
	DEFINE(prefix##_static_##how##_##count, true, how, count)
#define NAME_BOTH(DEFINE, prefix, how, count) \
	[how][count] = {prefix##_virtual_##how##_##count, prefix##_static_##how##_##count},

#define EACH_COUNT(X, DEFINE, prefix, how) \
	X(DEFINE, prefix, how, 0) X(DEFINE, prefix, how, 1) X(DEFINE, prefix, how, 2) X(DEFINE, prefix, how, 3) \
	X(DEFINE, prefix, how, 4)
#define EACH_INVOKER(X) \
	X(DEFINE_INVOKER, invoke, BY_PLAN, 0) \
	EACH_COUNT(X, DEFINE_INVOKER, invoke, WITH_WORDS) \
	EACH_COUNT(X, DEFINE_INVOKER, invoke, WITH_INTEGERS)
#define EACH_DIRECT_INVOKER(X) \
	X(DEFINE_DIRECT_INVOKER, direct, BY_PLAN, 0) \
	EACH_COUNT(X, DEFINE_DIRECT_INVOKER, direct, WITH_WORDS)

EACH_INVOKER(DEFINE_BOTH)
EACH_DIRECT_INVOKER(DEFINE_BOTH)

/* By style, number of parameters, and whether the call is static. */
static const jb_invoker invokers[][REGISTER_PARAMETERS + 1][2] = {EACH_INVOKER(NAME_BOTH)};
static const jb_direct_invoker direct_invokers[][REGISTER_PARAMETERS + 1][2] = {EACH_DIRECT_INVOKER(NAME_BOTH)};
/* clang-format on */

static style style_of(const jb_method *method)
{
	style how = WITH_INTEGERS;

	if (JB_INTEGER_REGISTERS == 0 || method->parameter_count > REGISTER_PARAMETERS) {
		return BY_PLAN;
	}
	for (uint32_t i = 0; i <= method->parameter_count; i++) {
		jb_type type = i < method->parameter_count ? method->parameters[i] : method->type;
		if (type == JB_TYPE_FLOAT || type == JB_TYPE_DOUBLE) {
			return BY_PLAN;
		}
		how = type == JB_TYPE_OBJECT ? WITH_WORDS : how;
	}
	return how;
}

bool jb_invoker_prepare(jb_env *env, jb_target *target)
{
	jb_method *method = jb_require_member(env, target->id, JB_HANDLE_METHOD);
	bool is_static = target->kind == JB_CALL_STATIC;

	if (!method) {
		return false;
	}
	target->data = method;
	target->invoke = invoke_anything;
	if (!method->builtin && (is_static || target->kind == JB_CALL_VIRTUAL)) {
		style how = style_of(method);
		uint32_t count = how == BY_PLAN ? 0 : method->parameter_count;
		target->invoke = invokers[how][count][is_static];
		target->invoke_direct = direct_invokers[how][count][is_static];
	}
	return true;
}

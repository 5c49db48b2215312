/* The function table that jnibridge.check and jnibridge.trace put around the plain one. */

#include "host/jni/table.h"

#include "host/calls/by_id.h"
#include "host/check/watch.h"
#include "host/jni/functions.h"

static jb_function_table table;

/* clang-format off */
#define OPERAND(value) {_Generic((value), \
	jboolean: JB_TYPE_BOOLEAN, jbyte: JB_TYPE_BYTE, jchar: JB_TYPE_CHAR, jshort: JB_TYPE_SHORT, \
	jint: JB_TYPE_INT, unsigned: JB_TYPE_INT, jlong: JB_TYPE_LONG, jfloat: JB_TYPE_FLOAT, jdouble: JB_TYPE_DOUBLE, \
	jobject: JB_TYPE_OBJECT, jmethodID: JB_OPERAND_ID, jfieldID: JB_OPERAND_ID, const char *: JB_OPERAND_TEXT, \
	const JNINativeMethod *: JB_OPERAND_NATIVES, default: JB_OPERAND_POINTER), (void *) &(value)}

#define NO_OPERAND {JB_TYPE_VOID, NULL}
#define OPERANDS_0 {NO_OPERAND}
#define OPERANDS_1 {OPERAND(a)}
#define OPERANDS_2 {OPERAND(a), OPERAND(b)}
#define OPERANDS_3 {OPERAND(a), OPERAND(b), OPERAND(c)}
#define OPERANDS_4 {OPERAND(a), OPERAND(b), OPERAND(c), OPERAND(d)}
/* clang-format on */

#define ARGUMENTS_0 jni
#define ARGUMENTS_1 jni, a
#define ARGUMENTS_2 jni, a, b
#define ARGUMENTS_3 jni, a, b, c
#define ARGUMENTS_4 jni, a, b, c, d

static jvalue watched_call(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jmethodID id, const jvalue *arguments)
{
	jvalue result = {.j = 0};
	jb_observation call = {
		.name = name,
		.traits = JB_CALLS | JB_OF(type) | (kind == JB_CALL_STATIC ? JB_STATIC : 0)
			| (kind == JB_CALL_CONSTRUCTOR ? JB_CONSTRUCTS : 0),
		.result = {type, &result},
		.arguments = arguments,
	};

	if (kind == JB_CALL_VIRTUAL || kind == JB_CALL_NONVIRTUAL) {
		call.operands[call.count++] = (jb_operand) OPERAND(object);
	}
	if (kind != JB_CALL_VIRTUAL) {
		call.operands[call.count++] = (jb_operand) OPERAND(class);
	}
	call.operands[call.count++] = (jb_operand) OPERAND(id);
	if (jb_watch_before(jb_env_of(jni), &call)) {
		result = jb_call_by_id(jni, name, kind, type, object, class, id, arguments);
		jb_watch_after(jb_env_of(jni), &call);
	}
	return result;
}

#define F(Result, Name, flags, number, types, expression) \
	static Result JNICALL watched_##Name(JNIEnv *jni JB_PARAMETERS_##number types) \
	{ \
		Result value = 0; \
		jb_observation call = {.name = #Name, \
			.traits = (flags), \
			.count = (number), \
			.operands = OPERANDS_##number, \
			.result = OPERAND(value)}; \
		if (jb_watch_before(jb_env_of(jni), &call)) { \
			value = jb_plain_table.PART.Name(ARGUMENTS_##number); \
			jb_watch_after(jb_env_of(jni), &call); \
		} \
		return value; \
	}
#define P(Name, flags, number, types, statement) \
	static void JNICALL watched_##Name(JNIEnv *jni JB_PARAMETERS_##number types) \
	{ \
		jb_observation call = { \
			.name = #Name, .traits = (flags), .count = (number), .operands = OPERANDS_##number, .result = NO_OPERAND}; \
		if (jb_watch_before(jb_env_of(jni), &call)) { \
			jb_plain_table.PART.Name(ARGUMENTS_##number); \
			jb_watch_after(jb_env_of(jni), &call); \
		} \
	}
#define C(result, Name, KIND, TYPE, take) JB_DEFINE_CALL(watched_, watched_call, result, Name, KIND, TYPE, take)

#define PART standard
JB_JNI_FUNCTIONS
#undef PART
#define PART later
JB_LATER_JNI_FUNCTIONS
#undef PART

#undef F
#undef P
#undef C

#define P(Name, ...) table.PART.Name = watched_##Name;
#define F(result, Name, ...) P(Name, )
#define C(result, Name, ...) P(Name, ) P(Name##V, ) P(Name##A, )

const struct JNINativeInterface_ *jb_watched_table(void)
{
	if (!table.standard.GetVersion) {
#define PART standard
		JB_JNI_FUNCTIONS
#undef PART
#define PART later
		JB_LATER_JNI_FUNCTIONS
#undef PART
	}
	return &table.standard;
}

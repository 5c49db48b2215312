#include "host/jni/table.h"

#include "host/builtins/builtins.h"
#include "host/calls/by_id.h"
#include "host/calls/fatal.h"
#include "host/jni/arrays.h"
#include "host/jni/classes.h"
#include "host/jni/fields.h"
#include "host/jni/functions.h"
#include "host/jni/objects.h"
#include "host/jni/strings.h"

jb_function_table jb_plain_table;

static zend_always_inline jb_env *enter(JNIEnv *jni, const char *name, uint32_t traits)
{
	jb_env *env = jb_env_of(jni);

	if (!(traits & JB_NEEDS_NO_LOCK)) {
		jb_lock();
		env->function = name;
	}
	return env;
}

static zend_always_inline void leave(uint32_t traits)
{
	if (!(traits & JB_NEEDS_NO_LOCK)) {
		jb_unlock();
	}
}

#define F(result, Name, traits, count, types, expression) \
	static result JNICALL plain_##Name(JNIEnv *jni JB_PARAMETERS_##count types) \
	{ \
		ZEND_ATTRIBUTE_UNUSED jb_env *env = enter(jni, #Name, traits); \
		result value = expression; \
		leave(traits); \
		return value; \
	}
#define P(Name, traits, count, types, statement) \
	static void JNICALL plain_##Name(JNIEnv *jni JB_PARAMETERS_##count types) \
	{ \
		jb_env *env = enter(jni, #Name, traits); \
		statement; \
		leave(traits); \
	}
#define C(result, Name, KIND, TYPE, take) JB_DEFINE_CALL(plain_, jb_call_by_id, result, Name, KIND, TYPE, take)

JB_JNI_FUNCTIONS
JB_LATER_JNI_FUNCTIONS

#undef F
#undef P
#undef C

#define P(Name, ...) part->Name = plain_##Name;
#define F(result, Name, ...) P(Name, )
#define C(result, Name, ...) P(Name, ) P(Name##V, ) P(Name##A, )

/* Filled at run time, so that loading the module relocates none of it. */
void jb_plain_table_start(void)
{
	{
		struct JNINativeInterface_ *part = &jb_plain_table.standard;
		JB_JNI_FUNCTIONS
	}
	{
		jb_later_functions *part = &jb_plain_table.later;
		JB_LATER_JNI_FUNCTIONS
	}
}

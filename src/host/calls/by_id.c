/* The arguments of a call in its plain or V form, which C has promoted. */

#include "host/calls/run.h"

void jb_read_arguments(jmethodID id, va_list list, jvalue *arguments)
{
	const jb_method *method = (const jb_method *) jb_member_by_id(id, JB_HANDLE_METHOD);

	for (uint32_t i = 0; method && i < method->parameter_count; i++) {
		jb_type type = method->parameters[i];
		if (EXPECTED(type <= JB_TYPE_INT)) {
			arguments[i].i = va_arg(list, jint);
		} else if (type == JB_TYPE_OBJECT) {
			arguments[i].l = va_arg(list, jobject);
		} else if (type == JB_TYPE_LONG) {
			arguments[i].j = va_arg(list, jlong);
		} else if (type == JB_TYPE_FLOAT) {
			arguments[i].f = (jfloat) va_arg(list, double);
		} else {
			arguments[i].d = va_arg(list, double);
		}
	}
}

/* java.lang.ref.Reference, over heap/afterlife.h. */

#include "host/builtins/builtins.h"
#include "host/classes/loader.h"
#include "host/heap/afterlife.h"

static jb_reach reach_of(const jb_object *reference)
{
	if (jb_is_instance(reference, jb_jdk_class_named("java/lang/ref/WeakReference"))) {
		return JB_REACH_WEAK;
	}
	return jb_is_instance(reference, jb_jdk_class_named("java/lang/ref/SoftReference")) ? JB_REACH_SOFT
																						: JB_REACH_PHANTOM;
}

static jb_hosted_value watch(const jb_builtin_call *call)
{
	if (call->arguments[0].object) {
		jb_watcher_start(call->self, call->arguments[0].object, reach_of(call->self));
	}
	return JB_NOTHING;
}

static jb_hosted_value get(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(jb_watcher_referent(call->self, true)));
}

static jb_hosted_value refers_to(const jb_builtin_call *call)
{
	return jb_result(call, jb_watcher_referent(call->self, false) == call->arguments[0].object);
}

static jb_hosted_value clear(const jb_builtin_call *call)
{
	jb_watcher_clear(call->self);
	return JB_NOTHING;
}

void jb_install_soft_reference(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"get", "()" JB_OBJECT, get, 0});
}

void jb_install_reference(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"watch", "(" JB_OBJECT ")V", watch, 0},
		{"get", "()" JB_OBJECT, get, 0},
		{"refersTo", "(" JB_OBJECT ")Z", refers_to, 0},
		{"clear", "()V", clear, 0},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}

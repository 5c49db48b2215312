#include "bridge/calls/dispatch.h"

#include "bridge/generics/substitutes.h"
#include "bridge/convert/to_java.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/generics/typed_views.h"
#include "bridge/wrappers/wrappers.h"

void jb_dispatch_deliver_other(jb_mirror_member *method, jvalue value, zval *result)
{
	if (method->type.type == JB_TYPE_VOID && jb_member_is_constructor(method)) {
		jb_wrap_local(method->owner, value.l, result);
	} else {
		jb_result_to_php(&method->type, value, result);
	}
	jb_view_declare(method->typed_result, result);
}

void jb_dispatch_converting(jb_dispatch dispatch, jobject receiver, zval *values, uint32_t count, zval *result)
{
	jb_vm *vm = dispatch.method->type.vm;
	jb_arguments arguments;
	jvalue value;

	if (!jb_arguments_convert_for(&arguments, dispatch.method, dispatch.spread, receiver, values, count)) {
		return;
	}
	bool returned = UNEXPECTED(dispatch.method->substitute)
		? jb_substitute_invoke(dispatch.method, receiver, arguments.values, &value)
		: jb_invoke(vm, dispatch.target, jb_dispatch_receiver(&dispatch, receiver), arguments.values, &value);
	jb_arguments_release(vm, &arguments);
	if (EXPECTED(returned)) {
		jb_dispatch_deliver(dispatch.method, value, result);
	} else {
		jb_raise(vm);
	}
}

/* java.lang.Object, all of which is here. */

#include "host/builtins/builtins.h"
#include "host/bytecode/finalizers.h"
#include "host/calls/run.h"
#include "host/classes/loader.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/env/strings.h"

/* Not the address, which the next object often gets. */
jint jb_identity_hash(jb_object *object)
{
	static uint64_t count;
	jb_annex *annex = object ? jb_annex_of(object) : NULL;

	while (annex && annex->identity_hash == 0) {
		annex->identity_hash = (jint) ((++count * 0x9E3779B97F4A7C15U) >> 33);
	}
	return annex ? annex->identity_hash : 0;
}

static jb_hosted_value get_class(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(&call->self->class->object));
}

static jb_hosted_value hash_code(const jb_builtin_call *call)
{
	return jb_result(call, jb_identity_hash(call->self));
}

static jb_hosted_value equals(const jb_builtin_call *call)
{
	return jb_result(call, call->self == call->arguments[0].object);
}

static jb_hosted_value to_string(const jb_builtin_call *call)
{
	smart_string text = {0};

	jb_append_binary_name(&text, call->self->class);
	jb_append_format(&text, "@%x", (unsigned) jb_method_call_named(call->env, call->self, "hashCode", "()I", NULL).i);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

static jb_object *copy_array(jb_env *env, const jb_object *array)
{
	jb_object *copy = jb_array_new(env, array->class, array->length);

	if (copy && array->class->shape.layout == JB_LAYOUT_PRIMITIVE_ARRAY) {
		memcpy(((jb_array *) copy)->elements, ((const jb_array *) array)->elements, jb_array_size((jb_array *) copy));
		return copy;
	}
	for (uint32_t i = 0; copy && i < array->length; i++) {
		((jb_object_array *) copy)->elements[i] = jb_retain(((const jb_object_array *) array)->elements[i]);
	}
	return copy;
}

static jb_hosted_value clone_object(const jb_builtin_call *call)
{
	const jb_object *self = call->self;

	if (self->class->component) {
		return jb_hosted_object(copy_array(call->env, self));
	}
	if (!jb_is_instance(self, jb_jdk_class_named("java/lang/Cloneable"))) {
		jb_env_throw(call->env, "java/lang/CloneNotSupportedException", "%s", self->class->java_name);
		return JB_NOTHING;
	}
	jb_instance *copy = (jb_instance *) jb_instance_new(self->class);
	for (uint32_t i = 0; i < self->length; i++) {
		const jb_slot_use *use = &self->class->shape.slots[i];
		jb_hosted_value value = ((const jb_instance *) self)->slots[i];
		*(i < copy->composite.object.length ? &copy->slots[i]
											: jb_instance_slot(&copy->composite.object, (jb_field *) use->field)) =
			value;
		jb_retain(use->holds_object ? value.object : NULL);
	}
	jb_finalizers_register(&copy->composite.object);
	return jb_hosted_object(&copy->composite.object);
}

static jb_hosted_value notify(const jb_builtin_call *call)
{
	jb_monitor_notify(call->env, call->self);
	return JB_NOTHING;
}

static jb_hosted_value await(const jb_builtin_call *call)
{
	jlong milliseconds = call->method->parameter_count > 0 ? call->arguments[0].j : 0;
	bool has_nanoseconds = call->method->parameter_count > 1 && call->arguments[1].i > 0;

	if (milliseconds < 0) {
		jb_env_throw(call->env, "java/lang/IllegalArgumentException", "timeout value is negative");
	} else {
		jb_monitor_wait(call->env, call->self, has_nanoseconds && milliseconds == 0 ? 1 : milliseconds);
	}
	return JB_NOTHING;
}

void jb_install_object(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"<init>", "()V", jb_do_nothing, 0},
		{"getClass", "()" JB_CLASS, get_class, JB_ACC_FINAL},
		{"hashCode", "()I", hash_code, 0},
		{"equals", "(" JB_OBJECT ")Z", equals, 0},
		{"toString", "()" JB_STRING, to_string, 0},
		{"clone", "()" JB_OBJECT, clone_object, 0},
		{"finalize", "()V", jb_do_nothing, 0},
		{"notify", "()V", notify, JB_ACC_FINAL},
		{"notifyAll", "()V", notify, JB_ACC_FINAL},
		{"wait", "()V", await, JB_ACC_FINAL},
		{"wait", "(J)V", await, JB_ACC_FINAL},
		{"wait", "(JI)V", await, JB_ACC_FINAL},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}

/* java.nio.ByteOrder. */

#include "host/builtins/buffer.h"
#include "host/builtins/builtins.h"
#include "host/classes/loader.h"
#include "host/env/strings.h"

/* Indexed by whether it is little-endian. */
static jb_object *orders[2];
static const char *const order_names[] = {"BIG_ENDIAN", "LITTLE_ENDIAN"};

jb_object *jb_byte_order(bool is_little_endian)
{
	jb_jdk_class_named("java/nio/ByteOrder");
	return orders[is_little_endian];
}

static jb_hosted_value native_order(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(orders[true]));
}

static jb_hosted_value order_to_string(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_string_from_text(call->env, order_names[call->self == orders[true]]));
}

void jb_install_byte_order(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"nativeOrder", "()" JB_BYTE_ORDER, native_order, JB_ACC_STATIC},
		{"toString", "()" JB_STRING, order_to_string, 0},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	for (size_t i = 0; i < JB_COUNT(orders); i++) {
		orders[i] = jb_instance_new(class);
		jb_add_constant(class, order_names[i], JB_BYTE_ORDER, jb_retain(orders[i]));
	}
}

/* java.lang.Number, and the classes that box a primitive. Their numeric constants come from the JDK's table. */

#include "host/builtins/builtins.h"
#include "host/env/strings.h"
#include "java/text/primitives.h"

#include <math.h>

static struct {
	jb_class *class;
	jb_field *value;
} boxes[JB_PRIMITIVE_COUNT];

static jb_object *truths[2];

static jb_type type_boxed_by(const jb_class *class)
{
	jb_type type = 0;

	while (type < JB_PRIMITIVE_COUNT && boxes[type].class != class) {
		type++;
	}
	return type;
}

static jb_hosted_value unbox(jb_object *box, jb_type type)
{
	return *jb_instance_slot(box, boxes[type].value);
}

static jb_object *box(jb_type type, jb_hosted_value value)
{
	jb_object *object = jb_instance_new(boxes[type].class);

	*jb_instance_slot(object, boxes[type].value) = value;
	return object;
}

/* An integer's value; or a fraction's bits, with one NaN for all. */
static jlong bits_of(jb_type type, jb_hosted_value value)
{
	if (type == JB_TYPE_FLOAT) {
		return isnan(value.f) ? 0x7FC00000 : value.i;
	}
	return type == JB_TYPE_DOUBLE && isnan(value.d) ? 0x7FF8000000000000 : jb_widen(type, value.primitive).j;
}

static jb_hosted_value convert(const jb_builtin_call *call)
{
	jb_type from = type_boxed_by(call->method->member.owner);
	jb_type to = call->method->member.type;
	jb_hosted_value value = unbox(call->self, from);
	bool is_fraction = jb_type_is_floating(from);
	double fraction = from == JB_TYPE_FLOAT ? value.f : value.d;

	if (to == JB_TYPE_FLOAT) {
		return (jb_hosted_value){.f = is_fraction ? (jfloat) fraction : (jfloat) bits_of(from, value)};
	}
	if (to == JB_TYPE_DOUBLE) {
		return (jb_hosted_value){.d = is_fraction ? fraction : (jdouble) bits_of(from, value)};
	}
	return jb_result(call, is_fraction ? jb_truncate_fraction(fraction, to) : bits_of(from, value));
}

static jb_hosted_value construct(const jb_builtin_call *call)
{
	*jb_instance_slot(call->self, boxes[call->method->parameters[0]].value) = call->arguments[0];
	return JB_NOTHING;
}

static jb_hosted_value value_of(const jb_builtin_call *call)
{
	jb_type type = call->method->parameters[0];
	jb_hosted_value value = call->arguments[0];

	return jb_hosted_object(type == JB_TYPE_BOOLEAN ? jb_retain(truths[value.z != 0]) : box(type, value));
}

static jb_hosted_value equals(const jb_builtin_call *call)
{
	jb_type type = type_boxed_by(call->method->member.owner);
	jb_object *other = call->arguments[0].object;

	return jb_result(call,
		other && other->class == call->self->class
			&& bits_of(type, unbox(other, type)) == bits_of(type, unbox(call->self, type)));
}

static jb_hosted_value hash_code(const jb_builtin_call *call)
{
	jb_type type = type_boxed_by(call->method->member.owner);
	uint64_t bits = (uint64_t) bits_of(type, unbox(call->self, type));

	if (type == JB_TYPE_BOOLEAN) {
		return jb_result(call, bits ? 1231 : 1237);
	}
	return jb_result(call, (jlong) (jb_types[type].size == sizeof(jlong) ? bits ^ bits >> 32 : bits));
}

static jb_hosted_value to_string(const jb_builtin_call *call)
{
	jb_type type = type_boxed_by(call->method->member.owner);
	smart_string text = {0};

	jb_append_primitive(&text, type, unbox(call->self, type).primitive);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

#define ACCESSOR_NAME(NAME, Name, keyword, ...) keyword "Value",

/* intValue() and its like. */
static void add_accessor(jb_class *class, jb_type type, jb_builtin run)
{
	static const char *const names[] = {JB_PRIMITIVES(ACCESSOR_NAME)};
	const char descriptor[] = {'(', ')', jb_types[type].descriptor, '\0'};

	jb_add_builtin(class, &(jb_builtin_method){names[type], descriptor, run, run ? 0 : JB_ACC_ABSTRACT});
}

static bool is_number(jb_type type)
{
	return type != JB_TYPE_BOOLEAN && type != JB_TYPE_CHAR;
}

void jb_install_number(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"<init>", "()V", jb_do_nothing, 0});
	for (jb_type type = 0; type < JB_PRIMITIVE_COUNT; type++) {
		if (is_number(type)) {
			add_accessor(class, type, NULL);
		}
	}
}

static void add_truths(jb_class *class)
{
	for (int truth = 0; truth < 2; truth++) {
		truths[truth] = box(JB_TYPE_BOOLEAN, (jb_hosted_value){.j = truth});
		jb_add_constant(class, truth ? "TRUE" : "FALSE", "Ljava/lang/Boolean;", jb_retain(truths[truth]));
	}
}

static void add_box_members(jb_class *class, jb_type type)
{
	static const jb_builtin_method methods[] = {
		{"equals", "(" JB_OBJECT ")Z", equals, 0},
		{"hashCode", "()I", hash_code, 0},
		{"toString", "()" JB_STRING, to_string, 0},
	};
	const char primitive[] = {jb_types[type].descriptor, '\0'};
	const char constructor[] = {'(', primitive[0], ')', 'V', '\0'};
	char *factory = jb_format("(%s)L%s;", primitive, class->name);

	boxes[type].class = class;
	boxes[type].value = jb_field_add(class, "value", primitive, JB_ACC_PRIVATE | JB_ACC_FINAL);
	jb_add_builtin(class, &(jb_builtin_method){"valueOf", factory, value_of, JB_ACC_STATIC});
	free(factory);
	jb_add_builtin(class, &(jb_builtin_method){"<init>", constructor, construct, 0});
	jb_add_builtins(class, methods, JB_COUNT(methods));
	for (jb_type to = 0; to < JB_PRIMITIVE_COUNT; to++) {
		if (to == type || (is_number(to) && is_number(type))) {
			add_accessor(class, to, convert);
		}
	}
	if (type == JB_TYPE_BOOLEAN) {
		add_truths(class);
	}
}

void jb_install_box(jb_class *class)
{
	jb_type type = jb_type_boxed_by(class->name, strlen(class->name));

	if (type < JB_PRIMITIVE_COUNT) {
		add_box_members(class, type);
	}
	jb_class *primitive = jb_core.primitives[type < JB_PRIMITIVE_COUNT ? type : JB_TYPE_VOID];
	jb_add_constant(class, "TYPE", JB_CLASS, jb_retain(&primitive->object));
}

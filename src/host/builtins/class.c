/* java.lang.Class. */

#include "host/builtins/builtins.h"
#include "host/classes/loader.h"
#include "host/env/exceptions.h"
#include "host/env/objects.h"
#include "host/env/strings.h"

static jb_class *self_of(const jb_builtin_call *call)
{
	return (jb_class *) call->self;
}

static jb_hosted_value class_value(jb_class *class)
{
	return jb_hosted_object(jb_retain((jb_object *) class));
}

static jb_hosted_value get_name(const jb_builtin_call *call)
{
	smart_string text = {0};

	jb_append_binary_name(&text, self_of(call));
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

static jb_hosted_value get_simple_name(const jb_builtin_call *call)
{
	const char *name = self_of(call)->java_name;

	for (const char *next = name; *next; next++) {
		if (*next == '.' || (*next == '$' && next > name && next[1])) {
			name = next + 1;
		}
	}
	return jb_hosted_object(jb_string_from_text(call->env, name + strspn(name, "0123456789")));
}

static jb_hosted_value to_string(const jb_builtin_call *call)
{
	const jb_class *class = self_of(call);
	smart_string text = {0};

	if (!jb_class_is_primitive(class)) {
		jb_append_text(&text, class->flags & JB_ACC_INTERFACE ? "interface " : "class ");
	}
	jb_append_binary_name(&text, class);
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
}

static jb_hosted_value is_array(const jb_builtin_call *call)
{
	return jb_result(call, self_of(call)->component != NULL);
}

static jb_hosted_value is_primitive(const jb_builtin_call *call)
{
	return jb_result(call, jb_class_is_primitive(self_of(call)));
}

static jb_hosted_value is_interface(const jb_builtin_call *call)
{
	return jb_result(call, self_of(call)->flags & JB_ACC_INTERFACE);
}

static jb_hosted_value is_instance(const jb_builtin_call *call)
{
	const jb_object *object = call->arguments[0].object;
	return jb_result(call, object && jb_is_instance(object, self_of(call)));
}

static jb_hosted_value is_assignable_from(const jb_builtin_call *call)
{
	jb_class *other = (jb_class *) jb_require_argument(call, 0);
	return jb_result(call, other && jb_class_is_subtype(other, self_of(call)));
}

static jb_hosted_value get_modifiers(const jb_builtin_call *call)
{
	return jb_result(call, self_of(call)->flags);
}

static jb_hosted_value get_component_type(const jb_builtin_call *call)
{
	return class_value(self_of(call)->component);
}

static jb_hosted_value get_superclass(const jb_builtin_call *call)
{
	return class_value(self_of(call)->flags & JB_ACC_INTERFACE ? NULL : self_of(call)->superclass);
}

static jb_hosted_value for_name(const jb_builtin_call *call)
{
	const jb_string *dotted = (const jb_string *) jb_require_argument(call, 0);

	if (!dotted) {
		return JB_NOTHING;
	}
	char *name = jb_replace_character(pestrdup(dotted->utf, true), '.', '/');
	jb_class *class = jb_class_for_library(call->env, name, "java/lang/ClassNotFoundException");
	pefree(name, true);
	return class_value(class);
}

typedef struct {
	const char *name;
	const char *parameters; /* such as `(II)`; NULL for a field */
	jb_hosted_member **found;
} member_query;

static bool has_member(jb_class *class, const void *context)
{
	const member_query *query = context;
	jb_hosted_member *member = zend_hash_str_find_ptr(&class->members_by_name, query->name, strlen(query->name));

	for (; member; member = member->namesake) {
		bool matches =
			query->parameters ? jb_starts_with(member->descriptor, query->parameters) : !jb_member_is_method(member);
		if (matches && (!*query->found || ((*query->found)->flags & JB_ACC_BRIDGE))) {
			*query->found = member;
		}
	}
	return *query->found != NULL;
}

static void append_parameters(smart_string *text, const jb_object_array *types)
{
	jb_append_text(text, "(");
	for (uint32_t i = 0; types && i < types->composite.object.length; i++) {
		const jb_object *type = types->elements[i];
		jb_append_descriptor(
			text, type && type->class == jb_core.class ? (jb_class *) type : jb_core.primitives[JB_TYPE_VOID]);
	}
	jb_append_text(text, ")");
}

/* getField, getMethod, and their getDeclared forms. */
static jb_hosted_value get_member(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);
	bool wants_method = call->method->parameter_count > 1;
	smart_string parameters = {0};
	jb_hosted_member *member = NULL;

	if (!name) {
		return JB_NOTHING;
	}
	if (wants_method) {
		append_parameters(&parameters, (const jb_object_array *) call->arguments[1].object);
	}
	const member_query query = {name->utf, parameters.c, &member};
	if (strstr(call->method->member.name, "Declared")) {
		has_member(self_of(call), &query);
	} else if (jb_class_search(self_of(call), has_member, &query) && !(member->flags & JB_ACC_PUBLIC)) {
		member = NULL;
	}
	if (!member && wants_method) {
		jb_env_throw(
			call->env, "java/lang/NoSuchMethodException", "%s.%s%s", self_of(call)->java_name, name->utf, parameters.c);
	} else if (!member) {
		jb_env_throw(call->env, "java/lang/NoSuchFieldException", "%s", name->utf);
	}
	smart_string_free_ex(&parameters, true);
	return jb_hosted_object(member ? jb_reflect(member) : NULL);
}

void jb_install_class(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"getName", "()" JB_STRING, get_name, 0},
		{"getSimpleName", "()" JB_STRING, get_simple_name, 0},
		{"toString", "()" JB_STRING, to_string, 0},
		{"isArray", "()Z", is_array, 0},
		{"isPrimitive", "()Z", is_primitive, 0},
		{"isInterface", "()Z", is_interface, 0},
		{"isInstance", "(" JB_OBJECT ")Z", is_instance, 0},
		{"isAssignableFrom", "(" JB_CLASS ")Z", is_assignable_from, 0},
		{"getModifiers", "()I", get_modifiers, 0},
		{"getComponentType", "()" JB_CLASS, get_component_type, 0},
		{"getSuperclass", "()" JB_CLASS, get_superclass, 0},
		/* All classes share one namespace, as those of the bootstrap loader do. */
		{"getClassLoader", "()Ljava/lang/ClassLoader;", jb_do_nothing, 0},
		{"forName", "(" JB_STRING ")" JB_CLASS, for_name, JB_ACC_STATIC},
		{"forName", "(" JB_STRING "ZLjava/lang/ClassLoader;)" JB_CLASS, for_name, JB_ACC_STATIC},
		{"getField", "(" JB_STRING ")Ljava/lang/reflect/Field;", get_member, 0},
		{"getDeclaredField", "(" JB_STRING ")Ljava/lang/reflect/Field;", get_member, 0},
		{"getMethod", "(" JB_STRING "[" JB_CLASS ")Ljava/lang/reflect/Method;", get_member, JB_ACC_VARARGS},
		{"getDeclaredMethod", "(" JB_STRING "[" JB_CLASS ")Ljava/lang/reflect/Method;", get_member, JB_ACC_VARARGS},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}

jobject jb_get_module(jb_env *env, jclass class)
{
	static jb_object *module;

	if (!jb_require_class(env, class)) {
		return NULL;
	}
	module = module ? module : jb_instance_new(jb_jdk_class_named("java/lang/Module"));
	return jb_local_new(env, module);
}

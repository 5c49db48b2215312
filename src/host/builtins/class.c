/* java.lang.Class. */

#include "host/builtins/builtins.h"
#include "host/bytecode/initializers.h"
#include "host/classes/loader.h"
#include "host/classes/source.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"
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
	jb_class *element = self_of(call);
	smart_string text = {0};

	while (element->component) {
		element = element->component;
	}
	jb_nesting nesting = jb_class_nesting(element);
	const char *name = element->java_name;
	for (const char *next = name; *next; next++) {
		/* With no class file to tell, a dollar is taken for nesting. */
		if (*next == '.' || (*next == '$' && !element->source && next > name && next[1])) {
			name = next + 1;
		}
	}
	jb_slice simple = nesting.is_nested ? nesting.simple_name : jb_slice_of(name + strspn(name, "0123456789"));
	jb_append_format(
		&text, "%.*s%s", JB_SLICE_ARGUMENTS(simple), self_of(call)->java_name + strlen(element->java_name));
	return jb_hosted_object(jb_string_from_builder(call->env, &text));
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
	jb_nesting nesting = jb_class_nesting(self_of(call));
	return jb_result(call, nesting.is_nested ? nesting.flags & ~JB_ACC_SUPER : self_of(call)->flags);
}

static jb_hosted_value get_flags(const jb_builtin_call *call)
{
	return jb_result(call, self_of(call)->flags);
}

static jb_hosted_value is_from_jdk(const jb_builtin_call *call)
{
	const jb_class *class = self_of(call);

	while (class->component) {
		class = class->component;
	}
	return jb_result(call, jb_class_is_jdk(class) || jb_class_is_primitive(class));
}

static jb_hosted_value is_local_or_anonymous(const jb_builtin_call *call)
{
	return jb_result(call, jb_class_nesting(self_of(call)).is_local);
}

/* getDeclaringClass and getEnclosingClass. */
static jb_hosted_value get_outer_class(const jb_builtin_call *call)
{
	jb_nesting nesting = jb_class_nesting(self_of(call));
	jb_slice outer = nesting.outer;

	if (outer.length == 0 || (nesting.is_local && strstr(call->method->member.name, "Declaring"))) {
		return JB_NOTHING;
	}
	char *name = pestrndup(outer.bytes, outer.length, true);
	jb_class *class = jb_class_for_library(call->env, name, "java/lang/NoClassDefFoundError");
	pefree(name, true);
	return class_value(class);
}

static jb_hosted_value get_signature(const jb_builtin_call *call)
{
	const char *signature = self_of(call)->signature;
	return jb_hosted_object(signature ? jb_string_from_text(call->env, signature) : NULL);
}

static jb_hosted_value get_interfaces(const jb_builtin_call *call)
{
	const jb_class *class = self_of(call);
	jb_object *array = jb_array_new(call->env, jb_class_array_of(jb_core.class), class->interface_count);

	for (uint32_t i = 0; array && i < class->interface_count; i++) {
		((jb_object_array *) array)->elements[i] = jb_retain(&class->interfaces[i]->object);
	}
	return jb_hosted_object(array);
}

static jb_hosted_value list_members(const jb_builtin_call *call)
{
	jb_class *class = self_of(call);
	uint32_t count = 0;

	if (class->origin == JB_ORIGIN_JDK) {
		jb_lack_jdk(call->env, "the class %s", class->java_name);
		return JB_NOTHING;
	}
	jb_class_complete(class);
	for (const jb_hosted_member *member = class->members; member; member = member->next) {
		count++;
	}
	jb_object *array = jb_array_new(call->env, jb_class_array_of(jb_core.object), count);
	jb_hosted_member *member = class->members;
	for (uint32_t i = 0; array && i < count; i++, member = member->next) {
		((jb_object_array *) array)->elements[i] = jb_reflect(member);
	}
	return jb_hosted_object(array);
}

static jb_hosted_value get_primitive_class(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);
	jb_type type = name ? jb_type_named(name->utf, name->utf_length) : JB_TYPE_VOID;

	return class_value(jb_core.primitives[type == JB_TYPE_OBJECT ? JB_TYPE_VOID : type]);
}

static jb_hosted_value get_component_type(const jb_builtin_call *call)
{
	return class_value(self_of(call)->component);
}

static jb_hosted_value get_superclass(const jb_builtin_call *call)
{
	return class_value(self_of(call)->flags & JB_ACC_INTERFACE ? NULL : self_of(call)->superclass);
}

static bool is_stand_in(jb_class *class, const void *context)
{
	return class->origin == JB_ORIGIN_STAND_IN;
}

static jb_hosted_value for_name(const jb_builtin_call *call)
{
	const jb_string *dotted = (const jb_string *) jb_require_argument(call, 0);

	if (!dotted) {
		return JB_NOTHING;
	}
	char *name = jb_replace_character(pestrdup(dotted->utf, true), '.', '/');
	jb_class *class = jb_class_for_library(call->env, name, "java/lang/ClassNotFoundException");
	bool initializes = call->method->parameter_count == 1 || call->arguments[1].z;

	pefree(name, true);
	if (!class && strcmp(call->env->pending->class->name, "java/lang/ClassNotFoundException") == 0) {
		jb_store(&jb_instance_slot(call->env->pending, jb_message_field)->object, jb_retain(call->arguments[0].object));
	}
	const jb_class *missing = class && call->env->activation ? jb_class_search(class, is_stand_in, NULL) : NULL;
	if (missing) {
		jb_lack_class(call->env, missing->name);
		return JB_NOTHING;
	}
	bool is_ready = class && (!initializes || jb_class_initialize(call->env, class));
	return class_value(is_ready ? class : NULL);
}

typedef struct {
	const char *name;
	const char *parameters; /* such as `(II)`; NULL for a field */
	jb_hosted_member **found;
} member_query;

static bool has_member(jb_class *class, const void *context)
{
	const member_query *query = context;

	jb_class_complete(class);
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

static void report_missing_method(const jb_builtin_call *call, const char *name, const char *parameters)
{
	smart_string text = {0};

	jb_append_format(&text, "%s.%s(", self_of(call)->java_name, name);
	for (const char *type = parameters + 1; *type != ')'; type = jb_descriptor_next(type)) {
		jb_append_text(&text, type > parameters + 1 ? "," : "");
		jb_append_type_name(&text, type);
	}
	jb_env_throw(call->env, "java/lang/NoSuchMethodException", "%.*s)", (int) text.len, text.c);
	smart_string_free_ex(&text, true);
}

/* getField, getMethod, getConstructor, and their getDeclared forms. */
static jb_hosted_value get_member(const jb_builtin_call *call)
{
	bool wants_constructor = strstr(call->method->member.name, "Constructor") != NULL;
	bool wants_method = wants_constructor || call->method->parameter_count > 1;
	const jb_string *given = wants_constructor ? NULL : (const jb_string *) jb_require_argument(call, 0);
	const char *name = given ? given->utf : JB_CONSTRUCTOR;
	smart_string parameters = {0};
	jb_hosted_member *member = NULL;

	if (!wants_constructor && !given) {
		return JB_NOTHING;
	}
	if (wants_method) {
		append_parameters(&parameters, (const jb_object_array *) call->arguments[!wants_constructor].object);
	}
	const member_query query = {name, parameters.c, &member};
	bool wants_declared = strstr(call->method->member.name, "Declared") != NULL;
	if (wants_declared || wants_constructor) {
		has_member(self_of(call), &query);
	} else {
		jb_class_search(self_of(call), has_member, &query);
	}
	if (member && !wants_declared && !(member->flags & JB_ACC_PUBLIC)) {
		member = NULL;
	}
	if (!member && self_of(call)->origin == JB_ORIGIN_JDK && call->env->activation) {
		/* Code that asks like this often has another way, so it may catch this one. */
		jb_env_throw(call->env, wants_method ? "java/lang/NoSuchMethodException" : "java/lang/NoSuchFieldException",
			"The host lacks %s.%s", self_of(call)->java_name, name);
		jb_lack_mark(call->env, JB_LACK_CODE);
	} else if (!member && wants_method) {
		report_missing_method(call, name, parameters.c);
	} else if (!member) {
		jb_env_throw(call->env, "java/lang/NoSuchFieldException", "%s", name);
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
		{"getInterfaces", "()[" JB_CLASS, get_interfaces, 0},
		{"getDeclaringClass", "()" JB_CLASS, get_outer_class, 0},
		{"getEnclosingClass", "()" JB_CLASS, get_outer_class, 0},
		{"desiredAssertionStatus", "()Z", jb_do_nothing, 0},
		{"getPrimitiveClass", "(" JB_STRING ")" JB_CLASS, get_primitive_class, JB_ACC_STATIC},
		{"members", "()[" JB_OBJECT, list_members, 0},
		{"genericSignature", "()" JB_STRING, get_signature, 0},
		{"flags", "()I", get_flags, 0},
		{"isLocalOrAnonymous", "()Z", is_local_or_anonymous, 0},
		{"isFromJdk", "()Z", is_from_jdk, 0},
		{"getConstructor", "([" JB_CLASS ")Ljava/lang/reflect/Constructor;", get_member, JB_ACC_VARARGS},
		{"getDeclaredConstructor", "([" JB_CLASS ")Ljava/lang/reflect/Constructor;", get_member, JB_ACC_VARARGS},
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

#include "host/bytecode/call_sites.h"

#include "host/bytecode/access.h"
#include "host/bytecode/lambdas.h"
#include "host/bytecode/translator.h"
#include "host/classes/source.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"

#define OBJECT "java/lang/Object"
#define OBJECTS "[" JB_OBJECT_TYPE
#define HELPER "jdk/internal/host/CallSites"
#define VAR_HANDLE "java/lang/invoke/VarHandle"
#define METHOD_NAME "call$site"

/* In a recipe for a concatenation. */
#define NEXT_ARGUMENT '\1'
#define NEXT_CONSTANT '\2'

/* Each of these leaves the site's result on the stack. */
typedef void site_writer(jb_draft *draft, jb_bootstrap *bootstrap);

static void write_text_of(jb_draft *draft, const char *type)
{
	const char descriptor[] = {'(', strchr("BS", *type) ? 'I' : *type, ')', '\0'};
	const char *start = jb_type_of(type) == JB_TYPE_OBJECT ? "(" JB_OBJECT_TYPE ")" : descriptor;

	if (!jb_descriptor_names(type, "java/lang/String")) {
		jb_emit_static_call(
			draft, "java/lang/String", "valueOf", jb_arena_join(&draft->arena, start, JB_STRING_TYPE, ""));
	}
}

static jb_slice recipe_of(jb_draft *draft, jb_bootstrap *bootstrap)
{
	if (JB_SLICE_IS(bootstrap->method.name, "makeConcatWithConstants")) {
		return jb_bootstrap_text(bootstrap, 0, JB_CONSTANT_STRING);
	}
	size_t count = jb_descriptor_parameter_count(bootstrap->site.descriptor.bytes);
	return (jb_slice){memset(JB_ARENA_NEW(&draft->arena, char, count), NEXT_ARGUMENT, count), count};
}

/* The length of the piece that a recipe starts with: a marker, or the text up to one. */
static size_t piece_length(const char *next, const char *end)
{
	size_t length = 0;

	while (next + length < end && next[length] != NEXT_ARGUMENT && next[length] != NEXT_CONSTANT) {
		length++;
	}
	return MAX(length, 1);
}

static void write_concatenation(jb_draft *draft, jb_bootstrap *bootstrap)
{
	jb_slice recipe = recipe_of(draft, bootstrap);
	const char *end = recipe.bytes + recipe.length;
	const char *type = bootstrap->site.descriptor.bytes + 1;
	uint32_t count = 0;
	uint32_t local = 0;
	uint32_t constant = 1;

	for (const char *next = recipe.bytes; next < end; next += piece_length(next, end)) {
		count++;
	}
	jb_emit_array(draft, "java/lang/String", count);
	count = 0;
	for (const char *next = recipe.bytes; next < end; next += piece_length(next, end)) {
		jb_emit_element_start(draft, count++);
		if (*next == NEXT_CONSTANT) {
			jb_emit_text(draft, jb_bootstrap_text(bootstrap, constant++, JB_CONSTANT_STRING));
		} else if (*next != NEXT_ARGUMENT) {
			jb_emit_text(draft, (jb_slice){next, piece_length(next, end)});
		} else if (*type != ')') {
			jb_emit_load(draft, type, &local);
			write_text_of(draft, type);
			type = jb_descriptor_next(type);
		} else {
			bootstrap->failed = true;
		}
		jb_emit_element_end(draft);
	}
	bootstrap->failed |= *type != ')';
	jb_emit_static_call(draft, "jdk/internal/host/Host", "join", "([" JB_STRING_TYPE ")" JB_STRING_TYPE);
}

/* The record's class and its components' names come before their fields. */
#define FIRST_COMPONENT 2

static void write_components(jb_draft *draft, jb_bootstrap *bootstrap, jb_opcode load)
{
	jb_member_reference field;

	jb_emit_array(draft, OBJECT, bootstrap->count - MIN(bootstrap->count, FIRST_COMPONENT));
	for (uint32_t i = FIRST_COMPONENT; i < bootstrap->count; i++) {
		if (jb_bootstrap_handle(bootstrap, i, &field) != JB_HANDLE_GET_FIELD || field.descriptor.bytes[0] == '(') {
			bootstrap->failed = true;
			return;
		}
		jb_emit_element_start(draft, i - FIRST_COMPONENT);
		jb_emit(draft, load);
		jb_emit_with_member(draft, JB_OP_GETFIELD, field);
		jb_emit_conversion(draft, field.descriptor.bytes, JB_OBJECT_TYPE);
		jb_emit_element_end(draft);
	}
}

static void write_record_method(jb_draft *draft, jb_bootstrap *bootstrap)
{
	/* From the jump, over itself and the two instructions that follow. */
	const uint16_t past_refusal = 5;

	if (JB_SLICE_IS(bootstrap->site.name, "toString")) {
		jb_emit(draft, JB_OP_ALOAD_0);
		jb_emit_text(draft, jb_bootstrap_text(bootstrap, 1, JB_CONSTANT_STRING));
		write_components(draft, bootstrap, JB_OP_ALOAD_0);
		jb_emit_static_call(draft, HELPER, "toString", "(" JB_OBJECT_TYPE JB_STRING_TYPE OBJECTS ")" JB_STRING_TYPE);
	} else if (JB_SLICE_IS(bootstrap->site.name, "hashCode")) {
		write_components(draft, bootstrap, JB_OP_ALOAD_0);
		jb_emit_static_call(draft, HELPER, "hashCode", "(" OBJECTS ")I");
	} else {
		jb_emit(draft, JB_OP_ALOAD_1);
		jb_emit_with_class(draft, JB_OP_INSTANCEOF, jb_bootstrap_text(bootstrap, 0, JB_CONSTANT_CLASS));
		jb_emit_with_constant(draft, JB_OP_IFNE, past_refusal);
		jb_emit(draft, JB_OP_ICONST_0);
		jb_emit(draft, JB_OP_IRETURN);
		write_components(draft, bootstrap, JB_OP_ALOAD_0);
		write_components(draft, bootstrap, JB_OP_ALOAD_1);
		jb_emit_static_call(draft, HELPER, "equals", "(" OBJECTS OBJECTS ")Z");
	}
}

/* javac writes EnumDesc.of(ClassDesc.of(class), name), each as a dynamic constant. This leaves the two names. */
static void write_enum_label(jb_draft *draft, jb_bootstrap *bootstrap, uint16_t constant)
{
	jb_bootstrap outer = jb_bootstrap_read(bootstrap->file, constant);
	uint16_t class_constant = jb_bootstrap_constant(&outer, 1, JB_CONSTANT_DYNAMIC);
	jb_bootstrap inner = class_constant ? jb_bootstrap_read(bootstrap->file, class_constant) : outer;
	const jb_slice names[] = {
		jb_bootstrap_text(&inner, 1, JB_CONSTANT_STRING), jb_bootstrap_text(&outer, 2, JB_CONSTANT_STRING)};

	jb_emit_array(draft, OBJECT, JB_COUNT(names));
	for (uint32_t i = 0; i < JB_COUNT(names); i++) {
		jb_emit_element_start(draft, i);
		jb_emit_text(draft, names[i]);
		jb_emit_element_end(draft);
	}
	bootstrap->failed |= outer.failed || inner.failed;
}

static void write_label(jb_draft *draft, jb_bootstrap *bootstrap, uint32_t position)
{
	jb_constant_tag tag = jb_bootstrap_tag(bootstrap, position);
	uint16_t constant = jb_bootstrap_constant(bootstrap, position, tag);

	if (tag == JB_CONSTANT_DYNAMIC) {
		write_enum_label(draft, bootstrap, constant);
	} else if (tag == JB_CONSTANT_CLASS || tag == JB_CONSTANT_STRING || tag == JB_CONSTANT_INTEGER) {
		jb_emit_with_constant(draft, JB_OP_LDC_W, jb_pool_import(&draft->pool, bootstrap->file, constant));
		jb_emit_conversion(draft, tag == JB_CONSTANT_INTEGER ? "I" : JB_OBJECT_TYPE, JB_OBJECT_TYPE);
	} else {
		bootstrap->failed = true;
	}
}

static void write_switch(jb_draft *draft, jb_bootstrap *bootstrap)
{
	jb_emit(draft, JB_OP_ALOAD_0);
	jb_emit(draft, JB_OP_ILOAD_1);
	jb_emit_array(draft, OBJECT, bootstrap->count);
	for (uint32_t i = 0; i < bootstrap->count; i++) {
		jb_emit_element_start(draft, i);
		write_label(draft, bootstrap, i);
		jb_emit_element_end(draft);
	}
	jb_emit_number(draft, JB_SLICE_IS(bootstrap->method.name, "enumSwitch"));
	jb_emit_static_call(draft, HELPER, "choose", "(" JB_OBJECT_TYPE "I" OBJECTS "Z)I");
}

/* The site's type has the handle first. */
static void write_variable_access(jb_draft *draft, jb_bootstrap *access)
{
	const char *descriptor = access->site.descriptor.bytes;
	uint32_t index = 0;
	uint32_t local = 1;

	jb_emit(draft, JB_OP_ALOAD_0);
	jb_emit_text(draft, access->site.name);
	jb_emit_array(draft, OBJECT, jb_descriptor_parameter_count(descriptor) - 1);
	for (const char *type = jb_descriptor_next(descriptor + 1); *type != ')'; type = jb_descriptor_next(type)) {
		jb_emit_element_start(draft, index++);
		jb_emit_load(draft, type, &local);
		jb_emit_conversion(draft, type, JB_OBJECT_TYPE);
		jb_emit_element_end(draft);
	}
	jb_emit_with_member(draft, JB_OP_INVOKEVIRTUAL,
		(jb_member_reference){
			JB_SLICE(VAR_HANDLE), JB_SLICE("access"), JB_SLICE("(" JB_STRING_TYPE OBJECTS ")" JB_OBJECT_TYPE)});
	jb_emit_conversion(draft, JB_OBJECT_TYPE, jb_descriptor_result(descriptor));
}

static site_writer *writer_for(const jb_bootstrap *bootstrap)
{
	static const struct {
		const char *owner;
		site_writer *write;
	} writers[] = {
		{"java/lang/invoke/LambdaMetafactory", jb_write_lambda},
		{"java/lang/invoke/StringConcatFactory", write_concatenation},
		{"java/lang/runtime/ObjectMethods", write_record_method},
		{"java/lang/runtime/SwitchBootstraps", write_switch},
	};

	for (size_t i = 0; i < JB_COUNT(writers) && !bootstrap->failed; i++) {
		if (jb_slice_equals(bootstrap->method.owner, jb_slice_of(writers[i].owner))) {
			return writers[i].write;
		}
	}
	return NULL;
}

bool jb_call_site_is_known(const jb_class_file *file, uint32_t constant)
{
	jb_bootstrap bootstrap = jb_bootstrap_read(file, constant);
	return writer_for(&bootstrap) != NULL;
}

bool jb_site_is_dynamic(const jb_class_file *file, const jb_site *site)
{
	static const char *const modes[] = {"get", "set", "compareAnd", "weakCompareAnd"};
	jb_member_reference called = jb_constant_member(file, site->constant);
	bool is_on_handle = site->opcode == JB_OP_INVOKEVIRTUAL && JB_SLICE_IS(called.owner, VAR_HANDLE);

	for (size_t i = 0; is_on_handle && i < JB_COUNT(modes); i++) {
		if (jb_slice_starts_with(called.name, jb_slice_of(modes[i])) && !JB_SLICE_IS(called.name, "getClass")) {
			return true;
		}
	}
	return site->opcode == JB_OP_INVOKEDYNAMIC;
}

static jb_bootstrap describe_access(jb_draft *draft, const jb_class_file *file, const jb_site *site)
{
	jb_bootstrap access = {.file = file, .site = jb_constant_member(file, site->constant)};
	const char *rest =
		jb_arena_copy(&draft->arena, access.site.descriptor.bytes + 1, access.site.descriptor.length - 1);

	access.site.descriptor = jb_slice_of(jb_arena_join(&draft->arena, "(L" VAR_HANDLE ";", rest, ""));
	return access;
}

/* `reason` may be NULL. */
static void refuse_malformed(jb_env *env, const jb_method *user, jb_slice name, const char *reason)
{
	jb_env_throw(env, "java/lang/BootstrapMethodError", JB_METHOD_FORMAT ": the call site of %.*s is malformed%s%s",
		JB_METHOD_PARTS(user), JB_SLICE_ARGUMENTS(name), reason ? ": " : "", reason ? reason : "");
}

static void refuse(jb_env *env, const jb_method *user, const jb_bootstrap *bootstrap)
{
	if (bootstrap->failed) {
		refuse_malformed(env, user, bootstrap->site.name, NULL);
		return;
	}
	char *name =
		jb_format("%.*s.%.*s", JB_SLICE_ARGUMENTS(bootstrap->method.owner), JB_SLICE_ARGUMENTS(bootstrap->method.name));
	jb_lack_jdk(env, "the method handles for %s", jb_replace_character(name, '/', '.'));
	free(name);
}

static bool may_use_handles(jb_env *env, const jb_method *user, jb_bootstrap *bootstrap)
{
	jb_member_reference member;

	for (uint32_t i = 0; i < bootstrap->count; i++) {
		bool is_handle = jb_bootstrap_tag(bootstrap, i) == JB_CONSTANT_METHOD_HANDLE;
		int kind = is_handle ? jb_bootstrap_handle(bootstrap, i, &member) : 0;
		if (kind && !jb_check_handle_access(env, user, member, kind == JB_HANDLE_INVOKE_STATIC)) {
			return false;
		}
	}
	return true;
}

/* Types that do not fit the site show as ill-typed code. Finding that now lets the failure name the site's method. */
static bool translate_methods(const jb_class *class, jb_error *error)
{
	for (jb_hosted_member *member = class->members; member; member = member->next) {
		if (jb_as_method(member) && !jb_translate(jb_as_method(member), error)) {
			return false;
		}
	}
	return true;
}

/* Gives the last method that was added. */
static jb_method *define(jb_env *env, const jb_method *user, jb_draft *draft, jb_slice site_name)
{
	jb_error error = {0};
	const jb_class *class = jb_draft_define(draft, &error);

	if (class && translate_methods(class, &error)) {
		return jb_as_method(class->last_member);
	}
	refuse_malformed(env, user, site_name, class ? "its types do not fit" : error.message);
	jb_error_clear(&error);
	return NULL;
}

jb_method *jb_call_site_make(jb_env *env, const jb_method *user, const jb_site *site)
{
	const jb_class_file *file = jb_source_file(user->bytecode.source);
	bool is_access = site->opcode != JB_OP_INVOKEDYNAMIC;
	jb_draft draft;

	jb_draft_start(&draft, user->member.owner, "Lambda");
	jb_bootstrap bootstrap = is_access ? describe_access(&draft, file, site) : jb_bootstrap_read(file, site->constant);
	site_writer *write = is_access ? write_variable_access : writer_for(&bootstrap);
	if (write) {
		write(&draft, &bootstrap);
	}
	if (!write || bootstrap.failed) {
		refuse(env, user, &bootstrap);
		jb_draft_free(&draft);
		return NULL;
	}
	if (!may_use_handles(env, user, &bootstrap)) {
		jb_draft_free(&draft);
		return NULL;
	}
	jb_emit_return(&draft, jb_descriptor_result(bootstrap.site.descriptor.bytes));
	jb_draft_add_method(
		&draft, JB_ACC_PRIVATE | JB_ACC_STATIC | JB_ACC_SYNTHETIC, JB_SLICE(METHOD_NAME), bootstrap.site.descriptor);
	return define(env, user, &draft, bootstrap.site.name);
}

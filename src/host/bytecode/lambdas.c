#include "host/bytecode/lambdas.h"

#include "host/classes/member.h"

/* The arguments of LambdaMetafactory's methods. */
enum {
	ERASED_TYPE,
	EXACT_TYPE = JB_LAMBDA_BODY + 1,
	FLAGS,
};

enum {
	IS_SERIALIZABLE = 1,
	HAS_MARKERS = 2,
	HAS_BRIDGES = 4,
};

typedef struct {
	jb_draft *draft;
	jb_bootstrap *bootstrap;
	int kind;
	jb_member_reference target;
	const char *parameters; /* the target's, with its receiver first */
	const char *result;
} lambda;

static jb_member_reference captured_field(jb_draft *draft, uint32_t position, const char *type)
{
	char name[sizeof("arg$4294967295")];

	snprintf(name, sizeof(name), "arg$%u", position + 1);
	return (jb_member_reference){draft->name, jb_slice_of(jb_arena_text(&draft->arena, name)), jb_type_slice(type)};
}

static void describe_target(lambda *made)
{
	jb_arena *arena = &made->draft->arena;
	const char *owner = jb_arena_copy(arena, made->target.owner.bytes, made->target.owner.length);
	const char *owner_type = *owner == '[' ? owner : jb_arena_join(arena, "L", owner, ";");
	const char *descriptor = jb_arena_copy(arena, made->target.descriptor.bytes, made->target.descriptor.length);
	bool has_receiver = made->kind != JB_HANDLE_INVOKE_STATIC && made->kind != JB_HANDLE_NEW;

	made->parameters = jb_arena_join(arena, has_receiver ? owner_type : "", descriptor + 1, "");
	made->result = made->kind == JB_HANDLE_NEW ? owner_type : jb_descriptor_result(descriptor);
}

/* Converts the value on the stack for the target's next parameter, and gives the one after that. */
static const char *pass(const lambda *made, const char *type, const char *parameter)
{
	if (*parameter == ')') {
		made->bootstrap->failed = true;
		return parameter;
	}
	jb_emit_conversion(made->draft, type, parameter);
	return jb_descriptor_next(parameter);
}

static void write_arguments(const lambda *made, const char *erased, const char *exact)
{
	jb_draft *draft = made->draft;
	const char *parameter = made->parameters;
	uint32_t position = 0;
	uint32_t local = 1;

	for (const char *type = made->bootstrap->site.descriptor.bytes + 1; *type != ')'; type = jb_descriptor_next(type)) {
		jb_emit(draft, JB_OP_ALOAD_0);
		jb_emit_with_member(draft, JB_OP_GETFIELD, captured_field(draft, position++, type));
		parameter = pass(made, type, parameter);
	}
	for (; *erased != ')' && *exact != ')'; erased = jb_descriptor_next(erased), exact = jb_descriptor_next(exact)) {
		jb_emit_load(draft, erased, &local);
		jb_emit_conversion(draft, erased, exact);
		parameter = pass(made, exact, parameter);
	}
	made->bootstrap->failed |= *erased != ')' || *exact != ')' || *parameter != ')';
}

static void add_method(const lambda *made, jb_slice descriptor)
{
	static const jb_opcode calls[] = {
		JB_OP_INVOKEVIRTUAL, JB_OP_INVOKESTATIC, JB_OP_INVOKESPECIAL, JB_OP_INVOKESPECIAL, JB_OP_INVOKEVIRTUAL};
	jb_slice exact = jb_bootstrap_text(made->bootstrap, EXACT_TYPE, JB_CONSTANT_METHOD_TYPE);
	const char *result = jb_descriptor_result(descriptor.bytes);
	jb_draft *draft = made->draft;

	if (made->kind == JB_HANDLE_NEW) {
		jb_emit_with_class(draft, JB_OP_NEW, made->target.owner);
		jb_emit(draft, JB_OP_DUP);
	}
	write_arguments(made, descriptor.bytes + 1, exact.bytes + 1);
	jb_emit_with_member(draft, calls[made->kind - JB_HANDLE_INVOKE_VIRTUAL], made->target);
	jb_emit_conversion(draft, made->result, result);
	jb_emit_return(draft, result);
	jb_draft_add_method(draft, JB_ACC_PUBLIC, made->bootstrap->site.name, descriptor);
}

/* What `altMetafactory` adds: more interfaces, and bridges. */
static void add_extras(const lambda *made)
{
	jb_bootstrap *bootstrap = made->bootstrap;
	uint32_t position = FLAGS;
	uint32_t flags = jb_bootstrap_number(bootstrap, position++);
	uint32_t left = flags & HAS_MARKERS ? jb_bootstrap_number(bootstrap, position++) : 0;

	if (flags & IS_SERIALIZABLE) {
		jb_draft_add_interface(made->draft, JB_SLICE("java/io/Serializable"));
	}
	for (; left > 0 && !bootstrap->failed; left--) {
		jb_draft_add_interface(made->draft, jb_bootstrap_text(bootstrap, position++, JB_CONSTANT_CLASS));
	}
	left = flags & HAS_BRIDGES ? jb_bootstrap_number(bootstrap, position++) : 0;
	for (; left > 0 && !bootstrap->failed; left--) {
		add_method(made, jb_bootstrap_text(bootstrap, position++, JB_CONSTANT_METHOD_TYPE));
	}
}

/* One that captures nothing is made once. */
static void write_shared_instance(jb_draft *draft)
{
	jb_member_reference field = {draft->name, JB_SLICE("instance"), JB_SLICE(JB_OBJECT_TYPE)};

	jb_draft_add_field(draft, JB_ACC_PRIVATE | JB_ACC_STATIC | JB_ACC_SYNTHETIC, field.name, field.descriptor);
	jb_emit_with_member(draft, JB_OP_PUTSTATIC, field);
	jb_emit(draft, JB_OP_RETURN);
	jb_draft_add_method(draft, JB_ACC_STATIC, JB_SLICE(JB_INITIALIZER), JB_SLICE("()V"));
	jb_emit_with_member(draft, JB_OP_GETSTATIC, field);
}

static void write_instance(jb_draft *draft, const char *captured)
{
	uint32_t position = 0;
	uint32_t local = 0;

	jb_emit_with_class(draft, JB_OP_NEW, draft->name);
	if (*captured == ')') {
		write_shared_instance(draft);
	}
	for (; *captured != ')'; captured = jb_descriptor_next(captured)) {
		jb_member_reference field = captured_field(draft, position++, captured);
		jb_draft_add_field(draft, JB_ACC_PRIVATE | JB_ACC_FINAL | JB_ACC_SYNTHETIC, field.name, field.descriptor);
		jb_emit(draft, JB_OP_DUP);
		jb_emit_load(draft, captured, &local);
		jb_emit_with_member(draft, JB_OP_PUTFIELD, field);
	}
}

void jb_write_lambda(jb_draft *draft, jb_bootstrap *bootstrap)
{
	lambda made = {.draft = draft, .bootstrap = bootstrap};
	jb_slice interface = jb_type_slice(jb_descriptor_result(bootstrap->site.descriptor.bytes));

	made.kind = jb_bootstrap_handle(bootstrap, JB_LAMBDA_BODY, &made.target);
	if (made.kind < JB_HANDLE_INVOKE_VIRTUAL || made.kind > JB_HANDLE_INVOKE_INTERFACE || interface.bytes[0] != 'L'
		|| made.target.descriptor.bytes[0] != '('
		|| (made.kind == JB_HANDLE_NEW) != JB_SLICE_IS(made.target.name, JB_CONSTRUCTOR)) {
		bootstrap->failed = true;
		return;
	}
	describe_target(&made);
	jb_draft_add_interface(draft, (jb_slice){interface.bytes + 1, interface.length - 2});
	add_method(&made, jb_bootstrap_text(bootstrap, ERASED_TYPE, JB_CONSTANT_METHOD_TYPE));
	if (JB_SLICE_IS(bootstrap->method.name, "altMetafactory")) {
		add_extras(&made);
	}
	write_instance(draft, bootstrap->site.descriptor.bytes + 1);
}

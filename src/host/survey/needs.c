#include "host/survey/needs.h"

#include "host/bytecode/loaders.h"
#include "host/bytecode/recovery.h"
#include "host/bytecode/skipped_code.h"
#include "host/bytecode/translator.h"
#include "host/classes/source.h"
#include "host/libraries/registry.h"
#include "host/survey/instructions.h"

/* A pass over a method's code. */
typedef struct {
	jb_graph *graph;
	jb_method *method;
	jb_code code;
	jb_instruction instruction; /* the current one */
	uint32_t certain_from; /* a jump or a return may avoid the code before this offset */
	uint32_t guard_start; /* the stretch in which a `catch` may take a missing class or native method */
	uint32_t guard_end;
} reading;

static bool fail_for_damage(const reading *pass, jb_error *error)
{
	jb_fail(&pass->graph->error, JB_ERROR_FORMAT, "The method " JB_METHOD_FORMAT " is damaged: %s",
		JB_METHOD_PARTS(pass->method), error->message);
	jb_error_clear(error);
	return false;
}

static void find_guards(reading *pass)
{
	static const char *const wide_enough[] = {"java/lang/Throwable", "java/lang/Error", "java/lang/LinkageError",
		"java/lang/NoClassDefFoundError", "java/lang/UnsatisfiedLinkError", NULL};
	const jb_code *code = &pass->code;

	for (size_t i = 0; i < code->handler_count; i++) {
		const uint8_t *handler = code->handlers + i * JB_HANDLER_SIZE;
		uint16_t caught = jb_load_u2(handler + 6);
		if (jb_constant_tag_at(code->file, caught) == JB_CONSTANT_CLASS
			&& jb_slice_is_one_of(jb_constant_text(code->file, caught), wide_enough)) {
			pass->guard_start = MIN(pass->guard_start, jb_load_u2(handler));
			pass->guard_end = MAX(pass->guard_end, jb_load_u2(handler + 2));
		}
	}
}

/* Translating checks the code, and finds its statements and its loads. */
static bool start_reading(reading *pass, jb_graph *graph, jb_method *method, bool translates)
{
	jb_error error = {0};

	*pass = (reading){.graph = graph, .method = method, .guard_start = UINT32_MAX};
	if (!jb_method_code(method, &pass->code, &error)
		|| (translates && !method->routine && !jb_translate(method, &error))) {
		return fail_for_damage(pass, &error);
	}
	find_guards(pass);
	return true;
}

/* Throwing does not count as a way round: that call fails too. */
static void note_ways_round(reading *pass)
{
	const jb_instruction *instruction = &pass->instruction;

	if (instruction->opcode >= JB_OP_IRETURN && instruction->opcode <= JB_OP_RETURN) {
		pass->certain_from = UINT32_MAX;
	} else if (jb_instruction_branches(instruction)) {
		pass->certain_from = MAX(pass->certain_from, (uint32_t) instruction->operand);
	}
	for (int32_t i = 0; instruction->operands == JB_OPERANDS_SWITCH && i < instruction->second; i++) {
		uint32_t target = (uint32_t) jb_code_switch_case(&pass->code, instruction, i).target;
		pass->certain_from = MAX(pass->certain_from, target);
	}
}

static bool advance(reading *pass)
{
	uint32_t offset = pass->instruction.offset + pass->instruction.size;
	jb_error error = {0};

	note_ways_round(pass);
	return offset < pass->code.length && !pass->graph->error.kind
		&& (jb_code_decode(&pass->code, offset, &pass->instruction, &error) || fail_for_damage(pass, &error));
}

static jb_survey_node *target_of(const reading *pass)
{
	const jb_instruction *instruction = &pass->instruction;

	return jb_instruction_has_constant(instruction)
		? jb_instruction_target(pass->graph, pass->method, instruction->opcode, (uint16_t) instruction->operand)
		: NULL;
}

/* Makes `needer` need what the current instruction does. */
static void add_need(const reading *pass, jb_survey_node *needer)
{
	jb_opcode opcode = pass->instruction.opcode;
	uint32_t offset = pass->instruction.offset;
	bool is_certain = offset >= pass->certain_from;
	bool is_jdk = jb_class_is_jdk(pass->method->member.owner);
	jb_survey_node *target = is_certain || !is_jdk ? target_of(pass) : NULL;

	/* A field needs no value to be written. */
	if (!target || (opcode == JB_OP_PUTSTATIC && target->member)) {
		return;
	}
	bool is_in_jdk = target->member ? jb_class_is_jdk(target->member->owner) : target->kind <= JB_MISSING_BOOTSTRAP;
	bool may_be_caught = !is_in_jdk && offset >= pass->guard_start && offset < pass->guard_end;
	bool is_lambda = opcode == JB_OP_INVOKEDYNAMIC && target->member;

	/* Testing null loads no class. */
	is_certain = is_certain && !may_be_caught && !is_lambda && opcode != JB_OP_CHECKCAST && opcode != JB_OP_INSTANCEOF;
	if (is_certain || !is_jdk) {
		jb_graph_need(pass->graph, needer, target, is_certain);
	}
}

/* Makes the fields that the current instruction sets or fills in its own class depend on `writer`. */
static void add_write(const reading *pass, jb_survey_node *writer)
{
	jb_opcode opcode = pass->instruction.opcode;
	const jb_class *class = pass->method->member.owner;

	if (opcode < JB_OP_GETSTATIC || opcode > JB_OP_INVOKEINTERFACE
		|| !jb_slice_equals(
			jb_constant_member(pass->code.file, pass->instruction.operand).owner, jb_slice_of(class->name))) {
		return;
	}
	jb_survey_node *target = target_of(pass);
	if (!target || !target->member || target->member->owner != class) {
		return;
	}
	const jb_method *method = jb_as_method(target->member);
	if (method && method->bytecode.source) {
		jb_graph_need(pass->graph, jb_graph_member(pass->graph, target->member, JB_SURVEY_WRITES), writer, true);
	} else if (!method && (opcode == JB_OP_PUTSTATIC || jb_field_may_be_filled(jb_as_field(target->member)))) {
		jb_graph_need(pass->graph, target, writer, true);
	}
}

/* A statement also ends at a load, since the initialiser would go on from there. */
static void read_initializer(jb_graph *graph, jb_method *initializer)
{
	reading pass;

	if (!start_reading(&pass, graph, initializer, true)) {
		return;
	}
	const jb_routine *routine = initializer->routine;
	uint32_t *reach = pecalloc(pass.code.length, sizeof(uint32_t), true);
	jb_step *load = jb_next_load(routine, routine->steps);
	jb_survey_node *statement = jb_graph_part(graph, initializer);
	uint32_t furthest = 0;

	jb_find_ties(&pass.code, reach);
	while (advance(&pass)) {
		uint32_t offset = pass.instruction.offset;
		bool is_past_load = load && offset > load->offset;
		if (is_past_load || (routine->starts_statement[offset] && offset > furthest)) {
			statement = jb_graph_part(graph, initializer);
		}
		load = is_past_load ? jb_next_load(routine, load) : load;
		for (uint32_t i = 0; i < pass.instruction.size; i++) {
			furthest = MAX(furthest, reach[offset + i]);
		}
		add_need(&pass, statement);
		add_write(&pass, statement);
	}
	pefree(reach, true);
}

static void read_writes(jb_graph *graph, jb_survey_node *node)
{
	jb_method *method = jb_as_method(node->member);
	reading pass;

	if (method == method->member.owner->initializer) {
		read_initializer(graph, method);
	} else if (start_reading(&pass, graph, method, false)) {
		while (advance(&pass)) {
			add_write(&pass, node);
		}
	}
}

static void read_loader(reading *pass, jb_survey_node *node)
{
	const jb_routine *routine = pass->method->routine;
	uint32_t last_load = 0;

	for (jb_step *load = routine->steps; (load = jb_next_load(routine, load));) {
		last_load = load->offset;
	}
	node->approach = jb_graph_part(pass->graph, pass->method);
	node->aftermath = jb_graph_part(pass->graph, pass->method);
	while (advance(pass)) {
		add_need(pass, pass->instruction.offset < last_load ? node->approach : node->aftermath);
	}
}

static void read_method(jb_graph *graph, jb_survey_node *node, jb_method *method)
{
	bool is_loader =
		method->member.owner->origin == JB_ORIGIN_CLASS_FILE && jb_is_plainly_loader(method) && jb_is_loader(method);
	reading pass;

	if (!start_reading(&pass, graph, method, is_loader)) {
		return;
	}
	if (is_loader) {
		read_loader(&pass, node);
		return;
	}
	while (advance(&pass)) {
		add_need(&pass, node);
	}
}

static void mark_lacked(jb_graph *graph, jb_survey_node *node, jb_missing kind)
{
	const jb_class *owner = node->member->owner;

	if (owner->origin == JB_ORIGIN_STAND_IN) {
		jb_graph_need(graph, node, jb_graph_lack(graph, JB_MISSING_CLASS, owner->java_name), true);
	} else {
		node->is_lacked = true;
		node->kind = kind;
	}
}

/* The receiver's class supplies it. The host does not know which methods of a stand-in interface are abstract. */
static bool is_abstract(const jb_hosted_member *method)
{
	return (method->flags & JB_ACC_ABSTRACT)
		|| (method->owner->origin == JB_ORIGIN_JDK && (method->owner->flags & JB_ACC_INTERFACE)
			&& !(method->flags & JB_ACC_STATIC));
}

/* In the order of calls/run.c. */
static void examine_method(jb_graph *graph, jb_survey_node *node, jb_method *method)
{
	const jb_hosted_member *member = &method->member;

	if (method->bindings) {
		return;
	}
	if (method->inherited) {
		jb_graph_need(graph, node, jb_graph_member(graph, &method->inherited->member, JB_SURVEY_USE), true);
	} else if (method->builtin) {
		/* With this one the host's own Java code says that it lacks something. */
		node->is_lacked = jb_class_is_host_own(member->owner) && strcmp(member->name, "lacks") == 0;
	} else if (method->bytecode.source) {
		read_method(graph, node, method);
	} else if (!is_abstract(member) && !jb_registry_resolve(method) && !jb_method_fallback(method)) {
		mark_lacked(graph, node, member->flags & JB_ACC_NATIVE ? JB_MISSING_NATIVE : JB_MISSING_MEMBER);
	}
}

/* Once its class has been initialised, there is no need to guess. */
static void examine_field(jb_graph *graph, jb_survey_node *node, const jb_field *field)
{
	jb_class *owner = field->member.owner;

	if (field->unset_because || owner->origin == JB_ORIGIN_STAND_IN) {
		mark_lacked(graph, node, JB_MISSING_FIELD);
	} else if (owner->initializer && owner->state != JB_CLASS_READY && !field->is_constant) {
		jb_graph_member(graph, &owner->initializer->member, JB_SURVEY_WRITES);
	}
}

/* After passing over its load, a loader is forgiven the rest too. One that got there unaided is not. */
static void charge_loaders(jb_graph *graph)
{
	for (jb_survey_node *node = graph->first; node; node = node->next) {
		if (node->approach && !node->approach->cause) {
			jb_graph_need(graph, node, node->aftermath, true);
		}
	}
}

bool jb_needs_find(jb_graph *graph)
{
	/* The list grows meanwhile. */
	for (jb_survey_node *node = graph->first; node && !graph->error.kind; node = node->next) {
		if (node->role == JB_SURVEY_WRITES) {
			read_writes(graph, node);
		} else if (node->role == JB_SURVEY_USE && jb_as_method(node->member)) {
			examine_method(graph, node, jb_as_method(node->member));
		} else if (node->role == JB_SURVEY_USE && node->member) {
			examine_field(graph, node, jb_as_field(node->member));
		}
	}
	if (graph->error.kind) {
		return false;
	}
	jb_graph_spread(graph);
	charge_loaders(graph);
	jb_graph_spread(graph);
	return true;
}

#include "host/bytecode/translator.h"

#include "host/bytecode/operands.h"
#include "host/classes/source.h"

/* `newarray` numbers the types from here, in this order. */
#define FIRST_ARRAY_TYPE 4
#define ARRAY_TYPES "ZCFDBSIJ"

/* Far above what a compiler writes. Sending a deep stack home again and again could make many more. */
#define MOST_STEPS ((size_t) 1 << 20)

/* Java 6's. */
#define LAST_VERSION_WITH_SUBROUTINES 50

typedef struct {
	jb_method *method;
	jb_code code;
	jb_flow flow;
	jb_operand_stack stack;
	jb_arena arena;
	uint32_t *first_steps; /* by the offset of a block */
	bool *starts_statement;
	jb_error *error;
} translation;

static bool fault(const translation *work, const char *what)
{
	return jb_class_file_fail(work->code.file, work->code.bytes + work->stack.offset, work->error, "%s", what);
}

static jb_step *emit(translation *work, int action)
{
	return jb_operands_emit(&work->stack, action);
}

static void push_constant(translation *work, char kind, jb_hosted_value value)
{
	emit(work, JB_STEP_CONSTANT)->constant = value;
	jb_operands_push_result(&work->stack, kind);
}

static void translate_literal(translation *work, const jb_instruction *instruction)
{
	int opcode = instruction->opcode;

	if (opcode >= JB_OP_BIPUSH) {
		push_constant(work, 'I', (jb_hosted_value){.j = instruction->operand});
	} else if (opcode >= JB_OP_DCONST_0) {
		push_constant(work, 'D', (jb_hosted_value){.d = opcode - JB_OP_DCONST_0});
	} else if (opcode >= JB_OP_FCONST_0) {
		push_constant(work, 'F', (jb_hosted_value){.f = (jfloat) (opcode - JB_OP_FCONST_0)});
	} else if (opcode >= JB_OP_LCONST_0) {
		push_constant(work, 'J', (jb_hosted_value){.j = opcode - JB_OP_LCONST_0});
	} else {
		push_constant(work, 'I', (jb_hosted_value){.j = opcode - JB_OP_ICONST_0});
	}
}

/* Emits the step that an effect describes. It takes its operands in the order `left`, `right`, `to`. */
static jb_step *apply(translation *work, int action, const char *effect)
{
	size_t count = strcspn(effect, ">");
	int32_t operands[3] = {0};

	for (size_t i = count; i > 0; i--) {
		operands[i - 1] = jb_operands_pop(&work->stack);
	}
	jb_step *step = emit(work, action);
	step->left = operands[0];
	step->right = operands[1];
	step->to = operands[2];
	if (effect[count + 1]) {
		jb_operands_push_result(&work->stack, effect[count + 1]);
	}
	return step;
}

/* Cuts the int on the stack down to the type of the field or result that it is for. */
static void narrow(translation *work, char type)
{
	static const int actions[] = {JB_STEP_TO_BOOLEAN, JB_OP_I2B, JB_OP_I2C, JB_OP_I2S};
	static const char types[] = "ZBCS";
	const char *found = strchr(types, type);

	/* The JDK's compiler has done so already. */
	if (found && !jb_class_is_jdk(work->method->member.owner)) {
		apply(work, actions[found - types], "I>I");
	}
}

static jb_site *new_site(const translation *work, const jb_instruction *instruction, uint32_t count)
{
	jb_site *site = jb_arena_allocate(&jb_permanent, 1, sizeof(jb_site) + count * sizeof(int32_t));

	site->opcode = (uint8_t) instruction->opcode;
	site->constant = (uint16_t) instruction->operand;
	site->depth = (uint16_t) work->stack.depth;
	site->count = (uint16_t) count;
	return site;
}

/* For a call, and for `multianewarray`. */
static void gather(translation *work, const jb_instruction *instruction, uint32_t count, const char *result)
{
	jb_site *site = new_site(work, instruction, count);

	site->leftovers = jb_operands_leftovers(&work->stack);
	while (count > 0) {
		site->arguments[--count] = jb_operands_pop(&work->stack);
	}
	emit(work, JB_STEP_LINK)->site = site;
	if (*result != 'V') {
		jb_operands_push_result(&work->stack, jb_stack_slot_of(result).kind);
	}
}

static bool translate_call(translation *work, const jb_instruction *instruction)
{
	jb_member_reference called = jb_constant_member(work->code.file, (uint32_t) instruction->operand);
	const char *result = jb_descriptor_result(called.descriptor.bytes);
	jb_opcode opcode = instruction->opcode;
	bool has_receiver = opcode != JB_OP_INVOKESTATIC && opcode != JB_OP_INVOKEDYNAMIC;
	bool constructs = opcode == JB_OP_INVOKESPECIAL && JB_SLICE_IS(called.name, JB_CONSTRUCTOR) && *result == 'V';

	if (!constructs && jb_slice_starts_with(called.name, JB_SLICE("<"))) {
		return fault(work, "a constructor or an initialiser is called as a method");
	}
	gather(work, instruction, jb_descriptor_parameter_count(called.descriptor.bytes) + has_receiver, result);
	return true;
}

static void translate_field_use(translation *work, const jb_instruction *instruction)
{
	const char *descriptor = jb_constant_member(work->code.file, (uint32_t) instruction->operand).descriptor.bytes;
	jb_opcode opcode = instruction->opcode;
	char kind = jb_stack_slot_of(descriptor).kind;
	const char effects[][4] = {{'>', kind}, {kind, '>'}, {'A', '>', kind}, {'A', kind, '>'}};

	if (opcode == JB_OP_PUTSTATIC || opcode == JB_OP_PUTFIELD) {
		narrow(work, *descriptor);
	}
	jb_site *site = new_site(work, instruction, 0);
	apply(work, JB_STEP_LINK, effects[opcode - JB_OP_GETSTATIC])->site = site;
}

static void translate_loadable(translation *work, const jb_instruction *instruction)
{
	const jb_class_file *file = work->code.file;
	uint32_t index = (uint32_t) instruction->operand;
	jb_constant_tag tag = jb_constant_tag_at(file, index);

	if (tag < JB_CONSTANT_CLASS) {
		jvalue number = jb_constant_number(file, index);
		number = tag == JB_CONSTANT_INTEGER || tag == JB_CONSTANT_FLOAT ? jb_widen(JB_TYPE_INT, number) : number;
		push_constant(
			work, "IFJD" [tag - JB_CONSTANT_INTEGER], (jb_hosted_value) { .primitive = number });
		return;
	}
	gather(work, instruction, 0, tag == JB_CONSTANT_DYNAMIC ? jb_constant_member(file, index).descriptor.bytes : "[I");
}

static void translate_class_use(translation *work, const jb_instruction *instruction)
{
	jb_site *site = new_site(work, instruction, 0);

	if (instruction->opcode == JB_OP_CHECKCAST) {
		jb_step *step = emit(work, JB_STEP_LINK);
		step->left = work->stack.slots[work->stack.depth - 1].place;
		step->site = site;
	} else if (instruction->opcode == JB_OP_NEWARRAY) {
		site->class = jb_core.arrays[jb_type_of(&ARRAY_TYPES[instruction->operand - FIRST_ARRAY_TYPE])];
		apply(work, JB_OP_ANEWARRAY, "I>A")->site = site;
	} else {
		apply(work, JB_STEP_LINK, jb_java_opcodes[instruction->opcode].effect)->site = site;
	}
}

/* Its targets are offsets until finish(). */
static jb_switch *read_switch(const translation *work, const jb_instruction *instruction)
{
	uint32_t count = (uint32_t) instruction->second;
	jb_switch *choices = jb_arena_allocate(&jb_permanent, 1, sizeof(jb_switch) + count * sizeof(jb_case));

	choices->count = count;
	choices->otherwise = (uint32_t) instruction->operand;
	for (uint32_t i = 0; i < count; i++) {
		jb_switch_case each = jb_code_switch_case(&work->code, instruction, (int32_t) i);
		choices->cases[i] = (jb_case){each.key, (uint32_t) each.target};
		if (i > 0 && each.key <= choices->cases[i - 1].key) {
			fault(work, "the cases of a switch are out of order");
			return NULL;
		}
	}
	return choices;
}

static bool translate_branch(translation *work, const jb_instruction *instruction)
{
	jb_operand_stack *stack = &work->stack;
	jb_opcode opcode = instruction->opcode;
	size_t count = strcspn(jb_java_opcodes[opcode].effect, ">");
	int32_t right = count == 2 ? jb_operands_pop(stack) : 0;
	int32_t left = count > 0 ? jb_operands_pop(stack) : 0;

	jb_operands_settle(stack);
	jb_step *step = emit(work, opcode == JB_OP_GOTO_W ? JB_OP_GOTO : opcode);
	step->left = left;
	step->right = right;
	step->constant.j = instruction->operand;
	if (opcode == JB_OP_JSR || opcode == JB_OP_JSR_W) {
		step->action = JB_OP_JSR;
		step->to = jb_operands_push(stack, 'A');
		jb_operands_pop(stack);
		return work->code.file->major_version <= LAST_VERSION_WITH_SUBROUTINES
			|| fault(work, "a class of this version cannot have a subroutine");
	}
	if (instruction->operands == JB_OPERANDS_SWITCH) {
		step->choices = read_switch(work, instruction);
		return step->choices != NULL;
	}
	return true;
}

static bool translate_return(translation *work, jb_opcode opcode)
{
	const jb_method *method = work->method;
	char type = *jb_descriptor_result(method->member.descriptor);

	if (opcode != (type == 'V' ? JB_OP_RETURN : JB_OP_IRETURN + jb_opcode_variant(type))) {
		return fault(work, "what is returned is not of the method's type");
	}
	if (method->is_constructor && method->member.owner == jb_core.string) {
		emit(work, JB_STEP_SEAL_STRING);
	}
	narrow(work, type);
	apply(work, opcode < JB_OP_ARETURN ? JB_OP_IRETURN : opcode, jb_java_opcodes[opcode].effect);
	return true;
}

/* `iinc` and `ret`, whose locals the flow has taken on trust. */
static bool translate_local_use(translation *work, const jb_instruction *instruction)
{
	jb_operand_stack *stack = &work->stack;

	if (instruction->operand >= work->code.max_locals) {
		return fault(work, "there is no such local");
	}
	bool is_increment = instruction->opcode == JB_OP_IINC;
	int32_t place = jb_operands_local(stack, (uint32_t) instruction->operand, is_increment ? 'I' : 'A');
	if (is_increment) {
		jb_operands_vacate(stack, place);
	} else {
		jb_operands_settle(stack);
	}
	jb_step *step = emit(work, instruction->opcode);
	step->left = place;
	step->right = instruction->second;
	return true;
}

static bool translate_instruction(translation *work, const jb_instruction *instruction)
{
	jb_opcode opcode = instruction->opcode;
	uint32_t local;
	jb_opcode general = jb_instruction_local(instruction, &local);

	if (general >= JB_OP_ISTORE) {
		jb_operands_store(&work->stack, local, JB_LOCAL_KINDS[general - JB_OP_ISTORE]);
	} else if (general != JB_OP_NOP) {
		jb_operands_load(&work->stack, local, JB_LOCAL_KINDS[general - JB_OP_ILOAD]);
	} else if (opcode >= JB_OP_ICONST_M1 && opcode <= JB_OP_SIPUSH) {
		translate_literal(work, instruction);
	} else if (opcode >= JB_OP_LDC && opcode <= JB_OP_LDC2_W) {
		translate_loadable(work, instruction);
	} else if (opcode >= JB_OP_POP && opcode <= JB_OP_SWAP) {
		jb_operands_shuffle(&work->stack, jb_java_opcodes[opcode].effect);
	} else if (opcode == JB_OP_IINC || opcode == JB_OP_RET) {
		return translate_local_use(work, instruction);
	} else if (jb_instruction_branches(instruction)) {
		return translate_branch(work, instruction);
	} else if (opcode >= JB_OP_IRETURN && opcode <= JB_OP_RETURN) {
		return translate_return(work, opcode);
	} else if (opcode >= JB_OP_GETSTATIC && opcode <= JB_OP_PUTFIELD) {
		translate_field_use(work, instruction);
	} else if (opcode >= JB_OP_INVOKEVIRTUAL && opcode <= JB_OP_INVOKEDYNAMIC) {
		return translate_call(work, instruction);
	} else if (opcode == JB_OP_MULTIANEWARRAY) {
		gather(work, instruction, (uint32_t) instruction->second, "[I");
	} else if (jb_instruction_has_constant(instruction) || opcode == JB_OP_NEWARRAY) {
		translate_class_use(work, instruction);
	} else if (opcode != JB_OP_NOP) {
		apply(work, opcode, jb_java_opcodes[opcode].effect);
	}
	return work->stack.steps.length / sizeof(jb_step) < MOST_STEPS || fault(work, "the code is too involved");
}

static void own_overwritten_parameters(translation *work)
{
	jb_instruction instruction;
	uint32_t local;

	for (uint32_t offset = 0; offset < work->code.length; offset += instruction.size) {
		jb_code_decode(&work->code, offset, &instruction, NULL);
		if (jb_instruction_local(&instruction, &local) == JB_OP_ASTORE && local < work->code.max_locals) {
			jb_operands_own_local(&work->stack, local);
		}
	}
}

static bool translate_blocks(translation *work)
{
	jb_operand_stack *stack = &work->stack;
	jb_instruction instruction;
	bool is_reached = false;

	for (uint32_t offset = 0; offset < work->code.length; offset += instruction.size) {
		jb_code_decode(&work->code, offset, &instruction, NULL);
		if (work->flow.entries[offset]) {
			if (is_reached) {
				jb_operands_settle(stack);
			}
			jb_operands_reset(stack, jb_flow_stack_at(&work->flow, offset));
			work->first_steps[offset] = (uint32_t) (stack->steps.length / sizeof(jb_step));
			is_reached = true;
		}
		if (!is_reached) {
			continue;
		}
		stack->offset = offset;
		work->starts_statement[offset] = stack->depth == 0;
		if (!translate_instruction(work, &instruction)) {
			return false;
		}
		is_reached = !jb_opcode_ends_path(instruction.opcode);
	}
	return true;
}

static void *keep(const void *data, size_t size)
{
	return size > 0 ? jb_arena_copy(&jb_permanent, data, size) : NULL;
}

static void resolve_targets(const translation *work, jb_step *steps, jb_step *step)
{
	if (step->action == JB_OP_TABLESWITCH || step->action == JB_OP_LOOKUPSWITCH) {
		jb_switch *choices = step->choices;
		choices->otherwise = work->first_steps[choices->otherwise];
		for (uint32_t i = 0; i < choices->count; i++) {
			choices->cases[i].target = work->first_steps[choices->cases[i].target];
		}
	} else if (step->action < JB_OP_COUNT && jb_java_opcodes[step->action].operands == JB_OPERANDS_BRANCH) {
		step->target = &steps[work->first_steps[step->constant.j]];
	}
}

/* javac's handler calls close(), and then addSuppressed() for what that throws. */
static bool closes_resource(const jb_code *code, uint32_t handler)
{
	static const char *const calls[] = {"close", "addSuppressed"};
	jb_constant_use use = {.end = handler};

	for (size_t i = 0; i < JB_COUNT(calls); i++) {
		bool is_call = jb_code_next_use(code, &use, NULL)
			&& (use.opcode == JB_OP_INVOKEVIRTUAL || use.opcode == JB_OP_INVOKEINTERFACE);
		if (!is_call || !jb_slice_equals(jb_constant_member(code->file, use.index).name, jb_slice_of(calls[i]))) {
			return false;
		}
	}
	return true;
}

static void add_handlers(translation *work, jb_routine *routine)
{
	jb_handler *handlers = JB_ARENA_NEW(&jb_permanent, jb_handler, work->code.handler_count);

	for (size_t i = 0; i < work->code.handler_count; i++) {
		const uint8_t *row = work->code.handlers + i * JB_HANDLER_SIZE;
		uint16_t caught = jb_load_u2(row + 6);
		jb_slice name = caught ? jb_constant_text(work->code.file, caught) : JB_SLICE("");
		handlers[i] = (jb_handler){jb_load_u2(row), jb_load_u2(row + 2), keep(name.bytes, name.length),
			&routine->steps[work->first_steps[jb_load_u2(row + 4)]],
			JB_SLICE_IS(name, "java/lang/Throwable") && closes_resource(&work->code, jb_load_u2(row + 4))};
		if (!caught || handlers[i].closes_resource) {
			routine->held = jb_operands_local(&work->stack, work->stack.local_count - 1, 'A');
		}
	}
	routine->handlers = handlers;
	routine->handler_count = work->code.handler_count;
	jb_operands_reset(&work->stack, JB_SLICE("A"));
	routine->caught = work->stack.slots[0].place;
}

static jb_routine *finish(translation *work)
{
	const jb_operand_stack *stack = &work->stack;
	jb_routine *routine = JB_ARENA_NEW(&jb_permanent, jb_routine, 1);

	routine->method = work->method;
	routine->steps = keep(stack->steps.data, stack->steps.length);
	routine->step_count = (uint32_t) (stack->steps.length / sizeof(jb_step));
	for (uint32_t i = 0; i < routine->step_count; i++) {
		resolve_targets(work, routine->steps, &routine->steps[i]);
	}
	if (work->code.handler_count > 0) {
		add_handlers(work, routine);
	}
	routine->value_count = stack->value_count;
	routine->object_count = (uint32_t) (stack->heights.length / sizeof(uint32_t));
	routine->heights = keep(stack->heights.data, stack->heights.length);
	routine->is_synchronized = (work->method->member.flags & JB_ACC_SYNCHRONIZED) != 0;
	routine->is_noted = routine->is_synchronized;
	routine->starts_statement = keep(work->starts_statement, work->code.length);
	return routine;
}

static bool check(translation *work)
{
	const jb_method *method = work->method;
	const jb_class_member *member = &work->code.file->methods[method->bytecode.index];

	return jb_flow_follow(&work->code, work->code.max_locals, &work->flow, work->error)
		&& (jb_class_is_jdk(method->member.owner)
			|| jb_flow_check_locals(&work->code, &work->flow, member, work->error));
}

bool jb_translate(jb_method *method, jb_error *error)
{
	translation work = {.method = method, .error = error};

	if (!method->bytecode.source) {
		return jb_fail(error, JB_ERROR_FORMAT, "it has no code");
	}
	if (jb_method_code(method, &work.code, error) && check(&work)) {
		work.first_steps = JB_ARENA_NEW(&work.arena, uint32_t, work.code.length);
		work.starts_statement = JB_ARENA_NEW(&work.arena, bool, work.code.length);
		jb_operands_start(&work.stack, &work.code, method, &work.arena);
		own_overwritten_parameters(&work);
		method->routine = translate_blocks(&work) ? finish(&work) : NULL;
	}
	jb_flow_free(&work.flow);
	jb_bytes_free(&work.stack.steps);
	jb_bytes_free(&work.stack.heights);
	jb_arena_free(&work.arena);
	return method->routine != NULL;
}

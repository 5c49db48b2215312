#include "java/code/stack.h"

jb_stack_slot jb_stack_slot_of(const char *type)
{
	jb_stack_slot slot = {.kind = JB_LOCAL_KINDS[jb_opcode_variant(*type)]};

	if (slot.kind == 'A') {
		size_t length = (size_t) (jb_descriptor_next(type) - type);
		slot.class_name = *type == 'L' ? (jb_slice){type + 1, length - 2} : (jb_slice){type, length};
	}
	return slot;
}

static void push_slot(jb_stack *stack, jb_stack_slot slot)
{
	if (stack->depth == stack->limit) {
		stack->failed = true;
		return;
	}
	stack->slots[stack->depth++] = slot;
	stack->peak = MAX(stack->peak, stack->depth);
}

static jb_stack_slot pop_slot(jb_stack *stack)
{
	if (!stack->depth) {
		stack->failed = true;
		return (jb_stack_slot){0};
	}
	return stack->slots[--stack->depth];
}

void jb_stack_push(jb_stack *stack, jb_stack_slot slot)
{
	push_slot(stack, slot);
	if (jb_type_slots(slot.kind) == 2) {
		push_slot(stack, (jb_stack_slot){.kind = JB_SECOND_HALF});
	}
}

jb_stack_slot jb_stack_pop(jb_stack *stack, jb_stack_slot wanted)
{
	if (jb_type_slots(wanted.kind) == 2 && pop_slot(stack).kind != JB_SECOND_HALF) {
		stack->failed = true;
	}
	jb_stack_slot slot = pop_slot(stack);
	if (slot.kind != wanted.kind
		|| (stack->is_assignable && !stack->is_assignable(stack->context, slot.class_name, wanted.class_name))) {
		stack->failed = true;
	}
	return slot;
}

/* NULL for a local that is taken on trust. */
static jb_stack_slot *local_at(jb_stack *stack, char kind, uint32_t local)
{
	if (local + jb_type_slots(kind) > stack->local_limit) {
		stack->failed = true;
		return NULL;
	}
	return local >= stack->first_local ? &stack->locals[local - stack->first_local] : NULL;
}

void jb_stack_store(jb_stack *stack, char kind, uint32_t local)
{
	jb_stack_slot value = jb_stack_pop(stack, (jb_stack_slot){.kind = kind});
	jb_stack_slot *place = local_at(stack, kind, local);

	if (place) {
		place[0] = value;
		if (jb_type_slots(kind) == 2) {
			place[1] = (jb_stack_slot){.kind = JB_SECOND_HALF};
		}
	}
}

static void load(jb_stack *stack, char kind, uint32_t local)
{
	const jb_stack_slot *place = local_at(stack, kind, local);

	if (place && (place->kind != kind || (jb_type_slots(kind) == 2 && place[1].kind != JB_SECOND_HALF))) {
		stack->failed = true;
	}
	jb_stack_push(stack, place ? *place : (jb_stack_slot){.kind = kind});
}

static void apply_effect(jb_stack *stack, const char *effect, jb_slice class_name)
{
	jb_stack_slot moved[4] = {0};
	const char *pushed = strchr(effect, '>');

	for (size_t left = (size_t) (pushed - effect); left--;) {
		char kind = effect[left];
		if (kind > '9') {
			jb_stack_pop(stack, (jb_stack_slot){.kind = kind});
			continue;
		}
		moved[kind - '1'] = pop_slot(stack);
		if (!left && moved[kind - '1'].kind == JB_SECOND_HALF) {
			stack->failed = true;
		}
	}
	while (*++pushed) {
		if (*pushed > '9') {
			jb_stack_push(stack, (jb_stack_slot){*pushed, class_name});
			continue;
		}
		/* A second half may only follow the slot that was below it. */
		stack->failed |= moved[*pushed - '1'].kind == JB_SECOND_HALF && pushed[-1] != *pushed + 1;
		push_slot(stack, moved[*pushed - '1']);
	}
}

static void pop_arguments(jb_stack *stack, const char *descriptor)
{
	const char *types[JB_MAX_PARAMETERS];
	size_t count = 0;

	for (const char *type = descriptor + 1; *type != ')' && count < JB_COUNT(types); type = jb_descriptor_next(type)) {
		types[count++] = type;
	}
	while (count) {
		jb_stack_pop(stack, jb_stack_slot_of(types[--count]));
	}
}

static void use_member(jb_stack *stack, jb_opcode opcode, jb_member_reference member)
{
	const char *result = member.descriptor.bytes;

	if (opcode >= JB_OP_INVOKEVIRTUAL) {
		pop_arguments(stack, member.descriptor.bytes);
		result = jb_descriptor_result(member.descriptor.bytes);
	} else if (opcode == JB_OP_PUTFIELD || opcode == JB_OP_PUTSTATIC) {
		jb_stack_pop(stack, jb_stack_slot_of(member.descriptor.bytes));
		result = "V";
	}
	if (opcode > JB_OP_PUTSTATIC && opcode != JB_OP_INVOKESTATIC && opcode != JB_OP_INVOKEDYNAMIC) {
		jb_stack_pop(stack, (jb_stack_slot){'A', member.owner});
	}
	if (*result != 'V') {
		jb_stack_push(stack, jb_stack_slot_of(result));
	}
}

static jb_stack_slot slot_of_constant(const jb_class_file *file, uint32_t index)
{
	jb_constant_tag tag = jb_constant_tag_at(file, index);

	if (tag == JB_CONSTANT_DYNAMIC) {
		return jb_stack_slot_of(jb_constant_member(file, index).descriptor.bytes);
	}
	return (jb_stack_slot){.kind = "IFJDA"[MIN(tag, JB_CONSTANT_CLASS) - JB_CONSTANT_INTEGER]};
}

void jb_stack_step(jb_stack *stack, const jb_class_file *file, const jb_instruction *instruction)
{
	jb_opcode opcode = instruction->opcode;
	uint32_t index = (uint32_t) instruction->operand;
	uint32_t local;
	jb_opcode general = jb_instruction_local(instruction, &local);

	if (general >= JB_OP_ISTORE) {
		jb_stack_store(stack, JB_LOCAL_KINDS[general - JB_OP_ISTORE], local);
	} else if (general != JB_OP_NOP) {
		load(stack, JB_LOCAL_KINDS[general - JB_OP_ILOAD], local);
	} else if (jb_java_opcodes[opcode].effect) {
		bool names_result = opcode == JB_OP_NEW || opcode == JB_OP_CHECKCAST;
		apply_effect(
			stack, jb_java_opcodes[opcode].effect, names_result ? jb_constant_text(file, index) : (jb_slice){0});
	} else if (opcode == JB_OP_MULTIANEWARRAY) {
		for (int32_t i = 0; i < instruction->second; i++) {
			jb_stack_pop(stack, (jb_stack_slot){.kind = 'I'});
		}
		jb_stack_push(stack, (jb_stack_slot){.kind = 'A'});
	} else if (opcode <= JB_OP_LDC2_W) {
		jb_stack_push(stack, slot_of_constant(file, index));
	} else {
		use_member(stack, opcode, jb_constant_member(file, index));
	}
}

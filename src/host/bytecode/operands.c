#include "host/bytecode/operands.h"

#define NO_REGISTER INT32_MAX

/* The most slots that a shuffle takes. Their values pass through as many slots above the stack. */
#define MOST_SHUFFLED 4

static int32_t register_at(jb_operand_stack *stack, uint32_t index, char kind)
{
	int32_t *place = &stack->registers[index][kind == 'A'];

	if (*place == NO_REGISTER && kind == 'A') {
		uint32_t height = index < stack->local_count ? 0 : index - stack->local_count + 1;
		*place = JB_OBJECT_REGISTER(stack->heights.length / sizeof(height));
		jb_write(&stack->heights, &height, sizeof(height));
	} else if (*place == NO_REGISTER) {
		*place = (int32_t) stack->value_count++;
	}
	return *place;
}

static int32_t home(jb_operand_stack *stack, uint32_t slot, char kind)
{
	return register_at(stack, stack->local_count + slot, kind);
}

int32_t jb_operands_local(jb_operand_stack *stack, uint32_t local, char kind)
{
	return register_at(stack, local, kind);
}

void jb_operands_start(jb_operand_stack *stack, const jb_code *code, const jb_method *method, jb_arena *arena)
{
	/* The locals of the JDK's methods have not been checked against their parameters. */
	uint32_t local_count = MAX(code->max_locals, 2 * method->parameter_count + 1) + 1;
	uint32_t count = local_count + code->max_stack + 2 * MOST_SHUFFLED;
	uint32_t local = 0;

	*stack = (jb_operand_stack){
		.slots = JB_ARENA_NEW(arena, jb_operand_slot, code->max_stack + 1U),
		.local_count = local_count,
		.registers = jb_arena_allocate(arena, count, sizeof(*stack->registers)),
	};
	for (uint32_t i = 0; i < count; i++) {
		stack->registers[i][0] = NO_REGISTER;
		stack->registers[i][1] = NO_REGISTER;
	}
	if (!(method->member.flags & JB_ACC_STATIC)) {
		stack->registers[local++][true] = (int32_t) stack->value_count++;
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_type type = method->parameters[i];
		stack->registers[local][type == JB_TYPE_OBJECT] = (int32_t) stack->value_count++;
		local += jb_type_slots(jb_types[type].descriptor);
	}
}

jb_step *jb_operands_emit(jb_operand_stack *stack, int action)
{
	jb_step *step = (jb_step *) jb_bytes_extend(&stack->steps, sizeof(jb_step));

	*step = (jb_step){.action = (uint16_t) action, .offset = (uint16_t) stack->offset};
	stack->has_fresh_result = false;
	return step;
}

static jb_step *last_step(const jb_operand_stack *stack)
{
	return (jb_step *) (stack->steps.data + stack->steps.length) - 1;
}

static void copy(jb_operand_stack *stack, int32_t to, jb_operand_slot from, bool may_empty)
{
	int action = may_empty ? JB_STEP_MOVE_OBJECT : JB_STEP_COPY_OBJECT;

	if (to != from.place) {
		jb_step *step = jb_operands_emit(stack, from.kind == 'A' ? action : JB_STEP_COPY);
		step->to = to;
		step->left = from.place;
	}
}

void jb_operands_own_local(jb_operand_stack *stack, uint32_t local)
{
	int32_t borrowed = stack->registers[local][true];

	if (borrowed >= 0 && borrowed != NO_REGISTER) {
		stack->registers[local][true] = NO_REGISTER;
		copy(stack, register_at(stack, local, 'A'), (jb_operand_slot){'A', borrowed}, false);
	}
}

static void push_place(jb_operand_stack *stack, char kind, int32_t place)
{
	stack->slots[stack->depth++] = (jb_operand_slot){kind, place};
	if (jb_type_slots(kind) == 2) {
		stack->slots[stack->depth++] = (jb_operand_slot){JB_SECOND_HALF, NO_REGISTER};
	}
	stack->has_fresh_result = false;
}

int32_t jb_operands_push(jb_operand_stack *stack, char kind)
{
	int32_t place = home(stack, stack->depth, kind);

	push_place(stack, kind, place);
	return place;
}

void jb_operands_push_result(jb_operand_stack *stack, char kind)
{
	last_step(stack)->to = jb_operands_push(stack, kind);
	stack->has_fresh_result = true;
}

int32_t jb_operands_pop(jb_operand_stack *stack)
{
	stack->depth -= stack->slots[stack->depth - 1].kind == JB_SECOND_HALF ? 2 : 1;
	stack->has_fresh_result = false;
	return stack->slots[stack->depth].place;
}

void jb_operands_load(jb_operand_stack *stack, uint32_t local, char kind)
{
	push_place(stack, kind, register_at(stack, local, kind));
}

static void send_home(jb_operand_stack *stack, uint32_t index)
{
	jb_operand_slot *slot = &stack->slots[index];

	if (slot->kind != JB_SECOND_HALF) {
		int32_t place = home(stack, index, slot->kind);
		copy(stack, place, *slot, false);
		slot->place = place;
	}
}

void jb_operands_vacate(jb_operand_stack *stack, int32_t place)
{
	for (uint32_t i = 0; i < stack->depth; i++) {
		if (stack->slots[i].place == place) {
			send_home(stack, i);
		}
	}
}

void jb_operands_store(jb_operand_stack *stack, uint32_t local, char kind)
{
	bool is_fresh = stack->has_fresh_result;
	size_t length = stack->steps.length;
	int32_t to = register_at(stack, local, kind);
	int32_t from = jb_operands_pop(stack);

	jb_operands_vacate(stack, to);
	if (is_fresh && stack->steps.length == length) {
		last_step(stack)->to = to;
	} else {
		copy(stack, to, (jb_operand_slot){kind, from}, from == stack->registers[stack->local_count + stack->depth][1]);
	}
}

void jb_operands_shuffle(jb_operand_stack *stack, const char *effect)
{
	const char *pushed = strchr(effect, '>') + 1;
	uint32_t count = (uint32_t) (pushed - effect - 1);
	uint32_t above = stack->depth + 2;
	jb_operand_slot taken[MOST_SHUFFLED];

	/* Unless values change places, a copy can share the register of the one below it. */
	bool keeps_order = !*pushed || strncmp(effect, pushed, count) == 0;

	stack->depth -= count;
	for (uint32_t i = 0; i < count; i++) {
		jb_operand_slot *slot = &taken[effect[i] - '1'];
		*slot = stack->slots[stack->depth + i];
		if (!keeps_order && slot->kind != JB_SECOND_HALF) {
			int32_t aside = home(stack, above + i, slot->kind);
			copy(stack, aside, *slot, false);
			slot->place = aside;
		}
	}
	for (; *pushed; pushed++) {
		stack->slots[stack->depth++] = taken[*pushed - '1'];
		if (!keeps_order) {
			send_home(stack, stack->depth - 1);
		}
	}
	stack->has_fresh_result = false;
}

uint64_t jb_operands_leftovers(const jb_operand_stack *stack)
{
	uint64_t leftovers = UINT64_MAX;

	for (uint32_t i = 0; i < MIN(stack->depth, 64); i++) {
		if (stack->slots[i].place == stack->registers[stack->local_count + i][true]) {
			leftovers &= ~(UINT64_C(1) << i);
		}
	}
	return leftovers;
}

void jb_operands_settle(jb_operand_stack *stack)
{
	for (uint32_t i = 0; i < stack->depth; i++) {
		send_home(stack, i);
	}
}

void jb_operands_reset(jb_operand_stack *stack, jb_slice kinds)
{
	for (uint32_t i = 0; i < kinds.length; i++) {
		char kind = kinds.bytes[i];
		stack->slots[i] = (jb_operand_slot){kind, kind == JB_SECOND_HALF ? NO_REGISTER : home(stack, i, kind)};
	}
	stack->depth = (uint32_t) kinds.length;
	stack->has_fresh_result = false;
}

#include "java/code/flow.h"

#include "java/code/frames.h"

/* Far above what a compiler writes: the sum of the stack's depths at all of a method's branch targets. */
#define MOST_SAVED_SLOTS ((size_t) 16 << 20)

typedef struct {
	const jb_code *code;
	jb_stack stack;
	jb_flow *flow;
	jb_bytes pending; /* the offsets of blocks to follow */
	jb_error *error;
} flow_check;

static bool fault(const flow_check *check, uint32_t offset, const char *what)
{
	return jb_class_file_fail(check->code->file, check->code->bytes + offset, check->error, "%s", what);
}

/* Notes that a block is entered with the present stack, which must be the same every time. */
static bool enter(flow_check *check, uint32_t offset)
{
	const jb_stack *stack = &check->stack;

	if (offset >= check->code->length || !(check->flow->places[offset] & JB_STARTS_INSTRUCTION)) {
		return fault(check, MIN(offset, check->code->length), "control reaches a place where no instruction starts");
	}
	if (check->flow->entries[offset]) {
		jb_slice kinds = jb_flow_stack_at(check->flow, offset);
		bool same = kinds.length == stack->depth;
		for (uint32_t i = 0; same && i < stack->depth; i++) {
			same = kinds.bytes[i] == stack->slots[i].kind;
		}
		return same || fault(check, offset, "two paths, or a path and the stack map, disagree about the stack");
	}
	if (check->flow->saved.length > MOST_SAVED_SLOTS) {
		return fault(check, offset, "the stack is too deep to check");
	}
	check->flow->entries[offset] = (uint32_t) check->flow->saved.length + 1;
	jb_write_u2(&check->flow->saved, stack->depth);
	for (uint32_t i = 0; i < stack->depth; i++) {
		jb_write_u1(&check->flow->saved, (uint8_t) stack->slots[i].kind);
	}
	jb_write_u2(&check->pending, offset);
	check->flow->places[offset] |= JB_STARTS_BLOCK;
	return true;
}

static bool find_blocks(flow_check *check)
{
	const jb_code *code = check->code;
	jb_instruction instruction;

	for (uint32_t offset = 0; offset < code->length; offset += instruction.size) {
		if (!jb_code_decode(code, offset, &instruction, check->error)) {
			return false;
		}
		check->flow->places[offset] |= JB_STARTS_INSTRUCTION;
		jb_code_mark_targets(code, &instruction, check->flow->places, JB_STARTS_BLOCK);
	}
	check->flow->places[code->length] = JB_STARTS_INSTRUCTION | JB_STARTS_BLOCK;
	return true;
}

static bool enter_handlers(flow_check *check)
{
	for (size_t i = 0; i < check->code->handler_count; i++) {
		const uint8_t *handler = check->code->handlers + i * JB_HANDLER_SIZE;
		uint16_t start = jb_load_u2(handler);
		uint16_t end = jb_load_u2(handler + 2);

		check->stack.depth = 0;
		jb_stack_push(&check->stack, (jb_stack_slot){.kind = 'A'});
		if (start == end || !(check->flow->places[start] & check->flow->places[end] & JB_STARTS_INSTRUCTION)
			|| check->stack.failed) {
			return fault(check, start, "an exception handler is out of place");
		}
		if (!enter(check, jb_load_u2(handler + 4))) {
			return false;
		}
	}
	return true;
}

static bool names_its_new(const flow_check *check, jb_items items)
{
	for (const uint8_t *item = items.start; item < items.end; item = jb_item_next(item)) {
		uint32_t offset = *item == JB_ITEM_UNINITIALIZED ? jb_load_u2(item + 1) : 0;
		if (*item == JB_ITEM_UNINITIALIZED
			&& (offset >= check->code->length || check->code->bytes[offset] != JB_OP_NEW)) {
			return false;
		}
	}
	return true;
}

static bool enter_frames(flow_check *check)
{
	jb_attribute table;
	if (!jb_attributes_find(check->code->file, check->code->attributes, JB_SLICE("StackMapTable"), &table)) {
		return true;
	}
	for (jb_map_frame frame = {0}; jb_map_frames_next(&table.body, &frame);) {
		check->stack.depth = 0;
		for (const uint8_t *item = frame.stack.start; item < frame.stack.end; item = jb_item_next(item)) {
			jb_stack_push(&check->stack, (jb_stack_slot){.kind = "?IFDJAAAA"[*item]});
		}
		if (check->stack.failed || !names_its_new(check, frame.locals) || !names_its_new(check, frame.stack)) {
			return fault(check, 0, "a frame of the stack map is wrong");
		}
		if (!enter(check, frame.offset)) {
			return false;
		}
	}
	return !table.body.failed || fault(check, 0, "the stack map is malformed");
}

static bool enter_targets(flow_check *check, const jb_instruction *instruction)
{
	for (int32_t i = 0; instruction->operands == JB_OPERANDS_SWITCH && i < instruction->second; i++) {
		if (!enter(check, (uint32_t) jb_code_switch_case(check->code, instruction, i).target)) {
			return false;
		}
	}
	return !jb_instruction_branches(instruction) || enter(check, (uint32_t) instruction->operand);
}

static bool follow_block(flow_check *check, uint32_t offset)
{
	jb_stack *stack = &check->stack;
	jb_slice kinds = jb_flow_stack_at(check->flow, offset);
	jb_instruction instruction;

	stack->depth = (uint32_t) kinds.length;
	for (uint32_t i = 0; i < stack->depth; i++) {
		stack->slots[i] = (jb_stack_slot){.kind = kinds.bytes[i]};
	}
	memset(stack->locals, 0, (stack->local_limit - stack->first_local) * sizeof(jb_stack_slot));

	do {
		jb_code_decode(check->code, offset, &instruction, NULL);
		jb_stack_step(stack, check->code->file, &instruction);
		if (stack->failed) {
			return fault(check, offset, "an instruction finds the wrong types, or no room, on the stack");
		}
		if (!enter_targets(check, &instruction)) {
			return false;
		}
		if (jb_opcode_ends_path(instruction.opcode)) {
			return true;
		}
		/* A subroutine takes its return address. */
		stack->depth -= instruction.opcode == JB_OP_JSR || instruction.opcode == JB_OP_JSR_W;
		offset += instruction.size;
	} while (!(check->flow->places[offset] & JB_STARTS_BLOCK));
	return enter(check, offset);
}

bool jb_flow_follow(const jb_code *code, uint32_t first_new_local, jb_flow *flow, jb_error *error)
{
	uint32_t new_locals = code->max_locals - MIN(first_new_local, code->max_locals);
	jb_stack_slot *slots = safe_pemalloc(code->max_stack + new_locals + 1u, sizeof(jb_stack_slot), 0, true);
	flow_check check = {
		.code = code,
		.stack = {slots, .limit = code->max_stack, .locals = slots + code->max_stack,
			.first_local = code->max_locals - new_locals, .local_limit = code->max_locals},
		.flow = flow,
		.error = error,
	};

	*flow = (jb_flow){pecalloc(code->length + 1, 1, true), pecalloc(code->length, sizeof(uint32_t), true), {0}};
	bool sound = find_blocks(&check) && enter(&check, 0) && enter_handlers(&check) && enter_frames(&check);
	while (sound && check.pending.length) {
		check.pending.length -= 2;
		sound = follow_block(&check, jb_load_u2(check.pending.data + check.pending.length));
	}
	pefree(slots, true);
	jb_bytes_free(&check.pending);
	return sound;
}

void jb_flow_free(jb_flow *flow)
{
	pefree(flow->places, true);
	pefree(flow->entries, true);
	jb_bytes_free(&flow->saved);
}

bool jb_code_check(const jb_code *code, uint32_t first_new_local, jb_error *error)
{
	jb_flow flow;
	bool sound = jb_flow_follow(code, first_new_local, &flow, error);

	jb_flow_free(&flow);
	return sound;
}

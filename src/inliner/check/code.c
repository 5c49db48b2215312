#include "inliner/check/check.h"
#include "inliner/code/frames.h"
#include "inliner/code/stack.h"

/* Far above what a compiler writes: the sum of the stack's depths at all of a method's branch targets. */
#define MOST_SAVED_SLOTS ((size_t) 16 << 20)

enum {
	STARTS_INSTRUCTION = 1,
	STARTS_BLOCK = 2
};

typedef struct {
	const jb_code *code;
	jb_stack stack;
	uint8_t *places;
	uint32_t *entries; /* by offset: where in `saved` the stack on entry to a block is, plus 1 */
	jb_bytes saved; /* each is a depth, then that many kinds */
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

	if (offset >= check->code->length || !(check->places[offset] & STARTS_INSTRUCTION)) {
		return fault(check, MIN(offset, check->code->length), "control reaches a place where no instruction starts");
	}
	if (check->entries[offset]) {
		const uint8_t *saved = check->saved.data + check->entries[offset] - 1;
		bool same = jb_load_u2(saved) == stack->depth;
		for (uint32_t i = 0; same && i < stack->depth; i++) {
			same = saved[2 + i] == (uint8_t) stack->slots[i].kind;
		}
		return same || fault(check, offset, "two paths, or a path and the stack map, disagree about the stack");
	}
	if (check->saved.length > MOST_SAVED_SLOTS) {
		return fault(check, offset, "the stack is too deep to check");
	}
	check->entries[offset] = (uint32_t) check->saved.length + 1;
	jb_write_u2(&check->saved, stack->depth);
	for (uint32_t i = 0; i < stack->depth; i++) {
		jb_write_u1(&check->saved, (uint8_t) stack->slots[i].kind);
	}
	jb_write_u2(&check->pending, offset);
	check->places[offset] |= STARTS_BLOCK;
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
		check->places[offset] |= STARTS_INSTRUCTION;
		jb_code_mark_targets(code, &instruction, check->places, STARTS_BLOCK);
	}
	check->places[code->length] = STARTS_INSTRUCTION | STARTS_BLOCK;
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
		if (start == end || !(check->places[start] & check->places[end] & STARTS_INSTRUCTION) || check->stack.failed) {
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

static bool ends_path(jb_opcode opcode)
{
	return opcode == JB_OP_GOTO || (opcode >= JB_OP_RET && opcode <= JB_OP_RETURN) || opcode == JB_OP_ATHROW
		|| opcode == JB_OP_GOTO_W;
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
	const uint8_t *saved = check->saved.data + check->entries[offset] - 1;
	jb_instruction instruction;

	stack->depth = jb_load_u2(saved);
	for (uint32_t i = 0; i < stack->depth; i++) {
		stack->slots[i] = (jb_stack_slot){.kind = (char) saved[2 + i]};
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
		if (ends_path(instruction.opcode)) {
			return true;
		}
		/* A subroutine takes its return address. */
		stack->depth -= instruction.opcode == JB_OP_JSR || instruction.opcode == JB_OP_JSR_W;
		offset += instruction.size;
	} while (!(check->places[offset] & STARTS_BLOCK));
	return enter(check, offset);
}

bool jb_code_check(const jb_code *code, uint32_t first_new_local, jb_error *error)
{
	uint32_t new_locals = code->max_locals - MIN(first_new_local, code->max_locals);
	jb_stack_slot *slots = safe_pemalloc(code->max_stack + new_locals + 1u, sizeof(jb_stack_slot), 0, true);
	flow_check check = {
		.code = code,
		.stack = {slots, .limit = code->max_stack, .locals = slots + code->max_stack,
			.first_local = code->max_locals - new_locals, .local_limit = code->max_locals},
		.places = pecalloc(code->length + 1, 1, true),
		.entries = pecalloc(code->length, sizeof(uint32_t), true),
		.error = error,
	};

	bool sound = find_blocks(&check) && enter(&check, 0) && enter_handlers(&check) && enter_frames(&check);
	while (sound && check.pending.length) {
		check.pending.length -= 2;
		sound = follow_block(&check, jb_load_u2(check.pending.data + check.pending.length));
	}
	pefree(slots, true);
	pefree(check.places, true);
	pefree(check.entries, true);
	jb_bytes_free(&check.saved);
	jb_bytes_free(&check.pending);
	return sound;
}

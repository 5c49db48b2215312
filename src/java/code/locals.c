/* The kinds of a method's locals. Where paths meet, a local on which they disagree comes to hold nothing. */

#include "java/code/flow.h"

/* Far above what a compiler writes: how often one local may be compared, in one method. */
#define MOST_COMPARISONS ((size_t) 1 << 28)

/* What a subroutine leaves in the locals depends on its caller, so after one each may hold whatever is read. */
#define ANY_KIND '*'

typedef struct {
	const jb_code *code;
	const jb_flow *flow;
	char *kinds; /* by local */
	char **entries; /* by offset: the kinds on entry to a block, then whether it is pending */
	jb_bytes pending;
	jb_arena arena;
	size_t comparisons;
} locals_check;

static void enter(locals_check *check, uint32_t offset)
{
	uint32_t count = check->code->max_locals;
	char *entry = check->entries[offset];
	bool has_changed = !entry;

	check->comparisons += count + 1;
	if (check->comparisons > MOST_COMPARISONS) {
		return;
	}
	if (!entry) {
		entry = check->entries[offset] = jb_arena_copy(&check->arena, check->kinds, count);
	}
	for (uint32_t i = 0; i < count; i++) {
		if (entry[i] && entry[i] != check->kinds[i] && check->kinds[i] != ANY_KIND) {
			entry[i] = (char) (entry[i] == ANY_KIND ? check->kinds[i] : 0);
			has_changed = true;
		}
	}
	if (has_changed && !entry[count]) {
		entry[count] = true;
		jb_write_u2(&check->pending, offset);
	}
}

/* Enters the handlers that cover an instruction, or only those that start at it. */
static void enter_handlers(locals_check *check, uint32_t offset, bool wants_all)
{
	check->comparisons += check->code->handler_count;
	for (size_t i = 0; i < check->code->handler_count; i++) {
		const uint8_t *handler = check->code->handlers + i * JB_HANDLER_SIZE;
		uint32_t start = jb_load_u2(handler);
		if (offset == start || (wants_all && offset > start && offset < jb_load_u2(handler + 2))) {
			enter(check, jb_load_u2(handler + 4));
		}
	}
}

static bool store(locals_check *check, char kind, uint32_t local)
{
	if (local + jb_type_slots(kind) > check->code->max_locals) {
		return false;
	}
	if (local > 0 && jb_type_slots(check->kinds[local - 1]) == 2) {
		check->kinds[local - 1] = 0;
	}
	check->kinds[local] = kind;
	if (jb_type_slots(kind) == 2) {
		check->kinds[local + 1] = JB_SECOND_HALF;
	}
	return true;
}

static bool may_be(char held, char kind)
{
	return held == kind || held == ANY_KIND;
}

static bool holds(const locals_check *check, char kind, uint32_t local)
{
	return local + jb_type_slots(kind) <= check->code->max_locals && may_be(check->kinds[local], kind)
		&& (jb_type_slots(kind) == 1 || may_be(check->kinds[local + 1], JB_SECOND_HALF));
}

static bool store_parameters(locals_check *check, const jb_class_member *method)
{
	uint32_t local = method->flags & JB_ACC_STATIC ? 0 : 1;
	bool fits = local == 0 || store(check, 'A', 0);

	for (const char *type = method->descriptor.bytes + 1; fits && *type != ')'; type = jb_descriptor_next(type)) {
		fits = store(check, jb_stack_slot_of(type).kind, local);
		local += jb_type_slots(*type);
	}
	return fits;
}

static bool use_local(locals_check *check, const jb_instruction *instruction, bool *has_stored)
{
	uint32_t local;
	jb_opcode general = jb_instruction_local(instruction, &local);

	*has_stored = general >= JB_OP_ISTORE;
	if (*has_stored) {
		return store(check, JB_LOCAL_KINDS[general - JB_OP_ISTORE], local);
	}
	if (general != JB_OP_NOP) {
		return holds(check, JB_LOCAL_KINDS[general - JB_OP_ILOAD], local);
	}
	return instruction->opcode != JB_OP_IINC || holds(check, 'I', (uint32_t) instruction->operand);
}

static bool follow_block(locals_check *check, uint32_t offset, jb_error *error)
{
	const jb_code *code = check->code;
	bool has_changed = true;
	jb_instruction instruction;

	memcpy(check->kinds, check->entries[offset], code->max_locals);
	check->entries[offset][code->max_locals] = false;
	do {
		jb_code_decode(code, offset, &instruction, NULL);
		enter_handlers(check, offset, has_changed);
		if (!use_local(check, &instruction, &has_changed)) {
			return jb_class_file_fail(code->file, code->bytes + offset, error, "a local does not hold what is read");
		}
		for (int32_t i = 0; instruction.operands == JB_OPERANDS_SWITCH && i < instruction.second; i++) {
			enter(check, (uint32_t) jb_code_switch_case(code, &instruction, i).target);
		}
		if (jb_instruction_branches(&instruction)) {
			enter(check, (uint32_t) instruction.operand);
		}
		if (jb_opcode_ends_path(instruction.opcode) || check->comparisons > MOST_COMPARISONS) {
			return true;
		}
		if (instruction.opcode == JB_OP_JSR || instruction.opcode == JB_OP_JSR_W) {
			memset(check->kinds, ANY_KIND, code->max_locals);
		}
		offset += instruction.size;
	} while (!(check->flow->places[offset] & JB_STARTS_BLOCK));
	enter(check, offset);
	return true;
}

bool jb_flow_check_locals(const jb_code *code, const jb_flow *flow, const jb_class_member *method, jb_error *error)
{
	locals_check check = {.code = code, .flow = flow};

	check.kinds = JB_ARENA_NEW(&check.arena, char, code->max_locals + 1U);
	check.entries = JB_ARENA_NEW(&check.arena, char *, code->length);
	bool sound = store_parameters(&check, method)
		|| jb_class_file_fail(code->file, code->bytes, error, "there are too few locals for the parameters");

	enter(&check, 0);
	while (sound && check.pending.length) {
		check.pending.length -= 2;
		sound = follow_block(&check, jb_load_u2(check.pending.data + check.pending.length), error);
		if (check.comparisons > MOST_COMPARISONS) {
			sound = jb_class_file_fail(code->file, code->bytes, error, "there are too many locals and paths to check");
		}
	}
	jb_bytes_free(&check.pending);
	jb_arena_free(&check.arena);
	return sound;
}

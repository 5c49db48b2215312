/* Rewrites one method's Code attribute. */

#include "inliner/rewrite/relocation.h"
#include "inliner/rewrite/rewrite.h"

/* The stack, the locals and the length, in front of the instructions. */
#define CODE_HEADER_SIZE 8

typedef struct {
	jb_rewriting *rewriting;
	const jb_code *code;
	jb_instruction *instructions;
	uint32_t count;
	uint8_t *places;
	uint32_t *moved;
	size_t start; /* of the new instructions, in the class's body */
	uint32_t extra_stack;
	uint32_t extra_locals;
	jb_bytes growers; /* of jb_accessor *: those with a replacement that is longer than what it stands for */
	bool too_far; /* a branch no longer reaches */
} code_rewriting;

/* A call, with the nulls before it and the pop after it that go with it. */
typedef struct {
	jb_accessor *accessor;
	const jb_replacement *replacement;
	uint32_t nulls;
	uint32_t end; /* the position of the next instruction */
} call_site;

static jb_accessor *callee_of(const jb_unit *unit, jb_opcode opcode, int32_t operand)
{
	bool calls = opcode == JB_OP_INVOKESTATIC || opcode == JB_OP_INVOKESPECIAL;
	jb_accessor *callee = calls && unit->callees ? unit->callees[operand] : NULL;
	return jb_accessor_goes(callee) ? callee : NULL;
}

static jb_accessor *callee_at(const code_rewriting *work, uint32_t position)
{
	const jb_instruction *instruction = &work->instructions[position];
	return callee_of(work->rewriting->unit, instruction->opcode, instruction->operand);
}

/* The JVM allows invokespecial on a class's own virtual method, but Android's runtime does not. */
static bool becomes_virtual(const jb_unit *unit, jb_opcode opcode, int32_t operand)
{
	if (opcode != JB_OP_INVOKESPECIAL || !unit->marks) {
		return false;
	}
	jb_member_reference called = jb_constant_member(&unit->file, (uint32_t) operand);
	if (JB_SLICE_IS(called.name, "<init>") || !jb_slice_equals(called.owner, unit->name)) {
		return false;
	}
	const jb_class_member *method = jb_class_file_member(&unit->file, called.name, called.descriptor);
	return method && (jb_unit_marks(unit, method) & JB_MARK_WIDENED);
}

static bool decode(code_rewriting *work, jb_error *error)
{
	const jb_code *code = work->code;

	for (uint32_t offset = 0; offset < code->length; offset += work->instructions[work->count++].size) {
		jb_instruction *instruction = &work->instructions[work->count];
		if (!jb_code_decode(code, offset, instruction, error)) {
			return false;
		}
		jb_code_mark_targets(code, instruction, work->places, JB_PLACE_LABEL);
	}
	return true;
}

static uint8_t place_of(const code_rewriting *work, uint32_t position)
{
	return work->places[work->instructions[position].offset];
}

/* Instructions are merged only where nothing leads into their midst, and no line would be lost. */
static bool find_site(const code_rewriting *work, uint32_t position, call_site *site)
{
	uint32_t call = position;

	while (call + 1 < work->count && call - position < JB_MAX_PARAMETERS
		&& work->instructions[call].opcode == JB_OP_ACONST_NULL && !(place_of(work, call) & JB_PLACE_LINE)
		&& !(place_of(work, call + 1) & JB_PLACE_LABEL)) {
		call++;
	}
	jb_accessor *accessor = callee_at(work, call);
	if (!accessor || call - position > accessor->dummies) {
		return false;
	}
	*site = (call_site){accessor, &accessor->replacement, call - position, call + 1};

	if (accessor->discarding.count && site->end < work->count && !place_of(work, site->end)) {
		bool is_wide = jb_type_slots(accessor->target.member->descriptor.bytes[0]) == 2;
		if (work->instructions[site->end].opcode == (is_wide ? JB_OP_POP2 : JB_OP_POP)) {
			site->replacement = &accessor->discarding;
			site->end++;
		}
	}
	return true;
}

static void write_step(code_rewriting *work, const jb_accessor *accessor, jb_replacement_step step)
{
	jb_bytes *body = &work->rewriting->body;
	jb_operands operands = jb_java_opcodes[step.opcode].operands;

	if (operands == JB_OPERANDS_LOCAL) {
		jb_write_local_instruction(body, step.opcode, work->code->max_locals + step.operand);
		return;
	}
	jb_write_u1(body, step.opcode);
	if (operands != JB_OPERANDS_NONE) {
		jb_write_u2(body, jb_rewriting_import(work->rewriting, &accessor->unit->file, step.operand));
	}
	if (operands == JB_OPERANDS_CALL_SITE) {
		jb_write_u2(body, 0);
	}
}

static uint32_t next_offset(const code_rewriting *work)
{
	return (uint32_t) (work->rewriting->body.length - work->start);
}

static void write_site(code_rewriting *work, const call_site *site, uint32_t old_size)
{
	uint32_t offset = next_offset(work);

	for (uint32_t i = site->nulls; i < site->replacement->count; i++) {
		write_step(work, site->accessor, site->replacement->steps[i]);
	}
	work->extra_stack = MAX(work->extra_stack, site->replacement->extra_stack);
	work->extra_locals = MAX(work->extra_locals, site->accessor->locals);
	if (next_offset(work) - offset > old_size) {
		jb_write(&work->growers, &site->accessor, sizeof(jb_accessor *));
	}
}

static void copy_instruction(code_rewriting *work, const jb_instruction *instruction)
{
	jb_bytes *body = &work->rewriting->body;
	const uint8_t *start = work->code->bytes + instruction->offset;
	uint32_t copied = 1;

	bool is_virtual = becomes_virtual(work->rewriting->unit, instruction->opcode, instruction->operand);
	jb_write_u1(body, is_virtual ? JB_OP_INVOKEVIRTUAL : *start);
	if (instruction->operands == JB_OPERANDS_SWITCH) {
		while (next_offset(work) % 4) {
			jb_write_u1(body, 0);
		}
		copied = jb_switch_table_offset(instruction->offset) - instruction->offset;
	}
	jb_write(body, start + copied, instruction->size - copied);
}

static void write_instructions(code_rewriting *work)
{
	for (uint32_t position = 0; position < work->count;) {
		const jb_instruction *instruction = &work->instructions[position];
		call_site site;
		bool is_site = find_site(work, position, &site);

		position = is_site ? site.end : position + 1;
		uint32_t end = position < work->count ? work->instructions[position].offset : work->code->length;
		for (uint32_t offset = instruction->offset; offset < end; offset++) {
			work->moved[offset] = next_offset(work);
		}
		if (is_site) {
			write_site(work, &site, end - instruction->offset);
		} else {
			copy_instruction(work, instruction);
		}
	}
	work->moved[work->code->length] = next_offset(work);
}

static void aim_branch(code_rewriting *work, const jb_instruction *instruction)
{
	uint8_t *code = work->rewriting->body.data + work->start;
	uint32_t offset = work->moved[instruction->offset];
	uint32_t distance = work->moved[instruction->operand] - offset;

	if (instruction->operands == JB_OPERANDS_BRANCH) {
		work->too_far = work->too_far || (int32_t) distance != (int16_t) distance;
		jb_store_u2(code + offset + 1, distance);
	} else if (instruction->operands == JB_OPERANDS_FAR_BRANCH) {
		jb_store_u4(code + offset + 1, distance);
	} else {
		uint8_t *table = code + jb_switch_table_offset(offset);
		jb_store_u4(table, distance);
		for (int32_t i = 0; i < instruction->second; i++) {
			uint32_t target = work->moved[jb_code_switch_case(work->code, instruction, i).target];
			jb_store_u4(table + jb_switch_case_offset(instruction, i), target - offset);
		}
	}
}

static void object_to_all(const code_rewriting *work, jb_keep_reason reason)
{
	for (uint32_t i = 0; i < work->count; i++) {
		jb_accessor *callee = callee_at(work, i);
		if (callee) {
			jb_rewriting_object(work->rewriting, callee, reason);
		}
	}
}

static void object_to_size(const code_rewriting *work)
{
	jb_accessor **growers = (jb_accessor **) work->growers.data;

	for (size_t i = 0; i < work->growers.length / sizeof(jb_accessor *); i++) {
		jb_rewriting_object(work->rewriting, growers[i], JB_KEEP_LIMIT);
	}
	if (!growers) {
		object_to_all(work, JB_KEEP_LIMIT);
	}
}

static void write_code(code_rewriting *work)
{
	const jb_code *code = work->code;
	jb_bytes *body = &work->rewriting->body;
	size_t begun = jb_attribute_begin(body, jb_load_u2(code->attribute.start));

	jb_bytes_extend(body, CODE_HEADER_SIZE);
	work->start = body->length;
	write_instructions(work);
	for (uint32_t i = 0; i < work->count; i++) {
		if (jb_instruction_branches(&work->instructions[i])) {
			aim_branch(work, &work->instructions[i]);
		}
	}

	uint32_t stack = code->max_stack + work->extra_stack;
	uint32_t locals = code->max_locals + work->extra_locals;
	if (work->too_far || next_offset(work) > JB_CODE_LIMIT || stack > UINT16_MAX || locals > UINT16_MAX) {
		object_to_size(work);
	}
	jb_store_u2(body->data + begun, stack);
	jb_store_u2(body->data + begun + 2, locals);
	jb_store_u4(body->data + begun + 4, next_offset(work));
	jb_relocation_write(code, work->moved, body);
	jb_attribute_end(body, begun);
}

static bool replace_calls(jb_rewriting *rewriting, const jb_code *code, jb_error *error)
{
	code_rewriting work = {
		.rewriting = rewriting,
		.code = code,
		.instructions = safe_pemalloc(code->length, sizeof(jb_instruction), 0, true),
		.places = pecalloc(code->length + 1, 1, true),
		.moved = safe_pemalloc(code->length + 1, sizeof(uint32_t), 0, true),
	};
	bool sound = decode(&work, error);
	if (sound && jb_relocation_survey(code, work.places)) {
		write_code(&work);
	} else if (sound) {
		object_to_all(&work, JB_KEEP_ODD_CALL);
	}
	pefree(work.instructions, true);
	pefree(work.places, true);
	pefree(work.moved, true);
	jb_bytes_free(&work.growers);
	return sound;
}

bool jb_rewriting_code(jb_rewriting *rewriting, const jb_code *code, jb_error *error)
{
	jb_bytes *body = &rewriting->body;
	const uint8_t *attribute = code->attribute.start;
	size_t start = body->length;
	jb_constant_use each = {0};

	/* Most methods call no accessor, and then a copy with at most some opcodes changed is all that is needed. */
	jb_write(body, attribute, (size_t) (code->attribute.body.end - attribute));
	while (jb_code_next_use(code, &each, error)) {
		if (callee_of(rewriting->unit, each.opcode, each.index)) {
			body->length = start;
			return replace_calls(rewriting, code, error);
		}
		if (becomes_virtual(rewriting->unit, each.opcode, each.index)) {
			body->data[start + (size_t) (code->bytes - attribute) + each.offset] = JB_OP_INVOKEVIRTUAL;
		}
	}
	return !each.failed;
}

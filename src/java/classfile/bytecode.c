#include "java/classfile/bytecode.h"

enum {
	SIZE_NONE = 1,
	SIZE_BYTE = 2,
	SIZE_SHORT = 3,
	SIZE_LOCAL = 2,
	SIZE_INCREMENT = 3,
	SIZE_ARRAY_TYPE = 2,
	SIZE_BRANCH = 3,
	SIZE_FAR_BRANCH = 5,
	SIZE_SWITCH = 0,
	SIZE_WIDE = 0,
	SIZE_NARROW_CONSTANT = 2,
	SIZE_CONSTANT = 3,
	SIZE_INTERFACE_CALL = 5,
	SIZE_CALL_SITE = 5,
	SIZE_DIMENSIONS = 4,
};

enum {
	FIRST_ARRAY_TYPE = 4,
	LAST_ARRAY_TYPE = 11,
	SHORT_FORMS = 4
};

#define TRAITS(NAME, mnemonic, OPERANDS, effect) {mnemonic, effect, JB_OPERANDS_##OPERANDS, SIZE_##OPERANDS},

const jb_opcode_traits jb_java_opcodes[JB_OP_COUNT] = {JB_JAVA_OPCODES(TRAITS)};

bool jb_code_read(const jb_class_file *file, const jb_class_member *method, jb_code *code, jb_error *error)
{
	*code = (jb_code){.file = file};
	if (!jb_attributes_find(file, method->attributes, JB_SLICE("Code"), &code->attribute)) {
		return true;
	}
	jb_reader reader = code->attribute.body;
	code->max_stack = jb_read_u2(&reader);
	code->max_locals = jb_read_u2(&reader);
	code->length = jb_read_u4(&reader);
	code->bytes = reader.at;
	jb_skip(&reader, code->length);
	code->handler_count = jb_read_u2(&reader);
	code->handlers = reader.at;

	if (!jb_skip(&reader, (size_t) code->handler_count * JB_HANDLER_SIZE) || !code->length
		|| code->length > JB_CODE_LIMIT) {
		return jb_class_file_fail(file, code->attribute.start, error, "the code of %.*s has an impossible length",
			JB_SLICE_ARGUMENTS(method->name));
	}
	for (const uint8_t *handler = code->handlers; handler < reader.at; handler += JB_HANDLER_SIZE) {
		uint16_t end = jb_load_u2(handler + 2);
		uint16_t caught = jb_load_u2(handler + 6);
		if (jb_load_u2(handler) > end || end > code->length || jb_load_u2(handler + 4) >= code->length
			|| (caught && jb_constant_tag_at(file, caught) != JB_CONSTANT_CLASS)) {
			return jb_class_file_fail(file, handler, error, "an exception handler is malformed");
		}
	}
	if (!jb_attributes_read(file, &reader, &code->attributes, error)) {
		return false;
	}
	return reader.at == reader.end || jb_class_file_fail(file, reader.at, error, "bytes follow the end of a method");
}

#define TAG(NAME) (UINT32_C(1) << JB_CONSTANT_##NAME)
#define LOADABLE \
	(TAG(INTEGER) | TAG(FLOAT) | TAG(CLASS) | TAG(STRING) | TAG(METHOD_HANDLE) | TAG(METHOD_TYPE) | TAG(DYNAMIC))

/* The kinds of constant that each instruction takes. */
static const uint32_t suitable_tags[JB_OP_COUNT] = {
	[JB_OP_LDC] = LOADABLE,
	[JB_OP_LDC_W] = LOADABLE,
	[JB_OP_LDC2_W] = TAG(LONG) | TAG(DOUBLE) | TAG(DYNAMIC),
	[JB_OP_GETSTATIC] = TAG(FIELD),
	[JB_OP_PUTSTATIC] = TAG(FIELD),
	[JB_OP_GETFIELD] = TAG(FIELD),
	[JB_OP_PUTFIELD] = TAG(FIELD),
	[JB_OP_INVOKEVIRTUAL] = TAG(METHOD),
	[JB_OP_INVOKESPECIAL] = TAG(METHOD) | TAG(INTERFACE_METHOD),
	[JB_OP_INVOKESTATIC] = TAG(METHOD) | TAG(INTERFACE_METHOD),
	[JB_OP_INVOKEINTERFACE] = TAG(INTERFACE_METHOD),
	[JB_OP_INVOKEDYNAMIC] = TAG(INVOKE_DYNAMIC),
	[JB_OP_NEW] = TAG(CLASS),
	[JB_OP_ANEWARRAY] = TAG(CLASS),
	[JB_OP_CHECKCAST] = TAG(CLASS),
	[JB_OP_INSTANCEOF] = TAG(CLASS),
	[JB_OP_MULTIANEWARRAY] = TAG(CLASS),
};

static bool suits(const jb_code *code, jb_opcode opcode, uint32_t index)
{
	return suitable_tags[opcode] >> jb_constant_tag_at(code->file, index) & 1;
}

/* A target outside the code becomes -1. */
static int32_t target_of(const jb_code *code, const jb_instruction *instruction, int32_t distance)
{
	int64_t target = (int64_t) instruction->offset + distance;
	return target >= 0 && target < code->length ? (int32_t) target : -1;
}

jb_switch_case jb_code_switch_case(const jb_code *code, const jb_instruction *instruction, int32_t position)
{
	const uint8_t *table = code->bytes + jb_switch_table_offset(instruction->offset);
	bool dense = instruction->opcode == JB_OP_TABLESWITCH;
	const uint8_t *distance = table + jb_switch_case_offset(instruction, position);

	return (jb_switch_case){
		.key = (int32_t) (dense ? jb_load_u4(table + 4) + (uint32_t) position : jb_load_u4(distance - 4)),
		.target = target_of(code, instruction, (int32_t) jb_load_u4(distance)),
	};
}

void jb_code_mark_targets(const jb_code *code, const jb_instruction *instruction, uint8_t *places, uint8_t mark)
{
	if (jb_instruction_branches(instruction)) {
		places[instruction->operand] |= mark;
	}
	for (int32_t i = 0; instruction->operands == JB_OPERANDS_SWITCH && i < instruction->second; i++) {
		places[jb_code_switch_case(code, instruction, i).target] |= mark;
	}
}

static bool decode_switch(const jb_code *code, jb_reader *reader, jb_instruction *instruction)
{
	jb_skip(reader, jb_switch_table_offset(instruction->offset) - instruction->offset - 1);
	instruction->operand = target_of(code, instruction, (int32_t) jb_read_u4(reader));

	bool dense = instruction->opcode == JB_OP_TABLESWITCH;
	int64_t count = (int32_t) jb_read_u4(reader);
	if (dense) {
		count = (int32_t) jb_read_u4(reader) - count + 1;
	}
	if (count < dense || count > JB_CODE_LIMIT || !jb_skip(reader, (size_t) count * (dense ? 4 : 8))) {
		return false;
	}
	instruction->second = (int32_t) count;
	for (int32_t i = 0; i < count; i++) {
		if (jb_code_switch_case(code, instruction, i).target < 0) {
			return false;
		}
	}
	return instruction->operand >= 0;
}

static bool decode_wide(jb_reader *reader, jb_instruction *instruction)
{
	uint8_t opcode = jb_read_u1(reader);
	if (opcode >= JB_OP_COUNT) {
		return false;
	}
	instruction->wide = true;
	instruction->opcode = opcode;
	instruction->operands = jb_java_opcodes[opcode].operands;
	instruction->operand = jb_read_u2(reader);
	if (opcode == JB_OP_IINC) {
		instruction->second = (int16_t) jb_read_u2(reader);
	}
	return opcode == JB_OP_IINC || instruction->operands == JB_OPERANDS_LOCAL;
}

static int32_t read_signed_byte(jb_reader *reader)
{
	return (jb_read_u1(reader) ^ 0x80) - 0x80;
}

static bool decode_operands(const jb_code *code, jb_reader *reader, jb_instruction *instruction)
{
	switch (instruction->operands) {
		case JB_OPERANDS_NONE:
			return true;
		case JB_OPERANDS_BYTE:
			instruction->operand = read_signed_byte(reader);
			return true;
		case JB_OPERANDS_SHORT:
			instruction->operand = (int16_t) jb_read_u2(reader);
			return true;
		case JB_OPERANDS_LOCAL:
			instruction->operand = jb_read_u1(reader);
			return true;
		case JB_OPERANDS_INCREMENT:
			instruction->operand = jb_read_u1(reader);
			instruction->second = read_signed_byte(reader);
			return true;
		case JB_OPERANDS_ARRAY_TYPE:
			instruction->operand = jb_read_u1(reader);
			return instruction->operand >= FIRST_ARRAY_TYPE && instruction->operand <= LAST_ARRAY_TYPE;
		case JB_OPERANDS_BRANCH:
			instruction->operand = target_of(code, instruction, (int16_t) jb_read_u2(reader));
			return instruction->operand >= 0;
		case JB_OPERANDS_FAR_BRANCH:
			instruction->operand = target_of(code, instruction, (int32_t) jb_read_u4(reader));
			return instruction->operand >= 0;
		case JB_OPERANDS_SWITCH:
			return decode_switch(code, reader, instruction);
		case JB_OPERANDS_WIDE:
			return decode_wide(reader, instruction);
		case JB_OPERANDS_NARROW_CONSTANT:
			instruction->operand = jb_read_u1(reader);
			break;
		case JB_OPERANDS_CONSTANT:
			instruction->operand = jb_read_u2(reader);
			break;
		case JB_OPERANDS_INTERFACE_CALL:
		case JB_OPERANDS_CALL_SITE:
		case JB_OPERANDS_DIMENSIONS:
			instruction->operand = jb_read_u2(reader);
			instruction->second = jb_read_u1(reader);
			jb_skip(reader, instruction->operands != JB_OPERANDS_DIMENSIONS);
			break;
	}
	return suits(code, instruction->opcode, (uint32_t) instruction->operand);
}

bool jb_code_decode(const jb_code *code, uint32_t offset, jb_instruction *instruction, jb_error *error)
{
	const uint8_t *start = code->bytes + offset;
	if (*start >= JB_OP_COUNT) {
		jb_class_file_fail(code->file, start, error, "there is no opcode %u", *start);
		return false;
	}
	jb_reader reader = {start + 1, code->bytes + code->length, false};
	*instruction = (jb_instruction){.offset = offset, .opcode = *start, .operands = jb_java_opcodes[*start].operands};

	if (!decode_operands(code, &reader, instruction) || reader.failed) {
		jb_class_file_fail(code->file, start, error, "%s has bad operands", jb_java_opcodes[*start].mnemonic);
		return false;
	}
	instruction->size = (uint32_t) (reader.at - start);
	return true;
}

bool jb_code_next_use(const jb_code *code, jb_constant_use *use, jb_error *error)
{
	for (uint32_t offset = use->end, size; offset < code->length; offset += size) {
		const uint8_t *start = code->bytes + offset;
		size = *start < JB_OP_COUNT ? jb_java_opcodes[*start].size : 0;

		if (size && size <= code->length - offset) {
			if (!suitable_tags[*start]) {
				continue;
			}
			uint16_t index = *start == JB_OP_LDC ? start[1] : jb_load_u2(start + 1);
			if (suits(code, *start, index)) {
				*use = (jb_constant_use){offset, offset + size, *start, index, false};
				return true;
			}
		}
		/* What is left is a switch, a wide instruction or damage. */
		jb_instruction instruction;
		if (!jb_code_decode(code, offset, &instruction, error)) {
			use->failed = true;
			return false;
		}
		size = instruction.size;
	}
	return false;
}

jb_opcode jb_instruction_local(const jb_instruction *instruction, uint32_t *local)
{
	jb_opcode opcode = instruction->opcode;
	bool is_store = opcode >= JB_OP_ISTORE;
	jb_opcode general = is_store ? JB_OP_ISTORE : JB_OP_ILOAD;
	jb_opcode first_short = is_store ? JB_OP_ISTORE_0 : JB_OP_ILOAD_0;

	if (opcode < general || opcode > (is_store ? JB_OP_ASTORE_3 : JB_OP_ALOAD_3)) {
		return JB_OP_NOP;
	}
	if (opcode < first_short) {
		*local = (uint32_t) instruction->operand;
		return opcode;
	}
	*local = (opcode - first_short) % SHORT_FORMS;
	return general + (opcode - first_short) / SHORT_FORMS;
}

void jb_write_local_instruction(jb_bytes *code, jb_opcode opcode, uint32_t local)
{
	if (local < SHORT_FORMS) {
		uint32_t first = opcode >= JB_OP_ISTORE ? JB_OP_ISTORE_0 + (opcode - JB_OP_ISTORE) * SHORT_FORMS
												: JB_OP_ILOAD_0 + (opcode - JB_OP_ILOAD) * SHORT_FORMS;
		jb_write_u1(code, first + local);
	} else if (local <= UINT8_MAX) {
		jb_write_u1(code, opcode);
		jb_write_u1(code, local);
	} else {
		jb_write_u1(code, JB_OP_WIDE);
		jb_write_u1(code, opcode);
		jb_write_u2(code, local);
	}
}

uint32_t jb_opcode_variant(char type)
{
	switch (type) {
		case 'J':
			return JB_OP_LLOAD - JB_OP_ILOAD;
		case 'F':
			return JB_OP_FLOAD - JB_OP_ILOAD;
		case 'D':
			return JB_OP_DLOAD - JB_OP_ILOAD;
		case 'L':
		case '[':
			return JB_OP_ALOAD - JB_OP_ILOAD;
		default:
			return 0;
	}
}

/* A method's Code attribute, and the instructions in it. */

#ifndef JB_JAVA_CLASSFILE_BYTECODE_H
#define JB_JAVA_CLASSFILE_BYTECODE_H

#include "java/classfile/class_file.h"
#include "java/classfile/opcodes.h"

#define JB_CODE_LIMIT UINT16_MAX
#define JB_HANDLER_SIZE 8
#define JB_LOCAL_VARIABLE_SIZE 10 /* a row of LocalVariableTable */

typedef enum {
	JB_OPERANDS_NONE,
	JB_OPERANDS_BYTE,
	JB_OPERANDS_SHORT,
	JB_OPERANDS_LOCAL,
	JB_OPERANDS_INCREMENT,
	JB_OPERANDS_ARRAY_TYPE,
	JB_OPERANDS_BRANCH,
	JB_OPERANDS_FAR_BRANCH,
	JB_OPERANDS_SWITCH,
	JB_OPERANDS_WIDE,
	/* From here on, the first operand is a constant. */
	JB_OPERANDS_NARROW_CONSTANT,
	JB_OPERANDS_CONSTANT,
	JB_OPERANDS_INTERFACE_CALL,
	JB_OPERANDS_CALL_SITE,
	JB_OPERANDS_DIMENSIONS,
} jb_operands;

typedef struct {
	const char *mnemonic;
	const char *effect;
	uint8_t operands;
	uint8_t size; /* 0 if it varies */
} jb_opcode_traits;

extern const jb_opcode_traits jb_java_opcodes[JB_OP_COUNT];

typedef struct {
	const jb_class_file *file;
	jb_attribute attribute;
	const uint8_t *bytes; /* NULL for a method with no code */
	uint32_t length;
	uint16_t max_stack;
	uint16_t max_locals;
	uint16_t handler_count;
	const uint8_t *handlers; /* each has a start, an end, a target and a class */
	jb_attributes attributes;
} jb_code;

typedef struct {
	uint32_t offset;
	uint32_t size;
	jb_opcode opcode; /* never JB_OP_WIDE, but what that widens */
	jb_operands operands;
	bool wide;
	int32_t operand; /* a number, local, constant or array type; or where a branch or a switch's default leads */
	int32_t second; /* an increment, a count of argument slots or dimensions, or a switch's number of cases */
} jb_instruction;

typedef struct {
	int32_t key;
	int32_t target;
} jb_switch_case;

/* An instruction that has a constant. */
typedef struct {
	uint32_t offset;
	uint32_t end;
	jb_opcode opcode;
	uint16_t index;
	bool failed;
} jb_constant_use;

/* Checks the extent of each part of the attribute. */
bool jb_code_read(const jb_class_file *file, const jb_class_member *method, jb_code *code, jb_error *error);

/* Decodes the instruction at an offset. Checks its extent, its constant's kind and its targets' range. */
bool jb_code_decode(const jb_code *code, uint32_t offset, jb_instruction *instruction, jb_error *error);

/*
 * Finds the next instruction that has a constant; start with `{0}`. It is quicker than decoding all, and leaves the
 * operands of the others unchecked. Returns false at the end, and then `failed` tells whether that was damage.
 */
bool jb_code_next_use(const jb_code *code, jb_constant_use *use, jb_error *error);

jb_switch_case jb_code_switch_case(const jb_code *code, const jb_instruction *instruction, int32_t position);

/* Sets `mark` in `places`, which has a byte for each offset, wherever the instruction may jump. */
void jb_code_mark_targets(const jb_code *code, const jb_instruction *instruction, uint8_t *places, uint8_t mark);

/* Where a switch's numbers start: they are aligned. */
static inline uint32_t jb_switch_table_offset(uint32_t offset)
{
	return (offset + 4) & ~3u;
}

/* Where a case's distance is among a switch's numbers. */
static inline size_t jb_switch_case_offset(const jb_instruction *instruction, int32_t position)
{
	return 12 + (size_t) position * (instruction->opcode == JB_OP_TABLESWITCH ? 4 : 8);
}

static inline bool jb_instruction_branches(const jb_instruction *instruction)
{
	return instruction->operands >= JB_OPERANDS_BRANCH && instruction->operands <= JB_OPERANDS_SWITCH;
}

static inline bool jb_instruction_has_constant(const jb_instruction *instruction)
{
	return instruction->operands >= JB_OPERANDS_NARROW_CONSTANT;
}

/* A load or store in its general form: `iload_2` is JB_OP_ILOAD of local 2. Returns JB_OP_NOP for anything else. */
jb_opcode jb_instruction_local(const jb_instruction *instruction, uint32_t *local);

/* Writes a load or store, given in its general form, in the shortest one. */
void jb_write_local_instruction(jb_bytes *code, jb_opcode opcode, uint32_t local);

/* What to add to JB_OP_ILOAD, JB_OP_ISTORE or JB_OP_IRETURN for the type that a descriptor starts with. */
uint32_t jb_opcode_variant(char type);

/* How many slots of the stack or the locals that type takes. */
static inline uint32_t jb_type_slots(char type)
{
	if (type == 'V') {
		return 0;
	}
	return type == 'J' || type == 'D' ? 2 : 1;
}

#endif

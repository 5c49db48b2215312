/* A method's code as PHP arrays. */

#include "classview/view.h"

#define FIRST_ARRAY_TYPE 4

static const char *const array_types[] = {"boolean", "char", "float", "double", "byte", "short", "int", "long"};

static zend_string *mnemonics[JB_OP_COUNT];

void jb_class_view_code_startup(void)
{
	for (size_t i = 0; i < JB_OP_COUNT; i++) {
		mnemonics[i] = jb_class_view_intern(jb_java_opcodes[i].mnemonic);
	}
}

static void add_cases(const jb_code *code, const jb_instruction *instruction, zval *cases)
{
	array_init_size(cases, (uint32_t) instruction->second);
	for (int32_t i = 0; i < instruction->second; i++) {
		jb_switch_case each = jb_code_switch_case(code, instruction, i);
		add_index_long(cases, (zend_ulong) (zend_long) each.key, each.target);
	}
}

static void add_operands(jb_class_view *view, const jb_code *code, const jb_instruction *instruction, zval *row)
{
	if (jb_instruction_has_constant(instruction)) {
		jb_class_view_describe(view, (uint16_t) instruction->operand, JB_CLASS_SLOT(row, constant));
	}
	switch (instruction->operands) {
		case JB_OPERANDS_BYTE:
		case JB_OPERANDS_SHORT:
			ZVAL_LONG(JB_CLASS_SLOT(row, value), instruction->operand);
			break;
		case JB_OPERANDS_LOCAL:
			ZVAL_LONG(JB_CLASS_SLOT(row, local), instruction->operand);
			break;
		case JB_OPERANDS_INCREMENT:
			ZVAL_LONG(JB_CLASS_SLOT(row, local), instruction->operand);
			ZVAL_LONG(JB_CLASS_SLOT(row, increment), instruction->second);
			break;
		case JB_OPERANDS_ARRAY_TYPE:
			ZVAL_STRING(JB_CLASS_SLOT(row, type), array_types[instruction->operand - FIRST_ARRAY_TYPE]);
			break;
		case JB_OPERANDS_BRANCH:
		case JB_OPERANDS_FAR_BRANCH:
			ZVAL_LONG(JB_CLASS_SLOT(row, target), instruction->operand);
			break;
		case JB_OPERANDS_SWITCH:
			add_cases(code, instruction, JB_CLASS_SLOT(row, cases));
			ZVAL_LONG(JB_CLASS_SLOT(row, target), instruction->operand);
			break;
		case JB_OPERANDS_INTERFACE_CALL:
		case JB_OPERANDS_DIMENSIONS:
			ZVAL_LONG(JB_CLASS_SLOT(row, count), instruction->second);
			break;
		default:
			break;
	}
	if (instruction->wide) {
		ZVAL_TRUE(JB_CLASS_SLOT(row, wide));
	}
}

static void add_instructions(jb_class_view *view, const jb_code *code, zval *list)
{
	jb_instruction instruction;

	array_init_size(list, code->length / 2);
	for (uint32_t offset = 0; offset < code->length && jb_code_decode(code, offset, &instruction, view->error);
		 offset += instruction.size) {
		zval *row = jb_class_next_slot(list);
		array_init(row);
		ZVAL_LONG(JB_CLASS_SLOT(row, offset), offset);
		ZVAL_INTERNED_STR(JB_CLASS_SLOT(row, opcode), mnemonics[instruction.opcode]);
		add_operands(view, code, &instruction, row);
	}
}

static void add_handlers(jb_class_view *view, const jb_code *code, zval *list)
{
	ZVAL_EMPTY_ARRAY(list);
	if (code->handler_count) {
		array_init_size(list, code->handler_count);
	}
	for (size_t i = 0; i < code->handler_count; i++) {
		const uint8_t *handler = code->handlers + i * JB_HANDLER_SIZE;
		zval *row = jb_class_next_slot(list);
		array_init(row);
		ZVAL_LONG(JB_CLASS_SLOT(row, start), jb_load_u2(handler));
		ZVAL_LONG(JB_CLASS_SLOT(row, end), jb_load_u2(handler + 2));
		ZVAL_LONG(JB_CLASS_SLOT(row, target), jb_load_u2(handler + 4));
		jb_class_view_text(view, jb_load_u2(handler + 6), JB_CLASS_SLOT(row, class));
	}
}

static void add_lines(jb_class_view *view, const jb_code *code, zval *lines)
{
	array_init(lines);
	for (jb_attribute each = {0}; jb_attributes_next(view->file, code->attributes, &each);) {
		if (!JB_SLICE_IS(each.name, "LineNumberTable")) {
			continue;
		}
		for (uint32_t left = jb_read_u2(&each.body); left && !each.body.failed; left--) {
			uint16_t offset = jb_read_u2(&each.body);
			add_index_long(lines, offset, jb_read_u2(&each.body));
		}
		jb_class_view_check(view, &each);
	}
}

void jb_class_view_code(jb_class_view *view, const jb_code *code, zval *result)
{
	array_init(result);
	ZVAL_LONG(JB_CLASS_SLOT(result, max_stack), code->max_stack);
	ZVAL_LONG(JB_CLASS_SLOT(result, max_locals), code->max_locals);
	add_instructions(view, code, JB_CLASS_SLOT(result, instructions));
	add_handlers(view, code, JB_CLASS_SLOT(result, handlers));
	add_lines(view, code, JB_CLASS_SLOT(result, lines));
}

static void name_parameter(jb_class_view *view, jb_reader *reader, zval *names, uint32_t position)
{
	zval *name = zend_hash_index_find(Z_ARR_P(names), position);
	if (name && Z_TYPE_P(name) == IS_NULL) {
		jb_class_view_read_text(view, reader, JB_CONSTANT_UTF8, name);
	} else {
		jb_skip(reader, 2);
	}
}

/* Which parameter a local variable holds on entry; past the last if none. */
static uint32_t parameter_in(const jb_class_member *method, uint32_t local)
{
	uint32_t slot = method->flags & JB_ACC_STATIC ? 0 : 1;
	uint32_t position = 0;

	for (const char *type = method->descriptor.bytes + 1; *type != ')' && slot < local;
		 type = jb_descriptor_next(type)) {
		slot += jb_type_slots(*type);
		position++;
	}
	return slot == local ? position : UINT32_MAX;
}

void jb_class_view_parameter_names(
	jb_class_view *view, const jb_class_member *method, const jb_code *code, zval *result)
{
	uint32_t count = jb_descriptor_parameter_count(method->descriptor.bytes);
	if (!count) {
		ZVAL_EMPTY_ARRAY(result);
		return;
	}
	array_init_size(result, count);
	for (uint32_t i = 0; i < count; i++) {
		jb_class_next_slot(result);
	}

	jb_attribute table;
	if (jb_attributes_find(view->file, method->attributes, JB_SLICE("MethodParameters"), &table)
		&& jb_read_u1(&table.body) == count) {
		for (uint32_t i = 0; i < count; i++) {
			name_parameter(view, &table.body, result, i);
			jb_skip(&table.body, 2);
		}
		jb_class_view_check(view, &table);
	}
	if (code->bytes && jb_attributes_find(view->file, code->attributes, JB_SLICE("LocalVariableTable"), &table)) {
		for (uint32_t left = jb_read_u2(&table.body); left && jb_skip(&table.body, JB_LOCAL_VARIABLE_SIZE); left--) {
			const uint8_t *variable = table.body.at - JB_LOCAL_VARIABLE_SIZE;
			jb_reader name = {variable + 4, table.body.at, false};
			if (jb_load_u2(variable) == 0) {
				name_parameter(view, &name, result, parameter_in(method, jb_load_u2(variable + 8)));
			}
		}
		jb_class_view_check(view, &table);
	}
}

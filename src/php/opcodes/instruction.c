#include "php/opcodes/instruction.h"

#include "php/engine.h"
#include "php/record.h"
#include "php/opcodes/type_name.h"

/* clang-format off */
#define WORDS(X) \
	X(THIS, "this") X(NEXT, "next") X(CONSTRUCTOR, "constructor") \
	X(SELF, "self") X(PARENT, "parent") X(STATIC, "static") \
	X(NO_AUTOLOAD, "no-autoload") X(SILENT, "silent") X(EXCEPTION, "exception") \
	X(UNQUALIFIED, "unqualified-in-namespace") X(GLOBAL, "global") X(LOCAL, "local") X(GLOBAL_LOCK, "global-lock") \
	X(ISSET, "isset") X(EMPTY, "empty") X(PACKED, "packed") X(REF, "ref") X(DIM_WRITE, "dim-write") \
	X(VALUE, "value") X(FUNCTION, "function") X(LAST, "last") X(IMPLICIT, "implicit") \
	X(EVAL, "eval") X(INCLUDE, "include") X(INCLUDE_ONCE, "include_once") \
	X(REQUIRE, "require") X(REQUIRE_ONCE, "require_once")
/* clang-format on */

#define WORD_CONSTANT(name, text) WORD_##name,
#define WORD_TEXT(name, text) text,

typedef enum {
	WORDS(WORD_CONSTANT) WORD_COUNT
} word;

enum {
	FIELD_NAME,
	FIELD_LINE,
	FIELD_RESULT,
	FIELD_OP1,
	FIELD_OP2,
	FIELD_EXTENDED,
	FIELD_FLAGS,
	FIELD_TYPES
};

static zend_string *words[WORD_COUNT];
static zend_string *opcode_names[UINT8_MAX + 1];
static jb_shape instruction_shape, typed_instruction_shape, case_shape;
static zval only_implicit;

typedef struct {
	const zend_op_array *op_array;
	const zend_op *opline;
	zval *flags;
	jb_operand_pool *operands;
} decoder;

static void make_words(void)
{
	static const char *const texts[] = {WORDS(WORD_TEXT)};

	for (size_t i = 0; i < WORD_COUNT; i++) {
		words[i] = jb_word(texts[i]);
	}
	for (size_t opcode = 0; opcode < JB_COUNT(opcode_names); opcode++) {
		const char *name = zend_get_opcode_name((uint8_t) opcode);
		opcode_names[opcode] = jb_word(name ? name + strlen("ZEND_") : "UNKNOWN");
	}
	jb_word_list(&only_implicit, words[WORD_IMPLICIT]);
	JB_SHAPE_INIT(&instruction_shape, "name", "line", "result", "op1", "op2", "extended", "flags");
	JB_SHAPE_INIT(&typed_instruction_shape, "name", "line", "result", "op1", "op2", "extended", "flags", "types");
	JB_SHAPE_INIT(&case_shape, "case", "target");
}

static void set_number(decoder *self, zval *operand, jb_operand_kind kind, zend_long number)
{
	jb_operand_number(self->operands, operand, kind, number);
}

static void set_keyword(decoder *self, zval *operand, zend_string *keyword)
{
	jb_operand_string(self->operands, operand, JB_OPERAND_KEYWORD, keyword);
}

static void set_type_keyword(zval *operand, uint32_t mask)
{
	zval *value = jb_operand_new(operand, JB_OPERAND_KEYWORD);

	ZVAL_STR(value, jb_type_mask_name(mask));
}

static void add_flag_if(decoder *self, bool condition, word flag)
{
	if (condition) {
		jb_list_append_word(self->flags, words[flag]);
	}
}

static zend_long offset_target(const decoder *self, zend_long offset)
{
	return ZEND_OFFSET_TO_OPLINE(self->opline, offset) - self->op_array->opcodes;
}

static void copy_key(decoder *self, zval *copy, zend_ulong index, zend_string *key)
{
	if (key) {
		jb_copy_string(&self->operands->constants, copy, key);
	} else {
		ZVAL_LONG(copy, (zend_long) index);
	}
}

/* The engine keeps '1' and 1 apart in these two tables, as no PHP array could. So both become lists. */
static void decode_jump_table(decoder *self, zval *operand, HashTable *table)
{
	zval *row = jb_list_new(jb_operand_new(operand, JB_OPERAND_TABLE), zend_hash_num_elements(table));
	zend_ulong index;
	zend_string *key;
	zval *offset;

	ZEND_HASH_FOREACH_KEY_VAL(table, index, key, offset) {
		Bucket *fields = jb_record_new(row++, &case_shape);

		copy_key(self, &fields[0].val, index, key);
		ZVAL_LONG(&fields[1].val, offset_target(self, Z_LVAL_P(offset)));
	}
	ZEND_HASH_FOREACH_END();
}

static void decode_set(decoder *self, zval *operand, HashTable *set)
{
	zval *item = jb_list_new(jb_operand_new(operand, JB_OPERAND_CONST), zend_hash_num_elements(set));
	zend_ulong index;
	zend_string *key;

	ZEND_HASH_FOREACH_KEY(set, index, key)
	{
		copy_key(self, item++, index, key);
	}
	ZEND_HASH_FOREACH_END();
}

static void decode_class_fetch(decoder *self, zval *operand, uint32_t fetch)
{
	switch (fetch & ZEND_FETCH_CLASS_MASK) {
		case ZEND_FETCH_CLASS_SELF:
			set_keyword(self, operand, words[WORD_SELF]);
			break;
		case ZEND_FETCH_CLASS_PARENT:
			set_keyword(self, operand, words[WORD_PARENT]);
			break;
		case ZEND_FETCH_CLASS_STATIC:
			set_keyword(self, operand, words[WORD_STATIC]);
			break;
	}
	add_flag_if(self, fetch & ZEND_FETCH_CLASS_NO_AUTOLOAD, WORD_NO_AUTOLOAD);
	add_flag_if(self, fetch & ZEND_FETCH_CLASS_SILENT, WORD_SILENT);
	add_flag_if(self, fetch & ZEND_FETCH_CLASS_EXCEPTION, WORD_EXCEPTION);
}

/* An operand of type IS_UNUSED may still mean something. */
static void decode_unused(decoder *self, zval *operand, znode_op node, uint32_t meaning)
{
	const zend_op *opline = self->opline;

	switch (meaning & ZEND_VM_OP_MASK) {
		case ZEND_VM_OP_JMP_ADDR:
			if (opline->opcode == ZEND_CATCH && (opline->extended_value & ZEND_LAST_CATCH)) {
				add_flag_if(self, true, WORD_LAST);
			} else {
				set_number(self, operand, JB_OPERAND_JUMP, OP_JMP_ADDR(opline, node) - self->op_array->opcodes);
			}
			break;
		case ZEND_VM_OP_NUM:
			set_number(self, operand, JB_OPERAND_NUMBER, node.num);
			break;
		case ZEND_VM_OP_LOOP_END:
			if (opline->extended_value & ZEND_FREE_ON_RETURN) {
				set_number(self, operand, JB_OPERAND_NUMBER, node.num);
			}
			break;
		case ZEND_VM_OP_TRY_CATCH:
			if (node.num != UINT32_MAX) {
				set_number(self, operand, JB_OPERAND_TRY, node.num);
			}
			break;
		case ZEND_VM_OP_THIS:
			set_keyword(self, operand, words[WORD_THIS]);
			break;
		case ZEND_VM_OP_NEXT:
			set_keyword(self, operand, words[WORD_NEXT]);
			break;
		case ZEND_VM_OP_CONSTRUCTOR:
			set_keyword(self, operand, words[WORD_CONSTRUCTOR]);
			break;
		case ZEND_VM_OP_CLASS_FETCH:
			decode_class_fetch(self, operand, node.num);
			break;
		case ZEND_VM_OP_CONST_FETCH:
			add_flag_if(self, node.num & IS_CONSTANT_UNQUALIFIED_IN_NAMESPACE, WORD_UNQUALIFIED);
			break;
	}
}

static void decode_operand(decoder *self, zval *operand, uint8_t type, znode_op node, uint32_t meaning)
{
	type &= IS_CONST | IS_TMP_VAR | IS_VAR | IS_CV;
	if (type == IS_UNUSED) {
		decode_unused(self, operand, node, meaning);
	} else if (type == IS_CONST) {
		jb_operand_constant(self->operands, operand, RT_CONSTANT(self->opline, node));
	} else if (type == IS_CV) {
		jb_operand_string(self->operands, operand, JB_OPERAND_CV, self->op_array->vars[EX_VAR_TO_NUM(node.var)]);
	} else {
		set_number(self, operand, type == IS_VAR ? JB_OPERAND_VAR : JB_OPERAND_TMP, EX_VAR_TO_NUM(node.var));
	}
}

static void decode_second_operand(decoder *self, zval *operand, uint32_t meaning)
{
	const zend_op *opline = self->opline;

	switch (opline->opcode) {
		case ZEND_SWITCH_LONG:
		case ZEND_SWITCH_STRING:
		case ZEND_MATCH:
			decode_jump_table(self, operand, Z_ARR_P(RT_CONSTANT(opline, opline->op2)));
			break;
		case ZEND_IN_ARRAY:
			decode_set(self, operand, Z_ARR_P(RT_CONSTANT(opline, opline->op2)));
			break;
		default:
			decode_operand(self, operand, opline->op2_type, opline->op2, meaning);
	}
}

static word inclusion(uint32_t type)
{
	switch (type) {
		case ZEND_INCLUDE:
			return WORD_INCLUDE;
		case ZEND_INCLUDE_ONCE:
			return WORD_INCLUDE_ONCE;
		case ZEND_REQUIRE:
			return WORD_REQUIRE;
		case ZEND_REQUIRE_ONCE:
			return WORD_REQUIRE_ONCE;
		default:
			return WORD_EVAL;
	}
}

static void decode_extended_bits(decoder *self, zval *operand, uint32_t value, uint32_t meaning)
{
	if (meaning & ZEND_VM_EXT_VAR_FETCH) {
		add_flag_if(self, value & ZEND_FETCH_GLOBAL, WORD_GLOBAL);
		add_flag_if(self, value & ZEND_FETCH_LOCAL, WORD_LOCAL);
		add_flag_if(self, value & ZEND_FETCH_GLOBAL_LOCK, WORD_GLOBAL_LOCK);
	}
	add_flag_if(self, meaning & ZEND_VM_EXT_ISSET, value & ZEND_ISEMPTY ? WORD_EMPTY : WORD_ISSET);
	if (meaning & ZEND_VM_EXT_ARRAY_INIT) {
		set_number(self, operand, JB_OPERAND_NUMBER, value >> ZEND_ARRAY_SIZE_SHIFT);
		add_flag_if(self, !(value & ZEND_ARRAY_NOT_PACKED), WORD_PACKED);
	}
	add_flag_if(self, (meaning & ZEND_VM_EXT_REF) && (value & ZEND_ARRAY_ELEMENT_REF), WORD_REF);
	if (meaning & (ZEND_VM_EXT_FETCH_REF | ZEND_VM_EXT_DIM_WRITE)) {
		add_flag_if(self, (value & ZEND_FETCH_OBJ_FLAGS) == ZEND_FETCH_REF, WORD_REF);
		add_flag_if(self, (value & ZEND_FETCH_OBJ_FLAGS) == ZEND_FETCH_DIM_WRITE, WORD_DIM_WRITE);
	}
}

static void decode_extended(decoder *self, zval *operand, uint32_t meaning)
{
	const zend_function *frameless = jb_frameless_function(self->opline);
	uint32_t value = self->opline->extended_value;

	if (frameless) {
		set_keyword(self, operand, frameless->common.function_name);
		return;
	}
	switch (meaning & ZEND_VM_EXT_MASK) {
		case ZEND_VM_EXT_NUM:
			set_number(self, operand, JB_OPERAND_NUMBER, value);
			break;
		case ZEND_VM_EXT_JMP_ADDR:
			set_number(self, operand, JB_OPERAND_JUMP, offset_target(self, (int32_t) value));
			break;
		case ZEND_VM_EXT_OP:
			set_keyword(self, operand, opcode_names[(uint8_t) value]);
			break;
		case ZEND_VM_EXT_TYPE:
			set_type_keyword(operand, value == _IS_BOOL ? MAY_BE_BOOL : 1U << value);
			break;
		case ZEND_VM_EXT_TYPE_MASK:
			set_type_keyword(operand, value);
			break;
		case ZEND_VM_EXT_EVAL:
			set_keyword(self, operand, words[inclusion(value)]);
			break;
		case ZEND_VM_EXT_SRC:
			add_flag_if(self, value == ZEND_RETURNS_VALUE, WORD_VALUE);
			add_flag_if(self, value & ZEND_RETURNS_FUNCTION, WORD_FUNCTION);
			break;
		default:
			decode_extended_bits(self, operand, value, meaning);
	}
}

static void decode_instruction(decoder *self, Bucket *fields)
{
	const zend_op *opline = self->opline;
	uint32_t meaning = zend_get_opcode_flags(opline->opcode);

	ZVAL_INTERNED_STR(&fields[FIELD_NAME].val, opcode_names[opline->opcode]);
	ZVAL_LONG(&fields[FIELD_LINE].val, opline->lineno);
	self->flags = &fields[FIELD_FLAGS].val;
	ZVAL_EMPTY_ARRAY(self->flags);
	decode_extended(self, &fields[FIELD_EXTENDED].val, meaning);
	decode_operand(self, &fields[FIELD_RESULT].val, opline->result_type, opline->result, 0);
	decode_operand(self, &fields[FIELD_OP1].val, opline->op1_type, opline->op1, ZEND_VM_OP1_FLAGS(meaning));
	decode_second_operand(self, &fields[FIELD_OP2].val, ZEND_VM_OP2_FLAGS(meaning));
}

static void mark_implicit(zval *flags)
{
	if (zend_hash_num_elements(Z_ARR_P(flags)) == 0) {
		ZVAL_COPY_VALUE(flags, &only_implicit);
	} else {
		jb_list_append_word(flags, words[WORD_IMPLICIT]);
	}
}

void jb_decode_instructions(
	zval *list, const zend_op_array *op_array, const jb_roles *roles, const jb_flow *flow, jb_operand_pool *operands)
{
	static zend_atomic_bool made;
	decoder self = {.op_array = op_array, .operands = operands};
	zval *rows = jb_list_new(list, op_array->last);

	jb_make_once(&made, make_words);
	for (uint32_t i = 0; i < op_array->last; i++) {
		Bucket *fields = jb_record_new(&rows[i], flow ? &typed_instruction_shape : &instruction_shape);

		self.opline = &op_array->opcodes[i];
		decode_instruction(&self, fields);
		if (roles[i] & JB_ROLE_IMPLICIT) {
			mark_implicit(&fields[FIELD_FLAGS].val);
		}
		if (flow) {
			jb_instruction_types(flow->inference, i, &fields[FIELD_TYPES].val);
		}
	}
}

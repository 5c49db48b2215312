#include "php/opcodes/statics.h"

#include "php/record.h"

#define BINDS_FROM_OUTSIDE (ZEND_BIND_IMPLICIT | ZEND_BIND_EXPLICIT)

typedef enum {
	ENTRY_CONSTANT, /* a static variable whose first value is in the table */
	ENTRY_COMPUTED, /* one whose first value instructions compute */
	ENTRY_BOUND,
} entry_kind;

static zend_atomic_bool made;
static jb_shape bound_shape, static_shape;
static zend_string *ref_word, *implicit_word;

static void make_words(void)
{
	JB_SHAPE_INIT(&bound_shape, "name", "flags");
	JB_SHAPE_INIT(&static_shape, "name", "initial");
	ref_word = jb_word("ref");
	implicit_word = jb_word("implicit");
}

static bool binds_from_outside(const zend_op *opline)
{
	return opline->opcode == ZEND_BIND_STATIC && (opline->extended_value & BINDS_FROM_OUTSIDE);
}

/* The instruction holds the entry's offset in bytes, with flags in the low bits. */
static uint32_t entry_index(const zend_op *bind)
{
	return bind->extended_value / sizeof(Bucket);
}

/* The optimizer drops the instruction of a static variable that is never used, but keeps those of bound ones. */
static entry_kind *classify_entries(const zend_op_array *op_array)
{
	entry_kind *kinds = ecalloc(op_array->static_variables->nNumUsed + 1, sizeof(entry_kind));

	for (const zend_op *opline = op_array->opcodes; opline < op_array->opcodes + op_array->last; opline++) {
		if (binds_from_outside(opline)) {
			kinds[entry_index(opline)] = ENTRY_BOUND;
		} else if (opline->opcode == ZEND_BIND_STATIC) {
			kinds[entry_index(opline)] = opline->op2_type == IS_UNUSED ? ENTRY_CONSTANT : ENTRY_COMPUTED;
		}
	}
	return kinds;
}

bool jb_has_static_variables(const zend_op_array *op_array)
{
	bool found = false;

	if (!op_array->static_variables) {
		return false;
	}
	entry_kind *kinds = classify_entries(op_array);
	for (uint32_t i = 0; i < op_array->static_variables->nNumUsed; i++) {
		found |= kinds[i] != ENTRY_BOUND;
	}
	efree(kinds);
	return found;
}

static void describe_binding(zval *row, const zend_op_array *op_array, const zend_op *bind, jb_operand_pool *operands)
{
	Bucket *fields = jb_record_new(row, &bound_shape);

	jb_copy_string(&operands->constants, &fields[0].val, op_array->vars[EX_VAR_TO_NUM(bind->op1.var)]);
	ZVAL_EMPTY_ARRAY(&fields[1].val);
	if (bind->extended_value & ZEND_BIND_REF) {
		jb_list_append_word(&fields[1].val, ref_word);
	}
	if (bind->extended_value & ZEND_BIND_IMPLICIT) {
		jb_list_append_word(&fields[1].val, implicit_word);
	}
}

void jb_list_bound_variables(zval *list, const zend_op_array *op_array, jb_operand_pool *operands)
{
	ZVAL_EMPTY_ARRAY(list);
	if (!op_array->static_variables) {
		return;
	}
	jb_make_once(&made, make_words);
	for (const zend_op *opline = op_array->opcodes; opline < op_array->opcodes + op_array->last; opline++) {
		if (binds_from_outside(opline)) {
			describe_binding(jb_list_append(list), op_array, opline, operands);
		}
	}
}

void jb_list_static_variables(
	zval *list, const zend_op_array *op_array, HashTable *initial_values, jb_operand_pool *operands)
{
	ZVAL_EMPTY_ARRAY(list);
	if (!op_array->static_variables) {
		return;
	}
	jb_make_once(&made, make_words);

	entry_kind *kinds = classify_entries(op_array);
	for (uint32_t i = 0; i < op_array->static_variables->nNumUsed; i++) {
		if (kinds[i] == ENTRY_BOUND) {
			continue;
		}
		Bucket *fields = jb_record_new(jb_list_append(list), &static_shape);

		jb_copy_string(&operands->constants, &fields[0].val, op_array->static_variables->arData[i].key);
		if (initial_values && kinds[i] == ENTRY_CONSTANT) {
			jb_operand_constant(operands, &fields[1].val, &initial_values->arData[i].val);
		}
	}
	efree(kinds);
}

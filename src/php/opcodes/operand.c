#include "php/opcodes/operand.h"

#include "php/record.h"

static zend_string *kind_names[JB_OPERAND_KINDS];
static jb_shape shape;

static void make_words(void)
{
	static const char *const names[JB_OPERAND_KINDS] = {
		"const", "expression", "cv", "tmp", "var", "jump", "table", "number", "try", "keyword"};

	for (size_t kind = 0; kind < JB_OPERAND_KINDS; kind++) {
		kind_names[kind] = jb_word(names[kind]);
	}
	JB_SHAPE_INIT(&shape, "kind", "value");
}

void jb_operand_pool_init(jb_operand_pool *operands)
{
	static zend_atomic_bool made;

	jb_make_once(&made, make_words);
	jb_constant_copier_init(&operands->constants);
	for (size_t kind = 0; kind < JB_OPERAND_KINDS; kind++) {
		zend_hash_init(&operands->by_number[kind], 0, NULL, NULL, false);
		zend_hash_init(&operands->by_address[kind], 0, NULL, NULL, false);
	}
	operands->too_deep = false;
}

void jb_operand_pool_destroy(jb_operand_pool *operands)
{
	jb_constant_copier_destroy(&operands->constants);
	for (size_t kind = 0; kind < JB_OPERAND_KINDS; kind++) {
		zend_hash_destroy(&operands->by_number[kind]);
		zend_hash_destroy(&operands->by_address[kind]);
	}
}

zval *jb_operand_new(zval *operand, jb_operand_kind kind)
{
	Bucket *fields = jb_record_new(operand, &shape);

	ZVAL_INTERNED_STR(&fields[0].val, kind_names[kind]);
	return &fields[1].val;
}

/* Returns the value to fill in, or NULL if the pool had such an operand already. */
static zval *share(HashTable *pool, zend_ulong key, zval *operand, jb_operand_kind kind)
{
	zval *known = zend_hash_index_lookup(pool, key);

	if (Z_TYPE_P(known) == IS_ARRAY) {
		ZVAL_COPY(operand, known);
		return NULL;
	}
	zval *value = jb_operand_new(operand, kind);
	ZVAL_COPY_VALUE(known, operand);
	return value;
}

void jb_operand_number(jb_operand_pool *operands, zval *operand, jb_operand_kind kind, zend_long number)
{
	zval *value = share(&operands->by_number[kind], (zend_ulong) number, operand, kind);

	if (value) {
		ZVAL_LONG(value, number);
	}
}

void jb_operand_string(jb_operand_pool *operands, zval *operand, jb_operand_kind kind, zend_string *string)
{
	zval *value = share(&operands->by_address[kind], jb_address_key(string), operand, kind);

	if (value) {
		ZVAL_STRINGL_FAST(value, ZSTR_VAL(string), ZSTR_LEN(string));
	}
}

void jb_operand_constant(jb_operand_pool *operands, zval *operand, const zval *constant)
{
	zval *value;

	switch (Z_TYPE_P(constant)) {
		case IS_NULL:
		case IS_FALSE:
		case IS_TRUE:
			/* No string has so low an address. */
			value = share(&operands->by_address[JB_OPERAND_CONST], Z_TYPE_P(constant), operand, JB_OPERAND_CONST);
			if (value) {
				ZVAL_COPY_VALUE(value, constant);
			}
			break;
		case IS_LONG:
			jb_operand_number(operands, operand, JB_OPERAND_CONST, Z_LVAL_P(constant));
			break;
		case IS_STRING:
			jb_operand_string(operands, operand, JB_OPERAND_CONST, Z_STR_P(constant));
			break;
		case IS_PTR:
			/* The attributes of a `const` statement, which are no value. */
			break;
		case IS_CONSTANT_AST:
			value = jb_operand_new(operand, JB_OPERAND_EXPRESSION);
			ZVAL_STR(value, zend_ast_export("", Z_ASTVAL_P(constant), ""));
			break;
		default:
			value = jb_operand_new(operand, JB_OPERAND_CONST);
			operands->too_deep |= !jb_copy_constant(&operands->constants, value, constant);
	}
}

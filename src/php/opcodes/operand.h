/* Makes operands: records of a `kind` and a `value`. Equal ones are shared, which halves the size of a result. */

#ifndef JB_PHP_OPCODES_OPERAND_H
#define JB_PHP_OPCODES_OPERAND_H

#include "php/opcodes/constant.h"

typedef enum {
	JB_OPERAND_CONST,
	JB_OPERAND_EXPRESSION,
	JB_OPERAND_CV,
	JB_OPERAND_TMP,
	JB_OPERAND_VAR,
	JB_OPERAND_JUMP,
	JB_OPERAND_TABLE,
	JB_OPERAND_NUMBER,
	JB_OPERAND_TRY,
	JB_OPERAND_KEYWORD,
	JB_OPERAND_KINDS,
} jb_operand_kind;

/* Serves one result, and borrows from it. */
typedef struct {
	jb_constant_copier constants;
	HashTable by_number[JB_OPERAND_KINDS];
	HashTable by_address[JB_OPERAND_KINDS];
	bool too_deep; /* whether a constant has nested too deeply to be copied */
} jb_operand_pool;

void jb_operand_pool_init(jb_operand_pool *operands);
void jb_operand_pool_destroy(jb_operand_pool *operands);

/* Makes an operand that is not shared, and returns its value, which is null so far. */
zval *jb_operand_new(zval *operand, jb_operand_kind kind);

void jb_operand_number(jb_operand_pool *operands, zval *operand, jb_operand_kind kind, zend_long number);

/* The string is copied, and must keep its address for as long as `operands` is used. */
void jb_operand_string(jb_operand_pool *operands, zval *operand, jb_operand_kind kind, zend_string *string);

void jb_operand_constant(jb_operand_pool *operands, zval *operand, const zval *constant);

#endif

/* Copies constants out of op arrays, whose memory a result must not point to. */

#ifndef JB_PHP_OPCODES_CONSTANT_H
#define JB_PHP_OPCODES_CONSTANT_H

#include "support/zend.h"

/*
 * Copies each string and array once. Folded constants share arrays, so copying each use could explode.
 * The copies must stay in the result for as long as the copier is used.
 */
typedef struct {
	HashTable copies; /* by the original's address */
	HashTable heights; /* of the arrays among them */
	uint32_t max_depth;
} jb_constant_copier;

void jb_constant_copier_init(jb_constant_copier *copier);
void jb_constant_copier_destroy(jb_constant_copier *copier);

void jb_copy_string(jb_constant_copier *copier, zval *copy, zend_string *string);

/* Always sets `copy`, but returns false if arrays nest too deeply for it to be whole. */
bool jb_copy_constant(jb_constant_copier *copier, zval *copy, const zval *constant);

#endif

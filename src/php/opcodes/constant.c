#include "php/opcodes/constant.h"

#include "php/nesting.h"
#include "support/memory_limit.h"

void jb_constant_copier_init(jb_constant_copier *copier)
{
	zend_hash_init(&copier->copies, 0, NULL, NULL, false);
	zend_hash_init(&copier->heights, 0, NULL, NULL, false);
	copier->max_depth = jb_max_result_nesting();
}

void jb_constant_copier_destroy(jb_constant_copier *copier)
{
	zend_hash_destroy(&copier->copies);
	zend_hash_destroy(&copier->heights);
}

void jb_copy_string(jb_constant_copier *copier, zval *copy, zend_string *string)
{
	zval *known = zend_hash_index_lookup(&copier->copies, jb_address_key(string));

	if (Z_TYPE_P(known) == IS_NULL) {
		ZVAL_STRINGL_FAST(known, ZSTR_VAL(string), ZSTR_LEN(string));
		ZVAL_COPY_VALUE(copy, known);
	} else {
		ZVAL_COPY(copy, known);
	}
}

static uint32_t copy_value(jb_constant_copier *copier, zval *copy, const zval *value, uint32_t depth);

static uint32_t copy_array(jb_constant_copier *copier, zval *copy, HashTable *array, uint32_t depth)
{
	zend_ulong index;
	zend_string *key;
	zval *item;
	uint32_t tallest = 0;
	zval height;

	array_init_size(copy, zend_hash_num_elements(array));
	ZEND_HASH_FOREACH_KEY_VAL(array, index, key, item) {
		zval item_copy;
		uint32_t item_height = copy_value(copier, &item_copy, item, depth + 1);

		tallest = MAX(tallest, item_height);
		if (key) {
			zend_hash_str_add_new(Z_ARR_P(copy), ZSTR_VAL(key), ZSTR_LEN(key), &item_copy);
		} else {
			zend_hash_index_add_new(Z_ARR_P(copy), index, &item_copy);
		}
	}
	ZEND_HASH_FOREACH_END();
	ZVAL_LONG(&height, tallest + 1);
	zend_hash_index_add_new(&copier->copies, jb_address_key(array), copy);
	zend_hash_index_add_new(&copier->heights, jb_address_key(array), &height);
	return tallest + 1;
}

/* Returns how many levels of arrays the value has. An array that would lie too deep is left out, but counts. */
static uint32_t copy_value(jb_constant_copier *copier, zval *copy, const zval *value, uint32_t depth)
{
	jb_memory_limit_poll();
	ZVAL_NULL(copy);
	if (Z_TYPE_P(value) <= IS_DOUBLE && !Z_ISUNDEF_P(value)) {
		ZVAL_COPY_VALUE(copy, value);
	} else if (Z_TYPE_P(value) == IS_STRING) {
		jb_copy_string(copier, copy, Z_STR_P(value));
	} else if (Z_TYPE_P(value) == IS_ARRAY) {
		zend_ulong key = jb_address_key(Z_ARR_P(value));
		const zval *known_height = zend_hash_index_find(&copier->heights, key);
		uint32_t height = known_height ? (uint32_t) Z_LVAL_P(known_height) : 1;

		if (depth + height > copier->max_depth) {
			return height;
		}
		if (!known_height) {
			return copy_array(copier, copy, Z_ARR_P(value), depth);
		}
		ZVAL_COPY(copy, zend_hash_index_find(&copier->copies, key));
		return height;
	}
	return 0;
}

bool jb_copy_constant(jb_constant_copier *copier, zval *copy, const zval *constant)
{
	return copy_value(copier, copy, constant, 0) <= copier->max_depth;
}

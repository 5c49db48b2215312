#include "bridge/dumps/order.h"

#include <math.h>

static int compare_values(const zval *left, const zval *right);

int jb_dump_order_compare(HashTable *left, HashTable *right)
{
	HashPosition places[2];
	zval keys[2];
	uint32_t counts[] = {zend_hash_num_elements(left), zend_hash_num_elements(right)};
	int order = 0;

	zend_hash_internal_pointer_reset_ex(left, &places[0]);
	zend_hash_internal_pointer_reset_ex(right, &places[1]);
	for (uint32_t i = 0; order == 0 && i < MIN(counts[0], counts[1]); i++) {
		zend_hash_get_current_key_zval_ex(left, &keys[0], &places[0]);
		zend_hash_get_current_key_zval_ex(right, &keys[1], &places[1]);
		order = compare_values(&keys[0], &keys[1]);
		zval_ptr_dtor(&keys[0]);
		zval_ptr_dtor(&keys[1]);
		if (order == 0) {
			order = compare_values(
				zend_hash_get_current_data_ex(left, &places[0]), zend_hash_get_current_data_ex(right, &places[1]));
		}
		zend_hash_move_forward_ex(left, &places[0]);
		zend_hash_move_forward_ex(right, &places[1]);
	}
	return order ? order : ZEND_THREEWAY_COMPARE(counts[0], counts[1]);
}

static int compare_floats(double left, double right)
{
	if (isnan(left) || isnan(right)) {
		return !isnan(right) - !isnan(left);
	}
	return ZEND_THREEWAY_COMPARE(left, right);
}

/* PHP's own comparison will not do: it is not transitive across types, or among numeric and other strings. */
static int compare_values(const zval *left, const zval *right)
{
	if (Z_TYPE_P(left) != Z_TYPE_P(right)) {
		return Z_TYPE_P(left) - Z_TYPE_P(right);
	}
	switch (Z_TYPE_P(left)) {
		case IS_LONG:
			return ZEND_THREEWAY_COMPARE(Z_LVAL_P(left), Z_LVAL_P(right));
		case IS_DOUBLE:
			return compare_floats(Z_DVAL_P(left), Z_DVAL_P(right));
		case IS_STRING:
			return zend_binary_strcmp(Z_STRVAL_P(left), Z_STRLEN_P(left), Z_STRVAL_P(right), Z_STRLEN_P(right));
		case IS_ARRAY:
			return jb_dump_order_compare(Z_ARR_P(left), Z_ARR_P(right));
		default:
			return 0;
	}
}

static int compare_buckets(Bucket *left, Bucket *right)
{
	return compare_values(&left->val, &right->val);
}

void jb_dump_order_sort(HashTable *list)
{
	if (zend_hash_num_elements(list) > 1) {
		zend_hash_sort(list, compare_buckets, true);
	}
}

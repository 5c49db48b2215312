#include "bridge/dumps/entries.h"

#include "bridge/dumps/order.h"

/* Makes a list of pairs from one of keys and values in turn. */
static void pair_up(zval *list)
{
	HashTable *flat = Z_ARR_P(list);
	zval pair;

	array_init_size(list, zend_hash_num_elements(flat) / 2);
	for (uint32_t i = 0; i + 1 < zend_hash_num_elements(flat); i += 2) {
		zval *key = zend_hash_index_find(flat, i);
		zval *value = zend_hash_index_find(flat, i + 1);
		Z_TRY_ADDREF_P(key);
		Z_TRY_ADDREF_P(value);
		ZVAL_ARR(&pair, zend_new_pair(key, value));
		zend_hash_next_index_insert_new(Z_ARR_P(list), &pair);
	}
	zend_array_release(flat);
}

/* Returns NULL if PHP's keys cannot keep the pairs apart. */
static HashTable *key_pairs(HashTable *pairs)
{
	HashTable *keyed = zend_new_array(zend_hash_num_elements(pairs));
	zval *pair;

	ZEND_HASH_FOREACH_VAL(pairs, pair) {
		zval *key = zend_hash_index_find(Z_ARR_P(pair), 0);
		if (Z_TYPE_P(key) == IS_LONG || Z_TYPE_P(key) == IS_STRING) {
			array_set_zval_key(keyed, key, zend_hash_index_find(Z_ARR_P(pair), 1));
		}
	}
	ZEND_HASH_FOREACH_END();
	if (zend_hash_num_elements(keyed) == zend_hash_num_elements(pairs)) {
		return keyed;
	}
	zend_array_destroy(keyed);
	return NULL;
}

void jb_dump_add_entries(zval *list, bool sorted, zval *info)
{
	pair_up(list);
	if (sorted) {
		jb_dump_order_sort(Z_ARR_P(list));
	}
	HashTable *keyed = key_pairs(Z_ARR_P(list));
	if (keyed) {
		zval_ptr_dtor(list);
		ZVAL_ARR(list, keyed);
	}
	add_assoc_zval(info, keyed ? "entries" : "pairs", list);
}

/*
 * Builds the many small arrays of a result quickly. A "record" is an array with fixed keys. It is made by copying a
 * "shape", an array with those keys, so that no key is hashed. A "word" is a constant string. Shapes, words and lists
 * of words are made on first use and last for the process; they are immutable, so results do not count references to
 * them.
 */

#ifndef JB_PHP_RECORD_H
#define JB_PHP_RECORD_H

#include "support/memory_limit.h"

#include "zend_atomic.h"

typedef HashTable jb_shape;

/* Runs `make` unless it has run already. Words, word lists and shapes may be made only inside such a function. */
void jb_make_once(zend_atomic_bool *made, void (*make)(void));

zend_string *jb_word(const char *text);

/* The list `[$word]`. */
void jb_word_list(zval *list, zend_string *word);

/* `keys` ends with NULL, and holds at most HT_MIN_SIZE others. */
void jb_shape_init(jb_shape *shape, const char *const *keys);

#define JB_SHAPE_INIT(shape, ...) jb_shape_init((shape), (const char *const[]){__VA_ARGS__, NULL})

#define JB_RECORD_HASH_SIZE HT_HASH_SIZE(HT_SIZE_TO_MASK(HT_MIN_SIZE))

#define JB_CACHE_LINE 64

/*
 * A block that Zend's allocator has just handed out still starts with the address of the next one. Waiting for that
 * memory is a fifth of the time that a tree takes. With another allocator the address is junk, which is harmless.
 */
static zend_always_inline void jb_prefetch_next_block(const void *block, size_t size)
{
#ifdef __GNUC__
	uintptr_t next = *(const uintptr_t *) block;

	for (size_t offset = 0; offset < size; offset += JB_CACHE_LINE) {
		__builtin_prefetch((const void *) (next + offset), 1);
	}
#endif
}

/* Returns the fields in the order of the shape's keys. Each holds null. */
static zend_always_inline Bucket *jb_record_new(zval *record, const jb_shape *shape)
{
	jb_memory_limit_poll();

	zend_array *array = emalloc(sizeof(zend_array));
	char *data = emalloc(JB_RECORD_HASH_SIZE + HT_MIN_SIZE * sizeof(Bucket));
	Bucket *fields = (Bucket *) (data + JB_RECORD_HASH_SIZE);

	jb_prefetch_next_block(array, sizeof(zend_array));
	jb_prefetch_next_block(data, JB_RECORD_HASH_SIZE + HT_MIN_SIZE / 2 * sizeof(Bucket));
	memcpy(data, (const char *) shape->arData - JB_RECORD_HASH_SIZE, JB_RECORD_HASH_SIZE);
	for (uint32_t i = 0; i < shape->nNumUsed; i++) {
		fields[i] = shape->arData[i];
	}
	*array = *shape;
	GC_TYPE_INFO(array) = GC_ARRAY;
	array->arData = fields;
	ZVAL_ARR(record, array);
	return fields;
}

/* Returns the items of a new list, each of which the caller must set. */
static zend_always_inline zval *jb_list_new(zval *list, uint32_t count)
{
	if (count == 0) {
		ZVAL_EMPTY_ARRAY(list);
		return NULL;
	}
	zend_array *array = zend_new_array(count);
	zend_hash_real_init_packed(array);
	array->nNumUsed = array->nNumOfElements = count;
	array->nNextFreeElement = count;
	ZVAL_ARR(list, array);
	return array->arPacked;
}

/* Adds to a list that jb_list_new() made, or to ZVAL_EMPTY_ARRAY. Returns the new item, which holds null. */
zval *jb_list_append(zval *list);

void jb_list_append_word(zval *list, zend_string *word);

/* Adds a key to an array that has too many for a record. Returns its value, which holds null. */
static inline zval *jb_field_new(zval *array, zend_string *word)
{
	return zend_hash_add_new(Z_ARR_P(array), word, &EG(uninitialized_zval));
}

#endif

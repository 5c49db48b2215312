#include "php/record.h"

#include "support/arena.h"
#include "support/thread.h"

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_arena permanent;

void jb_make_once(zend_atomic_bool *made, void (*make)(void))
{
	if (zend_atomic_bool_load_ex(made)) {
		return;
	}
	jb_mutex_lock(&lock);
	if (!zend_atomic_bool_load_ex(made)) {
		make();
		zend_atomic_bool_store_ex(made, true);
	}
	jb_mutex_unlock(&lock);
}

/* PHP's table of permanent strings is closed after start-up. Nothing depends on a string being in it. */
zend_string *jb_word(const char *text)
{
	size_t length = strlen(text);
	zend_string *word = jb_arena_allocate(&permanent, 1, _ZSTR_STRUCT_SIZE(length));

	GC_SET_REFCOUNT(word, 1);
	GC_TYPE_INFO(word) = GC_STRING | ((IS_STR_INTERNED | IS_STR_PERSISTENT | IS_STR_PERMANENT) << GC_FLAGS_SHIFT);
	ZSTR_LEN(word) = length;
	memcpy(ZSTR_VAL(word), text, length);
	zend_string_hash_val(word);
	return word;
}

void jb_word_list(zval *list, zend_string *word)
{
	zend_array *array = JB_ARENA_NEW(&permanent, zend_array, 1);
	zval item;

	zend_hash_init(array, 1, NULL, ZVAL_PTR_DTOR, true);
	ZVAL_INTERNED_STR(&item, word);
	zend_hash_next_index_insert(array, &item);
	GC_SET_REFCOUNT(array, 2);
	GC_ADD_FLAGS(array, IS_ARRAY_IMMUTABLE);
	Z_ARR_P(list) = array;
	Z_TYPE_INFO_P(list) = IS_ARRAY;
}

void jb_shape_init(jb_shape *shape, const char *const *keys)
{
	zend_hash_init(shape, HT_MIN_SIZE, NULL, ZVAL_PTR_DTOR, true);
	zend_hash_real_init_mixed(shape);
	for (; *keys; keys++) {
		zend_hash_add_empty_element(shape, jb_word(*keys));
	}
	ZEND_ASSERT(shape->nTableSize == HT_MIN_SIZE);
}

zval *jb_list_append(zval *list)
{
	jb_memory_limit_poll();
	if (!Z_REFCOUNTED_P(list)) {
		ZVAL_ARR(list, zend_array_dup(Z_ARR_P(list)));
	}
	return zend_hash_next_index_insert(Z_ARR_P(list), &EG(uninitialized_zval));
}

void jb_list_append_word(zval *list, zend_string *word)
{
	zval *item = jb_list_append(list);

	ZVAL_INTERNED_STR(item, word);
}

#include "bridge/php_classes/preloaded.h"

#include "support/zend.h"

/* The anonymous classes that preloading has left unlinked, by their keys in the class table. */
ZEND_TLS HashTable unlinked;

/* How long that table was when they were listed. Preloading is itself a request, and so comes after the first list. */
ZEND_TLS uint32_t listed_length;

void jb_preloaded_begin_request(void)
{
	zend_string *key;
	zend_class_entry *ce;

	if (listed_length == EG(class_table)->nNumUsed) {
		return;
	}
	listed_length = EG(class_table)->nNumUsed;
	ZEND_HASH_MAP_FOREACH_STR_KEY_PTR(EG(class_table), key, ce) {
		if ((ce->ce_flags & ZEND_ACC_ANON_CLASS) && !(ce->ce_flags & ZEND_ACC_LINKED)) {
			zend_hash_str_add_ptr(jb_lazy_table(&unlinked), ZSTR_VAL(key), ZSTR_LEN(key), ce);
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* Under a key of the request's own, the engine frees the copy with the request's other classes. */
static void move_to_request(zend_class_entry *copy)
{
	zend_string *key = zend_strpprintf(0, "%cpreloaded@%p", '\0', (void *) copy);

	zend_hash_add_ptr(EG(class_table), key, copy);
	zend_string_release(key);
}

static void restore(bool copies_are_alive)
{
	zend_string *key;
	zend_class_entry *original;

	ZEND_HASH_FOREACH_STR_KEY_PTR(jb_lazy_table(&unlinked), key, original) {
		zval *place = zend_hash_find(EG(class_table), key);
		zend_class_entry *copy = Z_CE_P(place);

		Z_CE_P(place) = original;
		if (copy != original && copies_are_alive) {
			move_to_request(copy);
		}
	}
	ZEND_HASH_FOREACH_END();
}

void jb_preloaded_close_request(void)
{
	restore(true);
}

/* Another module's shutdown may have run PHP code since. */
void jb_preloaded_end_request(void)
{
	restore(false);
}

void jb_preloaded_end_thread(void)
{
	zend_hash_destroy(jb_lazy_table(&unlinked));
	unlinked = (HashTable){0};
	listed_length = 0;
}

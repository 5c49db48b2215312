/* PHP's headers, and what differs between the PHP versions that jnibridge supports. */

#ifndef JB_SUPPORT_ZEND_H
#define JB_SUPPORT_ZEND_H

#ifdef JB_WITHOUT_PHP
#include "support/without_php.h"
#else

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"
#include "zend_exceptions.h"
#include "zend_smart_string.h"

#include <stdbool.h>

#if defined(ZTS) && defined(COMPILE_DL_JNIBRIDGE)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#if PHP_VERSION_ID < 80400
typedef int jb_iterator_validity;
#else
typedef zend_result jb_iterator_validity;
#endif

/* A table on the C heap that starts as zeros, and is initialised on first use. */
static zend_always_inline HashTable *jb_lazy_table(HashTable *table)
{
	if (UNEXPECTED(table->nTableSize == 0)) {
		zend_hash_init(table, 0, NULL, NULL, true);
	}
	return table;
}

#endif

#define JB_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A table's key for an address. It hashes by the low bits, which are zero in most, so those are rotated away. */
static zend_always_inline zend_ulong jb_address_key(const void *address)
{
	return (uintptr_t) address >> 4 | (uintptr_t) address << 60;
}

#endif

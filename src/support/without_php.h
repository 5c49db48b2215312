/*
 * Takes the place of PHP's headers in the shared JVM's program, which has no PHP. It offers the little of Zend's API
 * that the code for a JVM uses. There both heaps are the C library's, and a table is one of its trees.
 */

#ifndef JB_SUPPORT_WITHOUT_PHP_H
#define JB_SUPPORT_WITHOUT_PHP_H

#include <alloca.h>
#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <search.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define EXPECTED(condition) __builtin_expect(!!(condition), 1)
#define UNEXPECTED(condition) __builtin_expect(!!(condition), 0)
#define zend_always_inline inline __attribute__((always_inline))
#define zend_never_inline __attribute__((noinline))
#define ZEND_COLD __attribute__((cold))
#define ZEND_FALLTHROUGH __attribute__((fallthrough))
#define ZEND_ATTRIBUTE_FORMAT(...) __attribute__((format(__VA_ARGS__)))
#define ZEND_STRL(literal) (literal), (sizeof(literal) - 1)
#define ZEND_ASSERT assert
#define ZEND_PATHS_SEPARATOR ':'

#define zend_memnstr(start, needle, length, end) memmem(start, (end) - (start), needle, length)
#define zend_tolower_ascii(letter) ((letter) >= 'A' && (letter) <= 'Z' ? (letter) - 'A' + 'a' : (letter))
#define strlcpy(to, from, size) snprintf(to, size, "%s", from)

typedef int64_t zend_long;
typedef uint64_t zend_ulong;

/* Memory. As in PHP, a lack of it ends the process. */

static inline void *jb_require_memory(void *memory)
{
	if (!memory) {
		(void) fputs("jnibridge: out of memory\n", stderr);
		abort();
	}
	return memory;
}

static inline size_t zend_safe_address_guarded(size_t count, size_t size, size_t more)
{
	size_t total;

	if (__builtin_mul_overflow(count, size, &total) || __builtin_add_overflow(total, more, &total)) {
		jb_require_memory(NULL);
	}
	return total;
}

#define pemalloc(size, persistent) jb_require_memory(malloc(size))
#define pecalloc(count, size, persistent) jb_require_memory(calloc(count, size))
#define perealloc(memory, size, persistent) jb_require_memory(realloc(memory, size))
#define pestrdup(text, persistent) ((char *) jb_require_memory(strdup(text)))
#define pestrndup(text, length, persistent) ((char *) jb_require_memory(strndup(text, length)))
#define pefree(memory, persistent) free(memory)
#define safe_pemalloc(count, size, more, persistent) pemalloc(zend_safe_address_guarded(count, size, more), true)
#define safe_perealloc(memory, count, size, more, persistent) \
	perealloc(memory, zend_safe_address_guarded(count, size, more), true)
#define ecalloc(count, size) pecalloc(count, size, false)
#define efree free

/* A string has one owner. */

typedef struct {
	size_t length;
	char bytes[];
} zend_string;

#define ZSTR_LEN(string) ((string)->length)
#define ZSTR_VAL(string) ((string)->bytes)
#define zend_string_release free
#define zend_string_efree free
#define zend_string_init_fast(bytes, length) zend_string_init(bytes, length, false)
#define zend_string_safe_alloc(count, size, more, persistent) \
	zend_string_alloc(zend_safe_address_guarded(count, size, more), false)

static inline zend_string *zend_string_alloc(size_t length, bool persistent)
{
	zend_string *string = pemalloc(sizeof(zend_string) + length + 1, true);

	string->length = length;
	return string;
}

static inline zend_string *zend_string_init(const char *bytes, size_t length, bool persistent)
{
	zend_string *string = zend_string_alloc(length, persistent);

	memcpy(string->bytes, bytes, length);
	string->bytes[length] = '\0';
	return string;
}

static inline zend_string *zend_string_truncate(zend_string *string, size_t length, bool persistent)
{
	string->length = length;
	return string;
}

typedef struct {
	char *c;
	size_t len;
} smart_string;

static inline void smart_string_appendl_ex(smart_string *text, const char *more, size_t length, bool persistent)
{
	text->c = perealloc(text->c, text->len + length + 1, true);
	memcpy(text->c + text->len, more, length);
	text->len += length;
}

#define smart_string_appendc_ex(text, letter, persistent) smart_string_appendl_ex(text, &(char){letter}, 1, true)
#define smart_string_free_ex(text, persistent) free((text)->c)

static inline void smart_string_0(smart_string *text)
{
	if (text->c) {
		text->c[text->len] = '\0';
	}
}

/* Tables of pointers, which only grow. One starts as zeros. */

typedef struct {
	void *root;
} HashTable;

typedef struct {
	const char *key;
	size_t length;
	void *value;
} jb_table_entry;

static inline int jb_compare_entries(const void *left, const void *right)
{
	const jb_table_entry *one = left;
	const jb_table_entry *other = right;

	if (one->length != other->length) {
		return one->length < other->length ? -1 : 1;
	}
	return memcmp(one->key, other->key, one->length);
}

static inline void *zend_hash_str_find_ptr(const HashTable *table, const char *key, size_t length)
{
	jb_table_entry **found = tfind(&(jb_table_entry){key, length, NULL}, &table->root, jb_compare_entries);

	return found ? (*found)->value : NULL;
}

static inline void *zend_hash_str_add_ptr(HashTable *table, const char *key, size_t length, void *value)
{
	jb_table_entry *entry = pemalloc(sizeof(*entry) + length, true);

	*entry = (jb_table_entry){memcpy(entry + 1, key, length), length, value};
	if (*(jb_table_entry **) jb_require_memory(tsearch(entry, &table->root, jb_compare_entries)) != entry) {
		free(entry);
		return NULL;
	}
	return value;
}

#define JB_INDEX_KEY(index) (const char *) &(zend_ulong){index}, sizeof(zend_ulong)
#define zend_hash_index_find_ptr(table, index) zend_hash_str_find_ptr(table, JB_INDEX_KEY(index))
#define zend_hash_index_add_new_ptr(table, index, value) zend_hash_str_add_ptr(table, JB_INDEX_KEY(index), value)
#define jb_lazy_table(table) (table)

#endif

/* A list of strings that it owns, on the C heap. Starts as `{0}`. Once it has an item, `items` ends with NULL. */

#ifndef JB_SUPPORT_STRING_LIST_H
#define JB_SUPPORT_STRING_LIST_H

#include "support/zend.h"

typedef struct {
	char **items;
	size_t count;
} jb_string_list;

void jb_string_list_add(jb_string_list *list, const char *item);
void jb_string_list_add_format(jb_string_list *list, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);
void jb_string_list_add_all(jb_string_list *list, const jb_string_list *others);

bool jb_string_list_contains(const jb_string_list *list, const char *item);

/* The caller frees the result with free(). */
char *jb_string_list_join(const jb_string_list *list, const char *separator);

void jb_string_list_free(jb_string_list *list);

#endif

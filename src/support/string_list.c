#include "support/string_list.h"

#include "support/strings.h"

static void adopt(jb_string_list *list, char *item)
{
	list->items = safe_perealloc(list->items, list->count + 2, sizeof(char *), 0, true);
	list->items[list->count++] = item;
	list->items[list->count] = NULL;
}

void jb_string_list_add(jb_string_list *list, const char *item)
{
	adopt(list, pestrdup(item, true));
}

void jb_string_list_add_format(jb_string_list *list, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	adopt(list, jb_format_va(format, arguments));
	va_end(arguments);
}

void jb_string_list_add_all(jb_string_list *list, const jb_string_list *others)
{
	for (size_t i = 0; i < others->count; i++) {
		jb_string_list_add(list, others->items[i]);
	}
}

bool jb_string_list_contains(const jb_string_list *list, const char *item)
{
	for (size_t i = 0; i < list->count; i++) {
		if (strcmp(list->items[i], item) == 0) {
			return true;
		}
	}
	return false;
}

char *jb_string_list_join(const jb_string_list *list, const char *separator)
{
	smart_string text = {0};

	for (size_t i = 0; i < list->count; i++) {
		jb_append_format(&text, "%s%s", i ? separator : "", list->items[i]);
	}
	return text.c ? text.c : pestrdup("", true);
}

void jb_string_list_free(jb_string_list *list)
{
	for (size_t i = 0; i < list->count; i++) {
		free(list->items[i]);
	}
	free(list->items);
	*list = (jb_string_list){0};
}

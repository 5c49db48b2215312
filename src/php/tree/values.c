#include "php/tree/values.h"

#include "php/tree/strings.h"

#include "zend_strtod.h"

static zend_string *spaced_name_value(const char *text, size_t length)
{
	const char *end = text + length;
	zend_string *name = zend_string_alloc(length, false);
	char *written = ZSTR_VAL(name);

	while (text < end) {
		if (text[0] == '/' && text[1] == '*') {
			text = zend_memnstr(text + 2, ZEND_STRL("*/"), end) + 2;
		} else if (*text == '/' || *text == '#') {
			while (*text != '\n' && *text != '\r') {
				text++;
			}
		} else if ((uint8_t) *text++ > ' ') {
			*written++ = text[-1];
		}
	}
	*written = '\0';

	const char *start = ZSTR_VAL(name);

	if (*start == '\\' || strncasecmp(start, "namespace\\", strlen("namespace\\")) == 0) {
		start = strchr(start, '\\') + 1;
	}
	ZSTR_LEN(name) = written - start;
	memmove(ZSTR_VAL(name), start, ZSTR_LEN(name) + 1);
	return name;
}

static int base_of(const char *number)
{
	switch (number[0] == '0' ? number[1] | 0x20 : 0) {
		case 'x':
			return 16;
		case 'b':
			return 2;
		case 'o':
			return 8;
		default:
			return 10;
	}
}

/* `digits` has no prefix. */
static void integer_value(const char *digits, int base, zval *value)
{
	errno = 0;
	ZVAL_LONG(value, ZEND_STRTOL(digits, NULL, base));
	if (errno != ERANGE) {
		return;
	}
	if (base == 16) {
		ZVAL_DOUBLE(value, zend_hex_strtod(digits, NULL));
	} else if (base == 2) {
		ZVAL_DOUBLE(value, zend_bin_strtod(digits, NULL));
	} else if (base == 8) {
		ZVAL_DOUBLE(value, zend_oct_strtod(digits, NULL));
	} else {
		ZVAL_DOUBLE(value, zend_strtod(digits, NULL));
	}
}

static void number_value(const char *text, size_t length, zval *value)
{
	char *number = emalloc(length + 1), *written = number;

	for (size_t i = 0; i < length; i++) {
		if (text[i] != '_') {
			*written++ = text[i];
		}
	}
	*written = '\0';
	if (base_of(number) != 10) {
		integer_value(number + 2, base_of(number), value);
	} else if (strpbrk(number, ".eE")) {
		ZVAL_DOUBLE(value, zend_strtod(number, NULL));
	} else if (number[0] == '0') {
		integer_value(number + 1, 8, value);
	} else {
		integer_value(number, 10, value);
	}
	efree(number);
}

static void index_value(const char *text, size_t length, zval *value)
{
	zend_ulong index;

	if (ZEND_HANDLE_NUMERIC_STR(text, length, index) && (zend_long) index != ZEND_LONG_MIN) {
		ZVAL_LONG(value, (zend_long) index);
	} else {
		ZVAL_STRINGL(value, text, length);
	}
}

/* A string that is called, as in '\strlen'(), is a name, and a name has no leading backslash. */
static zend_string *string_value(const jb_tree *tree, const jb_node *node)
{
	zend_string *string = jb_string_value(tree, node);

	if (tree->nodes[node->parent].kind != JB_AST_NAME || ZSTR_VAL(string)[0] != '\\') {
		return string;
	}
	zend_string *name = zend_string_init(ZSTR_VAL(string) + 1, ZSTR_LEN(string) - 1, false);

	zend_string_release(string);
	return name;
}

void jb_tree_value(const jb_tree *tree, jb_node_id id, zval *value)
{
	static const char *const supplied[] = {"{closure}", "static", "exit", "clone"};
	const jb_node *node = &tree->nodes[id];
	const char *text = jb_tree_text(tree, node->range);
	size_t length = jb_range_length(node->range);

	jb_memory_limit_check(length);
	switch ((jb_value_form) node->flags) {
		case JB_VALUE_TEXT:
			ZVAL_STRINGL_FAST(value, text, length);
			return;
		case JB_VALUE_SPACED_NAME:
			ZVAL_STR(value, spaced_name_value(text, length));
			return;
		case JB_VALUE_NUMBER:
			number_value(text, length, value);
			return;
		case JB_VALUE_INDEX:
			index_value(text, length, value);
			return;
		case JB_VALUE_END_OFFSET:
			ZVAL_LONG(value, node->range.end);
			return;
		case JB_VALUE_CLOSURE:
		case JB_VALUE_STATIC:
		case JB_VALUE_EXIT:
		case JB_VALUE_CLONE:
			ZVAL_STRING(value, supplied[node->flags - JB_VALUE_CLOSURE]);
			return;
		default:
			ZVAL_STR(value, string_value(tree, node));
	}
}

zend_string *jb_tree_string(const jb_tree *tree, jb_node_id id)
{
	zval value;

	if (tree->nodes[id].kind != ZEND_AST_ZVAL) {
		return ZSTR_EMPTY_ALLOC();
	}
	jb_tree_value(tree, id, &value);
	return Z_STR(value);
}

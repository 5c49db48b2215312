#include "php/parser/errors.h"

void jb_parser_error(jb_parser *parser, jb_range range, const char *format, ...)
{
	jb_tree *tree = parser->tree;
	zend_string *message;
	va_list arguments;

	if (tree->error_count > JB_MAX_SYNTAX_ERRORS) {
		return;
	}
	if (tree->error_count == JB_MAX_SYNTAX_ERRORS) {
		message = zend_strpprintf(0, "There are more than %d errors; the rest are left out", JB_MAX_SYNTAX_ERRORS);
	} else {
		va_start(arguments, format);
		message = zend_vstrpprintf(0, format, arguments);
		va_end(arguments);
	}
	tree->errors = safe_erealloc(tree->errors, tree->error_count + 1, sizeof(jb_syntax_error), 0);
	tree->errors[tree->error_count++] = (jb_syntax_error){.range = range, .message = message};
}

static int compare_errors(const void *left, const void *right)
{
	const jb_syntax_error *a = left, *b = right;

	if (a->range.start != b->range.start) {
		return a->range.start < b->range.start ? -1 : 1;
	}
	return strcmp(ZSTR_VAL(a->message), ZSTR_VAL(b->message));
}

/* The notice that errors are left out stays last. */
void jb_parser_sort_errors(jb_parser *parser)
{
	jb_tree *tree = parser->tree;

	if (tree->error_count > 1) {
		qsort(tree->errors, MIN(tree->error_count, JB_MAX_SYNTAX_ERRORS), sizeof(jb_syntax_error), compare_errors);
	}
}

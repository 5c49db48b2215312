/* Keeps a parse's errors in its tree. */

#ifndef JB_PHP_PARSER_ERRORS_H
#define JB_PHP_PARSER_ERRORS_H

#include "php/parser/parser.h"

ZEND_COLD void jb_parser_error(jb_parser *parser, jb_range range, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* `syntax` starts a sentence, as in "A union type". */
static zend_always_inline void jb_parser_since(jb_parser *parser, int version, jb_range range, const char *syntax)
{
	if (UNEXPECTED(parser->version < version)) {
		jb_parser_error(
			parser, range, "%s needs PHP " JB_VERSION_FORMAT " or later", syntax, JB_VERSION_PARTS(version));
	}
}

void jb_parser_sort_errors(jb_parser *parser);

#endif

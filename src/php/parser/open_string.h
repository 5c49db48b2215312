/*
 * A string that lacks its closing quote turns the code after it into strings, and the strings into code. If the code
 * balances better with that string ended at its first line's end, it is read that way.
 */

#ifndef JB_PHP_PARSER_OPEN_STRING_H
#define JB_PHP_PARSER_OPEN_STRING_H

#include "php/parser/parser.h"

/* Scans the source again, mended or not. `fault` is the first token that did not fit. */
void jb_scan_around_open_string(jb_parser *parser, uint32_t fault);

#endif

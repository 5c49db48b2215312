/*
 * Runs the engine's scanner and parser on a string, in the script's own heap. Their warnings are dropped, and their
 * state is put back afterwards, even after a fatal error: a shutdown function may compile code of its own.
 */

#ifndef JB_PHP_READER_H
#define JB_PHP_READER_H

#include "support/zend.h"

#include "zend_language_scanner.h"

/* Hears of each token. Must call jb_memory_limit_poll(), which the parser does not. */
typedef void (*jb_token_hook)(
	zend_php_scanner_event event, int id, int line, const char *text, size_t length, void *context);

/* Runs `work` with the engine's scanner at the start of `code`, and with enough stack to walk any tree. */
void jb_read_source(zend_string *code, void (*work)(void *context), void *context);

/*
 * From `work`: parses the code, or throws and returns NULL. The nodes last until `work` returns; their strings are the
 * caller's to release. `hook` may be NULL.
 */
zend_ast *jb_parse_source(jb_token_hook hook, void *context);

/* The bytes that those nodes take. */
size_t jb_parsed_size(void);

#endif

/* Collects the errors of PHP's parser and compiler, which would else reach the script's error handler or output. */

#ifndef JB_PHP_LISTENER_H
#define JB_PHP_LISTENER_H

#include "support/zend.h"

typedef struct {
	/* Returns false to leave the error to PHP. Must not return true for a fatal one. */
	bool (*error)(int type, uint32_t line, zend_string *message);
	/* Sees the tree before it is compiled. May be NULL. */
	void (*parsed)(zend_ast *ast);
} jb_listener;

/* Runs `work`. Returns false if that ended in a bailout. Other threads' errors go their usual way. */
bool jb_listen(const jb_listener *listener, void (*work)(void *context), void *context);

#endif

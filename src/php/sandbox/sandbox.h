/*
 * Runs PHP's compiler and optimizer so that nothing they declare, allocate or report reaches the script.
 *
 * A job has two steps. In the first, `inside`, the engine allocates from a private heap, and sees only the functions,
 * classes and constants that PHP and its extensions define. In the second, `copy_out`, the script's heap and globals
 * are back, and the job copies its result out. The private heap is then emptied at once, which also disposes of
 * whatever a fatal error left half built. So no pointer to it may stay outside.
 */

#ifndef JB_PHP_SANDBOX_SANDBOX_H
#define JB_PHP_SANDBOX_SANDBOX_H

#include "support/zend.h"

#include "Optimizer/zend_optimizer.h"

/* A message of the engine. Lives in the private heap. */
typedef struct jb_diagnostic {
	int type; /* E_PARSE, E_DEPRECATED, ... */
	uint32_t line;
	zend_string *message;
	struct jb_diagnostic *next;
} jb_diagnostic;

typedef struct jb_sandbox_job {
	size_t stack_size;
	void (*inside)(struct jb_sandbox_job *job);
	void (*copy_out)(struct jb_sandbox_job *job);

	/* For copy_out: every message in order, and the last of them if it ended the first step. */
	jb_diagnostic *diagnostics;
	jb_diagnostic *failure;
} jb_sandbox_job;

void jb_sandbox_run(jb_sandbox_job *job);

/* From inside: ends the first step with an error. */
ZEND_NORETURN void jb_sandbox_fail(int type, uint32_t line, zend_string *message);

/* From inside: moves the functions and classes that were declared to a script, where the optimizer expects them. */
void jb_sandbox_move_declarations(zend_script *script);

/* Frees the memory and tables that are kept from one job of a request to the next. */
void jb_sandbox_release(void);

#endif

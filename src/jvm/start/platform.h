/* What embedding a JVM needs from the operating system. */

#ifndef JB_JVM_START_PLATFORM_H
#define JB_JVM_START_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/*
 * Runs `create`, which creates the JVM, with signals and the environment arranged so that the JVM leaves PHP's signals
 * alone and takes file names as UTF-8. Then puts both back.
 */
void jb_platform_shelter_start(void (*create)(void *context), void *context);

/* Whether the environment names no usable locale, or only the C one. */
bool jb_platform_locale_is_bare(void);

/* How far the calling thread's stack may grow, or 0 if the JVM finds that out by itself. */
size_t jb_platform_stack_limit(void);

/* Has `handler` run at exit, before the destructors of the libraries now loaded, if other threads outlive that. */
void jb_platform_on_process_exit(void (*handler)(void));

/* Runs a program to its end, with no shell and no input. Returns false if it could not be started. */
bool jb_platform_run_program(char *const *arguments, FILE *output);

#endif

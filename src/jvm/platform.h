/* What embedding a JVM needs from the operating system. */

#ifndef JB_JVM_PLATFORM_H
#define JB_JVM_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Paths within a Java home. */
#if defined(_WIN32)
#define JB_JVM_LIBRARY "bin\\server\\jvm.dll"
#define JB_JVM_JAVA_LIBRARY "bin\\java.dll"
#define JB_JVM_LAUNCHER "java.exe"
#elif defined(__APPLE__)
#define JB_JVM_LIBRARY "lib/server/libjvm.dylib"
#define JB_JVM_JAVA_LIBRARY "lib/libjava.dylib"
#define JB_JVM_LAUNCHER "java"
#else
#define JB_JVM_LIBRARY "lib/server/libjvm.so"
#define JB_JVM_JAVA_LIBRARY "lib/libjava.so"
#define JB_JVM_LAUNCHER "java"
#endif

/*
 * Runs `create`, which creates the JVM, with signals and the environment arranged so that the JVM leaves PHP's signals
 * alone and takes file names as UTF-8. Then puts everything back, the locale included.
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

/* The file that holds the code at `address`, and its exported name or NULL. Both last for the process. */
bool jb_platform_locate_code(void *address, const char **library, const char **symbol);

#endif

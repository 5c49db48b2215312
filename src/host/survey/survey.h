/*
 * Says which public methods of the class path the host can run, and what each of the others lacks. It reads their code,
 * and runs none of it. It loads classes and resolves members as bytecode/linker.c does, but initialises no class.
 */

#ifndef JB_HOST_SURVEY_SURVEY_H
#define JB_HOST_SURVEY_SURVEY_H

#include "support/error.h"

typedef enum {
	JB_MISSING_JDK, /* a member or an internal class of the JDK */
	JB_MISSING_BOOTSTRAP, /* the method that would link an `invokedynamic` */
	JB_MISSING_CLASS, /* one that is not on the class path */
	JB_MISSING_MEMBER, /* one that its class does not have, or has no code for */
	JB_MISSING_NATIVE, /* a native method's code */
	JB_MISSING_FIELD, /* the value of a static field that is unset already */
} jb_missing;

/* Its texts are in modified UTF-8, and last until the visitor returns. */
typedef struct {
	const char *class_name; /* internal */
	const char *name;
	const char *descriptor;
	bool is_static;

	const char *lacked; /* NULL if it can be hosted; the rest is set only with this */
	jb_missing kind;
	const char *needer; /* the library's method that uses what is lacked */
	bool is_certain; /* no call returns without meeting it */
} jb_verdict;

typedef void (*jb_verdict_visitor)(void *context, const jb_verdict *verdict);

/*
 * `scope` has the internal names of classes and packages, each with all that is within it; with none, it is the whole
 * class path. The host must have been started. This takes the lock, and the visitor runs without it.
 */
bool jb_host_survey(const char *const *scope, uint32_t count, jb_verdict_visitor visit, void *context, jb_error *error);

#endif

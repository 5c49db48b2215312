/* What a class file and a declaration have in common. All of it lives in one arena. */

#ifndef JB_JAVA_DEFINITION_H
#define JB_JAVA_DEFINITION_H

#include "java/bytes.h"
#include "java/types.h"

typedef struct {
	const char *name;
	const char *descriptor;
	uint16_t flags;
	bool has_constant; /* static fields only */
	bool has_initializer; /* likewise; a declaration gives it a value, which may be no constant */
	jvalue constant; /* of a primitive, in the member that the descriptor names */
	const char *string_constant; /* of a String, in modified UTF-8 */
} jb_member_definition;

typedef struct {
	const char *name;
	const char *superclass; /* NULL for java/lang/Object */
	const char *signature; /* generic, or NULL */
	const char **interfaces;
	jb_member_definition *fields;
	jb_member_definition *methods;
	const char **field_signatures; /* one for each, generic or NULL; only a class file has these two lists */
	const char **method_signatures;
	jb_slice file; /* likewise: the whole of it, which has the code */
	uint32_t interface_count;
	uint32_t field_count;
	uint32_t method_count;
	uint16_t flags;
} jb_class_definition;

#endif

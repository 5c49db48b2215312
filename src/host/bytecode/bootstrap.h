/* What a class file says of a dynamic call site or constant: the method that would link it, and that one's arguments.
 */

#ifndef JB_HOST_BYTECODE_BOOTSTRAP_H
#define JB_HOST_BYTECODE_BOOTSTRAP_H

#include "java/classfile/class_file.h"

/* The kinds of method handle that javac uses (JVMS 5.4.3.5). */
enum {
	JB_HANDLE_GET_FIELD = 1,
	JB_HANDLE_INVOKE_VIRTUAL = 5,
	JB_HANDLE_INVOKE_STATIC = 6,
	JB_HANDLE_INVOKE_SPECIAL = 7,
	JB_HANDLE_NEW = 8,
	JB_HANDLE_INVOKE_INTERFACE = 9,
};

/* Among the arguments of LambdaMetafactory's methods. */
#define JB_LAMBDA_BODY 1

/* Asking for an argument that is missing, or of another kind, sets `failed`, so that one test serves them all. */
typedef struct {
	const jb_class_file *file;
	jb_member_reference site; /* its name and type */
	jb_member_reference method;
	const uint8_t *arguments;
	uint32_t count;
	bool failed;
} jb_bootstrap;

jb_bootstrap jb_bootstrap_read(const jb_class_file *file, uint32_t constant);

/* JB_CONSTANT_NONE past the last. */
jb_constant_tag jb_bootstrap_tag(const jb_bootstrap *bootstrap, uint32_t position);

/* The index of an argument's constant, or 0. */
uint16_t jb_bootstrap_constant(jb_bootstrap *bootstrap, uint32_t position, jb_constant_tag tag);

/* Of a class, string or method type. After a failure it is a text that is valid as one. */
jb_slice jb_bootstrap_text(jb_bootstrap *bootstrap, uint32_t position, jb_constant_tag tag);

uint32_t jb_bootstrap_number(jb_bootstrap *bootstrap, uint32_t position);

/* Gives the kind of a method handle, and its member; or 0. */
int jb_bootstrap_handle(jb_bootstrap *bootstrap, uint32_t position, jb_member_reference *member);

#endif

/*
 * Keeps a library's bytecode from what the JDK keeps to itself, such as a buffer's address, since the safety of memory
 * rests on that. Access between the classes of libraries is not checked. What fails throws, and gives false.
 */

#ifndef JB_HOST_BYTECODE_ACCESS_H
#define JB_HOST_BYTECODE_ACCESS_H

#include "host/classes/method.h"
#include "host/env/env.h"
#include "java/classfile/class_file.h"

/* `named` is the class through which `user` names the member. */
bool jb_check_access(jb_env *env, const jb_method *user, jb_class *named, const jb_hosted_member *member, bool writes);

/* For a method handle, whose member the class of a call site will use on behalf of `user`. */
bool jb_check_handle_access(jb_env *env, const jb_method *user, jb_member_reference reference, bool is_static);

#endif

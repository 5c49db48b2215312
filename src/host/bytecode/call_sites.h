/*
 * The calls that a JVM would link with method handles: `invokedynamic`, and the accesses of a VarHandle. The host runs
 * no bootstrap method. It knows those that javac names, and writes a static method that does what each would.
 */

#ifndef JB_HOST_BYTECODE_CALL_SITES_H
#define JB_HOST_BYTECODE_CALL_SITES_H

#include "host/classes/routine.h"
#include "host/env/env.h"
#include "java/classfile/class_file.h"

bool jb_site_is_dynamic(const jb_class_file *file, const jb_site *site);

/* Whether the host knows the bootstrap method of an `invokedynamic`'s constant. */
bool jb_call_site_is_known(const jb_class_file *file, uint32_t constant);

/* A static method that takes the site's arguments. Throws and returns NULL if there can be none. */
jb_method *jb_call_site_make(jb_env *env, const jb_method *user, const jb_site *site);

#endif

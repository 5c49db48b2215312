/*
 * Tells a library's loader by what its code does. A loader returns nothing or a boolean, is no constructor, passes
 * nothing to a native method, and sets no object's field but a flag. It calls System.load() or its like; or it takes no
 * arguments, and calls another loader. A method with other work to do can look the same, so outside an initialiser it
 * must also be plainly one.
 */

#ifndef JB_HOST_BYTECODE_LOADERS_H
#define JB_HOST_BYTECODE_LOADERS_H

#include "host/classes/routine.h"
#include "java/classfile/class_file.h"

bool jb_is_loader(jb_method *method);

/* Whether its name, or its class's, has the word "load" or "loader" in it; or it takes nothing, and loads directly. */
bool jb_is_plainly_loader(jb_method *method);

/* Whether a method calls System.load() or its like. */
bool jb_loads_directly(jb_method *method);

/* The first step after this one that calls one of those or a loader, with nothing else on the stack; or NULL. */
jb_step *jb_next_load(const jb_routine *routine, jb_step *step);

/* Whether a step calls a method that takes and gives nothing. */
bool jb_is_bare_call(const jb_routine *routine, const jb_step *step);

/* For a step that calls: whether it passes arguments, and whether the result is a boolean. */
bool jb_call_passes_arguments(const jb_routine *routine, const jb_step *step);
bool jb_call_gives_truth(const jb_routine *routine, const jb_step *step);

/* The field or method that a constant names, which may load its class; NULL if there is none. It throws nothing. */
jb_hosted_member *jb_member_named(jb_member_reference reference, bool may_be_of_jdk);

#endif

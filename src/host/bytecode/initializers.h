/* The initialisation of classes (JVMS 5.5). One that the host cannot run in full still ends well: see recovery.h. */

#ifndef JB_HOST_BYTECODE_INITIALIZERS_H
#define JB_HOST_BYTECODE_INITIALIZERS_H

#include "host/env/env.h"

bool jb_class_initialize_slowly(jb_env *env, jb_class *class);

/* Returns false with an exception pending. True may also mean that this thread is in the middle of it. */
static zend_always_inline bool jb_class_initialize(jb_env *env, jb_class *class)
{
	return EXPECTED(class->state == JB_CLASS_READY) || jb_class_initialize_slowly(env, class);
}

/* Initialises a static field's class. Fails too for reading a field that is unset; writing one sets it. */
bool jb_static_field_prepare(jb_env *env, jb_field *field, bool writes);

/* Lets the classes that a thread was initialising, when it jumped out or vanished in a fork, start again. */
void jb_initializers_abandon(jb_env *env);

#endif

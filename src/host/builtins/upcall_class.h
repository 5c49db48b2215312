/* Classes whose methods are PHP functions, named by a handle in each object: how a Closure implements an interface. */

#ifndef JB_HOST_BUILTINS_UPCALL_CLASS_H
#define JB_HOST_BUILTINS_UPCALL_CLASS_H

#include "host/env/env.h"

/* jb_runtime's subclass(), for a subclass of Object. */
jb_class *jb_define_upcall_class(jb_env *env, const jb_class_id *supertypes, uint32_t supertype_count,
	const jb_method_name *methods, uint32_t method_count);

#endif

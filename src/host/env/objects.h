/* Finds a class, and makes an object of it, as a thread is to: a failure is an exception, and gives NULL. */

#ifndef JB_HOST_ENV_OBJECTS_H
#define JB_HOST_ENV_OBJECTS_H

#include "host/env/env.h"

/* Finds a class as the running library sees it. Throws `exception` if there is none. */
jb_class *jb_class_for_library(jb_env *env, const char *name, const char *exception);

void jb_collect_for_growth(void);

/* Collects cycles if the heap has doubled. Every object that the caller still needs must be counted. */
static zend_always_inline void jb_collect_if_grown(void)
{
	if (UNEXPECTED(jb_heap.bytes > jb_heap.next_collection)) {
		jb_collect_for_growth();
	}
}

/* An object with zeroed fields. Throws InstantiationException if the class can have none. */
jb_object *jb_object_new(jb_env *env, jb_class *class);

#endif

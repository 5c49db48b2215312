/*
 * Members that no definition has given. A stand-in gains any member that is asked for, so that a library can look it up
 * and PHP can bind it.
 */

#ifndef JB_HOST_CLASSES_INVENTION_H
#define JB_HOST_CLASSES_INVENTION_H

#include "host/classes/class.h"

/* The class that would gain a member which jb_member_find() missed, or NULL if none would. */
jb_class *jb_member_inventor(jb_class *class, const char *name, const char *descriptor);

/* Finds a member, or invents it. Returns NULL if it can do neither. */
jb_hosted_member *jb_member_resolve(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

#endif

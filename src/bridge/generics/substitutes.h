/*
 * A closure's int is an Integer or a Long by its size, and natural order cannot compare the two. Making all of them
 * Longs would hide them from every Integer that they later meet. So the JDK's methods that order a function's results,
 * such as Stream.sorted(), are replaced by those of the Java class Substitutes, which compare any numbers.
 */

#ifndef JB_BRIDGE_GENERICS_SUBSTITUTES_H
#define JB_BRIDGE_GENERICS_SUBSTITUTES_H

#include "bridge/classes/members.h"

/* The static method to call in place of this one, with any receiver first; else NULL. Check for an exception. */
jb_mirror_member *jb_substitute_for(const jb_view *view, const jb_mirror_member *method);

#endif

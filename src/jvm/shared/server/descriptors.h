/*
 * Java closes a file that nobody has closed when it collects the object, and such objects are too small to bring on a
 * collection. An embedded JVM's descriptors are PHP's, which the bridge watches. A shared JVM watches its own.
 */

#ifndef JB_JVM_SHARED_SERVER_DESCRIPTORS_H
#define JB_JVM_SHARED_SERVER_DESCRIPTORS_H

#include "jvm/shared/server/server.h"

/* Collects if they are getting scarce. */
void jb_descriptors_check(jb_visit *visit);

/* For each question, once it is answered. */
static zend_always_inline void jb_descriptors_watch(jb_visit *visit)
{
	if (UNEXPECTED(visit->questions_until_check-- == 0)) {
		jb_descriptors_check(visit);
	}
}

#endif

/* The objects whose contents one dump has shown. None is read twice, which keeps a dump linear in what it reaches. */

#ifndef JB_BRIDGE_DUMPS_VISITS_H
#define JB_BRIDGE_DUMPS_VISITS_H

#include "bridge/wrappers/wrappers.h"

/* How much a dump, or a part of one, has shown. */
typedef struct {
	zend_long objects; /* with their contents */
	zend_long values; /* elements and fields */
	zend_long repeats; /* objects shown by their number */
} jb_dump_size;

typedef struct {
	zend_object *wrapper; /* held */
	zend_long number; /* its place among the objects shown, or 0 if it has not been */
	jb_dump_size size;
	zval dump; /* undefined, unless it may be shown again */
} jb_visit;

/* Free with zend_hash_destroy(). */
void jb_visits_init(HashTable *visits);

/* Finds the object's visit, or adds an empty one. */
jb_visit *jb_visit_of(HashTable *visits, jb_wrapper *wrapper);

#endif

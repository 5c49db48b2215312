/* How many file descriptors the process has open, and may have. */

#ifndef JB_SUPPORT_DESCRIPTORS_H
#define JB_SUPPORT_DESCRIPTORS_H

#include <stddef.h>

/* Takes time in proportion to the answer. Returns 0 where the system does not tell. */
size_t jb_descriptors_open(void);

/* A number that is quick to get, and changes when a descriptor is opened and stays open. */
long jb_descriptors_mark(void);

/* Returns 0 if there is no limit. */
size_t jb_descriptors_limit(void);

#endif

/*
 * The porter lets clients in, reads their controls, notices when they go, and decides when the JVM is to exit. It never
 * runs Java, so nothing that Java does can hold it up.
 */

#ifndef JB_JVM_SHARED_SERVER_PORTER_H
#define JB_JVM_SHARED_SERVER_PORTER_H

#include <stdbool.h>

/* Comes before any other thread starts, since it blocks signals. Returns false with errno set. */
bool jb_porter_open(int listener);

/* Returns when it is time to exit. */
void jb_porter_run(void);

#endif

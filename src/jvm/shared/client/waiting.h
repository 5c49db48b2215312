/*
 * What a client does while the JVM takes long. It makes sure that the JVM still lives, and brings max_execution_time
 * to bear on it.
 */

#ifndef JB_JVM_SHARED_CLIENT_WAITING_H
#define JB_JVM_SHARED_CLIENT_WAITING_H

#include "jvm/shared/client/links.h"

/* After this long with no sign of life, a JVM is taken to have been stopped. */
#define JB_SILENT_SECONDS 10

/* The `keeps_waiting` of a line's channel. */
bool jb_keeps_waiting(jb_channel *channel, uint64_t slept_nanoseconds);

/* For when a wait that has slept is over. */
void jb_wait_end(jb_line *line);

/* Whether a wait was abandoned for that reason, and not for a timeout. */
bool jb_wait_met_silence(const jb_line *line);

#endif

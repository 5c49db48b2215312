/*
 * Keeps a request alive for callbacks that are under way and, on the command line, for the jobs of executors that have
 * been shut down, as `java` would.
 */

#ifndef JB_BRIDGE_CALLBACKS_JOBS_H
#define JB_BRIDGE_CALLBACKS_JOBS_H

void jb_jobs_begin_request(void);

/* Arranges to wait before the script's objects are destroyed, since a callback may need them. */
void jb_jobs_note_callbacks(void);

/* Waits for those that are left when the request closes. */
void jb_jobs_close_request(void);

#endif

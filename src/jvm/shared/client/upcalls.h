/*
 * Java's calls into PHP. One from the request's own thread comes while the script waits for a reply. Any other thread
 * is a *guest*: the server sends a new channel, and a thread of this process stands in for it until the request ends.
 */

#ifndef JB_JVM_SHARED_CLIENT_UPCALLS_H
#define JB_JVM_SHARED_CLIENT_UPCALLS_H

#include "jvm/shared/client/links.h"

typedef struct {
	jb_upcall head;
	jb_line *line;
} jb_shared_upcall;

/* What a connection's `thread` is for the script, whose line changes with the link. Any other is a jb_line. */
extern jb_attachment *const jb_script_attachment;

/* Serves JB_REPLY_UPCALL or JB_REPLY_OUTPUT, whose first word has been read. It needs no PHP lock. */
void jb_serve_server(jb_line *line, uint64_t message);

/* Starts the thread that lets guests in, unless the link has one. */
bool jb_listen_for_guests(jb_link *link);

#endif

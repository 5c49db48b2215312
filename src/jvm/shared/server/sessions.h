/* The lives of sessions and their visits. Unless a comment says otherwise, these need the server's lock. */

#ifndef JB_JVM_SHARED_SERVER_SESSIONS_H
#define JB_JVM_SHARED_SERVER_SESSIONS_H

#include "jvm/shared/server/server.h"

/* Takes over the socket. */
jb_session *jb_session_open(int control);

/* Starts a thread to serve a channel that the client has made. */
bool jb_session_take_channel(jb_session *session, jb_channel_key key);

void jb_session_note_gone(jb_session *session);

/* Frees the sessions that are over. Only the porter may. */
void jb_sessions_sweep(void);

/* Returns NULL past the last. */
jb_visit *jb_session_visit_at(const jb_session *session, uint32_t place);

/* Puts its thread's processor time on the board. That thread needs no lock for it. */
void jb_session_post_time(const jb_session *session);

/* Closes the channels that the request's upcalls have used. */
void jb_session_dismiss_guests(jb_session *session);

/* For a thread that has an upcall to make. Returns NULL with errno set. */
jb_visit *jb_visit_begin(jb_session *session, JNIEnv *env);

/* Takes the server's lock itself. */
void jb_visit_end(jb_visit *visit);

/* These two are for the session's lock. */

static zend_always_inline void jb_visit_lock(jb_visit *visit)
{
	jb_mutex_lock(&visit->session->lock);
	visit->holds_lock = true;
	visit->session->connection.thread = (jb_attachment *) visit->env;
}

static zend_always_inline void jb_visit_unlock(jb_visit *visit)
{
	visit->holds_lock = false;
	jb_mutex_unlock(&visit->session->lock);
}

#endif

/*
 * Reads a client's messages and answers them.
 *
 * Each question has a function, which runs under the session's lock. It reads the rest of the message, has the
 * operation done, and puts its reply. If it returns false it has put nothing, and the reply is the connection's
 * failure.
 */

#ifndef JB_JVM_SHARED_SERVER_QUESTIONS_H
#define JB_JVM_SHARED_SERVER_QUESTIONS_H

#include "jvm/shared/protocol/texts.h"
#include "jvm/shared/server/values.h"

#define JB_DECLARE_ANSWER(NAME, name) bool jb_serve_##name(jb_visit *visit);

JB_QUESTIONS(JB_DECLARE_ANSWER)

/* Has an operation done, if the whole message has been read and made sense. */
#define JB_PERFORM(visit, operation, ...) \
	(jb_channel_is_finished(&(visit)->channel) \
		&& jb_jni_operations.operation(&(visit)->session->connection, __VA_ARGS__))

/*
 * These begin a reply, and return true. The second takes over its value, and the third frees its list. The last three
 * seal the reply.
 */
bool jb_reply(jb_visit *visit);
bool jb_reply_value(jb_visit *visit, const jb_value *value);
bool jb_reply_list(jb_visit *visit, jb_string_list *list);
bool jb_reply_word(jb_visit *visit, uint64_t word);
bool jb_reply_handle(jb_visit *visit, jb_handle *handle);

/* Serves until a message of this kind, whose other words are left to read. Returns false if the channel breaks. */
bool jb_serve_until(jb_visit *visit, jb_client_message last);

/* For a JVM that has failed to start: answers every question with the reason, until the client goes. */
void jb_refuse_all(jb_visit *visit, const jb_error *error);

#endif

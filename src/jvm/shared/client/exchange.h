/*
 * A question and its reply.
 *
 *     jb_channel *channel = JB_QUESTION(connection, JB_ASK_BIND, jb_class_number(connection, id), callbacks);
 *     ... put whatever is no word ...
 *     channel && jb_exchange(connection, channel) && ... get the reply ... && jb_end_reply(connection, channel)
 *
 * Finding a number may take a question of its own, and may fail, so all of them are found before a message begins.
 */

#ifndef JB_JVM_SHARED_CLIENT_EXCHANGE_H
#define JB_JVM_SHARED_CLIENT_EXCHANGE_H

#include "jvm/shared/client/state.h"
#include "jvm/shared/protocol/texts.h"

/* How many collections the JVMs have had, as far as their clients know. */
extern _Atomic uint32_t jb_shared_collections;

#define JB_WORDS(...) (const uint64_t[]){__VA_ARGS__}, sizeof((const uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t)

/* Begins a message on the running thread's line. Returns NULL if the connection has a failure, or no link. */
jb_channel *jb_begin_message(jb_connection *connection, const uint64_t *words, size_t count);

/* For a question within an operation, whose other numbers would not hold on a new link. */
#define JB_FURTHER_QUESTION(connection, ...) jb_begin_message(connection, JB_WORDS(__VA_ARGS__))

/* For an operation's first. It needs requests.h. */
#define JB_QUESTION(connection, ...) (jb_have_link(connection) ? JB_FURTHER_QUESTION(connection, __VA_ARGS__) : NULL)

/* Fails for want of a link. */
ZEND_COLD bool jb_fail_for_link(jb_connection *connection);

/* Fails if the upcall came through an earlier link. */
bool jb_upcall_is_open(jb_connection *connection, const jb_upcall *call);

/* Sends a message that gets no reply, if there is a link. It neither heeds a failure nor makes one. */
void jb_tell(jb_connection *connection, const uint64_t *words, size_t count);

/* These send the question, and serve upcalls until its reply. They take NULL. The second lets go of the PHP lock. */
bool jb_exchange(jb_connection *connection, jb_channel *channel);
bool jb_exchange_waiting(jb_connection *connection, jb_channel *channel);

/* Fails unless the whole reply has been read, and made sense. */
bool jb_end_reply(jb_connection *connection, jb_channel *channel);

/* The exchange and the end, for a reply of each form. The caller frees a list in any case. */
bool jb_exchange_for_nothing(jb_connection *connection, jb_channel *channel);
bool jb_exchange_for_word(jb_connection *connection, jb_channel *channel, uint64_t *word);
bool jb_exchange_for_bytes(jb_connection *connection, jb_channel *channel, void *bytes, size_t size);
bool jb_exchange_for_list(jb_connection *connection, jb_channel *channel, jb_string_list *list, size_t columns);

/* Fails, and gives up the link, for a reply that has been read and makes no sense. */
ZEND_COLD bool jb_reject_reply(jb_connection *connection, jb_channel *channel);

/* Gives up the link, if there is one, and with it every object. */
void jb_lose_link(jb_connection *connection);

/* Clears the connection's failure. */
void jb_drop_failure(jb_connection *connection);

#endif

#include "jvm/shared/client/exchange.h"

#include "jvm/shared/client/classes.h"
#include "jvm/shared/client/folder.h"
#include "jvm/shared/client/upcalls.h"
#include "jvm/shared/client/values.h"
#include "jvm/shared/client/waiting.h"

#define IN_CHILD "A call into the shared JVM cannot return in the child of a fork"

_Atomic uint32_t jb_shared_collections;

/* Returns NULL if there is no link, or the thread came in through an earlier one. */
static zend_always_inline jb_line *running_line(const jb_connection *connection)
{
	jb_link *link = jb_shared_state_of(connection)->link;
	jb_line *line = (jb_line *) connection->thread;

	if (EXPECTED(connection->thread == jb_script_attachment || !line)) {
		return link ? &link->script : NULL;
	}
	return line->link == link ? line : NULL;
}

static zend_always_inline jb_channel *put_words(jb_line *line, const uint64_t *words, size_t count)
{
	jb_channel *channel = &line->channel;

	/* A bailout may have left part of a reply. */
	if (UNEXPECTED(channel->has_more)) {
		jb_channel_skip(channel);
	}
	for (size_t i = 0; i < count; i++) {
		jb_put_word(channel, words[i]);
	}
	return channel;
}

bool jb_fail_for_link(jb_connection *connection)
{
	const jb_link *lost = jb_shared_state_of(connection)->lost;
	const char *cause = lost && lost->control < 0 ? IN_CHILD : "The shared JVM has gone";

	return !jb_has_failed(connection) && jb_fail(&connection->failure.error, JB_ERROR_JNI, "%s", cause);
}

bool jb_upcall_is_open(jb_connection *connection, const jb_upcall *call)
{
	const jb_line *line = ((const jb_shared_upcall *) call)->line;

	return line->link == jb_shared_state_of(connection)->link || jb_fail_for_link(connection);
}

jb_channel *jb_begin_message(jb_connection *connection, const uint64_t *words, size_t count)
{
	jb_line *line = running_line(connection);

	if (UNEXPECTED(!line)) {
		jb_fail_for_link(connection);
		return NULL;
	}
	return jb_has_failed(connection) ? NULL : put_words(line, words, count);
}

void jb_tell(jb_connection *connection, const uint64_t *words, size_t count)
{
	jb_line *line = running_line(connection);

	if (EXPECTED(line != NULL)) {
		jb_channel_send(put_words(line, words, count));
	}
}

void jb_lose_link(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_link *link = state->link;

	if (!link) {
		return;
	}
	jb_link_shut(link);
	link->next_lost = state->lost;
	state->lost = link;
	state->link = NULL;
	state->ids_left = 0;
	state->checked_at = 0;
	connection->losses++;
	jb_handles_orphan(connection);
	jb_classes_forget_numbers(connection);
	/* The bridge then looks for callbacks whose owners are gone. */
	jb_shared_collections++;
}

static ZEND_COLD bool fail_for_line(jb_connection *connection, jb_line *line)
{
	jb_error *error = &connection->failure.error;
	jb_link *link = line->link;
	jb_channel_state cause = line->channel.state;

	if (link->control < 0) {
		jb_fail(error, JB_ERROR_JNI, IN_CHILD);
	} else if (cause == JB_CHANNEL_DAMAGED) {
		jb_fail(error, JB_ERROR_JNI, "The shared JVM has sent a damaged message; its log is %s", link->log);
	} else if (cause == JB_CHANNEL_ABANDONED && jb_wait_met_silence(line)) {
		jb_kill_jvm(link->control);
		jb_fail(error, JB_ERROR_JNI, "The shared JVM has given no sign of life for %d seconds, and has been killed",
			JB_SILENT_SECONDS);
	} else if (cause == JB_CHANNEL_ABANDONED) {
		jb_fail(error, JB_ERROR_JNI, "The shared JVM has not ended a call that outlasted max_execution_time");
	} else {
		jb_fail(error, JB_ERROR_JNI, "The shared JVM has gone in the middle of a call; its log is %s", link->log);
	}
	if (link == jb_shared_state_of(connection)->link) {
		jb_lose_link(connection);
	}
	return false;
}

bool jb_reject_reply(jb_connection *connection, jb_channel *channel)
{
	jb_channel_break(channel, JB_CHANNEL_DAMAGED);
	return fail_for_line(connection, (jb_line *) channel);
}

bool jb_end_reply(jb_connection *connection, jb_channel *channel)
{
	return jb_channel_is_finished(channel) || fail_for_line(connection, (jb_line *) channel);
}

/* Returns its first word, or 0. */
static zend_always_inline uint64_t await_reply(jb_line *line)
{
	jb_channel *channel = &line->channel;

	jb_channel_send(channel);
	while (jb_channel_receive(channel)) {
		uint64_t message = jb_get_word(channel);
		if (UNEXPECTED(line->wait.has_slept)) {
			jb_wait_end(line);
		}
		if (EXPECTED(message != JB_REPLY_UPCALL && message != JB_REPLY_OUTPUT)) {
			return message;
		}
		jb_serve_server(line, message);
	}
	return 0;
}

static zend_always_inline void read_board(jb_shared_state *state)
{
	const jb_board *board = state->link->script.channel.board;
	uint32_t growths = atomic_load_explicit(&board->growths, memory_order_relaxed);
	uint32_t collections = atomic_load_explicit(&board->collections, memory_order_relaxed);

	if (UNEXPECTED(growths != state->growths || collections != state->collections)) {
		jb_shared_collections += collections != state->collections;
		state->collections = collections;
		state->growths = growths;
		jb_client.note_heap_growth();
	}
}

static void read_error(jb_connection *connection, jb_channel *channel)
{
	jb_error_kind kind = jb_get_number(channel, JB_ERROR_ARGUMENT_COUNT);
	zend_string *message = jb_get_text(channel);

	if (jb_end_reply(connection, channel) && kind) {
		jb_fail(&connection->failure.error, kind, "%s", ZSTR_VAL(message));
	}
	if (message) {
		zend_string_release(message);
	}
}

static zend_never_inline bool read_failure(jb_connection *connection, jb_channel *channel, uint64_t reply)
{
	jb_thrown *thrown;

	if (reply == JB_REPLY_ERROR) {
		read_error(connection, channel);
	} else if (reply != JB_REPLY_THROWN) {
		jb_reject_reply(connection, channel);
	} else if (jb_end_with_chain(connection, channel, &thrown)) {
		connection->failure.thrown = thrown;
	}
	return false;
}

static zend_always_inline bool exchange(jb_connection *connection, jb_channel *channel, bool lets_go)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_line *line = (jb_line *) channel;

	if (UNEXPECTED(!channel)) {
		return false;
	}
	void *unlocked = lets_go && *connection->must_unlock ? jb_client.unlock() : NULL;
	uint64_t reply = await_reply(line);
	bool goes_on = !unlocked || jb_client.lock(unlocked);

	/* Another thread may have given up the link meanwhile. */
	if (UNEXPECTED(!jb_channel_is_sound(channel) || line->link != state->link)) {
		return fail_for_line(connection, line);
	}
	read_board(state);
	if (UNEXPECTED(reply != JB_REPLY_DONE)) {
		return read_failure(connection, channel, reply);
	}
	/* The script has been interrupted. Any handle in the reply is left until the request ends. */
	return goes_on;
}

bool jb_exchange(jb_connection *connection, jb_channel *channel)
{
	return exchange(connection, channel, false);
}

bool jb_exchange_waiting(jb_connection *connection, jb_channel *channel)
{
	return exchange(connection, channel, true);
}

bool jb_exchange_for_nothing(jb_connection *connection, jb_channel *channel)
{
	return jb_exchange(connection, channel) && jb_end_reply(connection, channel);
}

bool jb_exchange_for_bytes(jb_connection *connection, jb_channel *channel, void *bytes, size_t size)
{
	if (!jb_exchange(connection, channel)) {
		return false;
	}
	jb_get_bytes(channel, bytes, size);
	return jb_end_reply(connection, channel);
}

bool jb_exchange_for_word(jb_connection *connection, jb_channel *channel, uint64_t *word)
{
	*word = 0;
	return jb_exchange_for_bytes(connection, channel, word, sizeof(*word));
}

bool jb_exchange_for_list(jb_connection *connection, jb_channel *channel, jb_string_list *list, size_t columns)
{
	if (!jb_exchange(connection, channel)) {
		return false;
	}
	jb_get_list(channel, list, columns);
	return jb_end_reply(connection, channel);
}

void jb_drop_failure(jb_connection *connection)
{
	jb_failure failure = connection->failure;

	connection->failure = (jb_failure){0};
	jb_error_clear(&failure.error);
	jb_drop_chain(connection, failure.thrown);
}

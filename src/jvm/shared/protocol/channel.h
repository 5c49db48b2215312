/*
 * A channel carries messages between one thread in each of two processes, through a ring of shared memory for each
 * direction. A message is a run of 64-bit words of any length, and crosses in chunks, so that a long one is read while
 * it is still being written.
 *
 * A thread that waits spins briefly, then yields, and at last sleeps on a socket, where the other side rings. A futex
 * would wake it a little sooner, but only the socket tells that the other process has died.
 *
 * Nothing that the other side writes is trusted. A channel breaks for good if that side has gone or makes no sense;
 * from then on writing does nothing and each word reads as 0, so a whole message needs only one check.
 *
 * Damage to a message's first word, which says whose turn is next, is always noticed. Damage to another word may still
 * make sense, which is no worse than a wrong value in one request. A message whose effect outlasts its request is
 * *sealed* with a checksum, so that it arrives intact or not at all.
 */

#ifndef JB_JVM_SHARED_PROTOCOL_CHANNEL_H
#define JB_JVM_SHARED_PROTOCOL_CHANNEL_H

#include "jvm/shared/protocol/protocol.h"
#include "support/string_list.h"

typedef enum {
	JB_CHANNEL_SOUND,
	JB_CHANNEL_CLOSED, /* by the other side */
	JB_CHANNEL_DAMAGED,
	JB_CHANNEL_ABANDONED, /* by `keeps_waiting` */
} jb_channel_state;

typedef struct jb_channel {
	uint64_t *put_at;
	uint64_t *put_end;
	const uint64_t *get_at;
	const uint64_t *get_end;
	jb_channel_state state;
	bool has_more; /* chunks, in the message that is being read */
	bool is_sealed; /* the message that is being put */
	bool leads; /* this side has made the channel, and so waits only when the other owes it something */

	/* Positions count words since the channel was made. */
	uint64_t written;
	uint64_t freed; /* how far the other side was last seen to have read */
	uint64_t read;
	uint64_t reported;

	struct jb_ring *in;
	struct jb_ring *out;
	jb_board *board;
	int socket;
	uint64_t crowded_until; /* a time before which yielding is not worth it */

	/* If set, it is asked after each sleep, which then lasts at most JB_TICK_MILLISECONDS. */
	bool (*keeps_waiting)(struct jb_channel *channel, uint64_t slept_nanoseconds);
} jb_channel;

#define JB_TICK_MILLISECONDS 100

/* What the other side needs to join a channel. */
typedef struct {
	int socket;
	int memory;
} jb_channel_key;

/* These two return false with errno set. The second takes over the key, even then. */
bool jb_channel_create(jb_channel *channel, jb_channel_key *key);
bool jb_channel_join(jb_channel *channel, jb_channel_key key);

void jb_channel_key_close(jb_channel_key key);

/* Has both sides find the channel closed at their next sleep. Any thread may call it. */
void jb_channel_shut(const jb_channel *channel);

/* Breaks the channel in the child of a fork, and leaves the parent's intact. */
void jb_channel_disown(jb_channel *channel);

void jb_channel_free(jb_channel *channel);

/* Always returns false. */
ZEND_COLD bool jb_channel_break(jb_channel *channel, jb_channel_state cause);

static zend_always_inline bool jb_channel_is_sound(const jb_channel *channel)
{
	return EXPECTED(channel->state == JB_CHANNEL_SOUND);
}

/* Breaks the channel unless what has been read makes sense. */
static zend_always_inline bool jb_channel_expect(jb_channel *channel, bool makes_sense)
{
	return EXPECTED(makes_sense) ? jb_channel_is_sound(channel) : jb_channel_break(channel, JB_CHANNEL_DAMAGED);
}

/* Whether the other side sleeps until a message comes. */
bool jb_channel_peer_sleeps(const jb_channel *channel);

/* Gives room for the next part of `size` bytes. Returns the part's size, which is 0 only if the channel is broken. */
size_t jb_channel_reserve(jb_channel *channel, size_t size, void **part);

/* Likewise to read. The part lasts until the channel's next use. */
size_t jb_channel_take(jb_channel *channel, size_t size, const void **part);

void jb_put_bytes(jb_channel *channel, const void *bytes, size_t size);
void jb_get_bytes(jb_channel *channel, void *bytes, size_t size);

static zend_always_inline void jb_put_word(jb_channel *channel, uint64_t word)
{
	if (EXPECTED(channel->put_at < channel->put_end)) {
		*channel->put_at++ = word;
	} else {
		jb_put_bytes(channel, &(uint64_t){word}, sizeof(word));
	}
}

uint64_t jb_get_word_slowly(jb_channel *channel);

static zend_always_inline uint64_t jb_get_word(jb_channel *channel)
{
	return EXPECTED(channel->get_at < channel->get_end) ? *(const volatile uint64_t *) channel->get_at++
														: jb_get_word_slowly(channel);
}

/* A word that must be at most `most`. */
static zend_always_inline uint64_t jb_get_number(jb_channel *channel, uint64_t most)
{
	uint64_t word = jb_get_word(channel);

	return jb_channel_expect(channel, word <= most) ? word : 0;
}

/* Seals the message that is being put, from its present chunk on. A chunk has room for seven words. Takes NULL too. */
static zend_always_inline jb_channel *jb_channel_seal(jb_channel *channel)
{
	if (channel) {
		channel->is_sealed = true;
	}
	return channel;
}

/* Ends the message that has been put. */
void jb_channel_send(jb_channel *channel);

/* Passes over what is left of the last message. The other side reads nothing until it has written all of that. */
void jb_channel_skip(jb_channel *channel);

/* Does that, and waits for the next. */
bool jb_channel_receive(jb_channel *channel);

/* Whether the whole message has been read, and made sense. */
static zend_always_inline bool jb_channel_is_finished(jb_channel *channel)
{
	return jb_channel_expect(channel, channel->get_at == channel->get_end && !channel->has_more);
}

#endif

#include "jvm/shared/protocol/channel.h"

#include "support/thread.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define WORD sizeof(uint64_t)
#define LINE_WORDS 8
#define RING_WORDS (16 * 1024)

/* A reader reports its progress each time that it has got this far, which always leaves the writer room for a chunk. */
#define CHUNK_WORDS (RING_WORDS / 4)

/*
 * A chunk starts on a cache line, with a head. From its lowest bits up, that has the number of further words, a stamp,
 * a seal or 0, and a bit that is set unless the chunk is its message's last.
 */
#define STAMP_SHIFT 16
#define SEAL_BITS (UINT64_C(0x7FFFFFFF) << 32)
#define HAS_MORE (UINT64_C(1) << 63)

/* Spinning any longer would hold up other clients wherever they outnumber the processors. */
#define SPINS 20
#define YIELDS 200

/*
 * A yield that takes this long has given the processor to a thread that keeps it. A sleeper gets it back much sooner,
 * so for a while the channel sleeps without yielding.
 */
#define SLOW_YIELD_NANOSECONDS 700000
#define CROWDED_FACTOR 20
#define MOST_CROWDED_NANOSECONDS 100000000

/* Each part has a cache line to itself. */
typedef struct jb_ring {
	_Alignas(64) _Atomic uint64_t written;
	_Alignas(64) _Atomic uint64_t read;
	_Alignas(64) atomic_bool reader_sleeps;
	atomic_bool writer_sleeps;
	atomic_int reader_processor; /* at its last wait */
	_Alignas(64) uint64_t words[RING_WORDS];
} ring;

typedef struct {
	jb_board board;
	ring rings[2];
} memory;

static bool map(jb_channel *channel, int socket, int descriptor, int side)
{
	memory *mapped = mmap(NULL, sizeof(memory), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);

	if (mapped == MAP_FAILED) {
		return false;
	}
	*channel = (jb_channel){
		.in = &mapped->rings[side],
		.out = &mapped->rings[!side],
		.board = &mapped->board,
		.socket = socket,
		.leads = side == 0,
	};
	return true;
}

void jb_channel_key_close(jb_channel_key key)
{
	int cause = errno;

	close(key.socket);
	close(key.memory);
	errno = cause;
}

bool jb_channel_create(jb_channel *channel, jb_channel_key *key)
{
	int sockets[2];

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, sockets) != 0) {
		return false;
	}
	*key = (jb_channel_key){sockets[1], memfd_create("jnibridge", MFD_CLOEXEC)};
	if (key->memory >= 0 && ftruncate(key->memory, sizeof(memory)) == 0 && map(channel, sockets[0], key->memory, 0)) {
		return true;
	}
	jb_channel_key_close(*key);
	jb_channel_key_close((jb_channel_key){sockets[0], -1});
	return false;
}

bool jb_channel_join(jb_channel *channel, jb_channel_key key)
{
	struct stat status;

	errno = EPROTO;
	bool is_joined = key.socket >= 0 && fstat(key.memory, &status) == 0 && status.st_size == sizeof(memory)
		&& map(channel, key.socket, key.memory, 1);

	jb_channel_key_close((jb_channel_key){is_joined ? -1 : key.socket, key.memory});
	return is_joined;
}

void jb_channel_shut(const jb_channel *channel)
{
	shutdown(channel->socket, SHUT_RDWR);
}

/* Frames that the child has inherited may still point into the memory. */
void jb_channel_disown(jb_channel *channel)
{
	(void) mmap(channel->board, sizeof(memory), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
	close(channel->socket);
	channel->socket = -1;
	jb_channel_break(channel, JB_CHANNEL_CLOSED);
}

void jb_channel_free(jb_channel *channel)
{
	munmap(channel->board, sizeof(memory));
	close(channel->socket);
}

bool jb_channel_break(jb_channel *channel, jb_channel_state cause)
{
	channel->state = channel->state ? channel->state : cause;
	channel->put_at = channel->put_end = NULL;
	channel->get_at = channel->get_end = NULL;
	channel->has_more = false;
	return false;
}

bool jb_channel_peer_sleeps(const jb_channel *channel)
{
	return atomic_load_explicit(&channel->out->reader_sleeps, memory_order_relaxed);
}

/* Waiting */

/* What a wait is for: that a position which the other side moves is no longer `stale`. */
typedef struct {
	const _Atomic uint64_t *position;
	uint64_t stale;
	atomic_bool *sleeps;
} change;

static zend_always_inline bool has_come(change awaited)
{
	return atomic_load(awaited.position) != awaited.stale;
}

static zend_always_inline void pause_processor(void)
{
#if defined(__x86_64__)
	__builtin_ia32_pause();
#elif defined(__aarch64__)
	__asm__ volatile("isb");
#endif
}

static bool yield_for(jb_channel *channel, change awaited)
{
	uint64_t before = jb_monotonic_nanoseconds();

	for (int i = 0; i < YIELDS && before >= channel->crowded_until; i++) {
		sched_yield();
		uint64_t after = jb_monotonic_nanoseconds();
		if (after - before > SLOW_YIELD_NANOSECONDS) {
			channel->crowded_until = after + MIN(CROWDED_FACTOR * (after - before), MOST_CROWDED_NANOSECONDS);
		}
		if (has_come(awaited)) {
			return true;
		}
		before = after;
	}
	return false;
}

static void ring_bell(const jb_channel *channel)
{
	send(channel->socket, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

/* The sleeper sets its flag before it looks at the position, so one of the two sees what the other has done. */
static zend_always_inline void announce(
	const jb_channel *channel, _Atomic uint64_t *position, uint64_t value, atomic_bool *sleeps)
{
	atomic_store(position, value);
	if (UNEXPECTED(atomic_load(sleeps)) && atomic_exchange(sleeps, false)) {
		ring_bell(channel);
	}
}

/* Returns false if the other side has gone. */
static bool sleep_once(jb_channel *channel)
{
	struct pollfd watched = {.fd = channel->socket, .events = POLLIN};
	char rings[16];

	if (poll(&watched, 1, channel->keeps_waiting || channel->leads ? JB_TICK_MILLISECONDS : -1) <= 0) {
		/* A damaged position or flag can leave both sides asleep, so the other is woken to restore its own. */
		if (channel->leads) {
			ring_bell(channel);
		}
		return true;
	}
	ssize_t count = recv(channel->socket, rings, sizeof(rings), MSG_DONTWAIT);
	return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

static void restore_own_positions(const jb_channel *channel)
{
	if (UNEXPECTED(channel->out->written != channel->written || channel->in->read != channel->reported)) {
		announce(channel, &channel->out->written, channel->written, &channel->out->reader_sleeps);
		announce(channel, &channel->in->read, channel->reported, &channel->in->writer_sleeps);
	}
}

static bool sleep_for(jb_channel *channel, change awaited)
{
	for (atomic_store(awaited.sleeps, true); !has_come(awaited); atomic_store(awaited.sleeps, true)) {
		uint64_t start = jb_monotonic_nanoseconds();
		if (!sleep_once(channel) && !has_come(awaited)) {
			return jb_channel_break(channel, JB_CHANNEL_CLOSED);
		}
		restore_own_positions(channel);
		if (channel->keeps_waiting && !channel->keeps_waiting(channel, jb_monotonic_nanoseconds() - start)) {
			return jb_channel_break(channel, JB_CHANNEL_ABANDONED);
		}
	}
	atomic_store(awaited.sleeps, false);
	return true;
}

static zend_always_inline bool spin_for(change awaited)
{
	for (int i = 0; i < SPINS; i++) {
		if (has_come(awaited)) {
			return true;
		}
		pause_processor();
	}
	return false;
}

/* Spinning is of no use while the other side needs this processor. */
static bool is_apart(const jb_channel *channel)
{
	int processor = sched_getcpu();

	if (atomic_load_explicit(&channel->in->reader_processor, memory_order_relaxed) != processor) {
		atomic_store_explicit(&channel->in->reader_processor, processor, memory_order_relaxed);
	}
	return atomic_load_explicit(&channel->out->reader_processor, memory_order_relaxed) != processor;
}

static zend_always_inline bool await(jb_channel *channel, change awaited)
{
	return has_come(awaited) || (is_apart(channel) && spin_for(awaited)) || yield_for(channel, awaited)
		|| sleep_for(channel, awaited);
}

/* Heads */

/* It ties a head to the chunk's first word, and tells it from one that an earlier lap has left in the same place. */
static zend_always_inline uint32_t stamp_of(uint64_t position, uint64_t first_word)
{
	return (uint32_t) (position / LINE_WORDS + first_word) << STAMP_SHIFT;
}

static uint64_t mix(uint64_t word)
{
	return (word ^ word >> 32) * JB_MIXER;
}

/* Fletcher's checksum. It is never 0. */
static zend_never_inline uint64_t seal_of(const uint64_t *words, uint64_t count)
{
	uint64_t sum = count;
	uint64_t sum_of_sums = 0;

	for (uint64_t i = 0; i < count; i++) {
		sum += words[i];
		sum_of_sums += sum;
	}
	return (mix(mix(mix(sum) + sum_of_sums)) | UINT64_C(1) << 32) & SEAL_BITS;
}

static zend_always_inline uint64_t head_of(const jb_channel *channel, const uint64_t *words, uint64_t count)
{
	return count | stamp_of(channel->written, words[0]) | (UNEXPECTED(channel->is_sealed) ? seal_of(words, count) : 0);
}

/* Writing */

static zend_always_inline uint64_t whole_lines(uint64_t words)
{
	return (words + LINE_WORDS - 1) / LINE_WORDS * LINE_WORDS;
}

static zend_always_inline size_t whole_words(size_t size)
{
	return (size + WORD - 1) / WORD;
}

static bool open_chunk(jb_channel *channel)
{
	ring *out = channel->out;
	uint64_t start = channel->written % RING_WORDS;
	uint64_t words = MIN(CHUNK_WORDS, RING_WORDS - start);

	while (UNEXPECTED(channel->written + words - channel->freed > RING_WORDS)) {
		if (!await(channel, (change){&out->read, channel->freed, &out->writer_sleeps})) {
			return false;
		}
		uint64_t freed = atomic_load(&out->read);
		if (!jb_channel_expect(channel, freed > channel->freed && freed <= channel->written)) {
			return false;
		}
		channel->freed = freed;
	}
	channel->put_at = &out->words[start + 1];
	channel->put_end = &out->words[start + words];
	return true;
}

static zend_always_inline void close_chunk(jb_channel *channel, uint64_t more)
{
	ring *out = channel->out;
	uint64_t *head = &out->words[channel->written % RING_WORDS];
	uint64_t words = channel->put_at - head;

	*head = head_of(channel, head + 1, words - 1) | more;
	channel->written += whole_lines(words);
	channel->put_at = channel->put_end = NULL;
	announce(channel, &out->written, channel->written, &out->reader_sleeps);
}

size_t jb_channel_reserve(jb_channel *channel, size_t size, void **part)
{
	if (channel->put_at && channel->put_at == channel->put_end) {
		close_chunk(channel, HAS_MORE);
	}
	if (!channel->put_at && !(jb_channel_is_sound(channel) && open_chunk(channel))) {
		return 0;
	}
	size = MIN(size, (channel->put_end - channel->put_at) * WORD);
	*part = channel->put_at;
	channel->put_at += whole_words(size);
	/* A damaged length must not bring an earlier request's bytes to light. */
	if (size % WORD) {
		channel->put_at[-1] = 0;
	}
	return size;
}

void jb_put_bytes(jb_channel *channel, const void *bytes, size_t size)
{
	void *part;

	for (size_t done = 0, length; done < size && (length = jb_channel_reserve(channel, size - done, &part));) {
		memcpy(part, (const char *) bytes + done, length);
		done += length;
	}
}

void jb_channel_send(jb_channel *channel)
{
	if (EXPECTED(channel->put_at != NULL)) {
		close_chunk(channel, 0);
	}
	channel->is_sealed = false;
}

/* Reading */

static bool next_chunk(jb_channel *channel)
{
	ring *in = channel->in;
	uint64_t start = channel->read % RING_WORDS;

	if (UNEXPECTED(channel->read - channel->reported >= CHUNK_WORDS)) {
		channel->reported = channel->read;
		announce(channel, &in->read, channel->read, &in->writer_sleeps);
	}
	if (!jb_channel_is_sound(channel) || !await(channel, (change){&in->written, channel->read, &in->reader_sleeps})) {
		return false;
	}
	uint64_t head = *(const volatile uint64_t *) &in->words[start];
	const uint64_t *first = &in->words[start + 1];
	/* A wrong stamp makes this too large. */
	uint64_t words = (uint32_t) head ^ stamp_of(channel->read, *first);
	uint64_t ready = atomic_load_explicit(&in->written, memory_order_relaxed) - channel->read;
	if (!jb_channel_expect(channel, words > 0 && words < MIN(ready, RING_WORDS - start) && ready <= RING_WORDS)) {
		return false;
	}
	if (UNEXPECTED(head & SEAL_BITS) && !jb_channel_expect(channel, (head & SEAL_BITS) == seal_of(first, words))) {
		return false;
	}
	channel->has_more = head & HAS_MORE;
	channel->get_at = first;
	channel->get_end = channel->get_at + words;
	channel->read += whole_lines(words + 1);
	return true;
}

size_t jb_channel_take(jb_channel *channel, size_t size, const void **part)
{
	if (channel->get_at == channel->get_end
		&& !(jb_channel_expect(channel, channel->has_more) && next_chunk(channel))) {
		return 0;
	}
	size = MIN(size, (channel->get_end - channel->get_at) * WORD);
	*part = channel->get_at;
	channel->get_at += whole_words(size);
	return size;
}

void jb_get_bytes(jb_channel *channel, void *bytes, size_t size)
{
	const void *part;

	for (size_t done = 0, length; done < size && (length = jb_channel_take(channel, size - done, &part));) {
		memcpy((char *) bytes + done, part, length);
		done += length;
	}
}

uint64_t jb_get_word_slowly(jb_channel *channel)
{
	uint64_t word = 0;

	jb_get_bytes(channel, &word, sizeof(word));
	return word;
}

void jb_channel_skip(jb_channel *channel)
{
	while (UNEXPECTED(channel->has_more) && next_chunk(channel)) {
	}
	channel->get_at = channel->get_end;
}

bool jb_channel_receive(jb_channel *channel)
{
	jb_channel_skip(channel);
	return next_chunk(channel);
}

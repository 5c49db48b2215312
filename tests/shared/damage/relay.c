/*
 * Stands between clients and a shared JVM, passes everything on, and damages one message when it is told to.
 *
 *     relay OWN_FOLDER JVM_FOLDER SOCKET_NAME
 *
 * Each line of input is an order, "MESSAGE ORDINAL HARM SEED", which replaces the last. The line that answers it says
 * whether the last was carried out, and how many of each message have passed since, as "MESSAGE=COUNT".
 *
 * Damage is done to the shared memory after a head has been worked out, so the protocol's own files are included.
 */

#include "jvm/shared/protocol/channel.c"

/* PHP has its own. */
#undef snprintf
#include "jvm/shared/protocol/control.c"

#include <fcntl.h>
#include <pthread.h>

#define MOST_WORDS (256 * 1024)
#define MOST_ADDED_WORDS 8

enum {
	KINDS = JB_TELL_END + 1, /* of the client's messages; the replies to them follow */
	UPCALL = 2 * KINDS,
	OUTPUT,
	MESSAGES,
};

#define NAME_ROW(NAME, ...) #NAME,
#define REPLY_ROW(NAME, ...) "reply_to_" #NAME,
#define TELLS(X) X(RELEASE) X(REVOKE) X(PRIMITIVE) X(RETURN) X(END)

static const char *const names[MESSAGES] = {
	JB_QUESTIONS(NAME_ROW) TELLS(NAME_ROW) JB_QUESTIONS(REPLY_ROW) TELLS(REPLY_ROW) "UPCALL", "OUTPUT"};

/* fuzzer.inc has the same order. */
typedef enum {
	FLIP,
	BOUNDARY,
	NUDGE,
	COPY,
	TRUNCATE,
	EXTEND,
	HEAD,
	POSITION,
	CONTROL,
	NO_HARM,
} harm;

typedef struct {
	uint64_t *words;
	size_t count;
	bool is_sealed;
} message;

/* One channel of the client's, and the one that stands for it towards the server. */
typedef struct {
	jb_channel client;
	jb_channel server;
	int controls[2]; /* the client's and the server's */
	bool is_guest;
} pair;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
	char name[64];
	unsigned ordinal;
	unsigned harm;
	atomic_bool is_done;
} order;
static unsigned counts[MESSAGES];
static uint64_t random_state;
static atomic_int open_requests;

static struct sockaddr_un jvm_address;
static _Thread_local pair *own_pair;

uint64_t jb_monotonic_nanoseconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * UINT64_C(1000000000) + now.tv_nsec;
}

static void start_thread(void *(*run)(void *), void *context)
{
	pthread_t thread;

	pthread_create(&thread, NULL, run, context);
	pthread_detach(thread);
}

/* Damage */

static uint64_t below(uint64_t limit)
{
	uint64_t mixed = random_state += JB_MIXER;

	mixed = (mixed ^ mixed >> 30) * JB_MIXER;
	return (mixed ^ mixed >> 31) % limit;
}

/* Most of a message's structure is in its first words. */
static size_t choose_word(size_t count)
{
	return below(below(4) ? MIN(count, LINE_WORDS) : count);
}

static uint64_t spoil(uint64_t word, harm how)
{
	static const uint64_t boundaries[] = {
		0, 1, 2, 255, 65535, 1 << 20, 1 << 26, INT32_MAX, UINT64_C(1) << 31, UINT32_MAX, INT64_MAX, UINT64_MAX};

	if (how == FLIP) {
		return word ^ UINT64_C(1) << below(below(2) ? 64 : 8);
	}
	if (how == NUDGE) {
		return word + ((below(2) ? 1 + below(4) : -1 - below(4)) << (below(4) ? 0 : 32));
	}
	return boundaries[below(JB_COUNT(boundaries))];
}

static void spoil_message(message *damaged, harm how)
{
	uint64_t *word = &damaged->words[choose_word(damaged->count)];

	if (how <= NUDGE) {
		*word = spoil(*word, how);
	} else if (how == COPY) {
		*word = damaged->words[choose_word(damaged->count)];
	} else if (how == TRUNCATE && damaged->count > 1) {
		damaged->count = 1 + below(damaged->count - 1);
	} else if (how == EXTEND) {
		for (uint64_t added = 1 + below(MOST_ADDED_WORDS); added > 0; added--) {
			damaged->words[damaged->count++] = spoil(*word, below(COPY));
		}
	}
}

/* Sends a ping with one word spoilt, or cut short. */
static void send_junk(int control)
{
	uint64_t words[sizeof(packet) / WORD];
	int ends[2];

	socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends);
	jb_control_send(ends[0], JB_CONTROL_PING);
	recv(ends[1], words, sizeof(words), 0);
	close(ends[0]);
	close(ends[1]);

	uint64_t *word = &words[below(JB_COUNT(words))];
	*word = spoil(*word, below(COPY));
	send(control, words, below(4) ? sizeof(words) : 1 + below(sizeof(words)), MSG_NOSIGNAL);
}

static harm harm_for(int kind)
{
	pthread_mutex_lock(&lock);
	bool is_due = counts[kind]++ == order.ordinal && strcmp(names[kind], order.name) == 0;
	harm how = is_due ? order.harm : NO_HARM;
	order.is_done |= is_due;
	pthread_mutex_unlock(&lock);
	return how;
}

/* Channels */

static bool copy_boards(jb_channel *unused, uint64_t slept)
{
	jb_board *client = own_pair->client.board;
	jb_board *server = own_pair->server.board;

	server->state = client->state;
	client->heartbeat = server->heartbeat;
	client->collections = server->collections;
	client->growths = server->growths;
	if (atomic_exchange(&server->is_exhausted, false)) {
		client->is_exhausted = true;
	}

	/* The side that is not being waited for may have gone. */
	struct pollfd ends[] = {{own_pair->client.socket, POLLRDHUP}, {own_pair->server.socket, POLLRDHUP}};
	return slept == 0 || poll(ends, JB_COUNT(ends), 0) == 0;
}

static bool receive(jb_channel *from, message *received)
{
	const void *part;

	if (!jb_channel_receive(from)) {
		return false;
	}
	received->is_sealed = from->get_at[-1] & SEAL_BITS;
	for (received->count = 0; from->get_at < from->get_end || from->has_more;) {
		size_t size = jb_channel_take(from, (MOST_WORDS - received->count) * WORD, &part);
		memcpy(received->words + received->count, part, size);
		received->count += size / WORD;
	}
	return jb_channel_is_sound(from);
}

/* Each head is that of the intact words. */
static void pass_on(jb_channel *to, const message *intact, const message *damaged, harm how)
{
	to->is_sealed = intact->is_sealed;
	for (size_t done = 0; done < damaged->count && open_chunk(to);) {
		size_t count = MIN(damaged->count - done, (size_t) (to->put_end - to->put_at));
		uint64_t *head = to->put_at - 1;

		memcpy(to->put_at, damaged->words + done, count * WORD);
		*head = head_of(to, intact->words + done, count) | (done + count < damaged->count ? HAS_MORE : 0);
		if (how == HEAD && done == 0) {
			*head = below(4) ? spoil(*head, below(COPY)) : *head ^ HAS_MORE;
		}
		done += count;

		uint64_t before = to->written;
		uint64_t position = to->written += whole_lines(count + 1);
		if (how == POSITION && done == damaged->count) {
			_Atomic uint64_t *other = &to->in->read;
			uint64_t choices[] = {before, position + LINE_WORDS, spoil(position, below(COPY)), position};
			position = choices[below(JB_COUNT(choices))];
			*other = position == to->written ? spoil(*other, below(COPY)) : *other;
		}
		announce(to, &to->out->written, position, &to->out->reader_sleeps);
	}
}

static bool is_unanswered(int kind)
{
	return kind >= JB_QUESTION_COUNT && kind < KINDS && kind != JB_TELL_RETURN;
}

/* With no relay, a client would learn at once that the server has hung up after a request. */
static bool goes_to_sleep(const jb_channel *server)
{
	bool was_asleep = false;

	while (poll(&(struct pollfd){server->socket, POLLRDHUP}, 1, 1) == 0) {
		if (was_asleep && jb_channel_peer_sleeps(server)) {
			return true;
		}
		was_asleep = jb_channel_peer_sleeps(server);
	}
	return false;
}

static void *relay_channel(void *context)
{
	pair *ends = own_pair = context;
	message intact = {calloc(MOST_WORDS + MOST_ADDED_WORDS, WORD)};
	uint64_t *copy = calloc(MOST_WORDS + MOST_ADDED_WORDS, WORD);
	bool is_servers_turn = ends->is_guest;
	bool is_in_request = false;
	int question = 0;

	ends->client.keeps_waiting = ends->server.keeps_waiting = copy_boards;
	while (receive(is_servers_turn ? &ends->server : &ends->client, &intact)) {
		uint64_t first = intact.words[0];
		int reply = first == JB_REPLY_UPCALL ? UPCALL : first == JB_REPLY_OUTPUT ? OUTPUT : KINDS + question;
		int kind = is_servers_turn ? reply : (question = (int) first);
		message damaged = {memcpy(copy, intact.words, intact.count * WORD), intact.count};
		harm how = harm_for(kind);

		open_requests += !is_in_request && !ends->is_guest;
		is_in_request = !ends->is_guest;
		if (how < HEAD) {
			spoil_message(&damaged, how);
		} else if (how == CONTROL) {
			send_junk(ends->controls[!is_servers_turn]);
		}
		copy_boards(NULL, 0);
		pass_on(is_servers_turn ? &ends->client : &ends->server, &intact, &damaged, how);

		if (kind == JB_TELL_END && order.is_done && !goes_to_sleep(&ends->server)) {
			break;
		}
		if (kind == JB_TELL_END) {
			open_requests--;
			is_in_request = false;
		}
		is_servers_turn = !is_servers_turn && !is_unanswered(kind);
	}
	for (int i = 0; i < 2; i++) {
		if (!ends->is_guest) {
			shutdown(ends->controls[i], SHUT_RDWR);
		}
		close(ends->controls[i]);
	}
	jb_channel_free(&ends->client);
	jb_channel_free(&ends->server);
	open_requests -= is_in_request;
	free(intact.words);
	free(copy);
	free(ends);
	return NULL;
}

/* Controls */

static void relay_key(const int *controls, bool is_guest, jb_channel_key key)
{
	pair *ends = calloc(1, sizeof(*ends));
	jb_channel *offered = is_guest ? &ends->server : &ends->client;

	if (!jb_channel_join(offered, key)) {
		free(ends);
	} else if (!jb_control_offer_channel(controls[!is_guest], is_guest ? &ends->client : &ends->server)) {
		jb_channel_free(offered);
		free(ends);
	} else {
		ends->controls[0] = dup(controls[0]);
		ends->controls[1] = dup(controls[1]);
		ends->is_guest = is_guest;
		start_thread(relay_channel, ends);
	}
}

static void *relay_controls(void *client)
{
	int controls[] = {(int) (intptr_t) client, jb_control_socket()};
	struct pollfd watched[] = {{controls[0], POLLIN}, {controls[1], POLLIN}};
	bool is_open = connect(controls[1], (struct sockaddr *) &jvm_address, sizeof(jvm_address)) == 0;
	jb_control_details details;

	while (is_open && poll(watched, 2, -1) > 0) {
		int from = !watched[0].revents;
		jb_control control = jb_control_receive(controls[from], &details);
		if (control == JB_CONTROL_CHANNEL) {
			relay_key(controls, from, details.key);
		} else if (control == JB_CONTROL_PING || control == JB_CONTROL_LOOK) {
			jb_control_send(controls[!from], control);
		}
		is_open = control != JB_CONTROL_CLOSED;
	}
	for (int i = 0; i < 2; i++) {
		shutdown(controls[i], SHUT_RDWR);
		close(controls[i]);
	}
	return NULL;
}

static void *admit(void *listener)
{
	for (intptr_t client; (client = accept((int) (intptr_t) listener, NULL, NULL)) >= 0;) {
		start_thread(relay_controls, (void *) client);
	}
	return NULL;
}

static void take_order(const char *line)
{
	/* A request's last messages may still be on their way. */
	for (int i = 0; i < 10000 && open_requests > 0; i++) {
		usleep(100);
	}
	pthread_mutex_lock(&lock);
	printf("%d", order.is_done);
	for (int kind = 0; kind < MESSAGES; kind++) {
		if (counts[kind]) {
			printf(" %s=%u", names[kind], counts[kind]);
		}
		counts[kind] = 0;
	}
	order.is_done = false;
	sscanf(line, "%63s %u %u %" SCNu64, order.name, &order.ordinal, &order.harm, &random_state);
	pthread_mutex_unlock(&lock);
	putchar('\n');
	fflush(stdout);
}

int main(int count, char **arguments)
{
	struct sockaddr_un address = jb_control_address(open(arguments[1], O_PATH), arguments[3]);
	intptr_t listener = socket(AF_UNIX, SOCK_SEQPACKET, 0);
	char line[128];

	jvm_address = jb_control_address(open(arguments[2], O_PATH), arguments[3]);
	if (bind((int) listener, (struct sockaddr *) &address, sizeof(address)) != 0 || listen((int) listener, 16) != 0) {
		perror("relay");
		return 1;
	}
	start_thread(admit, (void *) listener);
	while (fgets(line, sizeof(line), stdin)) {
		take_order(line);
	}
	return unlink(address.sun_path) != 0;
}

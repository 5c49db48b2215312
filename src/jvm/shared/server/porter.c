#include "jvm/shared/server/porter.h"

#include "jvm/shared/protocol/control.h"
#include "jvm/shared/protocol/texts.h"
#include "jvm/shared/server/files.h"
#include "jvm/shared/server/sessions.h"
#include "jvm/shared/server/warden.h"
#include "support/signals.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

#define MILLISECOND UINT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

/* How often it looks after its files. */
#define ROUND (30 * SECOND)

/* How long a stop waits for requests, and an exit for the bequests of a client that has gone. */
#define GRACE (5 * SECOND)

#define ANY_PROCESS (-1)

static int events;
static int listener;
static int signals;
static uint64_t stop_time; /* or 0 */
static int64_t start_time;
static bool has_retired;

static bool watch(int descriptor, void *subject)
{
	return epoll_ctl(events, EPOLL_CTL_ADD, descriptor, &(struct epoll_event){EPOLLIN, {.ptr = subject}}) == 0;
}

bool jb_porter_open(int socket)
{
	sigset_t endings;

	sigemptyset(&endings);
	sigaddset(&endings, SIGTERM);
	sigaddset(&endings, SIGINT);
	sigaddset(&endings, SIGHUP);
	jb_signals_block();
	listener = socket;
	signals = signalfd(-1, &endings, SFD_CLOEXEC | SFD_NONBLOCK);
	events = epoll_create1(EPOLL_CLOEXEC);
	start_time = jb_wall_nanoseconds();
	jb_server.last_request = jb_monotonic_nanoseconds();
	return watch(listener, &listener) && watch(signals, &signals) && watch(jb_server.bell, &jb_server.bell);
}

static void admit(void)
{
	int control = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);

	if (control < 0) {
		if (errno == EMFILE) {
			jb_retire("it has run out of descriptors");
			jb_thread_sleep(MILLISECOND);
		}
		return;
	}
	struct ucred peer = jb_control_peer(control);
	if (peer.uid != geteuid()) {
		jb_log("refused process %ld, which belongs to user %lu", (long) peer.pid, (unsigned long) peer.uid);
		close(control);
		return;
	}
	jb_session *session = jb_session_open(control);
	if (!watch(control, session)) {
		jb_session_note_gone(session);
	}
}

static void stop(const char *reason)
{
	stop_time = stop_time ? stop_time : jb_monotonic_nanoseconds() + GRACE;
	jb_retire(reason);
}

static bool has_request(const jb_session *session, uint64_t now)
{
	if (session->gone_since) {
		return session->threads > 0 && now < session->gone_since + GRACE;
	}
	return session->own && session->own->channel.board->state == JB_SESSION_ACTIVE;
}

static void describe(const jb_session *asker)
{
	uint64_t now = jb_monotonic_nanoseconds();
	jb_string_list facts = {0};
	unsigned requests = 0;
	unsigned clients = 0;
	size_t size;

	for (const jb_session *session = jb_server.sessions; session; session = session->next) {
		requests += has_request(session, now);
		clients += session->own && !session->gone_since;
	}
	char *log = jb_files_log_path();
	jb_string_list_add(&facts, jb_server.retirement ? "retiring" : "running");
	jb_string_list_add_format(&facts, "%u", requests);
	jb_string_list_add_format(&facts, "%u", clients);
	jb_string_list_add_format(&facts, "%" PRId64, start_time / (int64_t) SECOND);
	jb_string_list_add(&facts, jb_server.orders.items[JB_ORDER_HOME]);
	jb_string_list_add(&facts, log);
	jb_string_list_add(&facts, jb_server.orders.items[JB_ORDER_GIVEN_OPTIONS]);
	jb_string_list_add_all(&facts, &jb_server.class_path);

	char *bytes = jb_list_pack(&facts, &size);
	send(asker->control, bytes, MIN(size, JB_MOST_FACT_BYTES), MSG_DONTWAIT | MSG_NOSIGNAL);
	free(bytes);
	free(log);
	jb_string_list_free(&facts);
}

static void answer_ping(jb_session *session)
{
	if (!session->own) {
		return;
	}
	jb_board *board = session->own->channel.board;
	board->heartbeat++;
	jb_session_post_time(session);
	if (board->is_late || board->is_wanted) {
		jb_warden_wake();
	}
}

static void let_go(jb_session *session)
{
	epoll_ctl(events, EPOLL_CTL_DEL, session->control, NULL);
	jb_session_note_gone(session);
	jb_warden_wake();
}

/* Their closing calls are then made, as if they had been killed. */
static void cut_off_clients(pid_t process)
{
	for (jb_session *session = jb_server.sessions; session; session = session->next) {
		bool is_meant = process == ANY_PROCESS || (process > 0 && jb_control_peer(session->control).pid == process);
		if (session->own && !session->gone_since && is_meant) {
			let_go(session);
		}
	}
}

static void hear(jb_session *session)
{
	uint64_t lineage = strtoull(jb_server.orders.items[JB_ORDER_LINEAGE], NULL, 16);
	jb_control_details details;
	jb_control control = jb_control_receive(session->control, &details);

	if (control == JB_CONTROL_CLOSED
		|| (control == JB_CONTROL_CHANNEL && !jb_session_take_channel(session, details.key))) {
		let_go(session);
	} else if (control == JB_CONTROL_PING) {
		answer_ping(session);
	} else if (control == JB_CONTROL_LOOK) {
		session->wants_look = true;
		jb_warden_wake();
	} else if (control == JB_CONTROL_DESCRIBE) {
		describe(session);
	} else if (control == JB_CONTROL_SUCCEED && details.lineage == lineage) {
		jb_retire("a deploy has changed its class path");
	} else if (control == JB_CONTROL_STOP) {
		stop("it has been told to stop");
		/* Its own request would not end meanwhile. */
		cut_off_clients(jb_control_peer(session->control).pid);
	}
}

static void handle(void *subject)
{
	if (subject == &listener) {
		admit();
	} else if (subject == &signals) {
		if (read(signals, &(struct signalfd_siginfo){0}, sizeof(struct signalfd_siginfo)) > 0) {
			stop("a signal has told it to stop");
		}
	} else if (subject == &jb_server.bell) {
		eventfd_read(jb_server.bell, &(eventfd_t){0});
	} else {
		hear(subject);
	}
}

/* An idle client learns of this when its next request begins. */
static void turn_away(const jb_session *session)
{
	if (session->own) {
		jb_board *board = session->own->channel.board;
		board->is_retired = true;
		atomic_compare_exchange_strong(&board->state, &(uint32_t){JB_SESSION_IDLE}, JB_SESSION_CLOSED);
	}
}

static bool has_requests(uint64_t now)
{
	bool found = false;

	for (const jb_session *session = jb_server.sessions; session; session = session->next) {
		if (has_retired) {
			turn_away(session);
		}
		found |= has_request(session, now);
	}
	return found;
}

static void look_after_files(uint64_t now)
{
	static uint64_t next_round;

	if (now >= next_round) {
		next_round = now + ROUND;
		jb_files_trim_log();
		if (!jb_files_are_in_place()) {
			jb_retire("its socket has been removed");
		}
	}
	if (jb_server.retirement && !has_retired) {
		has_retired = true;
		jb_files_move_aside();
		jb_log("taking no new request, since %s", jb_server.retirement);
	}
}

/* Returns how long it may sleep, or 0 to exit. */
static uint64_t review(void)
{
	uint64_t timeout = strtoull(jb_server.orders.items[JB_ORDER_IDLE_SECONDS], NULL, 10) * SECOND;
	uint64_t now = jb_monotonic_nanoseconds();

	jb_sessions_sweep();
	look_after_files(now);
	if (stop_time && now >= stop_time) {
		cut_off_clients(ANY_PROCESS);
	}
	bool is_busy = has_requests(now) || !jb_server.has_tried;
	if (has_retired) {
		return is_busy && !(stop_time && now >= stop_time + GRACE) ? SECOND : 0;
	}
	jb_server.last_request = is_busy ? now : jb_server.last_request;
	if (timeout && now >= jb_server.last_request + timeout) {
		jb_retire("it has been idle");
		return MILLISECOND;
	}
	return timeout ? MIN(jb_server.last_request + timeout - now, ROUND) : ROUND;
}

void jb_porter_run(void)
{
	struct epoll_event ready[64];

	jb_mutex_lock(&jb_server.lock);
	for (uint64_t rest; (rest = review());) {
		jb_mutex_unlock(&jb_server.lock);
		int count = epoll_wait(events, ready, JB_COUNT(ready), (int) (rest / MILLISECOND + 1));
		jb_mutex_lock(&jb_server.lock);
		for (int i = 0; i < count; i++) {
			handle(ready[i].data.ptr);
		}
	}
	jb_mutex_unlock(&jb_server.lock);
}

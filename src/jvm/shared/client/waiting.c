#include "jvm/shared/client/waiting.h"

#include "jvm/shared/protocol/control.h"

#include <signal.h>
#include <sys/time.h>

#define TICK_NANOSECONDS (JB_TICK_MILLISECONDS * UINT64_C(1000000))

/* Pings are counted, and not time, so that a machine that is suspended as a whole loses nothing. */
#define MOST_SILENT_PINGS (JB_SILENT_SECONDS * 1000 / JB_TICK_MILLISECONDS)

/* Java code that ignores the timeout for this long is left to the server. */
#define MOST_LATE_PINGS 15

/*
 * PHP's timer counts this process's processor time, which under an embedded JVM includes Java's. So what the request's
 * Java thread has used is taken off the timer. While the script spins, its own time counts for both.
 */
static void charge_time(jb_link *link, uint64_t slept)
{
	uint64_t total = link->script.channel.board->processor_time;
	struct itimerval timer;

	link->owed_time += MIN(total - link->charged_time, slept);
	link->charged_time = total;
	/* Linux adds a few milliseconds each time that the timer is set. */
	if (link->owed_time < TICK_NANOSECONDS) {
		return;
	}
	uint64_t microseconds = link->owed_time / 1000;
	link->owed_time = 0;
	if (getitimer(ITIMER_PROF, &timer) != 0 || !timerisset(&timer.it_value)) {
		return;
	}
	struct timeval used = {(time_t) (microseconds / 1000000), (suseconds_t) (microseconds % 1000000)};
	bool has_run_out = !timercmp(&used, &timer.it_value, <);
	timersub(&timer.it_value, &used, &timer.it_value);
	setitimer(ITIMER_PROF, has_run_out ? &(struct itimerval){0} : &timer, NULL);
	if (has_run_out) {
		(void) raise(SIGPROF);
	}
}

/* Returns whether it has only now timed out. */
static bool watch_time(jb_link *link, uint64_t slept)
{
	if (EG(timeout_seconds) > 0 && !zend_atomic_bool_load_ex(&EG(timed_out))) {
		charge_time(link, slept);
	}
	return zend_atomic_bool_load_ex(&EG(timed_out)) && !atomic_exchange(&link->script.channel.board->is_late, true);
}

bool jb_keeps_waiting(jb_channel *channel, uint64_t slept_nanoseconds)
{
	jb_line *line = (jb_line *) channel;
	jb_link *link = line->link;
	const jb_board *board = link->script.channel.board;
	bool is_script = line == &link->script;
	bool is_urgent = is_script && jb_client.is_php_thread() && watch_time(link, slept_nanoseconds);
	jb_wait *wait = &line->wait;

	wait->has_slept = true;
	wait->since_ping += slept_nanoseconds;
	if (wait->since_ping < TICK_NANOSECONDS && !is_urgent) {
		return true;
	}
	uint32_t heartbeat = board->heartbeat;
	wait->silent_pings = heartbeat == wait->heartbeat ? wait->silent_pings + 1 : 0;
	wait->late_pings += is_script && board->is_late;
	wait->heartbeat = heartbeat;
	wait->since_ping = 0;
	jb_control_send(link->control, JB_CONTROL_PING);
	return !jb_wait_met_silence(line) && wait->late_pings < MOST_LATE_PINGS;
}

void jb_wait_end(jb_line *line)
{
	line->wait = (jb_wait){0};
	line->channel.board->is_late = false;
	line->channel.board->is_blocked = false;
}

bool jb_wait_met_silence(const jb_line *line)
{
	return line->wait.silent_pings > MOST_SILENT_PINGS;
}

/* A request's use of a connection: getting a link, getting another when that is lost, and the end. */

#ifndef JB_JVM_SHARED_CLIENT_REQUESTS_H
#define JB_JVM_SHARED_CLIENT_REQUESTS_H

#include "jvm/shared/client/exchange.h"

#include <time.h>

bool jb_check_link(jb_connection *connection);

static zend_always_inline int64_t jb_coarse_time(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
	return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

/*
 * Makes sure of a link, starting a JVM if need be. One that has died since the last operation is noticed here, with a
 * system call every few milliseconds, so that this operation goes to the next and does not fail.
 */
static zend_always_inline bool jb_have_link(jb_connection *connection)
{
	const jb_shared_state *state = jb_shared_state_of(connection);

	return EXPECTED(state->checked_at == jb_coarse_time() && jb_channel_is_sound(&state->link->script.channel))
		|| jb_check_link(connection);
}

/* Whether there is one, for an operation that is not worth starting a JVM. */
bool jb_still_has_link(jb_connection *connection);

/* The runtime's operations of these names. */
void jb_shared_connect(jb_connection *connection);
void jb_shared_disconnect(jb_connection *connection);
bool jb_shared_attach(jb_connection *connection);
void jb_shared_end_connection_request(jb_connection *connection);

#endif

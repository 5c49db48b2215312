#include "jvm/shared/client/requests.h"

#include "jvm/shared/client/members.h"
#include "jvm/shared/client/selection.h"
#include "jvm/shared/client/shared.h"
#include "jvm/shared/client/upcalls.h"
#include "jvm/shared/client/values.h"

/* A JVM may be exiting, or be killed, just as it is reached. */
#define MOST_TRIES 4

/* PHP's own heap gives no sign of growing, so the bridge is asked to look at it this often. */
#define ALARM_NANOSECONDS 100000000

void jb_shared_connect(jb_connection *connection)
{
	jb_shared_state *state = pecalloc(1, sizeof(*state), true);

	zend_hash_init(&state->classes_by_name, 0, NULL, NULL, true);
	connection->state = state;
}

static void free_lost_links(jb_shared_state *state)
{
	while (state->lost) {
		jb_link *link = state->lost;
		state->lost = link->next_lost;
		jb_link_release(link);
	}
}

void jb_shared_disconnect(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	jb_lose_link(connection);
	free_lost_links(state);
	jb_handles_free(connection);
	zend_hash_destroy(&state->classes_by_name);
	jb_arena_free(&state->arena);
	free(state->classes);
	free(state);
}

/* Returns false with no failure if another try may succeed. */
static bool try_to_link(jb_connection *connection, bool is_last_try)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_error *error = &connection->failure.error;

	state->link = jb_link_open(connection, error);
	state->link_number++;
	state->additions = 0;
	bool was_reached = state->link != NULL;
	if (was_reached && jb_exchange_for_nothing(connection, JB_FURTHER_QUESTION(connection, JB_ASK_GREET))) {
		return true;
	}
	if (state->link) {
		/* It has said why it cannot start. */
		jb_lose_link(connection);
	} else if (is_last_try) {
		jb_fail(error, JB_ERROR_JNI, "Cannot start a shared JVM: it exits at once");
	} else if (was_reached && !zend_atomic_bool_load_ex(&EG(timed_out))) {
		jb_error_clear(error);
	}
	return false;
}

static bool make_link(jb_connection *connection)
{
	for (int tries = 1; !jb_has_failed(connection); tries++) {
		if (try_to_link(connection, tries == MOST_TRIES)) {
			return true;
		}
	}
	return false;
}

static bool send_annex(jb_connection *connection, const jb_addition *annex)
{
	size_t start = annex[-1].path_count;
	jb_channel *channel = JB_FURTHER_QUESTION(connection, JB_ASK_ANNEX, annex->key, annex->lineage);

	if (channel) {
		jb_put_list(channel, &(jb_string_list){jb_selected.paths.items + start, annex->path_count - start});
	}
	return jb_exchange_for_nothing(connection, channel);
}

static bool send_annexes(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	for (state->additions = MAX(state->additions, 1); state->additions < jb_selected.addition_count;
		 state->additions++) {
		bool is_new = state->additions == jb_selected.settled_count;
		if (!is_new && !jb_selection_is_current(&connection->failure.error)) {
			return false;
		}
		if (!send_annex(connection, &jb_selected.additions[state->additions])) {
			/* One that the JVM refuses would fail every later operation. */
			if (is_new && state->link) {
				jb_selection_undo();
			}
			return false;
		}
	}
	jb_selected.settled_count = jb_selected.addition_count;
	return true;
}

bool jb_still_has_link(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	if (state->link && (state->has_begun ? jb_link_is_dead(state->link) : !jb_link_resume(state->link))) {
		jb_lose_link(connection);
	}
	state->has_begun = true;
	return state->link != NULL;
}

bool jb_check_link(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	bool had_link = jb_still_has_link(connection);

	/* Another thread's line went with the link. */
	if (connection->thread && connection->thread != jb_script_attachment) {
		return (had_link || jb_fail_for_link(connection)) && send_annexes(connection);
	}
	if (!(had_link || make_link(connection)) || !send_annexes(connection)) {
		return false;
	}
	int64_t now = jb_coarse_time();
	state->checked_at = now;
	if (now - state->alarmed_at > ALARM_NANOSECONDS) {
		if (state->alarmed_at) {
			jb_client.note_heap_growth();
		}
		state->alarmed_at = now;
	}
	if (!had_link) {
		jb_restore_constants(connection);
	}
	return state->link || jb_fail_for_link(connection);
}

bool jb_shared_attach(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	if (jb_client.is_php_thread()) {
		/* The child of a fork may want only to free its wrappers. */
		bool is_attached = state->has_attached || jb_check_link(connection);
		connection->thread = is_attached ? jb_script_attachment : NULL;
	} else if (jb_check_link(connection)) {
		connection->thread = (jb_attachment *) jb_link_line_for_stranger(state->link, &connection->failure.error);
	}
	state->has_attached |= connection->thread != NULL;
	return connection->thread != NULL;
}

void jb_shared_note_change(jb_connection *connection)
{
	connection->has_passing_names |= jb_selected.addition_count > 1;
	jb_shared_state_of(connection)->checked_at = 0;
}

static void end_on_link(jb_connection *connection, jb_link *link)
{
	jb_board *board = link->script.channel.board;

	/* Other threads are still in the JVM, and only the end of the session takes their references from them safely. */
	if (link->busy_guests > 0 || link->has_strangers || !jb_channel_is_sound(&link->script.channel)) {
		jb_lose_link(connection);
		return;
	}
	if (atomic_exchange(&board->is_exhausted, false)) {
		jb_tell(connection, JB_WORDS(JB_TELL_END));
		jb_exchange_for_nothing(connection, JB_FURTHER_QUESTION(connection, JB_ASK_CHECK_HEAP));
		jb_error_clear(&connection->failure.error);
	}
	board->state = JB_SESSION_IDLE;
	jb_tell(connection, JB_WORDS(JB_TELL_END));
}

void jb_shared_end_connection_request(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	connection->thread = NULL;
	jb_handles_free(connection);
	if (state->link && state->has_begun) {
		end_on_link(connection, state->link);
	}
	free_lost_links(state);
	state->has_begun = state->has_attached = false;
	state->additions = 0;
	state->checked_at = state->alarmed_at = 0;
	state->ids_left = state->ids_reserved = 0;
}

bool jb_shared_describe(jb_connection *connection, jb_jvm_description *description)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_MEASURE);
	jb_jvm_figures *figures = &description->figures;

	if (!jb_exchange_for_bytes(connection, channel, figures, sizeof(*figures))) {
		return false;
	}
	figures->version[sizeof(figures->version) - 1] = '\0';
	description->pid = ((jb_line *) channel)->link->pid;
	description->home = jb_selected.home;
	description->options = &jb_selected.options;
	jb_string_list_add_all(&description->class_path, &jb_selected.paths);
	return true;
}

#include "jvm/shared/client/links.h"

#include "jvm/shared/client/launch.h"
#include "jvm/shared/client/selection.h"
#include "jvm/shared/client/waiting.h"
#include "jvm/shared/protocol/control.h"

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_link *links;

static JB_THREAD_LOCAL jb_line *stranger_line;

static void before_fork(void)
{
	jb_mutex_lock(&lock);
}

static void after_fork(void)
{
	jb_mutex_unlock(&lock);
}

/* The JVM must see the parent's sockets close when the parent dies, whatever becomes of the child. */
static void disown_links(void)
{
	for (jb_link *link = links; link; link = link->next) {
		close(link->control);
		link->control = -1;
		if (link->connection) {
			link->connection->losses++;
		}
		jb_channel_disown(&link->script.channel);
		for (jb_line *line = link->lines; line; line = line->next) {
			jb_channel_disown(&line->channel);
		}
	}
	links = NULL;
	jb_mutex_unlock(&lock);
}

static void watch_forks(void)
{
	pthread_atfork(before_fork, after_fork, disown_links);
}

static jb_link *create(jb_connection *connection, int control, const jb_channel *channel, char *log)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	jb_link *link = pecalloc(1, sizeof(*link), true);

	link->script = (jb_line){.channel = *channel, .link = link};
	link->script.channel.keeps_waiting = jb_keeps_waiting;
	link->connection = connection;
	link->control = control;
	link->pid = jb_control_peer(control).pid;
	link->log = log;
	link->holders = 1;

	pthread_once(&once, watch_forks);
	jb_mutex_lock(&lock);
	link->next = links;
	links = link;
	jb_mutex_unlock(&lock);
	return link;
}

static bool fail_for_channel(jb_error *error)
{
	return jb_fail(error, JB_ERROR_JNI, "Cannot make a channel to the shared JVM: %s", strerror(errno));
}

jb_link *jb_link_open(jb_connection *connection, jb_error *error)
{
	jb_jvm_folder folder;
	jb_channel channel;

	if (!jb_jvm_folder_open(&folder, error)) {
		return NULL;
	}
	int control = jb_reach_jvm(&folder, error);
	jb_jvm_folder_close(&folder);
	if (control < 0) {
		return NULL;
	}
	if (!jb_control_offer_channel(control, &channel)) {
		/* A JVM that was just exiting is no failure yet. */
		if (errno != EPIPE && errno != ECONNRESET) {
			fail_for_channel(error);
		}
		close(control);
		return NULL;
	}
	char *log = jb_format("%s/%s" JB_LOG_ENDING, folder.path, jb_selected_file_name().text);
	return create(connection, control, &channel, log);
}

bool jb_link_is_dead(const jb_link *link)
{
	return !jb_channel_is_sound(&link->script.channel) || jb_await_hang_up(link->control, 0);
}

bool jb_link_resume(jb_link *link)
{
	jb_board *board = link->script.channel.board;

	board->is_wanted = false;
	link->owed_time = 0;
	return !board->is_retired && !jb_link_is_dead(link)
		&& atomic_compare_exchange_strong(&board->state, &(uint32_t){JB_SESSION_IDLE}, JB_SESSION_ACTIVE);
}

void jb_link_shut(jb_link *link)
{
	jb_mutex_lock(&lock);
	shutdown(link->control, SHUT_RDWR);
	jb_channel_shut(&link->script.channel);
	for (const jb_line *line = link->lines; line; line = line->next) {
		jb_channel_shut(&line->channel);
	}
	/* Its connection may be gone by the next fork. */
	link->connection = NULL;
	jb_mutex_unlock(&lock);
}

void jb_link_hold(jb_link *link)
{
	jb_mutex_lock(&lock);
	link->holders++;
	jb_mutex_unlock(&lock);
}

static void free_line(jb_line **place)
{
	jb_line *line = *place;

	*place = line->next;
	jb_channel_free(&line->channel);
	free(line);
}

static void free_link(jb_link *link)
{
	for (jb_link **place = &links; *place; place = &(*place)->next) {
		if (*place == link) {
			*place = link->next;
			break;
		}
	}
	while (link->lines) {
		free_line(&link->lines);
	}
	jb_channel_free(&link->script.channel);
	close(link->control);
	free(link->log);
	free(link);
}

void jb_link_release(jb_link *link)
{
	jb_mutex_lock(&lock);
	if (--link->holders == 0) {
		free_link(link);
	}
	jb_mutex_unlock(&lock);
}

jb_line *jb_link_add_line(jb_link *link, const jb_channel *channel)
{
	jb_line *line = pecalloc(1, sizeof(*line), true);

	jb_mutex_lock(&lock);
	*line = (jb_line){.channel = *channel, .link = link, .next = link->lines};
	link->lines = line;
	link->holders++;
	jb_mutex_unlock(&lock);
	return line;
}

void jb_link_remove_line(jb_line *line)
{
	jb_link *link = line->link;
	jb_line **place = &link->lines;

	jb_mutex_lock(&lock);
	while (*place != line) {
		place = &(*place)->next;
	}
	free_line(place);
	jb_mutex_unlock(&lock);
	jb_link_release(link);
}

static void remove_stranger_line(void)
{
	if (stranger_line) {
		jb_link_remove_line(stranger_line);
		stranger_line = NULL;
	}
}

jb_line *jb_link_line_for_stranger(jb_link *link, jb_error *error)
{
	jb_channel channel;

	if (stranger_line && stranger_line->link == link) {
		return stranger_line;
	}
	remove_stranger_line();
	if (!jb_control_offer_channel(link->control, &channel)) {
		fail_for_channel(error);
		return NULL;
	}
	channel.keeps_waiting = jb_keeps_waiting;
	stranger_line = jb_link_add_line(link, &channel);
	link->has_strangers = true;
	jb_thread_on_exit(remove_stranger_line);
	return stranger_line;
}

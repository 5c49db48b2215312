/*
 * A *link* is a connection to one running JVM, and lasts from request to request. It has a *line* for each thread that
 * uses it: the script's, one for each guest from Java (guests.h), and one for any other thread that runs PHP.
 */

#ifndef JB_JVM_SHARED_CLIENT_LINKS_H
#define JB_JVM_SHARED_CLIENT_LINKS_H

#include "jvm/shared/protocol/channel.h"

typedef struct jb_link jb_link;

/* What waiting.c knows of one wait. */
typedef struct {
	bool has_slept;
	uint64_t since_ping; /* in nanoseconds */
	uint32_t heartbeat;
	uint32_t silent_pings;
	uint32_t late_pings;
} jb_wait;

typedef struct jb_line {
	jb_channel channel;
	jb_link *link;
	jb_wait wait;
	struct jb_line *next;
} jb_line;

struct jb_link {
	jb_line script;
	jb_connection *connection; /* NULL once it is shut */
	int control;
	pid_t pid; /* the JVM's; 0 if it is in another namespace */
	char *log;
	uint64_t charged_time; /* for these two see waiting.c */
	uint64_t owed_time;
	bool has_listener;
	bool has_strangers; /* lines of other threads, which last as long as the link */
	atomic_uint busy_guests;
	jb_link *next_lost;

	/* A lock in links.c guards these. */
	uint32_t holders;
	jb_line *lines; /* but for the script's */
	jb_link *next;
};

/*
 * Connects to the selected JVM, with a request begun. The caller is its one holder. Returns NULL on failure, which has
 * no error if the JVM has just gone.
 */
jb_link *jb_link_open(jb_connection *connection, jb_error *error);

/* Begins a later request. Returns false if the JVM takes no more. */
bool jb_link_resume(jb_link *link);

/* Whether it is of no more use, which takes a system call to learn. */
bool jb_link_is_dead(const jb_link *link);

/* Ends every wait on it, and has the JVM end the session. */
void jb_link_shut(jb_link *link);

/* Any thread may call these four. */
void jb_link_hold(jb_link *link);
void jb_link_release(jb_link *link);
jb_line *jb_link_add_line(jb_link *link, const jb_channel *channel);
void jb_link_remove_line(jb_line *line);

/* The line of a thread that is neither the script's nor Java's. Returns NULL on failure. */
jb_line *jb_link_line_for_stranger(jb_link *link, jb_error *error);

#endif

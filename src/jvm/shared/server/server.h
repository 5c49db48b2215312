/*
 * The program that a shared JVM runs in. It serves the contract with the code that serves it in PHP's own process,
 * src/runtime/jni and src/jvm, and plays the bridge's part towards that code.
 *
 * A *session* is one client's connection, and lasts for many requests. A *visit* is a Java thread's use of a session,
 * through a channel. The session's own thread visits it throughout, and is a new thread to Java for each request. Any
 * other thread visits while it makes an upcall.
 *
 * Two further threads look after them all: the porter (porter.c), which never runs Java, and the warden (warden.c).
 */

#ifndef JB_JVM_SHARED_SERVER_SERVER_H
#define JB_JVM_SHARED_SERVER_SERVER_H

#include "jvm/process/interrupts.h"
#include "jvm/shared/protocol/channel.h"
#include "jvm/shared/server/slots.h"
#include "support/arena.h"

typedef struct jb_session jb_session;

/* An upcall, while the client is answering it. */
typedef struct {
	jb_upcall *call; /* NULL for output */
	const char *descriptor;
	struct jb_member_record *method; /* once the client has named it */
} jb_open_upcall;

typedef struct jb_visit {
	jb_channel channel;
	jb_session *session;
	JNIEnv *env;
	bool holds_lock; /* the session's */
	atomic_bool is_busy; /* with an operation */
	uint32_t questions_until_check; /* see descriptors.h */
	jb_open_upcall *upcall; /* the innermost, or NULL */
	struct jb_visit *outer; /* on the same thread */

	/* The server's lock guards these, and any change of `env`. */
	struct jb_visit *next; /* of the session */
	bool is_idle; /* no thread is using it */
	uint64_t request_number;
} jb_visit;

/* Callback ids from `first` on. */
typedef struct jb_id_range {
	jb_callback_id first;
	uint64_t count;
	struct jb_id_range *next;
} jb_id_range;

struct jb_session {
	int control;
	jb_visit *own; /* its thread's; NULL until the client has sent that channel */

	/* This lock stands for the PHP lock. It guards the next group, and an operation lets go of it while it waits. */
	jb_mutex lock;
	jb_connection connection;
	jb_slots handles;
	jb_slots members;
	jb_slots bequests;
	struct jb_bequest *latest_bequest;
	jb_arena arena;
	struct jb_proxy_class *proxy_classes;

	/* The request's. */
	void *bindings; /* see jb_client.request_word() */
	const struct jb_annex *_Atomic annex;
	jb_mutex request_lock;
	jobject request; /* a Request, or NULL until Java wants it */

	/* This one keeps the warden from interrupting a thread that has moved on. */
	jb_mutex thread_lock;
	jb_interruptible thread;
	atomic_bool is_closing; /* the thread is making the bequests */

	/* The server's lock guards the rest. */
	jb_session *next;
	jb_visit *visits;
	uint32_t threads; /* that are visiting it */
	uint64_t request_number;
	jb_id_range *ids;
	clockid_t clock; /* of its thread's processor time */
	bool has_clock;
	bool wants_look;
	uint64_t gone_since; /* when the client went, or 0 */
	bool is_patrolled; /* the warden is at it */
};

typedef struct {
	/* Set at the start. */
	jb_string_list orders;
	jb_string_list class_path; /* these two borrow from `orders` */
	jb_string_list options;
	int bell; /* an eventfd, which has the porter look at everything again */

	jb_mutex lock;
	jb_condition changed; /* when the JVM has started or failed to */
	bool has_tried;
	jb_error failure; /* of the start */
	jb_session *sessions;
	uint64_t last_request; /* when it ended */
	const char *_Atomic retirement; /* the reason, or NULL */
	_Atomic uint32_t growths;
} jb_server_state;

extern jb_server_state jb_server;

/* The calling thread's innermost, or NULL. */
extern JB_THREAD_LOCAL jb_visit *jb_current_visit;

/* Writes a line to the log. */
void jb_log(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

void jb_ring_porter(void);

/* Has the JVM take no new request, and exit after the last. Any thread may call it, under any lock. */
void jb_retire(const char *reason);

#endif

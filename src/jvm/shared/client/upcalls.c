#include "jvm/shared/client/upcalls.h"

#include "jvm/core/gate.h"
#include "jvm/shared/client/waiting.h"
#include "jvm/shared/protocol/control.h"
#include "jvm/shared/protocol/texts.h"
#include "jvm/shared/protocol/threads.h"

#include <poll.h>

/* Java and PHP may call each other without end, and Java's stack is not the only one that fills. */
#define STACK_RESERVE ((size_t) 256 * 1024)

#define OUTPUT_CHUNK 8192

static const jb_refusal too_deep = {"java/lang/StackOverflowError", "PHP's stack is full"};
static const jb_refusal unwritten = {"java/lang/IllegalStateException", "PHP takes no output"};
static const jb_refusal in_coroutine = {"java/lang/IllegalStateException", "A callback cannot run in this Fiber"};

static char script_marker;
jb_attachment *const jb_script_attachment = (jb_attachment *) &script_marker;

typedef struct {
	jb_shared_upcall call;
	const jb_refusal *refusal;
} task;

static bool has_room_on_stack(void)
{
	static JB_THREAD_LOCAL char *lowest;
	size_t size;

	if (!lowest && !jb_thread_stack(&lowest, &size)) {
		return true;
	}
	return (uintptr_t) JB_STACK_POSITION() - (uintptr_t) lowest > STACK_RESERVE;
}

static bool run_task(JNIEnv *unused, void *context)
{
	task *current = context;

	current->refusal = has_room_on_stack() ? jb_client.upcall(&current->call.head) : &too_deep;
	return true;
}

static const jb_refusal *call_up(jb_line *line)
{
	bool is_script = line == &line->link->script;
	task current = {{{is_script ? jb_script_attachment : (jb_attachment *) line, 0, 0}, line}, &in_coroutine};

	current.call.head.callbacks = (jb_callback_id) jb_get_word(&line->channel);
	current.call.head.index = jb_get_number(&line->channel, UINT32_MAX);
	if (!jb_channel_is_finished(&line->channel)) {
		return NULL;
	}
	/* As under an embedded JVM, a callback runs on the thread's own stack, whose size is known. */
	if (is_script && EG(active_fiber)) {
		jb_gate_pass(NULL, run_task, &current);
		jb_error_clear(&jb_thread_gate.error);
	} else {
		run_task(NULL, &current);
	}
	return current.refusal;
}

static zend_never_inline const jb_refusal *write_output(jb_channel *channel)
{
	char bytes[OUTPUT_CHUNK];
	size_t length = jb_get_number(channel, sizeof(bytes));

	jb_get_bytes(channel, bytes, length);
	return jb_channel_is_finished(channel) && jb_client.output(bytes, length) ? NULL : &unwritten;
}

static void put_return(jb_channel *channel, const jb_refusal *refusal)
{
	char *texts[] = {refusal ? (char *) refusal->class_name : NULL, refusal ? (char *) refusal->message : NULL};

	jb_channel_skip(channel);
	jb_put_word(channel, JB_TELL_RETURN);
	jb_put_list(channel, refusal ? &(jb_string_list){texts, JB_COUNT(texts)} : NULL);
	jb_channel_send(channel);
}

void jb_serve_server(jb_line *line, uint64_t message)
{
	put_return(&line->channel, message == JB_REPLY_UPCALL ? call_up(line) : write_output(&line->channel));
}

static void *stand_in(void *context)
{
	jb_line *line = context;
	jb_channel *channel = &line->channel;

	while (jb_channel_receive(channel) && jb_channel_expect(channel, jb_get_word(channel) == JB_REPLY_UPCALL)) {
		line->link->busy_guests++;
		channel->keeps_waiting = jb_keeps_waiting;
		const jb_refusal *refusal = call_up(line);
		line->link->busy_guests--;
		put_return(channel, refusal);
		channel->keeps_waiting = NULL;
	}
	jb_link_remove_line(line);
	return NULL;
}

/* If this fails, the guest finds its channel closed, and its callback throws. */
static void let_in(jb_link *link, jb_channel_key key)
{
	jb_channel channel;

	if (jb_channel_join(&channel, key)) {
		jb_line *line = jb_link_add_line(link, &channel);
		if (!jb_start_thread(stand_in, line)) {
			jb_link_remove_line(line);
		}
	}
}

static void *listen_for_guests(void *context)
{
	jb_link *link = context;
	jb_control_details details;

	for (jb_control control = JB_CONTROL_NONE; control != JB_CONTROL_CLOSED;) {
		poll(&(struct pollfd){.fd = link->control, .events = POLLIN}, 1, -1);
		control = jb_control_receive(link->control, &details);
		if (control == JB_CONTROL_CHANNEL) {
			let_in(link, details.key);
		}
	}
	jb_link_release(link);
	return NULL;
}

bool jb_listen_for_guests(jb_link *link)
{
	if (!link->has_listener) {
		jb_link_hold(link);
		link->has_listener = jb_start_thread(listen_for_guests, link);
		if (!link->has_listener) {
			jb_link_release(link);
		}
	}
	return link->has_listener;
}

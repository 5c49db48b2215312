#include "bridge/alarms.h"

#include "bridge/hooks.h"
#include "support/thread.h"

typedef struct alarm_state {
	struct alarm_state *next;
	zend_atomic_bool *vm_interrupt; /* NULL unless it is open */
	bool has_rung; /* since the last interrupt */
} alarm_state;

/* Nothing else is done under this lock. */
static jb_mutex lock = JB_MUTEX_INITIALIZER;
static alarm_state *open_alarms;

ZEND_TLS alarm_state own;
ZEND_TLS bool is_unanswered;

static bool (*answer_alarm)(void);
static void (*next_interrupt_function)(zend_execute_data *);

static void ring(alarm_state *alarm)
{
	if (alarm->vm_interrupt) {
		alarm->has_rung = true;
		zend_atomic_bool_store_ex(alarm->vm_interrupt, true);
	}
}

void jb_alarm_ring(void)
{
	jb_mutex_lock(&lock);
	ring(&own);
	jb_mutex_unlock(&lock);
}

void jb_alarms_ring_all(void)
{
	jb_mutex_lock(&lock);
	for (alarm_state *alarm = open_alarms; alarm; alarm = alarm->next) {
		ring(alarm);
	}
	jb_mutex_unlock(&lock);
}

/* Returns whether the alarm has rung, and leaves no interrupt of its making behind. */
static bool silence(void)
{
	jb_mutex_lock(&lock);
	bool has_rung = own.has_rung;
	own.has_rung = false;
	if (has_rung) {
		zend_atomic_bool_store_ex(&EG(vm_interrupt), false);
	}
	jb_mutex_unlock(&lock);

	if (zend_atomic_bool_load_ex(&EG(timed_out))) {
		zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
	}
	return has_rung;
}

/* pcntl runs signal handlers at any interrupt, even for a script that has chosen to dispatch them itself. */
static void on_interrupt(zend_execute_data *execute_data)
{
	bool has_rung = silence();

	if (next_interrupt_function && (!has_rung || jb_ask_handler("pcntl_async_signals", NULL))) {
		next_interrupt_function(execute_data);
	}
	if ((has_rung || is_unanswered) && own.vm_interrupt) {
		is_unanswered = !answer_alarm();
	}
}

static void forget_other_threads(void)
{
	lock = (jb_mutex) JB_MUTEX_INITIALIZER;
	own.next = NULL;
	open_alarms = own.vm_interrupt ? &own : NULL;
}

void jb_alarms_install(bool (*answer)(void))
{
	answer_alarm = answer;
	next_interrupt_function = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
	jb_thread_on_fork(forget_other_threads);
}

void jb_alarm_open(void)
{
	is_unanswered = false;
	jb_mutex_lock(&lock);
	own = (alarm_state){.next = open_alarms, .vm_interrupt = &EG(vm_interrupt)};
	open_alarms = &own;
	jb_mutex_unlock(&lock);
}

void jb_alarm_close(void)
{
	jb_mutex_lock(&lock);
	own.vm_interrupt = NULL;
	for (alarm_state **link = &open_alarms; *link; link = &(*link)->next) {
		if (*link == &own) {
			*link = own.next;
			break;
		}
	}
	jb_mutex_unlock(&lock);
}

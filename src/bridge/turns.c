#include "bridge/turns.h"

#include "support/thread.h"

atomic_bool jb_turn_taken;
atomic_uint jb_turn_waiters;

static jb_mutex mutex = JB_MUTEX_INITIALIZER;
static jb_condition freed = JB_CONDITION_INITIALIZER;
static jb_condition served = JB_CONDITION_INITIALIZER;

bool jb_turn_wait(void (*nudge)(void), unsigned milliseconds)
{
	bool is_mine = false;

	jb_mutex_lock(&mutex);
	jb_turn_waiters++;
	while (milliseconds > 0) {
		is_mine = !atomic_exchange(&jb_turn_taken, true);
		if (is_mine) {
			break;
		}
		if (jb_condition_wait_for(&freed, &mutex, 1)) {
			continue;
		}
		milliseconds -= milliseconds != JB_TURN_FOREVER;
		if (nudge) {
			nudge();
		}
	}
	jb_turn_waiters--;
	jb_condition_wake_all(&served);
	jb_mutex_unlock(&mutex);
	return is_mine;
}

void jb_turn_wake(void)
{
	jb_mutex_lock(&mutex);
	jb_condition_wake_one(&freed);
	jb_mutex_unlock(&mutex);
}

void jb_turn_pass(void)
{
	jb_mutex_lock(&mutex);
	jb_turn_taken = false;
	jb_condition_wake_one(&freed);
	jb_condition_wait_for(&served, &mutex, 1);
	jb_mutex_unlock(&mutex);
}

void jb_turn_reset(bool is_taken)
{
	mutex = (jb_mutex) JB_MUTEX_INITIALIZER;
	freed = (jb_condition) JB_CONDITION_INITIALIZER;
	served = (jb_condition) JB_CONDITION_INITIALIZER;
	jb_turn_waiters = 0;
	jb_turn_taken = is_taken;
}

#include "bridge/threads/light_lock.h"

#include "support/thread.h"

/* Once a waiter has been counted for a millisecond, no release can miss it. */
#define FIRST_WAIT_MILLISECONDS 1
#define LATER_WAIT_MILLISECONDS 100

atomic_bool jb_light_lock_is_taken;
atomic_uint jb_light_lock_waiters;
atomic_bool jb_light_lock_is_waking;

static jb_mutex mutex = JB_MUTEX_INITIALIZER;
static jb_condition freed = JB_CONDITION_INITIALIZER;
static jb_condition served = JB_CONDITION_INITIALIZER;

void jb_light_lock_wait(void)
{
	unsigned milliseconds = FIRST_WAIT_MILLISECONDS;

	jb_mutex_lock(&mutex);
	jb_light_lock_waiters++;
	while (atomic_exchange(&jb_light_lock_is_taken, true)) {
		bool was_woken = jb_condition_wait_for(&freed, &mutex, milliseconds);
		was_woken |= atomic_exchange(&jb_light_lock_is_waking, false);
		milliseconds = was_woken ? FIRST_WAIT_MILLISECONDS : LATER_WAIT_MILLISECONDS;
	}
	jb_light_lock_waiters--;
	jb_condition_wake_all(&served);
	jb_mutex_unlock(&mutex);
}

void jb_light_lock_wake(void)
{
	jb_mutex_lock(&mutex);
	jb_light_lock_is_waking = jb_light_lock_waiters > 0;
	jb_condition_wake_one(&freed);
	jb_mutex_unlock(&mutex);
}

void jb_light_lock_pass(void)
{
	jb_mutex_lock(&mutex);
	jb_light_lock_is_taken = false;
	jb_condition_wake_one(&freed);
	jb_condition_wait_for(&served, &mutex, 1);
	jb_mutex_unlock(&mutex);
}

void jb_light_lock_reset(bool is_taken)
{
	mutex = (jb_mutex) JB_MUTEX_INITIALIZER;
	freed = (jb_condition) JB_CONDITION_INITIALIZER;
	served = (jb_condition) JB_CONDITION_INITIALIZER;
	jb_light_lock_waiters = 0;
	jb_light_lock_is_waking = false;
	jb_light_lock_is_taken = is_taken;
}

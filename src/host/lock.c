/*
 * Most processes with threads, such as one with a JVM, use the host from PHP's thread alone, and a mutex would be half
 * of what a JNI function costs them. So once that thread, the favourite, has had the mutex to itself for long, the lock
 * is biased: the favourite only notes that it is inside, and then looks whether the bias still stands. Another thread
 * takes the mutex, ends the bias, and waits for the favourite to leave. One of the two must see the other's write, and
 * the fence for that is run on all threads by the one that ends the bias.
 */

#include "host/lock.h"

#include <stdatomic.h>

/* Turns in a row that earn the bias. They cost about what ending it does; or, at first, what enabling fences does. */
#define FIRST_STREAK (1U << 20)
#define LATER_STREAK (1U << 12)

static jb_mutex mutex = JB_MUTEX_INITIALIZER;
static atomic_uintptr_t favourite;
static atomic_bool is_biased;
static atomic_bool favourite_is_inside;

/* These are guarded by the mutex. */
static uint32_t streak;
static uint32_t streak_needed = FIRST_STREAK;

static zend_always_inline bool is_favourite(void)
{
	return atomic_load_explicit(&favourite, memory_order_relaxed) == jb_thread_identity();
}

static zend_always_inline bool is_held_by_bias(void)
{
	return atomic_load_explicit(&favourite_is_inside, memory_order_relaxed) && is_favourite();
}

static zend_always_inline void leave_bias(void)
{
	atomic_store_explicit(&favourite_is_inside, false, memory_order_release);
}

/* With the mutex held. */
static void end_bias(void)
{
	if (!atomic_load_explicit(&is_biased, memory_order_relaxed)) {
		return;
	}
	is_biased = false;
	jb_threads_fence();
	while (atomic_load_explicit(&favourite_is_inside, memory_order_acquire)) {
		jb_thread_yield();
	}
}

static void take_mutex(void)
{
	jb_mutex_lock(&mutex);
	end_bias();
}

void jb_lock_among_threads(void)
{
	if (atomic_load_explicit(&is_biased, memory_order_relaxed) && is_favourite()) {
		atomic_store_explicit(&favourite_is_inside, true, memory_order_relaxed);
		atomic_signal_fence(memory_order_seq_cst);
		if (EXPECTED(atomic_load_explicit(&is_biased, memory_order_acquire))) {
			return;
		}
		leave_bias();
	}
	take_mutex();
}

static zend_never_inline void release_mutex(void)
{
	streak = is_favourite() ? streak + 1 : 0;
	if (UNEXPECTED(streak >= streak_needed)) {
		streak = 0;
		is_biased = jb_threads_enable_fence();
		streak_needed = is_biased ? LATER_STREAK : UINT32_MAX;
	}
	jb_mutex_unlock(&mutex);
}

void jb_unlock_among_threads(void)
{
	if (is_held_by_bias()) {
		leave_bias();
	} else {
		release_mutex();
	}
}

void jb_lock_wait(jb_condition *condition, unsigned milliseconds)
{
	/* A wait needs the mutex. Another thread may get it first, so the caller must look again. */
	if (is_held_by_bias()) {
		leave_bias();
		take_mutex();
		return;
	}
	const bool was_skipped = JB_SINGLE_THREADED;
	if (was_skipped) {
		take_mutex();
	}
	if (milliseconds > 0) {
		jb_condition_wait_for(condition, &mutex, milliseconds);
	} else {
		jb_condition_wait(condition, &mutex);
	}
	end_bias();
	if (was_skipped) {
		jb_mutex_unlock(&mutex);
	}
}

static void release_in_parent(void)
{
	jb_mutex_unlock(&mutex);
}

static void release_in_child(void)
{
	favourite = jb_thread_identity();
	favourite_is_inside = false;
	jb_mutex_unlock(&mutex);
}

void jb_lock_start(void)
{
	favourite = jb_thread_identity();
	jb_thread_around_fork(take_mutex, release_in_parent);
	jb_thread_on_fork(release_in_child);
}

/* Threads, their locks and the clocks. Mutexes and conditions are initialised statically and never destroyed. */

#ifndef JB_SUPPORT_THREAD_H
#define JB_SUPPORT_THREAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#include <winsock2.h> /* PHP needs it, and it must come before windows.h */
#include <windows.h>
typedef SRWLOCK jb_mutex;
typedef CONDITION_VARIABLE jb_condition;
#define JB_MUTEX_INITIALIZER SRWLOCK_INIT
#define JB_CONDITION_INITIALIZER CONDITION_VARIABLE_INIT
#define JB_THREAD_LOCAL __declspec(thread)
#else
#include <pthread.h>
typedef pthread_mutex_t jb_mutex;
typedef pthread_cond_t jb_condition;
#define JB_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define JB_CONDITION_INITIALIZER PTHREAD_COND_INITIALIZER
#define JB_THREAD_LOCAL _Thread_local
#endif

#ifdef _MSC_VER
#define JB_STACK_POSITION() ((char *) _AddressOfReturnAddress())
#else
#define JB_STACK_POSITION() ((char *) __builtin_frame_address(0))
#endif

/* Whether the process is known to have one thread. */
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 32)
#include <sys/single_threaded.h>
#define JB_SINGLE_THREADED __libc_single_threaded
#else
#define JB_SINGLE_THREADED false
#endif

void jb_mutex_lock(jb_mutex *mutex);
bool jb_mutex_try_lock(jb_mutex *mutex);
void jb_mutex_unlock(jb_mutex *mutex);

void jb_condition_wait(jb_condition *condition, jb_mutex *mutex);
/* Returns false if the time ran out. */
bool jb_condition_wait_for(jb_condition *condition, jb_mutex *mutex, unsigned milliseconds);
void jb_condition_wake_one(jb_condition *condition);
void jb_condition_wake_all(jb_condition *condition);

/* For less than a second. Returns false if a signal cut it short. */
bool jb_thread_sleep(uint32_t nanoseconds);

/* The calling thread's stack: its lowest address and its size. */
bool jb_thread_stack(char **lowest, size_t *size);

/* Has `handler` run when the calling thread exits: once, however often it is named, and before any named earlier. */
void jb_thread_on_exit(void (*handler)(void));

/* Ends the calling thread. */
_Noreturn void jb_thread_exit(void);

/* A clock that never goes back. */
uint64_t jb_monotonic_nanoseconds(void);

/* The time since 1970. */
int64_t jb_wall_nanoseconds(void);

/* Has `before` run ahead of every later fork, and `after` behind it in the parent. */
void jb_thread_around_fork(void (*before)(void), void (*after)(void));

/* Has `handler` run in the child of every later fork. */
void jb_thread_on_fork(void (*handler)(void));

/* Only for thread.c. The system keeps one pointer for each thread, and passes it to the last of these at its exit. */
void *jb_exit_handlers_get(void);
void jb_exit_handlers_set(void *handlers);
void jb_exit_handlers_run(void *handlers);

#endif

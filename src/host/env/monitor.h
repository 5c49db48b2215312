/* Java's monitors. Waiting for one releases the host's lock. A monitor that is held keeps its object alive. */

#ifndef JB_HOST_ENV_MONITOR_H
#define JB_HOST_ENV_MONITOR_H

#include "host/env/env.h"

void jb_monitor_enter(jb_env *env, jb_object *object);

/* These three throw IllegalMonitorStateException and return false unless the thread holds the monitor. */
bool jb_monitor_exit(jb_env *env, jb_object *object);
bool jb_monitor_notify(jb_env *env, jb_object *object);

/* 0 milliseconds is for ever. */
bool jb_monitor_wait(jb_env *env, jb_object *object, jlong milliseconds);

/* Releases every monitor that the thread holds. */
void jb_monitors_abandon(jb_env *env);

/* In the child of a fork, where only the calling thread goes on: it must not wait for the others. */
void jb_monitors_after_fork(void);

/* Thread.interrupt(). */
void jb_monitors_interrupt(jb_env *env);

/* Makes each waiter look again at whether it has an error. */
void jb_monitors_wake_all(void);

/* The runtime's wake_script(). */
void jb_monitors_wake_script(bool is_wanted);

#endif

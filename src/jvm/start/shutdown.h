/*
 * Ends the JVM with the process.
 *
 * DestroyJavaVM would wait for every thread that is not a daemon. Instead the shutdown hooks run when PHP unloads its
 * modules, and the JVM is halted when the process exits, before the C library destroys what its threads are using.
 */

#ifndef JB_JVM_START_SHUTDOWN_H
#define JB_JVM_START_SHUTDOWN_H

/* Runs Java's shutdown hooks now, and has the JVM halted at exit. Does nothing unless one is running. */
void jb_jvm_begin_shutdown(void);

/* For the JVM's exit hook. Never returns if the exit is the halt that was asked for here. */
void jb_jvm_on_exit(void);

#endif

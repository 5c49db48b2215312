/*
 * Calls a function on another stack of the same thread. The switch has unwind information and keeps the chain of frame
 * pointers, so a backtrace from that function goes on into the frames of the stack that was left.
 */

#ifndef JB_JVM_CORE_STACK_SWITCH_H
#define JB_JVM_CORE_STACK_SWITCH_H

#include <stdbool.h>

/* Runs `work` with its frames below `top`. Returns false, having done nothing, on a machine that has no switch. */
bool jb_run_on_stack(void (*work)(void *context), void *context, char *top);

#endif

/* Keeps signal handlers on the script's thread, and the script's signal mask in the children that callbacks start. */

#ifndef JB_BRIDGE_THREADS_SIGNAL_HOOKS_H
#define JB_BRIDGE_THREADS_SIGNAL_HOOKS_H

/* Must follow the start of every module, to come ahead of pcntl's hooks. */
void jb_signal_hooks_install(void);

#endif

/* Lets other threads' callbacks run while PHP code is in sleep(), stream_select() or their like, or awaits a class. */

#ifndef JB_BRIDGE_THREADS_WAITS_H
#define JB_BRIDGE_THREADS_WAITS_H

void jb_waits_install(void);

#endif

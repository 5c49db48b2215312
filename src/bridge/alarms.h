/* Has a request call a function soon, between two opcodes, through the engine's interrupt. */

#ifndef JB_BRIDGE_ALARMS_H
#define JB_BRIDGE_ALARMS_H

#include "support/zend.h"

/* Must follow every other hook on the interrupt. `answer` returns false to be called again at the next one. */
void jb_alarms_install(bool (*answer)(void));

/* These two bracket the time in which a request can be reached. */
void jb_alarm_open(void);
void jb_alarm_close(void);

void jb_alarm_ring(void);

/* Rings that of every request. Any thread may call it, under any lock. */
void jb_alarms_ring_all(void);

#endif

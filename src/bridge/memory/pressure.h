/*
 * Decides when to collect across the heaps. A small object on one side may hold a large one on the other, or a
 * descriptor, so neither side's own collector knows when it is needed. Whatever notices growth only rings the alarm,
 * and the collection runs at the start of the next operation.
 */

#ifndef JB_BRIDGE_MEMORY_PRESSURE_H
#define JB_BRIDGE_MEMORY_PRESSURE_H

#include <stdbool.h>

void jb_pressure_install(void);

/* See jb_alarm_answer. */
bool jb_pressure_answer_alarm(void);

void jb_pressure_begin_request(void);
void jb_pressure_close_request(void);

#endif

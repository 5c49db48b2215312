/*
 * Decides when to collect across the heaps. A small object on one side may hold a large one on the other, or a
 * descriptor, so neither side's own collector knows when it is needed.
 *
 * The functions that note something only ring the alarm of alarms.h. The collection then runs between two
 * opcodes, as PHP's own would.
 */

#ifndef JB_BRIDGE_PRESSURE_H
#define JB_BRIDGE_PRESSURE_H

#include "bridge/mirror.h"

/* Must follow the other hooks on the engine's interrupt, so that a guest reaches this one. */
void jb_pressure_install(void);

void jb_pressure_begin_request(void);
void jb_pressure_close_request(void);

void jb_pressure_note_callbacks(void);

/* For a stream given to Java, or a Java object that may own a descriptor. */
void jb_pressure_note_descriptor(void);

/* For memory that a Java object owns outside any heap. */
void jb_pressure_note_buffer(size_t size);

#endif

/*
 * Decides when to collect across the heaps. A small object on one side may hold a large one on the other, or a
 * descriptor, so neither side's own collector knows when it is needed.
 *
 * The functions that note something only ring the alarm of alarm.h. The collection then runs at the start of
 * the next operation.
 */

#ifndef JB_BRIDGE_MEMORY_PRESSURE_H
#define JB_BRIDGE_MEMORY_PRESSURE_H

#include "bridge/classes/mirror.h"

void jb_pressure_install(void);

void jb_pressure_begin_request(void);
void jb_pressure_close_request(void);

void jb_pressure_note_callbacks(void);

/* For a stream given to Java, or a Java object that may own a descriptor. */
void jb_pressure_note_descriptor(void);

void jb_pressure_note_buffer(JNIEnv *env, jobject direct_buffer);

/* For an object that gets a wrapper, and may own something outside any heap. */
static zend_always_inline void jb_pressure_note_object(const jb_mirror *mirror, jobject object)
{
	if (EXPECTED(!(mirror->traits & (1U << JB_TRAIT_DIRECT_BUFFER | 1U << JB_TRAIT_CLOSEABLE)))) {
		return;
	}
	if (jb_mirror_has(mirror, JB_TRAIT_DIRECT_BUFFER)) {
		jb_pressure_note_buffer(mirror->vm->env, object);
	} else if (!jb_mirror_has(mirror, JB_TRAIT_STREAM)) {
		jb_pressure_note_descriptor();
	}
}

#endif

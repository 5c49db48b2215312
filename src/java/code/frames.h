/* The frames of a StackMapTable (JVMS 4.7.4). */

#ifndef JB_JAVA_CODE_FRAMES_H
#define JB_JAVA_CODE_FRAMES_H

#include "java/bytes.h"

typedef enum {
	JB_ITEM_TOP,
	JB_ITEM_INTEGER,
	JB_ITEM_FLOAT,
	JB_ITEM_DOUBLE,
	JB_ITEM_LONG,
	JB_ITEM_NULL,
	JB_ITEM_UNINITIALIZED_THIS,
	JB_ITEM_OBJECT, /* a constant follows */
	JB_ITEM_UNINITIALIZED, /* the offset of a `new` follows */
} jb_item_tag;

/* The types of some locals or of the stack, one after another. */
typedef struct {
	const uint8_t *start;
	const uint8_t *end;
} jb_items;

/* To walk a table, start with its attribute's body and `{0}`. */
typedef struct {
	uint32_t left;
	uint32_t offset;
	uint8_t type;
	const uint8_t *start; /* after the type and the distance */
	jb_items locals;
	jb_items stack; /* its end is the frame's */
} jb_map_frame;

/* Returns false at the end, and then the reader has failed if the table is malformed. */
bool jb_map_frames_next(jb_reader *table, jb_map_frame *frame);

static inline const uint8_t *jb_item_next(const uint8_t *item)
{
	return item + (*item >= JB_ITEM_OBJECT ? 3 : 1);
}

/* Writes a frame's type and distance from the one before, in the shortest form that holds the distance. */
void jb_map_frame_write_start(jb_bytes *bytes, const jb_map_frame *frame, uint32_t distance);

#endif

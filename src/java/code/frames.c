#include "java/code/frames.h"

enum {
	SAME = 0,
	ONE_ITEM = 64,
	RESERVED = 128,
	ONE_ITEM_EXTENDED = 247,
	SAME_EXTENDED = 251, /* those below it drop locals, those above add some */
	FULL = 255,
};

static jb_items read_items(jb_reader *table, uint32_t count)
{
	const uint8_t *start = table->at;

	for (; count && !table->failed; count--) {
		uint8_t tag = jb_read_u1(table);
		if (tag > JB_ITEM_UNINITIALIZED) {
			table->failed = true;
		} else if (tag >= JB_ITEM_OBJECT) {
			jb_skip(table, 2);
		}
	}
	return (jb_items){start, table->at};
}

bool jb_map_frames_next(jb_reader *table, jb_map_frame *frame)
{
	bool is_first = !frame->start;
	if (is_first) {
		frame->left = jb_read_u2(table);
	}
	if (!frame->left) {
		table->failed = table->failed || table->at != table->end;
		return false;
	}
	frame->left--;

	uint8_t type = frame->type = jb_read_u1(table);
	table->failed = table->failed || (type >= RESERVED && type < ONE_ITEM_EXTENDED);
	frame->offset += (type < RESERVED ? type % ONE_ITEM : jb_read_u2(table)) + !is_first;
	frame->start = table->at;

	if (type == FULL) {
		frame->locals = read_items(table, jb_read_u2(table));
		frame->stack = read_items(table, jb_read_u2(table));
	} else {
		frame->locals = read_items(table, type > SAME_EXTENDED ? type - SAME_EXTENDED : 0);
		frame->stack = read_items(table, (type >= ONE_ITEM && type < RESERVED) || type == ONE_ITEM_EXTENDED);
	}
	return !table->failed;
}

void jb_map_frame_write_start(jb_bytes *bytes, const jb_map_frame *frame, uint32_t distance)
{
	uint8_t type = frame->type;

	if (type < RESERVED) {
		type = type < ONE_ITEM ? SAME_EXTENDED : ONE_ITEM_EXTENDED;
	}
	if (distance < ONE_ITEM && (type == SAME_EXTENDED || type == ONE_ITEM_EXTENDED)) {
		jb_write_u1(bytes, (type == SAME_EXTENDED ? SAME : ONE_ITEM) + distance);
	} else {
		jb_write_u1(bytes, type);
		jb_write_u2(bytes, distance);
	}
}

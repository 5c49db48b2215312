#include "inliner/rewrite/relocation.h"

#include "inliner/code/annotations.h"
#include "java/code/frames.h"
#include "java/classfile/writer.h"

#define LINE_SIZE 4

typedef void (*offset_visitor)(void *context, jb_annotation_part part, const uint8_t *at);

static void walk_rows(jb_reader *reader, size_t size, jb_annotation_part part, offset_visitor visit, void *context)
{
	for (uint32_t left = jb_read_u2(reader); left && jb_skip(reader, size); left--) {
		visit(context, part, reader->at - size);
	}
}

/* Visits the offsets in a table whose size stays the same. Returns false for any other table. */
static bool walk_table(jb_attribute table, offset_visitor visit, void *context)
{
	if (JB_SLICE_IS(table.name, "LineNumberTable")) {
		walk_rows(&table.body, LINE_SIZE, JB_ANNOTATION_OFFSET, visit, context);
	} else if (JB_SLICE_IS(table.name, "LocalVariableTable") || JB_SLICE_IS(table.name, "LocalVariableTypeTable")) {
		walk_rows(&table.body, JB_LOCAL_VARIABLE_SIZE, JB_ANNOTATION_RANGE, visit, context);
	} else {
		jb_annotation_attribute_walk(&(jb_annotation_walk){&table.body, visit, context}, table.name);
	}
	return !table.body.failed && table.body.at == table.body.end;
}

static void walk_new_offsets(jb_items items, offset_visitor visit, void *context)
{
	for (const uint8_t *item = items.start; item < items.end; item = jb_item_next(item)) {
		if (*item == JB_ITEM_UNINITIALIZED) {
			visit(context, JB_ANNOTATION_OFFSET, item + 1);
		}
	}
}

typedef struct {
	const jb_code *code;
	uint8_t *places;
	uint8_t mark;
	bool failed;
} table_survey;

static void mark_place(table_survey *survey, uint32_t offset, uint8_t mark)
{
	if (offset <= survey->code->length) {
		survey->places[offset] |= mark;
	} else {
		survey->failed = true;
	}
}

static void survey_offset(void *context, jb_annotation_part part, const uint8_t *at)
{
	table_survey *survey = context;

	if (part != JB_ANNOTATION_CONSTANT) {
		mark_place(survey, jb_load_u2(at) + (part == JB_ANNOTATION_RANGE ? jb_load_u2(at + 2) : 0u), survey->mark);
	}
}

bool jb_relocation_survey(const jb_code *code, uint8_t *places)
{
	table_survey survey = {.code = code, .places = places};

	for (size_t i = 0; i < code->handler_count; i++) {
		for (size_t field = 0; field < 3; field++) {
			places[jb_load_u2(code->handlers + i * JB_HANDLER_SIZE + 2 * field)] |= JB_PLACE_LABEL;
		}
	}
	for (jb_attribute each = {0}; jb_attributes_next(code->file, code->attributes, &each);) {
		survey.mark = JB_SLICE_IS(each.name, "LineNumberTable") ? JB_PLACE_LINE : 0;
		if (!JB_SLICE_IS(each.name, "StackMapTable")) {
			survey.failed = !walk_table(each, survey_offset, &survey) || survey.failed;
			continue;
		}
		for (jb_map_frame frame = {0}; !survey.failed && jb_map_frames_next(&each.body, &frame);) {
			mark_place(&survey, frame.offset, JB_PLACE_LABEL);
			walk_new_offsets(frame.locals, survey_offset, &survey);
			walk_new_offsets(frame.stack, survey_offset, &survey);
		}
		survey.failed = survey.failed || each.body.failed;
	}
	return !survey.failed;
}

/* Some old bytes, and their copy, in which the offsets are changed. */
typedef struct {
	const uint32_t *moved;
	const uint8_t *original;
	uint8_t *copy;
} table_copy;

static table_copy copy_of(const uint8_t *start, const uint8_t *end, const uint32_t *moved, jb_bytes *bytes)
{
	size_t size = (size_t) (end - start);
	return (table_copy){moved, start, memcpy(jb_bytes_extend(bytes, size), start, size)};
}

static void move_offset(void *context, jb_annotation_part part, const uint8_t *at)
{
	const table_copy *table = context;
	uint8_t *copy = table->copy + (at - table->original);
	uint32_t offset = jb_load_u2(at);

	if (part != JB_ANNOTATION_CONSTANT) {
		jb_store_u2(copy, table->moved[offset]);
	}
	if (part == JB_ANNOTATION_RANGE) {
		jb_store_u2(copy + 2, table->moved[offset + jb_load_u2(at + 2)] - table->moved[offset]);
	}
}

static void write_frames(jb_attribute table, const uint32_t *moved, jb_bytes *bytes)
{
	size_t begun = jb_attribute_begin(bytes, jb_load_u2(table.start));
	uint32_t next = 0;

	jb_write(bytes, table.body.at, 2);
	for (jb_map_frame frame = {0}; jb_map_frames_next(&table.body, &frame);) {
		jb_map_frame_write_start(bytes, &frame, moved[frame.offset] - next);
		next = moved[frame.offset] + 1;

		table_copy items = copy_of(frame.start, frame.stack.end, moved, bytes);
		walk_new_offsets(frame.locals, move_offset, &items);
		walk_new_offsets(frame.stack, move_offset, &items);
	}
	jb_attribute_end(bytes, begun);
}

void jb_relocation_write(const jb_code *code, const uint32_t *moved, jb_bytes *bytes)
{
	/* With the counts of handlers and of attributes on either side. */
	table_copy handlers = copy_of(code->handlers - 2, code->attributes.start + 2, moved, bytes);
	for (size_t i = 0; i < code->handler_count; i++) {
		for (size_t field = 0; field < 3; field++) {
			move_offset(&handlers, JB_ANNOTATION_OFFSET, code->handlers + i * JB_HANDLER_SIZE + 2 * field);
		}
	}
	for (jb_attribute each = {0}; jb_attributes_next(code->file, code->attributes, &each);) {
		if (JB_SLICE_IS(each.name, "StackMapTable")) {
			write_frames(each, moved, bytes);
		} else {
			table_copy table = copy_of(each.start, each.body.end, moved, bytes);
			walk_table(each, move_offset, &table);
		}
	}
}

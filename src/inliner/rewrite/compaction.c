#include "inliner/rewrite/compaction.h"

#include "inliner/code/annotations.h"
#include "java/code/frames.h"
#include "java/classfile/bytecode.h"

#define COUNT_OFFSET 8

/*
 * An attribute of plain structure is described by a layout: `c` is a constant or 0, `-` two other bytes, and `*` or
 * `+` a count, of two bytes or of one, of repetitions of the rest. `a` is a table of attributes. The commonest come
 * first.
 */
#define LAYOUT(name, layout) \
	{ \
		{name, sizeof(name) - 1}, layout \
	}

static const struct {
	jb_slice name;
	const char *layout;
} layouts[] = {
	LAYOUT("LineNumberTable", ""),
	LAYOUT("LocalVariableTable", "*--cc-"),
	LAYOUT("LocalVariableTypeTable", "*--cc-"),
	LAYOUT("Signature", "c"),
	LAYOUT("Exceptions", "*c"),
	LAYOUT("ConstantValue", "c"),
	LAYOUT("SourceFile", "c"),
	LAYOUT("InnerClasses", "*ccc-"),
	LAYOUT("EnclosingMethod", "cc"),
	LAYOUT("MethodParameters", "+c-"),
	LAYOUT("BootstrapMethods", "*c*c"),
	LAYOUT("Deprecated", ""),
	LAYOUT("Synthetic", ""),
	LAYOUT("SourceDebugExtension", ""),
	LAYOUT("NestHost", "c"),
	LAYOUT("NestMembers", "*c"),
	LAYOUT("PermittedSubclasses", "*c"),
	LAYOUT("Record", "*cca"),
};

/* Where an index stands in the class file. */
typedef struct {
	uint32_t offset : 31;
	uint32_t narrow : 1;
} index_place;

typedef struct {
	const jb_class_file *file;
	jb_bytes places;
	uint16_t *indices; /* by old index: at first whether it is used, then the new one */
	bool in_record;
	bool failed;
} compaction;

/* Where the indices within a constant are, counted from its tag: a first offset, and a second or 0. */
static const uint8_t inner_indices[JB_CONSTANT_PACKAGE + 1][2] = {
	[JB_CONSTANT_CLASS] = {1},
	[JB_CONSTANT_STRING] = {1},
	[JB_CONSTANT_FIELD] = {1, 3},
	[JB_CONSTANT_METHOD] = {1, 3},
	[JB_CONSTANT_INTERFACE_METHOD] = {1, 3},
	[JB_CONSTANT_NAME_AND_TYPE] = {1, 3},
	[JB_CONSTANT_METHOD_HANDLE] = {2},
	[JB_CONSTANT_METHOD_TYPE] = {1},
	[JB_CONSTANT_DYNAMIC] = {3},
	[JB_CONSTANT_INVOKE_DYNAMIC] = {3},
	[JB_CONSTANT_MODULE] = {1},
	[JB_CONSTANT_PACKAGE] = {1},
};

static void use(compaction *work, uint32_t index)
{
	if (work->indices[index]) {
		return;
	}
	work->indices[index] = true;
	const uint8_t *constant = work->file->bytes + work->file->constants[index];
	for (size_t i = 0; i < 2 && inner_indices[*constant][i]; i++) {
		use(work, jb_load_u2(constant + inner_indices[*constant][i]));
	}
}

static void note(compaction *work, const uint8_t *at, bool narrow)
{
	uint32_t index = narrow ? *at : jb_load_u2(at);

	if (jb_constant_tag_at(work->file, index) == JB_CONSTANT_NONE) {
		work->failed = work->failed || index;
		return;
	}
	index_place place = {(uint32_t) (at - work->file->bytes), narrow};
	jb_write(&work->places, &place, sizeof(place));
	use(work, index);
}

static void note_in_annotation(void *work, jb_annotation_part part, const uint8_t *at)
{
	if (part == JB_ANNOTATION_CONSTANT) {
		note(work, at, false);
	}
}

static void walk_attributes(compaction *work, jb_attributes attributes, const jb_class_member *method);

static void walk_nested_attributes(compaction *work, jb_reader *reader)
{
	jb_attributes attributes;

	if (work->in_record || !jb_attributes_read(work->file, reader, &attributes, NULL)) {
		reader->failed = true;
		return;
	}
	work->in_record = true;
	walk_attributes(work, attributes, NULL);
	work->in_record = false;
}

static void walk_layout(compaction *work, jb_reader *reader, const char *layout)
{
	for (; *layout; layout++) {
		switch (*layout) {
			case '*':
			case '+':
				for (uint32_t left = *layout == '*' ? jb_read_u2(reader) : jb_read_u1(reader); left && !reader->failed;
					 left--) {
					walk_layout(work, reader, layout + 1);
				}
				return;
			case 'a':
				walk_nested_attributes(work, reader);
				break;
			default:
				if (jb_skip(reader, 2) && *layout == 'c') {
					note(work, reader->at - 2, false);
				}
		}
	}
}

static void walk_items(compaction *work, jb_items items)
{
	for (const uint8_t *item = items.start; item < items.end; item = jb_item_next(item)) {
		if (*item == JB_ITEM_OBJECT) {
			note(work, item + 1, false);
		}
	}
}

static bool walk_code(compaction *work, const jb_class_member *method, const jb_attribute *attribute)
{
	jb_code code;
	jb_constant_use each = {0};

	if (!jb_code_read(work->file, method, &code, NULL) || code.attribute.start != attribute->start) {
		return false;
	}
	while (jb_code_next_use(&code, &each, NULL)) {
		note(work, code.bytes + each.offset + 1, each.opcode == JB_OP_LDC);
	}
	for (size_t i = 1; i <= code.handler_count; i++) {
		note(work, code.handlers + i * JB_HANDLER_SIZE - 2, false);
	}
	walk_attributes(work, code.attributes, NULL);
	return !each.failed;
}

static bool walk_attribute(compaction *work, jb_attribute attribute, const jb_class_member *method)
{
	if (method && JB_SLICE_IS(attribute.name, "Code")) {
		return walk_code(work, method, &attribute);
	}
	if (JB_SLICE_IS(attribute.name, "StackMapTable")) {
		for (jb_map_frame frame = {0}; jb_map_frames_next(&attribute.body, &frame);) {
			walk_items(work, frame.locals);
			walk_items(work, frame.stack);
		}
		return !attribute.body.failed;
	}
	for (size_t i = 0; i < JB_COUNT(layouts); i++) {
		if (jb_slice_equals(attribute.name, layouts[i].name)) {
			walk_layout(work, &attribute.body, layouts[i].layout);
			return !attribute.body.failed;
		}
	}
	if (jb_annotation_attribute_walk(
			&(jb_annotation_walk){&attribute.body, note_in_annotation, work}, attribute.name)) {
		return !attribute.body.failed;
	}
	return attribute.body.at == attribute.body.end;
}

static void walk_attributes(compaction *work, jb_attributes attributes, const jb_class_member *method)
{
	for (jb_attribute each = {0}; !work->failed && jb_attributes_next(work->file, attributes, &each);) {
		note(work, each.start, false);
		if (!walk_attribute(work, each, method)) {
			work->failed = true;
		}
	}
}

static void walk_members(compaction *work, const jb_class_member *members, uint32_t count, bool are_methods)
{
	for (uint32_t i = 0; i < count; i++) {
		note(work, members[i].attributes.start - 4, false);
		note(work, members[i].attributes.start - 2, false);
		walk_attributes(work, members[i].attributes, are_methods ? &members[i] : NULL);
	}
}

static uint32_t renumber(compaction *work)
{
	uint32_t next = 1;

	for (uint32_t index = 1; index < work->file->constant_count; index++) {
		if (work->indices[index]) {
			jb_constant_tag tag = jb_constant_tag_at(work->file, index);
			work->indices[index] = (uint16_t) next;
			next += tag == JB_CONSTANT_LONG || tag == JB_CONSTANT_DOUBLE ? 2 : 1;
		}
	}
	return next;
}

static void write_class(compaction *work, jb_bytes *bytes)
{
	const jb_class_file *file = work->file;

	jb_bytes_reserve(bytes, file->length);
	jb_write(bytes, file->bytes, COUNT_OFFSET);
	jb_write_u2(bytes, renumber(work));
	for (uint32_t index = 1; index < file->constant_count; index++) {
		if (!work->indices[index]) {
			continue;
		}
		size_t size = jb_constant_size(file, index);
		uint8_t *constant = memcpy(jb_bytes_extend(bytes, size), file->bytes + file->constants[index], size);
		for (size_t i = 0; i < 2 && inner_indices[*constant][i]; i++) {
			uint8_t *at = constant + inner_indices[*constant][i];
			jb_store_u2(at, work->indices[jb_load_u2(at)]);
		}
	}

	size_t pool_size = (size_t) (file->pool_end - file->bytes);
	uint8_t *rest = memcpy(jb_bytes_extend(bytes, file->length - pool_size), file->pool_end, file->length - pool_size);
	const index_place *places = (const index_place *) work->places.data;
	for (size_t i = 0; i < work->places.length / sizeof(*places); i++) {
		uint8_t *at = rest + (places[i].offset - pool_size);
		if (places[i].narrow) {
			*at = (uint8_t) work->indices[*at];
		} else {
			jb_store_u2(at, work->indices[jb_load_u2(at)]);
		}
	}
}

bool jb_class_compact(const jb_class_file *file, jb_bytes *compacted)
{
	compaction work = {.file = file, .indices = pecalloc(file->constant_count, sizeof(uint16_t), true)};
	jb_reader names = {file->pool_end, file->bytes + file->length, false};

	jb_bytes_reserve(&work.places, file->length / 2);
	walk_layout(&work, &names, "-cc*c");
	walk_members(&work, file->fields, file->field_count, false);
	walk_members(&work, file->methods, file->method_count, true);
	walk_attributes(&work, file->attributes, NULL);
	if (!work.failed) {
		write_class(&work, compacted);
	}
	jb_bytes_free(&work.places);
	pefree(work.indices, true);
	return !work.failed;
}

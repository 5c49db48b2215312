#include "inliner/code/annotations.h"

#define DEEPEST_NESTING 256

/* What a type annotation is on. */
enum {
	TARGET_CLASS_PARAMETER = 0x00,
	TARGET_METHOD_PARAMETER = 0x01,
	TARGET_SUPERTYPE = 0x10,
	TARGET_CLASS_BOUND = 0x11,
	TARGET_METHOD_BOUND = 0x12,
	TARGET_FIELD = 0x13,
	TARGET_RESULT = 0x14,
	TARGET_RECEIVER = 0x15,
	TARGET_FORMAL_PARAMETER = 0x16,
	TARGET_THROWS = 0x17,
	TARGET_LOCAL = 0x40,
	TARGET_RESOURCE = 0x41,
	TARGET_CATCH = 0x42,
	TARGET_FIRST_INSTRUCTION = 0x43,
	TARGET_FIRST_TYPE_ARGUMENT = 0x47,
	TARGET_LAST = 0x4B,
};

static void visit(const jb_annotation_walk *walk, jb_annotation_part part)
{
	const uint8_t *at = walk->reader->at;
	if (jb_skip(walk->reader, part == JB_ANNOTATION_RANGE ? 4 : 2)) {
		walk->visit(walk->context, part, at);
	}
}

static void walk_value(const jb_annotation_walk *walk, uint32_t depth);

static void walk_annotation(const jb_annotation_walk *walk, uint32_t depth)
{
	visit(walk, JB_ANNOTATION_CONSTANT);
	for (uint32_t left = jb_read_u2(walk->reader); left && !walk->reader->failed; left--) {
		visit(walk, JB_ANNOTATION_CONSTANT);
		walk_value(walk, depth);
	}
}

static void walk_value(const jb_annotation_walk *walk, uint32_t depth)
{
	jb_reader *reader = walk->reader;
	uint8_t tag = jb_read_u1(reader);

	if (!tag || !strchr("BCDFIJSZsce@[", tag) || depth > DEEPEST_NESTING) {
		reader->failed = true;
	} else if (tag == '@') {
		walk_annotation(walk, depth + 1);
	} else if (tag == '[') {
		for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
			walk_value(walk, depth + 1);
		}
	} else {
		visit(walk, JB_ANNOTATION_CONSTANT);
		if (tag == 'e') {
			visit(walk, JB_ANNOTATION_CONSTANT);
		}
	}
}

static void walk_annotations(const jb_annotation_walk *walk)
{
	for (uint32_t left = jb_read_u2(walk->reader); left && !walk->reader->failed; left--) {
		walk_annotation(walk, 0);
	}
}

static void walk_target(const jb_annotation_walk *walk)
{
	jb_reader *reader = walk->reader;
	uint8_t target = jb_read_u1(reader);

	switch (target) {
		case TARGET_FIELD:
		case TARGET_RESULT:
		case TARGET_RECEIVER:
			break;
		case TARGET_CLASS_PARAMETER:
		case TARGET_METHOD_PARAMETER:
		case TARGET_FORMAL_PARAMETER:
			jb_skip(reader, 1);
			break;
		case TARGET_SUPERTYPE:
		case TARGET_CLASS_BOUND:
		case TARGET_METHOD_BOUND:
		case TARGET_THROWS:
		case TARGET_CATCH:
			jb_skip(reader, 2);
			break;
		case TARGET_LOCAL:
		case TARGET_RESOURCE:
			for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
				visit(walk, JB_ANNOTATION_RANGE);
				jb_skip(reader, 2);
			}
			break;
		default:
			reader->failed = reader->failed || target < TARGET_FIRST_INSTRUCTION || target > TARGET_LAST;
			visit(walk, JB_ANNOTATION_OFFSET);
			jb_skip(reader, target >= TARGET_FIRST_TYPE_ARGUMENT);
	}
}

static void walk_type_annotations(const jb_annotation_walk *walk)
{
	for (uint32_t left = jb_read_u2(walk->reader); left && !walk->reader->failed; left--) {
		walk_target(walk);
		jb_skip(walk->reader, 2 * (size_t) jb_read_u1(walk->reader));
		walk_annotation(walk, 0);
	}
}

bool jb_annotation_attribute_walk(const jb_annotation_walk *walk, jb_slice name)
{
	if (JB_SLICE_IS(name, "RuntimeVisibleAnnotations") || JB_SLICE_IS(name, "RuntimeInvisibleAnnotations")) {
		walk_annotations(walk);
	} else if (JB_SLICE_IS(name, "RuntimeVisibleParameterAnnotations")
		|| JB_SLICE_IS(name, "RuntimeInvisibleParameterAnnotations")) {
		for (uint32_t left = jb_read_u1(walk->reader); left; left--) {
			walk_annotations(walk);
		}
	} else if (JB_SLICE_IS(name, "RuntimeVisibleTypeAnnotations")
		|| JB_SLICE_IS(name, "RuntimeInvisibleTypeAnnotations")) {
		walk_type_annotations(walk);
	} else if (JB_SLICE_IS(name, "AnnotationDefault")) {
		walk_value(walk, 0);
	} else {
		return false;
	}
	return true;
}

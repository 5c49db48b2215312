/* Finds the constants and the code offsets within annotations (JVMS 4.7.16 to 4.7.22). */

#ifndef JB_INLINER_CODE_ANNOTATIONS_H
#define JB_INLINER_CODE_ANNOTATIONS_H

#include "java/bytes.h"

typedef enum {
	JB_ANNOTATION_CONSTANT,
	JB_ANNOTATION_OFFSET,
	JB_ANNOTATION_RANGE, /* an offset and a length */
} jb_annotation_part;

/* A walk that meets something malformed, or nested past all reason, leaves its reader failed. */
typedef struct {
	jb_reader *reader;
	void (*visit)(void *context, jb_annotation_part part, const uint8_t *at);
	void *context;
} jb_annotation_walk;

/* Walks the body of an attribute of that name. Returns false, having read nothing, if it is not one of annotations. */
bool jb_annotation_attribute_walk(const jb_annotation_walk *walk, jb_slice name);

#endif

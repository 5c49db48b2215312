/*
 * The class-file reader (JVMS chapter 4). Parsing checks the constant pool, the members and the extent of every
 * attribute, so the accessors below cannot fail; what an attribute holds is checked by whoever reads it.
 * Nothing is copied: a jb_class_file points into the caller's bytes, and its tables are in the caller's arena.
 */

#ifndef JB_JAVA_CLASSFILE_CLASS_FILE_H
#define JB_JAVA_CLASSFILE_CLASS_FILE_H

#include "java/bytes.h"
#include "java/definition.h"
#include "support/arena.h"
#include "support/error.h"

#define JB_CLASS_MAGIC 0xCAFEBABE
#define JB_CLASS_OLDEST_VERSION 45
#define JB_CLASS_NEWEST_VERSION 69 /* later ones are read too, but never rewritten */
#define JB_CLASS_SIZE_LIMIT ((size_t) 64 << 20)

typedef enum {
	JB_CONSTANT_NONE = 0, /* index 0, an index past the end, or the second half of a long or double */
	JB_CONSTANT_UTF8 = 1,
	JB_CONSTANT_INTEGER = 3,
	JB_CONSTANT_FLOAT = 4,
	JB_CONSTANT_LONG = 5,
	JB_CONSTANT_DOUBLE = 6,
	JB_CONSTANT_CLASS = 7,
	JB_CONSTANT_STRING = 8,
	JB_CONSTANT_FIELD = 9,
	JB_CONSTANT_METHOD = 10,
	JB_CONSTANT_INTERFACE_METHOD = 11,
	JB_CONSTANT_NAME_AND_TYPE = 12,
	JB_CONSTANT_METHOD_HANDLE = 15,
	JB_CONSTANT_METHOD_TYPE = 16,
	JB_CONSTANT_DYNAMIC = 17,
	JB_CONSTANT_INVOKE_DYNAMIC = 18,
	JB_CONSTANT_MODULE = 19,
	JB_CONSTANT_PACKAGE = 20,
} jb_constant_tag;

/* A table of attributes: `start` is at its count. */
typedef struct {
	const uint8_t *start;
	const uint8_t *end;
} jb_attributes;

typedef struct {
	jb_slice name;
	const uint8_t *start; /* at the index of its name */
	jb_reader body;
} jb_attribute;

typedef struct {
	jb_slice name;
	jb_slice descriptor;
	jb_attributes attributes;
	uint16_t flags;
} jb_class_member;

/* The bytes of a member in front of its attributes: flags, name and descriptor. */
#define JB_MEMBER_HEADER_SIZE 6
#define JB_INNER_CLASS_SIZE 8 /* a row of InnerClasses */

typedef struct {
	const char *origin; /* for messages; may be NULL */
	const uint8_t *bytes;
	size_t length;
	uint32_t *constants; /* each one's offset, or 0 */
	uint8_t *text_uses; /* for each text, whether it has passed as a class name or as a descriptor */
	const uint8_t *pool_end;
	jb_slice name;
	jb_slice superclass; /* empty if there is none */
	const uint8_t *interfaces;
	jb_class_member *fields;
	jb_class_member *methods;
	const jb_class_member **sorted_members; /* NULL until jb_class_file_sort_members() */
	jb_attributes attributes;
	uint16_t minor_version;
	uint16_t major_version;
	uint16_t constant_count;
	uint16_t flags;
	uint16_t interface_count;
	uint16_t field_count;
	uint16_t method_count;
} jb_class_file;

/* A field, method or call site that a constant names. A call site has no owner. */
typedef struct {
	jb_slice owner;
	jb_slice name;
	jb_slice descriptor;
} jb_member_reference;

bool jb_class_file_parse(jb_class_file *file, jb_slice bytes, const char *origin, jb_arena *arena, jb_error *error);

/* Parses a class file into a definition that is all in `arena`, and needs the bytes no longer. */
jb_class_definition *jb_class_file_define(jb_slice bytes, const char *origin, jb_arena *arena, jb_error *error);

/* Stores a FormatException that gives the file's origin and the offset of `at`. Always returns false. */
ZEND_COLD bool jb_class_file_fail(const jb_class_file *file, const uint8_t *at, jb_error *error, const char *format,
	...) ZEND_ATTRIBUTE_FORMAT(printf, 4, 5);

/* Any index may be asked for its tag. The other accessors want an index whose tag suits them. */
static inline jb_constant_tag jb_constant_tag_at(const jb_class_file *file, uint32_t index)
{
	if (index >= file->constant_count || !file->constants[index]) {
		return JB_CONSTANT_NONE;
	}
	return (jb_constant_tag) file->bytes[file->constants[index]];
}

/* What follows the tag. */
static inline const uint8_t *jb_constant_body(const jb_class_file *file, uint32_t index)
{
	return file->bytes + file->constants[index] + 1;
}

static inline jb_slice jb_constant_utf8(const jb_class_file *file, uint32_t index)
{
	const uint8_t *body = jb_constant_body(file, index);
	return (jb_slice){(const char *) body + 2, jb_load_u2(body)};
}

/* The text of a class, string, method type, module or package. */
static inline jb_slice jb_constant_text(const jb_class_file *file, uint32_t index)
{
	return jb_constant_utf8(file, jb_load_u2(jb_constant_body(file, index)));
}

static inline bool jb_constant_is_member(jb_constant_tag tag)
{
	return tag >= JB_CONSTANT_FIELD && tag <= JB_CONSTANT_INTERFACE_METHOD;
}

/* The size of a constant, with its tag. */
size_t jb_constant_size(const jb_class_file *file, uint32_t index);

static inline jb_member_reference jb_constant_member(const jb_class_file *file, uint32_t index)
{
	const uint8_t *body = jb_constant_body(file, index);
	const uint8_t *name_and_type = jb_constant_body(file, jb_load_u2(body + 2));

	return (jb_member_reference){
		.owner = jb_constant_is_member(body[-1]) ? jb_constant_text(file, jb_load_u2(body)) : JB_SLICE(""),
		.name = jb_constant_utf8(file, jb_load_u2(name_and_type)),
		.descriptor = jb_constant_utf8(file, jb_load_u2(name_and_type + 2)),
	};
}

/* An integer, float, long or double, in the jvalue member of that type. */
jvalue jb_constant_number(const jb_class_file *file, uint32_t index);

static inline jb_slice jb_class_file_interface(const jb_class_file *file, uint32_t position)
{
	return jb_constant_text(file, jb_load_u2(file->interfaces + 2 * (size_t) position));
}

/* The index of a field's ConstantValue, whose type parsing has checked, or 0. The JVM heeds only a static field's. */
uint16_t jb_field_constant(const jb_class_file *file, const jb_class_member *field);

/* Checks the table of attributes at the reader, and steps over it. */
bool jb_attributes_read(const jb_class_file *file, jb_reader *reader, jb_attributes *attributes, jb_error *error);

/* To walk a table: `for (jb_attribute each = {0}; jb_attributes_next(file, table, &each);)`. */
static inline bool jb_attributes_next(const jb_class_file *file, jb_attributes attributes, jb_attribute *attribute)
{
	const uint8_t *start = attribute->start ? attribute->body.end : attributes.start + 2;
	if (start == attributes.end) {
		return false;
	}
	attribute->name = jb_constant_utf8(file, jb_load_u2(start));
	attribute->start = start;
	attribute->body = (jb_reader){start + 6, start + 6 + jb_load_u4(start + 2), false};
	return true;
}

bool jb_attributes_find(const jb_class_file *file, jb_attributes attributes, jb_slice name, jb_attribute *attribute);

/* Makes jb_class_file_member() quick, for a class with many members. */
void jb_class_file_sort_members(jb_class_file *file, jb_arena *arena);

/* The descriptor is a valid one. Returns NULL if there is no such member. */
const jb_class_member *jb_class_file_member(const jb_class_file *file, jb_slice name, jb_slice descriptor);

#endif

/*
 * Writing class files. Write what follows the constant pool (flags, names, members, attributes) into a jb_bytes,
 * asking a jb_pool for each index on the way; jb_class_write() then joins the two.
 */

#ifndef JB_JAVA_CLASSFILE_WRITER_H
#define JB_JAVA_CLASSFILE_WRITER_H

#include "java/classfile/class_file.h"

/* A constant pool that holds each constant once, on the C heap. Starts as `{0}`, or with jb_pool_copy(). */
typedef struct {
	jb_bytes bytes;
	uint32_t used; /* the highest index */
	struct jb_pool_slot *slots;
	uint32_t slot_count;
	bool overflowed; /* too many constants, or too long a text: the indices given out since are worthless */
} jb_pool;

/* Starts with a class file's constants, at their indices. */
void jb_pool_copy(jb_pool *pool, const jb_class_file *file);

void jb_pool_free(jb_pool *pool);

/* Each of these returns a constant's index. Text is modified UTF-8. */
uint16_t jb_pool_utf8(jb_pool *pool, jb_slice text);

/* A class, string or method type. */
uint16_t jb_pool_text(jb_pool *pool, jb_constant_tag tag, jb_slice text);

uint16_t jb_pool_name_and_type(jb_pool *pool, jb_slice name, jb_slice descriptor);

/* A field, method or interface method. */
uint16_t jb_pool_member(jb_pool *pool, jb_constant_tag tag, jb_member_reference member);

/* A constant that is two 16-bit numbers, such as a call site. */
uint16_t jb_pool_pair(jb_pool *pool, jb_constant_tag tag, uint16_t first, uint16_t second);

/* Another class file's constant, which is not a dynamic one, with all that it refers to. */
uint16_t jb_pool_import(jb_pool *pool, const jb_class_file *file, uint16_t index);

/* Writes an attribute's name and leaves room for its length, which jb_attribute_end() fills in. */
size_t jb_attribute_begin(jb_bytes *bytes, uint16_t name);
void jb_attribute_end(jb_bytes *bytes, size_t begun);

/* Appends a whole class file. Returns false if the pool overflowed. */
bool jb_class_write(jb_bytes *file, uint16_t major, uint16_t minor, const jb_pool *pool, const jb_bytes *body);

#endif

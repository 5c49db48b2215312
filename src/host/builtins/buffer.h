/*
 * java.nio.Buffer and ByteBuffer. Their state is in fields with the JDK's names, which some libraries read. A direct
 * buffer that the host allocated keeps its memory in a byte[], so that it is counted and freed as any object is.
 */

#ifndef JB_HOST_BUILTINS_BUFFER_H
#define JB_HOST_BUILTINS_BUFFER_H

#include "host/classes/method.h"

#define JB_BYTE_BUFFER "Ljava/nio/ByteBuffer;"
#define JB_BYTE_ORDER "Ljava/nio/ByteOrder;"

typedef struct {
	jb_field *mark;
	jb_field *position;
	jb_field *limit;
	jb_field *capacity;
	jb_field *address; /* of a direct buffer */
	jb_field *array; /* of a heap buffer */
	jb_field *offset;
	jb_field *memory; /* the byte[] that `address` points into, if any */
	jb_field *is_direct;
	jb_field *is_read_only;
	jb_field *is_little_endian;
} jb_buffer_field_set;

extern jb_buffer_field_set jb_buffer_fields;

#define JB_BUFFER(buffer, field) (*jb_instance_slot((buffer), jb_buffer_fields.field))

/* Adds the methods that move a buffer's position and limit, declared to return `class`. */
void jb_add_buffer_movers(jb_class *class);

/* array(), of both classes. */
jb_hosted_value jb_buffer_get_array(const jb_builtin_call *call);

/* Borrowed. */
jb_object *jb_byte_order(bool is_little_endian);

#endif

/*
 * Moves whole collections between PHP and the JVM in a few calls, as a stream of UTF-16 units that the Java classes
 * BulkReader and BulkWriter read and write. Each value is a tag and its payload; numbers put their low unit first.
 * What the stream cannot hold travels beside it, in an Object[].
 */

#ifndef JB_BRIDGE_CONVERT_BULK_H
#define JB_BRIDGE_CONVERT_BULK_H

#include "bridge/generics/generics.h"

/* Also what stops an array or collection that contains itself. */
#define JB_MAX_NESTING 256

/* BulkTags.java has the same numbers. */
typedef enum {
	JB_BULK_NULL,
	JB_BULK_FALSE,
	JB_BULK_TRUE,
	JB_BULK_INT, /* two units */
	JB_BULK_LONG, /* four units */
	JB_BULK_DOUBLE, /* four units */
	JB_BULK_STRING, /* an int, then that many units */
	JB_BULK_OBJECT, /* the next one beside the stream */
	JB_BULK_LIST, /* the likely size as an int, values, END */
	JB_BULK_MAP, /* the likely size as an int, keys and values, END */
	JB_BULK_TABLE, /* the number of columns as an int, their labels, the cells row by row, END */
	JB_BULK_END,
	JB_BULK_MORE, /* the stream goes on in the next chunk */

	/* Only in the PDO driver's replies: */
	JB_BULK_BYTES, /* an int, then that many bytes, two to a unit */
	JB_BULK_PIECES, /* four units that stand for a long value, which the reader asks for piece by piece */
} jb_bulk_tag;

/* Only towards Java: this plus a jb_type starts a box of that type, whose payload is a jvalue's first two units. */
#define JB_BULK_SMALL_BOX 0x100

/*
 * A new instance of a collection, map or array class. `declared` gives the types of what it holds,
 * or is NULL. With `wide`, a list's ints are Longs.
 */
jb_handle *jb_bulk_to_java(jb_mirror *type, jb_generic *declared, HashTable *array, bool wide);

/* Throws if a value lies too far down. */
static inline bool jb_check_nesting(uint32_t depth)
{
	return depth < JB_MAX_NESTING
		|| jb_throw(JB_ERROR_VALUE, "The value is nested more than %d deep, or contains itself", JB_MAX_NESTING);
}

#endif

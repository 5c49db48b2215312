/* Reads the stream that bulk.h describes. */

#ifndef JB_BRIDGE_COPIES_BULK_TO_PHP_H
#define JB_BRIDGE_COPIES_BULK_TO_PHP_H

#include "bridge/copies/copies.h"

/* Copies an Object[], Collection, Map or ResultSet. Leaves `result` null if it fails. */
bool jb_bulk_copy(const jb_mirror *type, jb_handle *object, jb_copying copying, zval *result);

/* Reads the one value of a chunk that a writer has ended. Leaves `result` null if it fails. */
bool jb_bulk_read_chunk(jb_vm *vm, jb_handle *writer, jb_handle *chunk, zval *result);

/* The numbers of a long value's pieces. In a copy it is an IS_PTR, which no script may see. */
typedef struct {
	uint32_t first;
	uint32_t count;
} jb_bulk_pieces;

static inline jb_bulk_pieces jb_bulk_pieces_of(const zval *value)
{
	return (jb_bulk_pieces){(uint32_t) (Z_LVAL_P(value) >> 32), (uint32_t) Z_LVAL_P(value)};
}

#endif

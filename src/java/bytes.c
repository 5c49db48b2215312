#include "java/bytes.h"

#define SMALLEST_CAPACITY 64

void jb_bytes_reserve(jb_bytes *bytes, size_t more)
{
	if (more < bytes->capacity - bytes->length) {
		return;
	}
	size_t needed = zend_safe_address_guarded(1, more, bytes->length + 1);
	bytes->capacity = MAX(MAX(needed, SMALLEST_CAPACITY), bytes->capacity * 2);
	bytes->data = perealloc(bytes->data, bytes->capacity, true);
}

void jb_bytes_free(jb_bytes *bytes)
{
	pefree(bytes->data, true);
	*bytes = (jb_bytes){0};
}

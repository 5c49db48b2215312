/*
 * Writes the values that go to JdbcValues.java, many in one byte[]. Each is a tag and its payload, with numbers in
 * little-endian order.
 */

#ifndef JB_PDO_VALUES_H
#define JB_PDO_VALUES_H

#include "support/zend.h"

#include "zend_smart_str.h"

/* JdbcValues.java has the same numbers. */
typedef enum {
	JB_PDO_NULL,
	JB_PDO_FALSE,
	JB_PDO_TRUE,
	JB_PDO_LONG, /* eight bytes */
	JB_PDO_DOUBLE, /* eight bytes */
	JB_PDO_TEXT, /* a length in four bytes, then standard UTF-8 */
	JB_PDO_BYTES, /* likewise, with any bytes */
	JB_PDO_ATTACHED, /* it has gone ahead, in a call of its own */
} jb_pdo_tag;

static inline void jb_pdo_write_tag(smart_str *output, jb_pdo_tag tag)
{
	smart_str_appendc(output, (char) tag);
}

static inline void jb_pdo_write_long(smart_str *output, zend_long number)
{
	jb_pdo_write_tag(output, JB_PDO_LONG);
	smart_str_appendl(output, (const char *) &number, sizeof(number));
}

static inline void jb_pdo_write_double(smart_str *output, double number)
{
	jb_pdo_write_tag(output, JB_PDO_DOUBLE);
	smart_str_appendl(output, (const char *) &number, sizeof(number));
}

static inline void jb_pdo_write_string(smart_str *output, jb_pdo_tag tag, const char *bytes, size_t length)
{
	uint32_t short_length = (uint32_t) length;

	jb_pdo_write_tag(output, tag);
	smart_str_appendl(output, (const char *) &short_length, sizeof(short_length));
	smart_str_appendl(output, bytes, length);
}

#endif

#include "java/text/primitives.h"

#include "java/text/text.h"

#include <math.h>

/* PHP's own version reads the executor's globals, which a native thread may not do. */
#undef snprintf

/* Java writes a number in full from 10^-3 up to 10^7. */
#define LOWEST_PLAIN_EXPONENT (-3)
#define HIGHEST_PLAIN_EXPONENT 6

#define DOUBLE_DIGITS 17

/* The fewest digits, but at least two, that read back as the same number. Returns the first one's power of ten. */
static int shortest_digits(double magnitude, bool is_float, char digits[DOUBLE_DIGITS + 1])
{
	char scientific[64];
	size_t count = 0;
	const char *next = scientific;

	for (int precision = 1; precision < DOUBLE_DIGITS; precision++) {
		(void) snprintf(scientific, sizeof(scientific), "%.*e", precision, magnitude);
		if (is_float ? strtof(scientific, NULL) == (float) magnitude : strtod(scientific, NULL) == magnitude) {
			break;
		}
	}
	for (; *next != 'e'; next++) {
		if (*next >= '0' && *next <= '9') {
			digits[count++] = *next;
		}
	}
	digits[digits[count - 1] == '0' ? count - 1 : count] = '\0';
	return (int) strtol(next + 1, NULL, 10);
}

static void append_fraction(smart_string *text, double number, bool is_float)
{
	char digits[DOUBLE_DIGITS + 1];

	if (isnan(number)) {
		jb_append_text(text, "NaN");
		return;
	}
	jb_append_text(text, signbit(number) ? "-" : "");
	if (isinf(number)) {
		jb_append_text(text, "Infinity");
		return;
	}
	int exponent = shortest_digits(fabs(number), is_float, digits);
	int count = (int) strlen(digits);

	if (exponent < LOWEST_PLAIN_EXPONENT || exponent > HIGHEST_PLAIN_EXPONENT) {
		jb_append_format(text, "%c.%sE%d", digits[0], count > 1 ? digits + 1 : "0", exponent);
	} else if (exponent < 0) {
		jb_append_format(text, "0.%.*s%s", -exponent - 1, "00", digits);
	} else if (count > exponent + 1) {
		jb_append_format(text, "%.*s.%s", exponent + 1, digits, digits + exponent + 1);
	} else {
		jb_append_format(text, "%s%.*s.0", digits, exponent + 1 - count, "000000");
	}
}

void jb_append_primitive(smart_string *text, jb_type type, jvalue value)
{
	if (type == JB_TYPE_BOOLEAN) {
		jb_append_text(text, value.z ? "true" : "false");
	} else if (type == JB_TYPE_CHAR) {
		char character[4] = {0};
		jb_text_encode_modified_utf8(&value.c, 1, character);
		jb_append_text(text, character);
	} else if (jb_type_is_floating(type)) {
		append_fraction(text, type == JB_TYPE_FLOAT ? value.f : value.d, type == JB_TYPE_FLOAT);
	} else {
		jb_append_format(text, "%lld", (long long) jb_widen(type, value).j);
	}
}

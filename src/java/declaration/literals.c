#include "java/declaration/values.h"
#include "java/text/text.h"

/* The token without its underscores. */
static char *digits_of(jb_java_scanner *scanner)
{
	char *digits = jb_arena_allocate(&scanner->source->arena, (size_t) (scanner->cursor - scanner->start) + 1, 1);
	char *end = digits;

	for (const char *text = scanner->start; text < scanner->cursor; text++) {
		if (*text != '_') {
			*end++ = (char) zend_tolower_ascii(*text);
		}
	}
	return digits;
}

static jb_constant integer_value(jb_java_scanner *scanner)
{
	char *digits = digits_of(scanner);
	bool is_binary = digits[1] == 'b';
	char *end;

	errno = 0;
	uint64_t number = is_binary ? strtoull(digits + 2, &end, 2) : strtoull(digits, &end, 0);
	bool is_long = *end == 'l';
	uint64_t decimal_limit = is_long ? (uint64_t) INT64_MAX + 1 : (uint64_t) INT32_MAX + 1;
	uint64_t pattern_limit = is_long ? UINT64_MAX : UINT32_MAX;
	if (errno || end[is_long] || number > (digits[0] == '0' ? pattern_limit : decimal_limit)) {
		jb_source_fail(scanner->source, scanner->start, "%.40s is no valid %s", digits, is_long ? "long" : "int");
		return JB_NOT_CONSTANT;
	}
	return jb_constant_convert(
		(jb_constant){.type = JB_TYPE_LONG, .integer = (int64_t) number}, is_long ? JB_TYPE_LONG : JB_TYPE_INT);
}

/* Written with no point, so that the C library reads it alike in every locale: `1.25e3` becomes `125e1`. */
static const char *without_point(jb_arena *arena, const char *digits)
{
	bool is_hexadecimal = digits[1] == 'x';
	size_t whole = is_hexadecimal ? strcspn(digits, ".p") : strcspn(digits, ".efd");
	const char *fraction = digits + whole + (digits[whole] == '.');
	size_t places = is_hexadecimal ? strcspn(fraction, "p") : strcspn(fraction, "efd");
	char marker = is_hexadecimal ? 'p' : 'e';
	long long exponent = fraction[places] == marker ? strtoll(fraction + places + 1, NULL, 10) : 0;

	size_t size = whole + places + MAX_LENGTH_OF_LONG + 2;
	char *number = jb_arena_allocate(arena, size, 1);
	memcpy(number, digits, whole);
	memcpy(number + whole, fraction, places);
	exponent = MAX(exponent, INT32_MIN) - (long long) places * (is_hexadecimal ? 4 : 1);
	snprintf(number + whole + places, size - whole - places, "%c%lld", marker, exponent);
	return number;
}

static jb_constant real_value(jb_java_scanner *scanner)
{
	const char *number = without_point(&scanner->source->arena, digits_of(scanner));

	if (zend_tolower_ascii(scanner->cursor[-1]) == 'f') {
		return (jb_constant){.type = JB_TYPE_FLOAT, .real = strtof(number, NULL)};
	}
	return (jb_constant){.type = JB_TYPE_DOUBLE, .real = strtod(number, NULL)};
}

static bool is_blank(char character)
{
	return character == ' ' || character == '\t' || character == '\f';
}

static const char *end_of_line(const char *text, const char *end)
{
	while (text < end && *text != '\n' && *text != '\r') {
		text++;
	}
	return text;
}

static const char *next_line(const char *line_end)
{
	return line_end + (line_end[0] == '\r' && line_end[1] == '\n' ? 2 : 1);
}

/* A text block's lines, without their common indentation and trailing blanks (JLS 3.10.6). Returns the length. */
static size_t strip_indentation(const char *text, const char *end, char *stripped)
{
	const char *first = next_line(end_of_line(text, end));
	size_t indentation = SIZE_MAX;
	size_t length = 0;

	for (const char *line = first; line <= end; line = next_line(end_of_line(line, end))) {
		const char *content = line + strspn(line, " \t\f");
		if (content == end || content < end_of_line(line, end)) {
			indentation = MIN(indentation, (size_t) (content - line));
		}
	}
	for (const char *line = first; line <= end; line = next_line(end_of_line(line, end))) {
		const char *line_end = end_of_line(line, end);
		size_t kept = (size_t) (line_end - line);
		while (kept > 0 && is_blank(line[kept - 1])) {
			kept--;
		}
		if (kept > indentation) {
			memcpy(stripped + length, line + indentation, kept - indentation);
			length += kept - indentation;
		}
		if (line_end < end) {
			stripped[length++] = '\n';
		}
	}
	return length;
}

/* Reads what follows a backslash. Returns its end, or NULL if it is no escape. */
static const char *read_escape(const char *text, const char *end, jchar *unit)
{
	static const char letters[] = "btnfrs\"'\\";
	static const char meanings[] = "\b\t\n\f\r \"'\\";
	const char *letter = text < end ? memchr(letters, *text, sizeof(letters) - 1) : NULL;

	if (letter) {
		*unit = (jchar) meanings[letter - letters];
		return text + 1;
	}

	const char *digit = text;
	for (*unit = 0; digit < end && digit < text + 3 && *digit >= '0' && *digit <= '7' && *unit < 040; digit++) {
		*unit = (jchar) (*unit * 8 + (*digit - '0'));
	}
	return digit > text ? digit : NULL;
}

/* Text may mix UTF-8 with the modified UTF-8 of translated escapes. Any other byte decodes to U+FFFD. */
static bool decodes_cleanly(const char *text, size_t length, const jchar *units, size_t count)
{
	size_t replaced = 0;

	for (size_t i = 0; i < count; i++) {
		replaced += units[i] == 0xfffd;
	}
	for (size_t i = 0; replaced > 0 && i + 3 <= length; i++) {
		replaced -= memcmp(text + i, "\xef\xbf\xbd", 3) == 0;
	}
	return replaced == 0;
}

static bool unescape(jb_java_scanner *scanner, const char *text, const char *end, jchar *units, size_t *count)
{
	for (*count = 0;;) {
		const char *backslash = memchr(text, '\\', (size_t) (end - text));
		size_t length = (size_t) ((backslash ? backslash : end) - text);
		size_t decoded = jb_text_decode(text, length, units + *count);

		if (!decodes_cleanly(text, length, units + *count, decoded)) {
			return jb_source_fail(
				scanner->source, scanner->start, "a constant is not UTF-8; convert the text to UTF-8");
		}
		*count += decoded;
		if (!backslash) {
			return true;
		}
		if (backslash + 1 < end && backslash[1] == '\n') {
			text = backslash + 2;
		} else if (!(text = read_escape(backslash + 1, end, &units[(*count)++]))) {
			return jb_source_fail(scanner->source, scanner->start, "a constant has an invalid escape");
		}
	}
}

static jb_constant text_value(jb_java_scanner *scanner, int token)
{
	jb_arena *arena = &scanner->source->arena;
	size_t quotes = token == JB_CODE_TEXT_BLOCK ? 3 : 1;
	const char *text = scanner->start + quotes;
	size_t length = (size_t) (scanner->cursor - text) - quotes;
	jchar *units = JB_ARENA_NEW(arena, jchar, length + 1);
	size_t count;

	if (token == JB_CODE_TEXT_BLOCK) {
		char *stripped = jb_arena_allocate(arena, length + 1, 1);
		length = strip_indentation(text, text + length, stripped);
		text = stripped;
	}
	if (!unescape(scanner, text, text + length, units, &count)) {
		return JB_NOT_CONSTANT;
	}
	if (token == JB_CODE_CHARACTER) {
		if (count != 1) {
			jb_source_fail(scanner->source, scanner->start, "a character literal holds more than one character");
		}
		return (jb_constant){.type = JB_TYPE_CHAR, .integer = units[0]};
	}

	jb_constant value = {.type = JB_TYPE_OBJECT, .length = jb_text_modified_utf8_length(units, count)};
	value.text = jb_arena_allocate(arena, value.length + 1, 1);
	jb_text_encode_modified_utf8(units, count, value.text);
	return value;
}

jb_constant jb_literal_value(jb_java_scanner *scanner, int token)
{
	if (token == JB_CODE_INTEGER) {
		return integer_value(scanner);
	}
	return token == JB_CODE_REAL ? real_value(scanner) : text_value(scanner, token);
}

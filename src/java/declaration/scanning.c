/* What surrounds the scanners: preparing the text, and skipping code. */

#include "java/bytes.h"
#include "java/declaration/scanner.h"
#include "java/text/text.h"

#include <ctype.h>

/* Reads `\uXXXX`, with any number of `u`s. Returns its end, or NULL if it is not one. */
static const char *read_unicode_escape(const char *text, const char *end, jchar *unit)
{
	const char *digits = text + 1;
	char number[5] = {0};

	while (digits < end && *digits == 'u') {
		digits++;
	}
	if (digits == text + 1 || end - digits < 4) {
		return NULL;
	}
	for (int i = 0; i < 4; i++) {
		if (!isxdigit((unsigned char) digits[i])) {
			return NULL;
		}
		number[i] = digits[i];
	}
	*unit = (jchar) strtoul(number, NULL, 16);
	return digits + 4;
}

bool jb_source_read(jb_source *source, const char *text, size_t length)
{
	const char *end = text + length;
	char *output = jb_arena_allocate(&source->arena, length + 1, 1);

	source->text = output;
	if (length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0)) {
		return jb_source_fail(source, output, "the text is UTF-16; convert it to UTF-8");
	}
	if (length >= 4 && memcmp(text, "\xca\xfe\xba\xbe", 4) == 0) {
		return jb_source_fail(source, output, "this is a class file; put its jar or folder on the class path");
	}

	while (text < end) {
		const char *backslash = memchr(text, '\\', (size_t) (end - text));
		const char *escape_end = NULL;
		jchar unit;

		/* The second backslash of a pair starts no escape. */
		const char *stop = backslash ? MIN(backslash + 2, end) : end;
		if (backslash && (escape_end = read_unicode_escape(backslash, end, &unit))) {
			stop = backslash;
		}
		memcpy(output, text, (size_t) (stop - text));
		output += stop - text;
		if (escape_end) {
			output += jb_text_encode_modified_utf8(&unit, 1, output);
		}
		text = escape_end ? escape_end : stop;
	}
	source->end = output;
	return true;
}

const char *jb_scanned_name(jb_java_scanner *scanner)
{
	jb_source *source = scanner->source;
	size_t length = (size_t) (scanner->cursor - scanner->start);

	/* A descriptor from javap, which has a bracket or a semicolon if it is long, may be as long as it likes. */
	if (length > JB_MAX_NAME_LENGTH && !memchr(scanner->start, '(', length) && !memchr(scanner->start, ';', length)) {
		jb_source_fail(source, scanner->start, "a name is longer than %d bytes", JB_MAX_NAME_LENGTH);
		return NULL;
	}
	if (jb_text_is_modified_utf8(scanner->start, length)) {
		return jb_arena_copy(&source->arena, scanner->start, length);
	}
	if (!jb_text_is_utf8(scanner->start, length)) {
		jb_source_fail(source, scanner->start, "a name is not UTF-8; convert the text to UTF-8");
		return NULL;
	}

	char *name = jb_arena_allocate(&source->arena, length + 1, 3);
	jb_text_to_modified_utf8(scanner->start, length, name);
	return name;
}

bool jb_scanned_is(const jb_java_scanner *scanner, const char *word)
{
	size_t length = (size_t) (scanner->cursor - scanner->start);
	return length == strlen(word) && memcmp(scanner->start, word, length) == 0;
}

bool jb_skip_brackets(jb_java_scanner *scanner)
{
	jb_place opening = scanner->start;
	int closing = *opening == '(' ? ')' : '}';

	for (size_t depth = 1; depth > 0;) {
		int token = jb_scan_java(scanner);
		if (token == JB_CODE_END) {
			return jb_source_fail(scanner->source, opening, "this '%c' is never closed", *opening);
		}
		depth += token == *opening;
		depth -= token == closing;
	}
	return true;
}

/*
 * Whether the comma just read is followed by more variables, as in `int a = b < c, d, e = 1;`, rather than by type
 * arguments, as in `new Triple<C, D, E>()`. In the second case the scanner moves past the names that it looked at.
 */
static bool variables_follow(jb_java_scanner *scanner)
{
	for (jb_java_scanner ahead = *scanner, behind;;) {
		behind = ahead;
		int token = jb_scan_java(&ahead);
		if (token == '=' || token == ';') {
			return true;
		}
		if (token != JB_CODE_WORD && token != ',' && token != '[' && token != ']') {
			*scanner = behind;
			return false;
		}
	}
}

/* A word that no expression has outside brackets, and so shows that a semicolon is missing. */
static bool starts_member(const jb_java_scanner *scanner)
{
	static const char *const words[] = {"public", "protected", "private", "static", "native", "abstract", NULL};

	return jb_slice_is_one_of((jb_slice){scanner->start, (size_t) (scanner->cursor - scanner->start)}, words);
}

bool jb_skip_expression(jb_java_scanner *scanner)
{
	jb_place start = scanner->start;
	bool may_be_generic = false;

	for (bool empty = true;; empty = false) {
		int token = jb_scan_java(scanner);
		if (token == ';' || (token == ',' && (!may_be_generic || variables_follow(scanner)))) {
			scanner->cursor = scanner->start;
			return !empty || jb_source_fail(scanner->source, start, "a value is missing");
		}
		if (token == JB_CODE_END || token == '}' || token == ')' || (token == JB_CODE_WORD && starts_member(scanner))) {
			return jb_source_fail(scanner->source, start, "this value has no ';' after it");
		}
		if ((token == '(' || token == '{') && !jb_skip_brackets(scanner)) {
			return false;
		}
		may_be_generic |= token == '<';
	}
}

bool jb_skip_annotation(jb_java_scanner *scanner)
{
	jb_place start = scanner->start;
	jb_java_scanner ahead = *scanner;
	int token;

	do {
		if (jb_scan_java(&ahead) != JB_CODE_WORD) {
			return jb_source_fail(scanner->source, start, "an annotation needs a name");
		}
		*scanner = ahead;
		token = jb_scan_java(&ahead);
	} while (token == '.' && *ahead.cursor != '.');

	if (token != '(') {
		return !scanner->source->failed;
	}
	*scanner = ahead;
	return jb_skip_brackets(scanner);
}

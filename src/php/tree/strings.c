#include "php/tree/strings.h"

#include "php/tree/values.h"
#include "php/scanner/scanner.h"

#include "zend_smart_str.h"

uint32_t jb_next_line(const jb_tree *tree, uint32_t offset, uint32_t limit)
{
	const char *source = ZSTR_VAL(tree->source);

	while (offset < limit && !jb_is_line_end(source[offset])) {
		offset++;
	}
	return offset + 1 + (offset + 1 < limit && source[offset] == '\r' && source[offset + 1] == '\n');
}

/* Where the line end before an offset starts, if there is one. */
static uint32_t before_line_end(const char *source, uint32_t offset)
{
	offset -= source[offset - 1] == '\n';
	return offset - (source[offset - 1] == '\r');
}

jb_range jb_heredoc_label(const jb_tree *tree, uint32_t start)
{
	const char *source = ZSTR_VAL(tree->source);
	uint32_t label = start + 1 + (uint32_t) strspn(source + start + 1, "< \t'\"");

	return (jb_range){label, label + (uint32_t) strcspn(source + label, "'\"\r\n")};
}

jb_heredoc_layout jb_heredoc_lay_out(const jb_tree *tree, jb_range whole)
{
	const char *source = ZSTR_VAL(tree->source);
	jb_range opening_label = jb_heredoc_label(tree, whole.start);
	const char *label = jb_tree_text(tree, opening_label);
	size_t label_length = jb_range_length(opening_label);
	jb_range body = {jb_next_line(tree, whole.start, whole.end), whole.end};
	jb_heredoc_layout layout = {.body = body, .is_nowdoc = label[-1] == '\''};

	if (jb_range_length(body) < label_length || memcmp(source + body.end - label_length, label, label_length) != 0) {
		return layout;
	}
	jb_range indentation = {body.end - (uint32_t) label_length, body.end - (uint32_t) label_length};

	while (source[indentation.start - 1] == ' ' || source[indentation.start - 1] == '\t') {
		indentation.start--;
	}
	if (jb_is_line_end(source[indentation.start - 1])) {
		layout.indentation = indentation;
		layout.body.end = MAX(body.start, before_line_end(source, indentation.start));
	}
	return layout;
}

/* Reads up to `most` digits. */
static const char *read_digits(const char *cursor, const char *end, size_t most, uint32_t base, uint32_t *value)
{
	for (*value = 0; cursor < end && most > 0 && isxdigit((uint8_t) *cursor); cursor++, most--) {
		uint32_t worth = *cursor <= '9' ? *cursor - '0' : (*cursor | 0x20) - 'a' + 10;

		if (worth >= base) {
			break;
		}
		*value = *value * base + worth;
	}
	return cursor;
}

static void append_code_point(smart_str *out, uint32_t point)
{
	static const uint8_t first_byte_marks[] = {0x00, 0xC0, 0xE0, 0xF0};
	int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);

	smart_str_appendc(out, (char) (first_byte_marks[more] | point >> 6 * more));
	while (more-- > 0) {
		smart_str_appendc(out, (char) (0x80 | (point >> 6 * more & 0x3F)));
	}
}

/* Decodes what follows a backslash, and returns where it ends. What is no escape stays as it is. */
static const char *append_escape(smart_str *out, const char *cursor, const char *end, char quote)
{
	static const char letters[] = "nrtfve\\$", meanings[] = "\n\r\t\f\v\x1B\\$";
	const char *letter = memchr(letters, *cursor, strlen(letters));
	const char *after;
	uint32_t value;

	if (*cursor == '\\' || (quote && *cursor == quote)) {
		smart_str_appendc(out, *cursor);
		return cursor + 1;
	}
	if (quote == '\'') {
		after = cursor;
		value = '\\';
	} else if (letter) {
		after = cursor + 1;
		value = (uint8_t) meanings[letter - letters];
	} else if (cursor[0] == 'u' && cursor[1] == '{' && cursor[2] != '$'
		&& !jb_is_bad_escape((const uint8_t *) cursor)) {
		after = read_digits(cursor + 2, end, SIZE_MAX, 16, &value);
		append_code_point(out, value);
		return after + 1;
	} else if ((*cursor | 0x20) == 'x' && cursor + 1 < end && isxdigit((uint8_t) cursor[1])) {
		after = read_digits(cursor + 1, end, 2, 16, &value);
	} else if ((after = read_digits(cursor, end, 3, 8, &value)) == cursor) {
		value = '\\';
	}
	smart_str_appendc(out, (char) value);
	return after;
}

/* `quote` is the one that may be escaped, or 0. */
static void append_unescaped(smart_str *out, const char *cursor, const char *end, char quote)
{
	const char *backslash;

	while (cursor < end && (backslash = memchr(cursor, '\\', end - cursor - 1))) {
		smart_str_appendl(out, cursor, backslash - cursor);
		cursor = append_escape(out, backslash + 1, end, quote);
	}
	if (cursor < end) {
		smart_str_appendl(out, cursor, end - cursor);
	}
}

static void append_lines(smart_str *out, const jb_tree *tree, jb_range lines, size_t indentation, bool has_escapes)
{
	const char *source = ZSTR_VAL(tree->source);

	for (uint32_t start = lines.start, end; start < lines.end; start = end) {
		size_t blanks = jb_is_line_end(source[start - 1]) ? strspn(source + start, " \t") : 0;
		const char *text = source + start + MIN(blanks, indentation);

		end = jb_next_line(tree, start, lines.end);
		end = MIN(end, lines.end);
		if (has_escapes) {
			append_unescaped(out, text, source + end, 0);
		} else {
			smart_str_appendl(out, text, source + end - text);
		}
	}
}

zend_string *jb_string_value(const jb_tree *tree, const jb_node *node)
{
	const char *text = jb_tree_text(tree, node->range), *end = text + jb_range_length(node->range);
	smart_str out = {0};

	if (node->flags == JB_VALUE_QUOTED) {
		text = ZSTR_VAL(tree->source) + jb_opening_quote(tree, node->range.start);

		/* One that recovery ended has no closing quote. */
		append_unescaped(&out, text + 1, end[-1] == *text ? end - 1 : end, *text);
	} else if (node->flags == JB_VALUE_HEREDOC) {
		jb_heredoc_layout layout = jb_heredoc_lay_out(tree, node->range);

		append_lines(&out, tree, layout.body, jb_range_length(layout.indentation), !layout.is_nowdoc);
	} else if (node->flags == JB_VALUE_HEREDOC_PART) {
		uint32_t last = node->next_sibling ? node->range.end : before_line_end(ZSTR_VAL(tree->source), node->range.end);

		append_lines(&out, tree, (jb_range){node->range.start, last}, tree->nodes[node->parent].flags, true);
	} else {
		append_unescaped(&out, text, end, node->flags == JB_VALUE_COMMAND_PART ? '`' : '"');
	}
	return smart_str_extract(&out);
}

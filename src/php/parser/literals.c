#include "php/parser/literals.h"

#include "php/parser/errors.h"
#include "php/scanner/scanner.h"
#include "php/tree/strings.h"

static void check_prefix(jb_parser *parser, jb_range number)
{
	const char *text = jb_tree_text(parser->tree, number);

	if (jb_range_length(number) > 1 && (text[1] | 0x20) == 'o') {
		jb_parser_since(parser, JB_PHP_8_1, number, "The prefix 0o");
	}
}

jb_node_id jb_build_number(jb_parser *parser, jb_range range)
{
	const char *text = jb_tree_text(parser->tree, range);
	size_t length = jb_range_length(range);

	check_prefix(parser, range);
	if (text[0] == '0' && strspn(text, "0123456789_") >= length && strspn(text, "01234567_") < length) {
		jb_parser_error(parser, range, "A number that starts with 0 is octal, and cannot have an 8 or a 9");
	}
	return jb_build_word(parser, JB_VALUE_NUMBER, range);
}

jb_node_id jb_build_index(jb_parser *parser, jb_range digits, jb_range range)
{
	check_prefix(parser, digits);
	return jb_build_word(parser, JB_VALUE_INDEX, range);
}

static void check_escapes(jb_parser *parser, jb_range text)
{
	const uint8_t *source = (const uint8_t *) ZSTR_VAL(parser->tree->source);

	for (uint32_t offset = text.start; offset + 1 < text.end; offset++) {
		if (source[offset] == '\\' && jb_is_bad_escape(source + ++offset)) {
			jb_parser_error(parser, (jb_range){offset - 1, offset + 2},
				"Expected a hexadecimal code point up to 10FFFF, and then \"}\", after \"\\u{\"");
			return;
		}
	}
}

jb_node_id jb_build_quoted(jb_parser *parser, jb_range range)
{
	if (UNEXPECTED(parser->has_faulty_literal) && ZSTR_VAL(parser->tree->source)[range.end - 1] == '"') {
		check_escapes(parser, range);
	}
	return jb_build_leaf(parser, ZEND_AST_ZVAL, JB_VALUE_QUOTED, range);
}

/* Returns whether any part is a variable. */
static bool finish_parts(jb_parser *parser, jb_node_id parts, jb_value_form form, bool has_escapes)
{
	bool interpolates = false;

	JB_FOR_EACH_CHILD(parser->tree, parts, id) {
		jb_node *part = jb_built(parser, id);

		if (part->kind != ZEND_AST_ZVAL) {
			interpolates = true;
			continue;
		}
		part->flags = form;
		if (has_escapes) {
			check_escapes(parser, part->range);
		}
	}
	return interpolates;
}

jb_node_id jb_build_interpolated(jb_parser *parser, jb_node_id parts, jb_range range)
{
	finish_parts(parser, parts, JB_VALUE_QUOTED_PART, parser->has_faulty_literal);
	return jb_build_span(parser, parts, range);
}

jb_node_id jb_build_command(jb_parser *parser, jb_node_id parts, jb_range range)
{
	jb_node_id command = parts;

	if (!finish_parts(parser, parts, JB_VALUE_COMMAND_PART, parser->has_faulty_literal)) {
		jb_range text = jb_built(parser, parts)->range;

		command = jb_build_leaf(parser, ZEND_AST_ZVAL, JB_VALUE_COMMAND_PART, text);
	}
	return jb_build_node(parser, ZEND_AST_SHELL_EXEC, 0, range, &command, 1);
}

/* Each line must start with the closing label's indentation, or hold no more than a part of it. */
static bool check_line(jb_parser *parser, uint32_t start, jb_range indentation)
{
	const char *line = ZSTR_VAL(parser->tree->source) + start, *wanted = jb_tree_text(parser->tree, indentation);
	uint32_t same = 0;

	while (same < jb_range_length(indentation) && line[same] == wanted[0]) {
		same++;
	}
	if (same == jb_range_length(indentation) || jb_is_line_end(line[same])) {
		return true;
	}
	jb_range fault = {start + same, start + same + 1};

	if (line[same] == ' ' || line[same] == '\t') {
		jb_parser_error(parser, fault, "A heredoc's indentation cannot mix tabs and spaces");
	} else {
		jb_parser_error(parser, fault, "A heredoc's line cannot be indented less than its closing label");
	}
	return false;
}

static void check_indentation(jb_parser *parser, jb_node_id parts, const jb_heredoc_layout *layout)
{
	const jb_tree *tree = parser->tree;

	if (!check_line(parser, layout->indentation.start, layout->indentation)
		|| !check_line(parser, layout->body.start, layout->indentation)) {
		return;
	}
	JB_FOR_EACH_CHILD(tree, parts, id) {
		jb_range text = tree->nodes[id].range;

		for (uint32_t line = text.start; tree->nodes[id].kind == ZEND_AST_ZVAL && line < text.end;) {
			line = jb_next_line(tree, line, text.end);
			if (line <= text.end && !check_line(parser, line, layout->indentation)) {
				return;
			}
		}
	}
}

jb_node_id jb_build_heredoc(jb_parser *parser, jb_node_id parts, jb_range range)
{
	jb_heredoc_layout layout = jb_heredoc_lay_out(parser->tree, range);

	if (jb_range_length(layout.indentation) > 0) {
		check_indentation(parser, parts, &layout);
	}
	if (finish_parts(parser, parts, JB_VALUE_HEREDOC_PART, !layout.is_nowdoc)) {
		jb_build_flag(parser, parts, (uint32_t) jb_range_length(layout.indentation));
		return jb_build_span(parser, parts, range);
	}
	return jb_build_leaf(parser, ZEND_AST_ZVAL, JB_VALUE_HEREDOC, range);
}

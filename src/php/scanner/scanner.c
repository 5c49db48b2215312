#include "php/scanner/scanner.h"

#include "php/scanner/state.h"

/* Enough to keep the scanner's loop and the sink's apart, and few enough to stay in the nearest cache. */
#define BATCH_SIZE 128

#define COUNT_BLOCK 16

/* In blocks of a fixed size, which compilers turn into vector instructions. */
static uint32_t count_line_feeds(const uint8_t *cursor, const uint8_t *end)
{
	uint32_t count = 0;

	for (; end - cursor >= COUNT_BLOCK; cursor += COUNT_BLOCK) {
		uint8_t in_block = 0;

		for (size_t i = 0; i < COUNT_BLOCK; i++) {
			in_block += cursor[i] == '\n';
		}
		count += in_block;
	}
	for (; cursor < end; cursor++) {
		count += *cursor == '\n';
	}
	return count;
}

static uint32_t count_lone_returns(const uint8_t *cursor, const uint8_t *end)
{
	uint32_t count = 0;

	while ((cursor = memchr(cursor, '\r', end - cursor))) {
		count += *++cursor != '\n';
	}
	return count;
}

void jb_scanner_advance(jb_scanner *scanner, const uint8_t *end)
{
	scanner->line += count_line_feeds(scanner->cursor, end);
	if (UNEXPECTED(scanner->has_carriage_return)) {
		scanner->line += count_lone_returns(scanner->cursor, end);
	}
	scanner->cursor = end;
}

int jb_scanner_next(jb_scanner *scanner)
{
	switch (scanner->mode) {
		case JB_MODE_CODE:
			return jb_scan_code(scanner);
		case JB_MODE_HTML:
			return jb_scan_html(scanner);
		case JB_MODE_MEMBER:
			return jb_scan_member(scanner);
		case JB_MODE_QUOTES:
		case JB_MODE_BACKTICKS:
		case JB_MODE_HEREDOC:
			return jb_scan_string_part(scanner);
		case JB_MODE_NOWDOC:
			return jb_scan_heredoc_text(scanner);
		case JB_MODE_HEREDOC_END:
			return jb_scan_heredoc_end(scanner);
		case JB_MODE_BRACED_NAME:
			return jb_scan_braced_name(scanner);
		case JB_MODE_INDEX:
			return jb_scan_index(scanner);
	}
	ZEND_UNREACHABLE();
	return END;
}

void jb_scanner_free(jb_scanner *scanner)
{
	smart_str_free(&scanner->outer_modes);
	zend_stack_destroy(&scanner->heredocs);
}

/* What PHP finds past the end of the source is its padding of NULs. */
static ZEND_COLD void emit_padded(jb_token token, size_t padding, jb_token_sink sink, void *context)
{
	char *text = ecalloc(token.length + padding, 1);

	token.text = memcpy(text, token.text, token.length);
	token.length += padding;
	sink(context, &token, 1);
	efree(text);
}

static void scan_one(jb_scanner *scanner, jb_token *token)
{
	token->line = scanner->line;
	token->text = (const char *) scanner->cursor;
	token->id = jb_scanner_next(scanner);
	token->length = (const char *) scanner->cursor - token->text;
}

/* Returns the number of tokens. The spare place is for the data after `__halt_compiler();`. */
static size_t scan_batch(jb_scanner *scanner, jb_halt *halt, jb_token batch[BATCH_SIZE + 1])
{
	jb_token *token = batch;

	while (token < batch + BATCH_SIZE && scanner->cursor < scanner->limit) {
		if (scanner->mode == JB_MODE_CODE && halt->tokens_left == 0) {
			token = jb_scan_code_run(scanner, token, batch + BATCH_SIZE);
		} else {
			scan_one(scanner, token++);
		}
		if (jb_halt_is_complete(halt, token[-1].id) && scanner->cursor < scanner->limit) {
			*token = (jb_token){.id = T_INLINE_HTML, .line = token[-1].line, .text = (const char *) scanner->cursor};
			token++->length = scanner->limit - scanner->cursor;
			scanner->cursor = scanner->limit;
		}
	}
	return token - batch;
}

static void emit_tokens(jb_scanner *scanner, jb_token_sink sink, void *context)
{
	jb_token batch[BATCH_SIZE + 1];
	jb_halt halt = {0};

	while (scanner->cursor < scanner->limit) {
		size_t count = scan_batch(scanner, &halt, batch);

		if (UNEXPECTED(scanner->overrun > 0)) {
			sink(context, batch, count - 1);
			emit_padded(batch[count - 1], scanner->overrun, sink, context);
		} else {
			sink(context, batch, count);
		}
	}
}

static bool scan(zend_string *code, int version, bool for_parser, jb_token_sink sink, void *context)
{
	const uint8_t *text = (const uint8_t *) ZSTR_VAL(code);
	jb_scanner scanner = {
		.cursor = text,
		.limit = text + ZSTR_LEN(code),
		.line = 1,
		.mode = JB_MODE_HTML,
		.version = version,
		.short_tags = CG(short_tags),
		.has_carriage_return = memchr(text, '\r', ZSTR_LEN(code)) != NULL,
		.is_for_parser = for_parser,
		.trusts_closing_labels = for_parser,
	};

	zend_stack_init(&scanner.heredocs, sizeof(jb_heredoc));
	emit_tokens(&scanner, sink, context);
	jb_scanner_free(&scanner);
	return !scanner.faulty;
}

void jb_scan(zend_string *code, jb_token_sink sink, void *context)
{
	scan(code, JB_PHP_RUNNING, false, sink, context);
}

bool jb_scan_for_parser(zend_string *code, int version, jb_token_sink sink, void *context)
{
	return scan(code, version, true, sink, context);
}

int jb_word_id(const char *word, size_t length, int version)
{
	uint8_t alone[sizeof("__halt_compiler")] = {0};
	jb_scanner scanner = {.cursor = alone, .limit = alone + MIN(length, sizeof(alone)), .version = version};

	if (length >= sizeof(alone)) {
		return T_STRING;
	}
	memcpy(alone, word, length);
	return jb_scan_code(&scanner);
}

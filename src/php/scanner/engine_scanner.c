/* Tokens from the engine's scanner, which tells a listener of each one, also while the parser drives it. */

#include "php/scanner/scanner.h"

#include "php/reader.h"
#include "support/memory_limit.h"

#include "zend_exceptions.h"
#include "zend_smart_str.h"

#define FIRST_CAPACITY 64

/* Tokens wait here until the parser is done, since it may yet change their ids. */
typedef struct {
	jb_token *tokens; /* whose texts are not yet set */
	size_t count;
	size_t capacity;
	smart_str text; /* differs from the source once zend.multibyte has converted it */
	bool is_whole;
} collector;

static void collect(collector *collected, int id, uint32_t line, const char *text, size_t length)
{
	jb_memory_limit_poll();
	if (collected->count == collected->capacity) {
		collected->capacity = MAX(collected->capacity * 2, FIRST_CAPACITY);
		jb_memory_limit_check(collected->capacity * sizeof(jb_token));
		collected->tokens = safe_erealloc(collected->tokens, collected->capacity, sizeof(jb_token), 0);
	}
	collected->tokens[collected->count++] = (jb_token){.id = id, .line = line, .length = length};
	smart_str_appendl(&collected->text, text, length);
}

static void emit_collected(const collector *collected, jb_token_sink sink, void *context)
{
	const char *text = ZSTR_VAL(collected->text.s);

	for (size_t i = 0; i < collected->count; i++) {
		collected->tokens[i].text = text;
		text += collected->tokens[i].length;
	}
	sink(context, collected->tokens, collected->count);
}

static void collect_rest(collector *collected, uint32_t line)
{
	const unsigned char *cursor = LANG_SCNG(yy_cursor), *limit = LANG_SCNG(yy_limit);

	if (cursor < limit) {
		collect(collected, T_INLINE_HTML, line, (const char *) cursor, limit - cursor);
	}
}

/* The parser has found that a keyword, which starts at `text` in the scanner's buffer, is a name. */
static void rename_token(collector *collected, int id, const char *text)
{
	jb_token *token = &collected->tokens[collected->count - 1];
	size_t distance = (const char *) LANG_SCNG(yy_cursor) - text;

	for (; token > collected->tokens && distance > token->length; token--) {
		distance -= token->length;
	}
	token->id = id;
}

static void on_event(zend_php_scanner_event event, int id, int line, const char *text, size_t length, void *collected)
{
	if (event == ON_FEEDBACK) {
		rename_token(collected, id, text);
	} else if (event == ON_STOP) {
		collect_rest(collected, CG(zend_lineno));
	} else if (id != END) {
		/* The parser is given `?>` as a semicolon and `<?=` as echo. */
		if (id == ';' && length > 1) {
			id = T_CLOSE_TAG;
		} else if (id == T_ECHO && text[0] == '<') {
			id = T_OPEN_TAG_WITH_ECHO;
		}
		collect(collected, id, line, text, length);
	}
}

static void run_parser(void *context)
{
	collector *collected = context;
	zend_ast *tree = jb_parse_source(on_event, collected);

	collected->is_whole = tree != NULL;
	zend_ast_destroy(tree);
}

static void run_scanner(void *context)
{
	collector *collected = context;
	jb_halt halt = {0};
	uint32_t line;
	int id;

	do {
		zval value;

		line = CG(zend_lineno);
		id = lex_scan(&value, NULL);
		zval_ptr_dtor_nogc(&value);
		/* Each unmatched bracket throws, and the engine would walk the chain of all earlier errors. */
		zend_clear_exception();
		CG(zend_lineno) += CG(increment_lineno);
		CG(increment_lineno) = false;
		if (id != END) {
			collect(collected, id, line, (const char *) LANG_SCNG(yy_text), LANG_SCNG(yy_leng));
		}
	} while (id != END && !jb_halt_is_complete(&halt, id));
	collect_rest(collected, line);
	collected->is_whole = true;
}

void jb_scan_with_engine(zend_string *code, bool parse, jb_token_sink sink, void *context)
{
	collector collected = {0};

	jb_memory_limit_check(ZSTR_LEN(code));
	smart_str_alloc(&collected.text, ZSTR_LEN(code), false);
	jb_read_source(code, parse ? run_parser : run_scanner, &collected);
	if (collected.is_whole) {
		emit_collected(&collected, sink, context);
	}
	if (collected.tokens) {
		efree(collected.tokens);
	}
	smart_str_free(&collected.text);
}

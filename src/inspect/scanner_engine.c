/* Tokens from the engine's scanner, which tells a listener of each one, also while the parser drives it. */

#include "inspect/scanner.h"

#include "inspect/listener.h"

#include "zend_exceptions.h"
#include "zend_language_parser.h"
#include "zend_language_scanner.h"
#include "zend_language_scanner_defs.h"
#include "zend_smart_str.h"

#define FIRST_CAPACITY 64
#define AST_ARENA_SIZE (32 * 1024)

/* Tokens wait here until the parser is done, since it may yet change their ids. */
typedef struct {
	jb_token *tokens; /* whose texts are not yet set */
	size_t count;
	size_t capacity;
	smart_str text; /* differs from the source once zend.multibyte has converted it */
} collector;

static void collect(collector *collected, int id, uint32_t line, const char *text, size_t length)
{
	if (collected->count == collected->capacity) {
		collected->capacity = MAX(collected->capacity * 2, FIRST_CAPACITY);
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

static bool run_parser(collector *collected)
{
	LANG_SCNG(on_event) = on_event;
	LANG_SCNG(on_event_context) = collected;
	CG(ast) = NULL;
	CG(ast_arena) = zend_arena_create(AST_ARENA_SIZE);

	bool parsed = zendparse() == SUCCESS;
	zend_ast_destroy(CG(ast));
	zend_arena_destroy(CG(ast_arena));
	return parsed;
}

static void run_scanner(collector *collected)
{
	jb_halt halt = {0};
	uint32_t line;
	int id;

	LANG_SCNG(on_event) = NULL;
	do {
		zval value;

		line = CG(zend_lineno);
		id = lex_scan(&value, NULL);
		zval_ptr_dtor_nogc(&value);
		CG(zend_lineno) += CG(increment_lineno);
		CG(increment_lineno) = false;
		if (id != END) {
			collect(collected, id, line, (const char *) LANG_SCNG(yy_text), LANG_SCNG(yy_leng));
		}
	} while (id != END && !jb_halt_is_complete(&halt, id));
	collect_rest(collected, line);
	zend_clear_exception();
}

typedef struct {
	zend_string *code;
	bool parse;
	bool scanned;
	collector collected;
} scan_job;

static void run_job(void *context)
{
	scan_job *job = context;
	bool was_compiling = CG(in_compilation);
	zend_lex_state outer;
	zval source;

	ZVAL_STR_COPY(&source, job->code);
	zend_save_lexical_state(&outer);
	zend_prepare_string_for_scanning(&source, ZSTR_EMPTY_ALLOC());
	LANG_SCNG(yy_state) = yycINITIAL;
	if (job->parse) {
		CG(in_compilation) = true;
		job->scanned = run_parser(&job->collected);
	} else {
		run_scanner(&job->collected);
		job->scanned = true;
	}
	zend_restore_lexical_state(&outer);
	CG(in_compilation) = was_compiling;
	zval_ptr_dtor_str(&source);
}

/* The scanner warns of such things as "\400". */
static bool drop_warning(int type, uint32_t line, zend_string *message)
{
	return !(type & E_FATAL_ERRORS);
}

void jb_scan_with_engine(zend_string *code, bool parse, jb_token_sink sink, void *context)
{
	static const jb_listener quiet = {.error = drop_warning};
	scan_job job = {.code = code, .parse = parse};

	smart_str_alloc(&job.collected.text, ZSTR_LEN(code), false);
	if (!jb_listen(&quiet, run_job, &job)) {
		zend_bailout();
	}
	if (job.scanned) {
		emit_collected(&job.collected, sink, context);
	}
	if (job.collected.tokens) {
		efree(job.collected.tokens);
	}
	smart_str_free(&job.collected.text);
}

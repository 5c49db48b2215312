#include "php/reader.h"

#include "php/listener.h"
#include "php/nesting.h"
#include "php/source_error.h"
#include "support/memory_limit.h"

#include "zend_language_parser.h"
#include "zend_language_scanner_defs.h"

/* Enough to walk the deepest tree allowed, and to destroy the deepest that the parser can build. */
#define STACK_SIZE (1024 * 1024)

#define ARENA_SIZE (32 * 1024)

/* The densest code, such as `a;a;a;`, takes less than half of this. */
#define MAX_TREE_BYTES_PER_BYTE 128

typedef struct {
	zval source;
	void (*work)(void *context);
	void *context;
} reading;

/* The scanner warns of such things as "\400". */
static bool drop_warning(int type, uint32_t line, zend_string *message)
{
	return !(type & E_FATAL_ERRORS);
}

static void start_work(void *context)
{
	reading *self = context;
	zend_string *filename = zend_string_init(ZEND_STRL(JB_UNNAMED_SOURCE), false);

	jb_memory_limit_check(Z_STRLEN(self->source));
	zend_prepare_string_for_scanning(&self->source, filename);
	zend_string_release(filename);
	CG(ast_arena) = zend_arena_create(ARENA_SIZE);
	LANG_SCNG(yy_state) = yycINITIAL;
	LANG_SCNG(on_event) = NULL;
	self->work(self->context);
}

static void read_quietly(void *context)
{
	static const jb_listener quiet = {.error = drop_warning};
	zend_lex_state outer;

	zend_save_lexical_state(&outer);
	CG(ast_arena) = NULL;

	bool finished = jb_listen(&quiet, start_work, context);

	if (CG(ast_arena)) {
		zend_arena_destroy(CG(ast_arena));
	}
	zend_restore_lexical_state(&outer);
	if (!finished) {
		/* The search for a heredoc's end may have been cut short, and is no part of the saved state. */
		LANG_SCNG(heredoc_scan_ahead) = false;
		zend_bailout();
	}
}

void jb_read_source(zend_string *code, void (*work)(void *context), void *context)
{
	reading self = {.work = work, .context = context};

	ZVAL_STR_COPY(&self.source, code);
	jb_run_with_stack(STACK_SIZE, read_quietly, &self);
	zval_ptr_dtor_str(&self.source);
}

static void poll_memory(zend_php_scanner_event event, int id, int line, const char *text, size_t length, void *context)
{
	jb_memory_limit_poll();
}

/* A hook slows the parser down, so memory is watched only where it might run out. */
static bool has_memory_for_tree(void)
{
	size_t length = (size_t) (LANG_SCNG(yy_limit) - LANG_SCNG(yy_cursor));
	size_t limit = (size_t) PG(memory_limit);
	size_t usage = zend_memory_usage(true);

	return usage < limit && length < (limit - usage) / MAX_TREE_BYTES_PER_BYTE;
}

zend_ast *jb_parse_source(jb_token_hook hook, void *context)
{
	bool was_compiling = CG(in_compilation);
	uint32_t line;

	LANG_SCNG(on_event) = hook || has_memory_for_tree() ? hook : poll_memory;
	LANG_SCNG(on_event_context) = context;
	CG(ast) = NULL;
	CG(in_compilation) = true;

	bool parsed = zendparse() == SUCCESS;

	CG(in_compilation) = was_compiling;
	if (!parsed) {
		zend_ast_destroy(CG(ast));
		jb_explain_parser_error(&line);
		return NULL;
	}
	return CG(ast);
}

size_t jb_parsed_size(void)
{
	size_t size = 0;

	for (const zend_arena *arena = CG(ast_arena); arena; arena = arena->prev) {
		size += (size_t) (arena->ptr - (const char *) arena);
	}
	return size;
}

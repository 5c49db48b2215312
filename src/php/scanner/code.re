/* The scanner's rules outside strings: code, the name after `->`, and the text around PHP's tags. */

#include "php/scanner/state.h"

/*!include:re2c "patterns.inc" */

/* Ends a token that holds no line end. */
#define ACCEPT(id) return (scanner->cursor = cursor, (id))

/* Newer syntax is one token where PHP has it; before that, its first `length` bytes are the token `older`. */
#define ACCEPT_SINCE(since, id, older, length) \
	return (scanner->version >= (since) ? (scanner->cursor = cursor, (id)) : (scanner->cursor += (length), (older)))

/*
 * `&`, `enum` and `yield` depend on what comes after a gap. Since PHP 8.3 the gap may hold comments, which are judged
 * more loosely there than as tokens: `?>` does not end one, and a bare `#` may take the next line with it.
 */
/*!re2c
	block_comment = "/*" ([^*\x00] | "*"+ [^*/\x00])* "*"+ "/";
	rest_of_line = [^\r\n\x00]* [\r\n];
	gap = space | block_comment | "//" rest_of_line | "#" [\r\n] | "#" [^[\x00] rest_of_line;
*/

/*
 * Each such loose comment can make a gap reach far past the next token, and the time quadratic. For the parser, a
 * source with very many of them, and of gaps with comments, is read by the older rule from there on.
 */
#define MAX_LOOSE_GAPS 64

/* Where to match a `gap` pattern. Before PHP 8.3 that is after the spaces, and nowhere if a comment comes next. */
static const uint8_t *gap_start(jb_scanner *scanner, const uint8_t *cursor)
{
	uint8_t next = cursor[strspn((const char *) cursor, " \t\r\n")];

	if (next != '/' && next != '#') {
		return cursor;
	}
	bool too_loose = ++scanner->commented_gaps > MAX_LOOSE_GAPS && scanner->loose_comments > MAX_LOOSE_GAPS;

	return scanner->version < JB_PHP_8_3 || (scanner->is_for_parser && too_loose) ? (const uint8_t *) "" : cursor;
}

static zend_never_inline int ampersand_id(jb_scanner *scanner, const uint8_t *after)
{
	const uint8_t *cursor = gap_start(scanner, after), *marker;

	/*!re2c
		gap* ("$" | "...") { return T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG; }
		* { return T_AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG; }
	*/
}

static zend_never_inline int enum_id(jb_scanner *scanner, const uint8_t *after)
{
	const uint8_t *cursor = gap_start(scanner, after), *marker;

	/*!re2c
		gap+ ('extends' | 'implements') { return T_STRING; }
		gap+ name_start { return T_ENUM; }
		* { return T_STRING; }
	*/
}

/* In PHP 8.1 alone, the word is a name if it is called. */
static int readonly_id(const jb_scanner *scanner, const uint8_t *after)
{
	if (scanner->version == JB_PHP_8_1) {
		return after[strspn((const char *) after, " \t\r\n")] == '(' ? T_STRING : T_READONLY;
	}
	return scanner->version > JB_PHP_8_1 ? T_READONLY : T_STRING;
}

static zend_never_inline int scan_yield(jb_scanner *scanner, const uint8_t *after)
{
	const uint8_t *cursor = gap_start(scanner, after), *marker;

	/*!re2c
		gap+ 'from' ([^] \ name_part) {
			jb_scanner_advance(scanner, cursor - 1);
			return T_YIELD_FROM;
		}
		* {
			cursor = after;
			ACCEPT(T_YIELD);
		}
	*/
}

/* An integer too large for PHP's int is a float. An octal one is judged by its digits before any 8 or 9. */
static zend_never_inline int integer_id(jb_scanner *scanner, const uint8_t *digit, const uint8_t *end, unsigned base)
{
	zend_ulong value = 0;
	bool overflows = false;

	for (; digit < end; digit++) {
		unsigned worth = *digit <= '9' ? *digit - '0' : (*digit | 0x20) - 'a' + 10;

		if (*digit == '_') {
			continue;
		}
		if (worth >= base) {
			scanner->faulty = true;
			break;
		}
		overflows = overflows || value > ((zend_ulong) ZEND_LONG_MAX - worth) / base;
		value = value * base + worth;
	}
	scanner->cursor = end;
	return overflows ? T_DNUMBER : T_LNUMBER;
}

static zend_never_inline int scan_blank_lines(jb_scanner *scanner, const uint8_t *end)
{
	jb_scanner_advance(scanner, end);
	return T_WHITESPACE;
}

static zend_never_inline int scan_line_comment(jb_scanner *scanner, const uint8_t *cursor)
{
	for (;; cursor++) {
		cursor += strcspn((const char *) cursor, "\r\n?");
		if (*cursor == '?' ? cursor[1] == '>' : *cursor != '\0' || cursor == scanner->limit) {
			scanner->loose_comments += *cursor == '?' || cursor == scanner->cursor + strlen("#");
			ACCEPT(T_COMMENT);
		}
	}
}

static zend_never_inline int scan_block_comment(jb_scanner *scanner, const uint8_t *body, int id)
{
	const uint8_t *slash = body;

	while (slash < scanner->limit && (slash = memchr(slash + 1, '/', scanner->limit - slash - 1))) {
		if (slash[-1] == '*') {
			jb_scanner_advance(scanner, slash + 1);
			return id;
		}
	}
	jb_scanner_advance(scanner, scanner->limit);
	return id;
}

static zend_always_inline int scan_token(jb_scanner *scanner, const uint8_t *start)
{
	const uint8_t *cursor = start, *marker;

	/*!re2c
		blank+ { ACCEPT(T_WHITESPACE); }
		line_end blank* {
			scanner->line++;
			ACCEPT(T_WHITESPACE);
		}
		space+ { return scan_blank_lines(scanner, cursor); }
		"#" | "//" { return scan_line_comment(scanner, cursor); }
		"/*" { return scan_block_comment(scanner, cursor, T_COMMENT); }
		"/**" space { return scan_block_comment(scanner, cursor, T_DOC_COMMENT); }
		"?>" line_end? {
			scanner->mode = JB_MODE_HTML;
			jb_scanner_advance(scanner, cursor);
			return T_CLOSE_TAG;
		}

		'__class__' { ACCEPT(T_CLASS_C); }
		'__dir__' { ACCEPT(T_DIR); }
		'__file__' { ACCEPT(T_FILE); }
		'__function__' { ACCEPT(T_FUNC_C); }
		'__halt_compiler' { ACCEPT(T_HALT_COMPILER); }
		'__line__' { ACCEPT(T_LINE); }
		'__method__' { ACCEPT(T_METHOD_C); }
		'__namespace__' { ACCEPT(T_NS_C); }
		'__trait__' { ACCEPT(T_TRAIT_C); }
		'abstract' { ACCEPT(T_ABSTRACT); }
		'and' { ACCEPT(T_LOGICAL_AND); }
		'array' { ACCEPT(T_ARRAY); }
		'as' { ACCEPT(T_AS); }
		'break' { ACCEPT(T_BREAK); }
		'callable' { ACCEPT(T_CALLABLE); }
		'case' { ACCEPT(T_CASE); }
		'catch' { ACCEPT(T_CATCH); }
		'class' { ACCEPT(T_CLASS); }
		'clone' { ACCEPT(T_CLONE); }
		'const' { ACCEPT(T_CONST); }
		'continue' { ACCEPT(T_CONTINUE); }
		'declare' { ACCEPT(T_DECLARE); }
		'default' { ACCEPT(T_DEFAULT); }
		'die' { ACCEPT(T_EXIT); }
		'do' { ACCEPT(T_DO); }
		'echo' { ACCEPT(T_ECHO); }
		'else' { ACCEPT(T_ELSE); }
		'elseif' { ACCEPT(T_ELSEIF); }
		'empty' { ACCEPT(T_EMPTY); }
		'enddeclare' { ACCEPT(T_ENDDECLARE); }
		'endfor' { ACCEPT(T_ENDFOR); }
		'endforeach' { ACCEPT(T_ENDFOREACH); }
		'endif' { ACCEPT(T_ENDIF); }
		'endswitch' { ACCEPT(T_ENDSWITCH); }
		'endwhile' { ACCEPT(T_ENDWHILE); }
		'eval' { ACCEPT(T_EVAL); }
		'exit' { ACCEPT(T_EXIT); }
		'extends' { ACCEPT(T_EXTENDS); }
		'final' { ACCEPT(T_FINAL); }
		'finally' { ACCEPT(T_FINALLY); }
		'fn' { ACCEPT(T_FN); }
		'for' { ACCEPT(T_FOR); }
		'foreach' { ACCEPT(T_FOREACH); }
		'function' { ACCEPT(T_FUNCTION); }
		'global' { ACCEPT(T_GLOBAL); }
		'goto' { ACCEPT(T_GOTO); }
		'if' { ACCEPT(T_IF); }
		'implements' { ACCEPT(T_IMPLEMENTS); }
		'include' { ACCEPT(T_INCLUDE); }
		'include_once' { ACCEPT(T_INCLUDE_ONCE); }
		'instanceof' { ACCEPT(T_INSTANCEOF); }
		'insteadof' { ACCEPT(T_INSTEADOF); }
		'interface' { ACCEPT(T_INTERFACE); }
		'isset' { ACCEPT(T_ISSET); }
		'list' { ACCEPT(T_LIST); }
		'namespace' { ACCEPT(T_NAMESPACE); }
		'new' { ACCEPT(T_NEW); }
		'or' { ACCEPT(T_LOGICAL_OR); }
		'print' { ACCEPT(T_PRINT); }
		'private' { ACCEPT(T_PRIVATE); }
		'protected' { ACCEPT(T_PROTECTED); }
		'public' { ACCEPT(T_PUBLIC); }
		'require' { ACCEPT(T_REQUIRE); }
		'require_once' { ACCEPT(T_REQUIRE_ONCE); }
		'return' { ACCEPT(T_RETURN); }
		'static' { ACCEPT(T_STATIC); }
		'switch' { ACCEPT(T_SWITCH); }
		'throw' { ACCEPT(T_THROW); }
		'trait' { ACCEPT(T_TRAIT); }
		'try' { ACCEPT(T_TRY); }
		'unset' { ACCEPT(T_UNSET); }
		'use' { ACCEPT(T_USE); }
		'var' { ACCEPT(T_VAR); }
		'while' { ACCEPT(T_WHILE); }
		'xor' { ACCEPT(T_LOGICAL_XOR); }
		'enum' { ACCEPT(scanner->version >= JB_PHP_8_1 ? enum_id(scanner, cursor) : T_STRING); }
		'yield' { return scan_yield(scanner, cursor); }
		'match' { ACCEPT_SINCE(JB_PHP_8_0, T_MATCH, T_STRING, cursor - start); }
		'readonly' { ACCEPT(readonly_id(scanner, cursor)); }
		'__property__' { ACCEPT_SINCE(JB_PHP_8_4, T_PROPERTY_C, T_STRING, cursor - start); }
		'private(set)' { ACCEPT_SINCE(JB_PHP_8_4, T_PRIVATE_SET, T_PRIVATE, strlen("private")); }
		'protected(set)' { ACCEPT_SINCE(JB_PHP_8_4, T_PROTECTED_SET, T_PROTECTED, strlen("protected")); }
		'public(set)' { ACCEPT_SINCE(JB_PHP_8_4, T_PUBLIC_SET, T_PUBLIC, strlen("public")); }

		"$" name { ACCEPT(T_VARIABLE); }
		name { ACCEPT(T_STRING); }
		'namespace' ("\\" name)+ { ACCEPT(T_NAME_RELATIVE); }
		name ("\\" name)+ { ACCEPT(T_NAME_QUALIFIED); }
		("\\" name)+ { ACCEPT(T_NAME_FULLY_QUALIFIED); }
		"\\" { ACCEPT(T_NS_SEPARATOR); }

		[0-9] { ACCEPT(T_LNUMBER); }
		digits { return integer_id(scanner, start, cursor, *start == '0' ? 8 : 10); }
		hexadecimal { return integer_id(scanner, start + 2, cursor, 16); }
		octal { return integer_id(scanner, start + 2, cursor, 8); }
		binary { return integer_id(scanner, start + 2, cursor, 2); }
		fraction = digits "." digits? | "." digits;
		fraction | (fraction | digits) 'e' [+-]? digits { ACCEPT(T_DNUMBER); }

		'b'? "'" { return jb_scan_single_quoted(scanner, cursor); }
		'b'? ["] { return jb_scan_double_quoted(scanner, cursor); }
		'b'? "<<<" blank* (name | "'" name "'" | ["] name ["]) line_end {
			return jb_scan_heredoc_start(scanner, cursor);
		}
		"`" {
			scanner->mode = JB_MODE_BACKTICKS;
			ACCEPT('`');
		}

		"(" blank* 'array' blank* ")" { ACCEPT(T_ARRAY_CAST); }
		"(" blank* ('bool' | 'boolean') blank* ")" { ACCEPT(T_BOOL_CAST); }
		"(" blank* ('double' | 'float' | 'real') blank* ")" { ACCEPT(T_DOUBLE_CAST); }
		"(" blank* ('int' | 'integer') blank* ")" { ACCEPT(T_INT_CAST); }
		"(" blank* 'object' blank* ")" { ACCEPT(T_OBJECT_CAST); }
		"(" blank* ('binary' | 'string') blank* ")" { ACCEPT(T_STRING_CAST); }
		"(" blank* 'unset' blank* ")" { ACCEPT(T_UNSET_CAST); }
		"(" blank* 'void' blank* ")" { ACCEPT_SINCE(JB_PHP_8_5, T_VOID_CAST, '(', 1); }

		"=>" { ACCEPT(T_DOUBLE_ARROW); }
		"::" { ACCEPT(T_PAAMAYIM_NEKUDOTAYIM); }
		"..." { ACCEPT(T_ELLIPSIS); }
		"#[" {
			if (scanner->version < JB_PHP_8_0) {
				return scan_line_comment(scanner, cursor);
			}
			ACCEPT(T_ATTRIBUTE);
		}
		"++" { ACCEPT(T_INC); }
		"--" { ACCEPT(T_DEC); }
		"**" { ACCEPT(T_POW); }
		"<<" { ACCEPT(T_SL); }
		">>" { ACCEPT(T_SR); }
		"&&" { ACCEPT(T_BOOLEAN_AND); }
		"||" { ACCEPT(T_BOOLEAN_OR); }
		"??" { ACCEPT(T_COALESCE); }
		"==" { ACCEPT(T_IS_EQUAL); }
		"!=" { ACCEPT(T_IS_NOT_EQUAL); }
		"<>" { ACCEPT(T_IS_NOT_EQUAL); }
		"===" { ACCEPT(T_IS_IDENTICAL); }
		"!==" { ACCEPT(T_IS_NOT_IDENTICAL); }
		"<=" { ACCEPT(T_IS_SMALLER_OR_EQUAL); }
		">=" { ACCEPT(T_IS_GREATER_OR_EQUAL); }
		"<=>" { ACCEPT(T_SPACESHIP); }
		"+=" { ACCEPT(T_PLUS_EQUAL); }
		"-=" { ACCEPT(T_MINUS_EQUAL); }
		"*=" { ACCEPT(T_MUL_EQUAL); }
		"/=" { ACCEPT(T_DIV_EQUAL); }
		"%=" { ACCEPT(T_MOD_EQUAL); }
		"**=" { ACCEPT(T_POW_EQUAL); }
		".=" { ACCEPT(T_CONCAT_EQUAL); }
		"&=" { ACCEPT(T_AND_EQUAL); }
		"|=" { ACCEPT(T_OR_EQUAL); }
		"^=" { ACCEPT(T_XOR_EQUAL); }
		"<<=" { ACCEPT(T_SL_EQUAL); }
		">>=" { ACCEPT(T_SR_EQUAL); }
		"??=" { ACCEPT(T_COALESCE_EQUAL); }
		"|>" { ACCEPT_SINCE(JB_PHP_8_5, T_PIPE, '|', 1); }
		"&" { ACCEPT(ampersand_id(scanner, cursor)); }
		"?"? "->" {
			jb_scanner_enter(scanner, JB_MODE_MEMBER);
			ACCEPT(*start == '?' ? T_NULLSAFE_OBJECT_OPERATOR : T_OBJECT_OPERATOR);
		}
		"{" {
			jb_scanner_enter(scanner, JB_MODE_CODE);
			ACCEPT('{');
		}
		"}" {
			jb_scanner_leave(scanner);
			ACCEPT('}');
		}
		punctuation { ACCEPT(*start); }

		* { ACCEPT(T_BAD_CHARACTER); }
	*/
}

jb_token *jb_scan_code_run(jb_scanner *restrict scanner, jb_token *restrict token, const jb_token *end)
{
	const uint8_t *start = scanner->cursor;
	int id;

	do {
		token->line = scanner->line;
		token->text = (const char *) start;
		token->id = id = scan_token(scanner, start);
		token->length = scanner->cursor - start;
		start = scanner->cursor;
	} while (++token < end && scanner->mode == JB_MODE_CODE && start < scanner->limit && id != T_HALT_COMPILER);
	return token;
}

int jb_scan_code(jb_scanner *scanner)
{
	jb_token token;

	jb_scan_code_run(scanner, &token, &token + 1);
	return token.id;
}

int jb_scan_member(jb_scanner *scanner)
{
	const uint8_t *cursor = scanner->cursor, *marker;

	/*!re2c
		name {
			jb_scanner_leave(scanner);
			ACCEPT(T_STRING);
		}
		"->" { ACCEPT(T_OBJECT_OPERATOR); }
		"?->" { ACCEPT(T_NULLSAFE_OBJECT_OPERATOR); }
		space { return jb_scan_code(scanner); }
		"#" | "//" | "/*" {
			if (scanner->version < JB_PHP_8_2) {
				jb_scanner_leave(scanner);
				return jb_scanner_next(scanner);
			}
			return *scanner->cursor == '#' ? scan_line_comment(scanner, cursor) : jb_scan_code(scanner);
		}
		* {
			jb_scanner_leave(scanner);
			return jb_scanner_next(scanner);
		}
	*/
}

/* The length of the opening tag at `start`, or 0 if there is none. */
static size_t open_tag_length(const jb_scanner *scanner, const uint8_t *start)
{
	const uint8_t *cursor = start, *marker;
	size_t short_tag = scanner->short_tags ? strlen("<?") : 0;

	/*!re2c
		"<?=" | '<?php' (blank | line_end) { return cursor - start; }
		'<?php' { return cursor == scanner->limit ? (size_t) (cursor - start) : short_tag; }
		"<?" { return short_tag; }
		* { return 0; }
	*/
}

int jb_scan_html(jb_scanner *scanner)
{
	const uint8_t *start = scanner->cursor, *tag = start;
	size_t length = open_tag_length(scanner, start);

	if (length > 0) {
		scanner->mode = JB_MODE_CODE;
		jb_scanner_advance(scanner, start + length);
		return start[2] == '=' ? T_OPEN_TAG_WITH_ECHO : T_OPEN_TAG;
	}
	do {
		tag = memchr(tag + 1, '<', scanner->limit - tag - 1);
	} while (tag && open_tag_length(scanner, tag) == 0);
	jb_scanner_advance(scanner, tag ? tag : scanner->limit);
	return T_INLINE_HTML;
}

/* The two scanners: for declarations, which feeds the grammar, and for code. The text ends with a NUL. */

#include "generated/java/declaration/grammar.h"

/*!re2c
	re2c:api:style = free-form;
	re2c:define:YYCTYPE = "unsigned char";
	re2c:define:YYCURSOR = cursor;
	re2c:define:YYMARKER = marker;
	re2c:define:YYLIMIT = limit;
	re2c:yyfill:enable = 0;
	re2c:eof = 0;

	comment = "//" [^\r\n]* | "/*" ([^*] | "*"+ [^*/])* "*"+ "/";
	mark = "\xef\xbb\xbf";
	blank = [ \t\f\r\n\x1a]+ | comment;
	letter = [a-zA-Z_$\x80-\xff];
	letter_but_mark = letter \ [\xef] | "\xef" [\x80-\xba\xbc-\xff] | "\xef\xbb" [\x80-\xbe];
	word = letter_but_mark (letter | [0-9])*;

	digits = [0-9] [0-9_]*;
	hex = [0-9a-fA-F] [0-9a-fA-F_]*;
	exponent = [eE] [+-]? digits;
	integer = (digits | '0x' hex | '0b' [01] [01_]*) [lL]?;
	decimal_real = (digits "." digits? | "." digits) exponent? [fFdD]? | digits (exponent [fFdD]? | [fFdD]);
	hex_real = '0x' (hex "."? | hex? "." hex) [pP] [+-]? digits [fFdD]?;

	escape = "\\" [^\r\n];
	block_character = [^"\\] | "\\" [^];
	text_block = '"""' [ \t\f]* [\r\n] (["]{0,2} block_character)* '"""';
*/

static int fail(jb_java_scanner *scanner, const char *cause)
{
	jb_source_fail(scanner->source, scanner->start, "%s", cause);
	return JB_CODE_END;
}

#define TOKEN(token) (scanner->cursor = (jb_place) cursor, (token))

int jb_scan_java(jb_java_scanner *scanner)
{
	const unsigned char *cursor = (const unsigned char *) scanner->cursor;
	const unsigned char *limit = (const unsigned char *) scanner->source->end;
	const unsigned char *marker;

	for (;;) {
		scanner->start = (jb_place) cursor;
		/*!re2c
			$ { return TOKEN(JB_CODE_END); }
			blank | mark | [\x00] { continue; }
			word { return TOKEN(JB_CODE_WORD); }
			integer { return TOKEN(JB_CODE_INTEGER); }
			decimal_real | hex_real { return TOKEN(JB_CODE_REAL); }
			['] ([^'\\\r\n] | escape)+ ['] { return TOKEN(JB_CODE_CHARACTER); }
			["] ([^"\\\r\n] | escape)* ["] { return TOKEN(JB_CODE_STRING); }
			text_block { return TOKEN(JB_CODE_TEXT_BLOCK); }
			"||" { return TOKEN(JB_CODE_OR); }
			"&&" { return TOKEN(JB_CODE_AND); }
			"==" { return TOKEN(JB_CODE_EQUAL); }
			"!=" { return TOKEN(JB_CODE_UNEQUAL); }
			"<=" { return TOKEN(JB_CODE_AT_MOST); }
			">=" { return TOKEN(JB_CODE_AT_LEAST); }
			"<<" { return TOKEN(JB_CODE_SHIFT_LEFT); }
			">>" { return TOKEN(JB_CODE_SHIFT_RIGHT); }
			">>>" { return TOKEN(JB_CODE_SHIFT_UNSIGNED); }
			"++" | "--" { return TOKEN(JB_CODE_STEP); }
			"/*" { return fail(scanner, "a comment is never closed"); }
			'"""' { return fail(scanner, "a text block must start with a line break, and be closed"); }
			["] { return fail(scanner, "a string is not closed on its line"); }
			['] { return fail(scanner, "a character literal is not closed on its line"); }
			* { return TOKEN(cursor[-1]); }
		*/
	}
}

static int name(jb_java_scanner *scanner, JB_DECLARATION_STYPE *value, int token)
{
	value->word.place = scanner->start;
	value->word.text = jb_scanned_name(scanner);
	return value->word.text ? token : JB_TOKEN_JB_DECLARATION_error;
}

/* `record`, `sealed` and `permits` are keywords only before another word. */
static int contextual(jb_java_scanner *scanner, JB_DECLARATION_STYPE *value, int keyword)
{
	jb_java_scanner ahead = *scanner;
	int next = jb_scan_java(&ahead);

	if (next != JB_CODE_WORD && next != '@') {
		return name(scanner, value, JB_TOKEN_NAME);
	}
	value->flags = 0;
	return keyword;
}

#define MODIFIER(flag) (value->flags = (flag), TOKEN(JB_TOKEN_MODIFIER))
#define PRIMITIVE(NAME) \
	(value->type = (jb_written_type){.primitive = JB_TYPE_##NAME, .place = scanner->start}, TOKEN(JB_TOKEN_PRIMITIVE))

int jb_declaration_lex(JB_DECLARATION_STYPE *value, jb_java_scanner *scanner)
{
	const unsigned char *cursor = (const unsigned char *) scanner->cursor;
	const unsigned char *limit = (const unsigned char *) scanner->source->end;
	const unsigned char *marker;

	for (;;) {
		scanner->start = (jb_place) cursor;
		/*!re2c
			$ { return TOKEN(JB_TOKEN_END); }
			blank | mark { continue; }

			"package" { return TOKEN(JB_TOKEN_PACKAGE); }
			"import" { return TOKEN(JB_TOKEN_IMPORT); }
			"class" { return TOKEN(JB_TOKEN_CLASS); }
			"interface" { return TOKEN(JB_TOKEN_INTERFACE); }
			"enum" { return TOKEN(JB_TOKEN_ENUM); }
			"extends" { return TOKEN(JB_TOKEN_EXTENDS); }
			"implements" { return TOKEN(JB_TOKEN_IMPLEMENTS); }
			"super" { return TOKEN(JB_TOKEN_SUPER); }
			"throws" { return TOKEN(JB_TOKEN_THROWS); }
			"default" { return TOKEN(JB_TOKEN_DEFAULT); }
			"static" { return TOKEN(JB_TOKEN_STATIC); }
			"record" { return TOKEN(contextual(scanner, value, JB_TOKEN_RECORD)); }
			"permits" { return TOKEN(contextual(scanner, value, JB_TOKEN_PERMITS)); }
			"sealed" { return TOKEN(contextual(scanner, value, JB_TOKEN_MODIFIER)); }

			"public" { return MODIFIER(JB_ACC_PUBLIC); }
			"protected" { return MODIFIER(JB_ACC_PROTECTED); }
			"private" { return MODIFIER(JB_ACC_PRIVATE); }
			"final" { return MODIFIER(JB_ACC_FINAL); }
			"abstract" { return MODIFIER(JB_ACC_ABSTRACT); }
			"native" { return MODIFIER(JB_ACC_NATIVE); }
			"synchronized" { return MODIFIER(JB_ACC_SYNCHRONIZED); }
			"transient" { return MODIFIER(JB_ACC_TRANSIENT); }
			"volatile" { return MODIFIER(JB_ACC_VOLATILE); }
			"strictfp" | "non-sealed" { return MODIFIER(0); }

			"boolean" { return PRIMITIVE(BOOLEAN); }
			"byte" { return PRIMITIVE(BYTE); }
			"char" { return PRIMITIVE(CHAR); }
			"short" { return PRIMITIVE(SHORT); }
			"int" { return PRIMITIVE(INT); }
			"long" { return PRIMITIVE(LONG); }
			"float" { return PRIMITIVE(FLOAT); }
			"double" { return PRIMITIVE(DOUBLE); }
			"void" { return PRIMITIVE(VOID); }

			// javap also lists names that only other languages can write, such as Kotlin's `size-impl`, and
			// writes the exceptions of a generic method with slashes.
			word ([-/] (letter | [0-9])+)* { return TOKEN(name(scanner, value, JB_TOKEN_NAME)); }
			"Compiled from " ["] [^"\r\n]* ["] { return TOKEN(JB_TOKEN_LISTING); }
			"descriptor: " [^\x00 \t\r\n]+ {
				scanner->start += strlen("descriptor: ");
				return TOKEN(name(scanner, value, JB_TOKEN_DESCRIPTOR));
			}

			"..." { return TOKEN(JB_TOKEN_ELLIPSIS); }
			[{}()<>[\];,.=?&*] { return TOKEN(cursor[-1]); }
			"@" {
				jb_java_scanner ahead = {scanner->source, .cursor = (jb_place) cursor};
				if (jb_scan_java(&ahead) == JB_CODE_WORD && jb_scanned_is(&ahead, "interface")) {
					scanner->cursor = ahead.cursor;
					return JB_TOKEN_ANNOTATION;
				}
				if (!TOKEN(jb_skip_annotation(scanner))) {
					return JB_TOKEN_JB_DECLARATION_error;
				}
				cursor = (const unsigned char *) scanner->cursor;
				continue;
			}
			"/*" {
				fail(scanner, "a comment is never closed");
				return JB_TOKEN_JB_DECLARATION_error;
			}
			* { return TOKEN(JB_TOKEN_JB_DECLARATION_UNDEF); }
		*/
	}
}

/*
 * Java's tokens. A declaration is read in words and punctuation; what lies inside a body, an annotation or an
 * initialiser is read as code, only to find its end or the value of a constant.
 */

#ifndef JB_JAVA_DECLARATION_SCANNER_H
#define JB_JAVA_DECLARATION_SCANNER_H

#include "java/declaration/tree.h"

typedef struct {
	jb_source *source;
	jb_place start; /* of the last token */
	jb_place cursor; /* just past it */
} jb_java_scanner;

/* A token of code is one of these, or else a single character. */
enum {
	JB_CODE_END, /* of the source; also after a failure */
	JB_CODE_WORD = 256,
	JB_CODE_INTEGER,
	JB_CODE_REAL,
	JB_CODE_CHARACTER,
	JB_CODE_STRING,
	JB_CODE_TEXT_BLOCK,
	JB_CODE_OR,
	JB_CODE_AND,
	JB_CODE_EQUAL,
	JB_CODE_UNEQUAL,
	JB_CODE_AT_MOST,
	JB_CODE_AT_LEAST,
	JB_CODE_SHIFT_LEFT,
	JB_CODE_SHIFT_RIGHT,
	JB_CODE_SHIFT_UNSIGNED,
	JB_CODE_STEP, /* ++ or -- */
};

/* Sets the source's text: a copy with no byte order mark, and with its unicode escapes translated. */
bool jb_source_read(jb_source *source, const char *text, size_t length);

int jb_scan_java(jb_java_scanner *scanner);

/* The last token, in modified UTF-8. Returns NULL after a failure. */
const char *jb_scanned_name(jb_java_scanner *scanner);

bool jb_scanned_is(const jb_java_scanner *scanner, const char *word);

/* Having just read `(` or `{`, moves past its partner. */
bool jb_skip_brackets(jb_java_scanner *scanner);

/* Having just read `=` or `default`, moves up to the `,` or `;` that ends the expression. */
bool jb_skip_expression(jb_java_scanner *scanner);

/* Having just read `@`, moves past the annotation. */
bool jb_skip_annotation(jb_java_scanner *scanner);

#endif

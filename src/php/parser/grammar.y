/*
 * PHP's syntax, of all versions at once. What the chosen version lacks is reported by an action, or was never scanned
 * as the token that a rule needs. There are no error rules: recovery.c passes on only tokens that fit.
 *
 * A rule's value is a node, unless its comment says otherwise. Its location includes any parentheses around that node.
 * A token that stands for several operators or modifiers has the flag as its value, and `?->` is a true `->`.
 * A reduction costs more than anything else here, so the commonest rules spell out what a smaller rule could share.
 */

%require "3.6"
%define api.pure full
%define api.prefix {jb_grammar_}
%define api.token.prefix {JB_T_}
%define api.token.raw
%define api.value.type {uint32_t}
%define api.location.type {jb_range}
%locations
%param {jb_parser *parser}
%expect 0

%code requires {
#include "php/parser/parser.h"
}

%code {
#include "php/parser/errors.h"
#include "php/parser/expressions.h"
#include "php/parser/literals.h"
#include "php/parser/modifiers.h"
#include "php/parser/recovery.h"
#include "php/parser/trial.h"

/* Recovery needs room to finish what is open at the limit. */
#define YYMAXDEPTH (JB_MAX_PARSER_DEPTH + 100)
#define YYMALLOC(size) emalloc(size)
#define YYFREE(memory) efree(memory)

/* An empty rule stands at the end of what came before it. */
#define YYLLOC_DEFAULT(whole, parts, count) \
	((whole) = (jb_range){(count) ? YYRHSLOC(parts, 1).start : YYRHSLOC(parts, 0).end, YYRHSLOC(parts, count).end})

#define jb_grammar_lex(value, range, parser) next_token(parser, value, range, yyss, yyssp)
#define jb_grammar_error(range, parser, message)

#define CHILDREN(...) (const jb_node_id[]){__VA_ARGS__}, JB_COUNT(((const jb_node_id[]){__VA_ARGS__}))
#define ANY_NODE(kind, flags, range, ...) jb_build_node(parser, kind, flags, range, CHILDREN(__VA_ARGS__))
#define FLAGGED(kind, ...) ANY_NODE(ZEND_AST_##kind, __VA_ARGS__)
#define NODE(kind, ...) ANY_NODE(ZEND_AST_##kind, 0, __VA_ARGS__)
#define LEAF(kind, flags, range) jb_build_leaf(parser, ZEND_AST_##kind, flags, range)
#define WORD(range) jb_build_word(parser, JB_VALUE_TEXT, range)
#define BINARY(flag, range, left, right) FLAGGED(BINARY_OP, flag, range, left, right)

#define LIST(kind, item, range) jb_build_append(parser, LEAF(kind, 0, range), item, range)
#define APPEND(list, item, range) jb_build_append(parser, list, item, range)
#define PREPEND(list, item, range) jb_build_prepend(parser, list, item, range)
#define SPAN(node, range) jb_build_span(parser, node, range)
#define FLAG(node, flags) jb_build_flag(parser, node, flags)
#define BODY(statement, range) jb_build_body(parser, statement, range)
#define BARE_BODY(statements) BODY(statements, jb_built(parser, statements)->range)
#define ATTRIBUTED(node, attributes) jb_build_prefix(parser, node, "attributes", attributes)
#define MODIFIED(node, target, modifiers, at) FLAG(node, jb_modifiers_on(parser, JB_ON_##target, modifiers, at))
#define OPERAND(use, node, written) jb_operand(parser, node, written, JB_OPERAND_OF_##use)
#define BY_ARROW(is_nullsafe, arrow, kind, ...) \
	ANY_NODE((is_nullsafe) ? (SINCE(8_0, arrow, "\"?->\""), ZEND_AST_NULLSAFE_##kind) : ZEND_AST_##kind, 0, __VA_ARGS__)

#define FROM(first, last) ((jb_range){(first).start, (last).end})
#define BEFORE(range) ((jb_range){(range).start, (range).start})
#define SINCE(version, range, syntax) jb_parser_since(parser, JB_PHP_##version, range, syntax)

static zend_always_inline int next_token(
	jb_parser *parser, uint32_t *value, jb_range *range, const jb_grammar_state *bottom, const jb_grammar_state *top)
{
	jb_parser_token token;

	if (UNEXPECTED(parser->recovery)) {
		token = jb_recovery_next(parser, bottom, (size_t) (top - bottom + 1));
	} else {
		token = parser->tokens[parser->position++];
	}
	*value = token.value;
	*range = token.range;
	return token.symbol;
}

/* Ends a function's body. Returns its flag, and takes up again the function around it. */
static uint32_t generator_flag(jb_parser *parser, bool outer_yields)
{
	bool yields = parser->yields;

	parser->yields = outer_yields;
	return yields ? ZEND_ACC_GENERATOR : 0;
}
}

%initial-action { @$ = (jb_range){0}; }

%token END 0
%token NAME QUALIFIED_NAME ABSOLUTE_NAME RELATIVE_NAME VARIABLE NUMBER STRING HTML ECHO_TAG
%token TEXT BRACED_NAME INDEX HEREDOC HEREDOC_END QUOTE "\"" BACKTICK "`" DOLLAR_BRACE "${" BRACE_DOLLAR "{$"
%token SEMICOLON ";" COMMA "," COLON ":" QUESTION "?" DOLLAR "$" BACKSLASH "\\" ELLIPSIS "..." ATTRIBUTE "#["
%token OPEN_PAREN "(" CLOSE_PAREN ")" OPEN_BRACKET "[" CLOSE_BRACKET "]" OPEN_BRACE "{" CLOSE_BRACE "}"
%token ARROW "->" DOUBLE_ARROW "=>" DOUBLE_COLON "::" ASSIGN "=" ASSIGN_OP INCREMENT "++" DECREMENT "--"
%token COALESCE "??" OR "||" AND "&&" BAR "|" CARET "^" EQUALITY ORDER PIPE "|>" DOT "." SHIFT PLUS "+" MINUS "-"
%token PRODUCT POWER "**" NOT "!" PREFIX CAST VOID_CAST
%token VISIBILITY SET_VISIBILITY INHERITANCE STATIC READONLY INCLUDE MAGIC WORD_OR WORD_XOR WORD_AND
%token ARRAY AS BREAK CALLABLE CASE CATCH CLASS CLONE CONST CONTINUE DECLARE DEFAULT DO ECHO ELSE ELSEIF EMPTY
%token ENDDECLARE ENDFOR ENDFOREACH ENDIF ENDSWITCH ENDWHILE ENUM EVAL EXIT EXTENDS FINALLY FN FOR FOREACH FUNCTION
%token GLOBAL GOTO HALT_COMPILER IF IMPLEMENTS INSTANCEOF INSTEADOF INTERFACE ISSET LIST MATCH NAMESPACE NEW PRINT
%token RETURN SWITCH THROW TRAIT TRY UNSET USE VAR WHILE YIELD YIELD_FROM

/* `&` before a variable or `...`, and any other. */
%token REFERENCE AMPERSAND

/* `{` before PHP 8.4, where it may index; and `.` in PHP 7.4. */
%token OLD_BRACE OLD_DOT

/* In no rule. */
%token BAD_BYTE COMMENT SKIPPED

%precedence THROW
%precedence ARROW_BODY
%precedence INCLUDE
%left WORD_OR
%left WORD_XOR
%left WORD_AND
%precedence PRINT
%precedence YIELD
%precedence "=>"
%precedence YIELD_FROM
%precedence "=" ASSIGN_OP
%left "?" ":"
%right "??"
%left "||"
%left "&&"
%left "|"
%left "^"
%left AMPERSAND REFERENCE
%nonassoc EQUALITY
%nonassoc ORDER
%left "|>"
%left "."
%left SHIFT
%left "+" "-" OLD_DOT
%left PRODUCT
%precedence "!"
%precedence INSTANCEOF
%precedence PREFIX CAST
%right "**"
%precedence CLONE

/* A name or a member takes the `(` or `::` that follows it, and an `if` its `else`. */
%precedence ALONE
%precedence "(" "::" ELSE ELSEIF

%%

file: file_statements;

/* The root is known early, so that a parse which has to stop keeps what it has. */
file_statements:
	%empty { $$ = parser->tree->root = LEAF(STMT_LIST, 0, @$); }
	| file_statements top_statement { $$ = jb_build_statement(parser, $1, $2, @2); }
	;

/* Words and names */

identifier: NAME { $$ = WORD(@1); } | keyword { $$ = WORD(@1); } | modifier_keyword { $$ = WORD(@1); };

keyword:
	ARRAY | AS | BREAK | CALLABLE | CASE | CATCH | CLASS | CLONE | CONST | CONTINUE | DECLARE | DEFAULT | DO | ECHO
	| ELSE | ELSEIF | EMPTY | ENDDECLARE | ENDFOR | ENDFOREACH | ENDIF | ENDSWITCH | ENDWHILE | ENUM | EVAL | EXIT
	| EXTENDS | FINALLY | FN | FOR | FOREACH | FUNCTION | GLOBAL | GOTO | IF | IMPLEMENTS | INCLUDE | INSTANCEOF
	| INSTEADOF | INTERFACE | ISSET | LIST | MAGIC | MATCH | NAMESPACE | NEW | PRINT | RETURN | SWITCH
	| THROW | TRAIT | TRY | UNSET | USE | VAR | WHILE | WORD_AND | WORD_OR | WORD_XOR | YIELD
	;

/* These two are flags. */
modifier_keyword: VISIBILITY | INHERITANCE | STATIC | READONLY;
modifier: modifier_keyword | SET_VISIBILITY;

name: NAME { $$ = jb_build_name(parser, ZEND_NAME_NOT_FQ, $1, @1); } | long_name;

long_name:
	QUALIFIED_NAME { $$ = jb_build_name(parser, ZEND_NAME_NOT_FQ, $1, @1); }
	| ABSOLUTE_NAME { $$ = jb_build_name(parser, ZEND_NAME_FQ, $1, @1); }
	| RELATIVE_NAME { $$ = jb_build_name(parser, ZEND_NAME_RELATIVE, $1, @1); }
	;

static_name: STATIC { $$ = jb_build_name(parser, ZEND_NAME_NOT_FQ, JB_VALUE_STATIC, @1); };
class_name: name | static_name;

/* A class that a declaration or a `catch` names. */
fixed_class: name | static_name { SINCE(8_0, @1, "\"static\" here"); };

fixed_classes:
	fixed_class { $$ = LIST(NAME_LIST, $1, @1); }
	| fixed_classes "," fixed_class { $$ = APPEND($1, $3, @3); }
	;

open: "{" | OLD_BRACE;
ampersand: AMPERSAND | REFERENCE;

doc: %empty {
	jb_node_id comment = jb_take_doc_comment(parser);

	$$ = comment ? WORD(jb_built(parser, comment)->range) : 0;
};

comma: %empty { $$ = 0; } | ",";

/* Namespaces and imports */

top_statements:
	%empty { $$ = LEAF(STMT_LIST, 0, @$); }
	| top_statements top_statement { $$ = jb_build_statement(parser, $1, $2, @2); }
	;

top_statement:
	statement
	| declaration
	| NAMESPACE namespace_name ";" doc { $$ = NODE(NAMESPACE, @$, $2); }
	| NAMESPACE namespace_name doc namespace_body { $$ = NODE(NAMESPACE, @$, $2, $4); }
	| NAMESPACE doc namespace_body { $$ = NODE(NAMESPACE, @$, 0, $3); }
	| USE imports ";" { $$ = SPAN(FLAG($2, ZEND_SYMBOL_CLASS), @$); }
	| USE import_symbol imports ";" { $$ = SPAN(FLAG($3, $2), @$); }
	| USE import_name "\\" open mixed_imports comma "}" ";" { $$ = NODE(GROUP_USE, @$, $2, SPAN($5, FROM(@4, @7))); }
	| USE import_symbol import_name "\\" open group_imports comma "}" ";" {
		$$ = FLAGGED(GROUP_USE, $2, @$, $3, SPAN($6, FROM(@5, @8)));
	}
	| CONST constants ";" { $$ = SPAN($2, @$); }
	| attributes CONST constants ";" {
		SINCE(8_5, @1, "An attribute on a constant");
		$$ = SPAN(APPEND($3, $1, @1), @$);
	}
	| halt
	;

halt: HALT_COMPILER "(" ")" ";" { $$ = NODE(HALT_COMPILER, @$, LEAF(ZVAL, JB_VALUE_END_OFFSET, @4)); };

namespace_name:
	plain_name
	| keyword { SINCE(8_0, @1, "A keyword as a namespace"); $$ = WORD(@1); }
	| modifier_keyword { SINCE(8_0, @1, "A keyword as a namespace"); $$ = WORD(@1); }
	;

namespace_body: open top_statements "}" { $$ = BODY($2, @$); };
plain_name: NAME { $$ = WORD(@1); } | QUALIFIED_NAME { $$ = jb_build_word(parser, $1, @1); };
import_name: plain_name | ABSOLUTE_NAME { $$ = jb_build_bare_name(parser, $1, strlen("\\"), @1); };
alias: %empty { $$ = 0; } | AS NAME { $$ = WORD(@2); };

/* A flag. */
import_symbol: FUNCTION { $$ = ZEND_SYMBOL_FUNCTION; } | CONST { $$ = ZEND_SYMBOL_CONST; };

import: import_name alias { $$ = NODE(USE_ELEM, @$, $1, $2); };
imports: import { $$ = LIST(USE, $1, @1); } | imports "," import { $$ = APPEND($1, $3, @3); };

group_import: plain_name alias { $$ = NODE(USE_ELEM, @$, $1, $2); };
group_imports: group_import { $$ = LIST(USE, $1, @1); } | group_imports "," group_import { $$ = APPEND($1, $3, @3); };

mixed_import:
	group_import { $$ = FLAG($1, ZEND_SYMBOL_CLASS); }
	| import_symbol group_import { $$ = SPAN(FLAG($2, $1), @$); }
	;

mixed_imports: mixed_import { $$ = LIST(USE, $1, @1); } | mixed_imports "," mixed_import { $$ = APPEND($1, $3, @3); };

constant: NAME "=" expr doc { $$ = NODE(CONST_ELEM, @$, WORD(@1), $3, $4); };
constants: constant { $$ = LIST(CONST_DECL, $1, @1); } | constants "," constant { $$ = APPEND($1, $3, @3); };

/* Statements. One may be 0, or an unfinished list. */

statements:
	%empty { $$ = LEAF(STMT_LIST, 0, @$); }
	| statements statement { $$ = jb_build_statement(parser, $1, $2, @2); }
	| statements declaration { $$ = jb_build_statement(parser, $1, $2, @2); }
	| statements halt {
		jb_parser_error(parser, @2, "__halt_compiler() cannot stand inside a block");
		$$ = jb_build_statement(parser, $1, $2, @2);
	}
	;

block: open statements "}" { $$ = BODY($2, @$); };
body: statement { $$ = BODY($1, @1); };
colon_body: ":" statements { $$ = BARE_BODY($2); };
optional_expr: %empty { $$ = 0; } | expr;

statement:
	expr ";" {
		if (jb_built(parser, $1)->kind == ZEND_AST_THROW && jb_built(parser, $1)->range.start == @1.start) {
			FLAG($1, JB_IS_STATEMENT);
		}
	}
	| ";" { $$ = 0; }
	| open statements "}" { $$ = $2; }
	| RETURN optional_expr ";" { $$ = NODE(RETURN, @$, $2); }
	| BREAK optional_expr ";" { $$ = NODE(BREAK, @$, $2); }
	| CONTINUE optional_expr ";" { $$ = NODE(CONTINUE, @$, $2); }
	| discarded ";"
	| GOTO NAME ";" { $$ = NODE(GOTO, @$, WORD(@2)); }
	| NAME ":" { $$ = NODE(LABEL, @$, WORD(@1)); }
	| HTML { $$ = NODE(ECHO, @$, WORD(@1)); }
	| ECHO echoes ";" { $$ = jb_build_spread(parser, $2, @$); }
	| ECHO_TAG echoes ";" { $$ = jb_build_spread(parser, $2, @$); }
	| GLOBAL globals ";" { $$ = jb_build_spread(parser, $2, @$); }
	| STATIC statics ";" { $$ = jb_build_spread(parser, $2, @$); }
	| UNSET "(" unsets comma ")" ";" { $$ = jb_build_spread(parser, $3, @$); }
	| branches %prec ALONE
	| branches ELSE body { $$ = APPEND($1, NODE(IF_ELEM, FROM(@2, @3), 0, $3), @3); }
	| colon_branches ENDIF ";" { $$ = SPAN($1, @$); }
	| colon_branches ELSE colon_body ENDIF ";" { $$ = APPEND($1, NODE(IF_ELEM, FROM(@2, @3), 0, $3), @5); }
	| WHILE grouped while_body { $$ = NODE(WHILE, @$, $2, $3); }
	| DO body WHILE grouped ";" { $$ = NODE(DO_WHILE, @$, $2, $4); }
	| FOR "(" steps ";" conditions ";" steps ")" for_body { $$ = NODE(FOR, @$, $3, $5, $7, $9); }
	| FOREACH "(" expr AS target ")" foreach_body { $$ = NODE(FOREACH, @$, $3, $5, 0, $7); }
	| FOREACH "(" expr AS target "=>" target ")" foreach_body { $$ = NODE(FOREACH, @$, $3, $7, $5, $9); }
	| SWITCH grouped open cases "}" { $$ = NODE(SWITCH, @$, $2, SPAN($4, FROM(@3, @5))); }
	| SWITCH grouped ":" cases ENDSWITCH ";" { $$ = NODE(SWITCH, @$, $2, $4); }
	| TRY block catches { $$ = NODE(TRY, @$, $2, $3); }
	| TRY block catches FINALLY block { $$ = NODE(TRY, @$, $2, $3, $5); }
	| DECLARE "(" constants ")" declare_body { $$ = NODE(DECLARE, @$, $3, $5); }
	;

discarded: VOID_CAST expr { $$ = FLAGGED(CAST, $1, @$, $2); };

echo: expr { $$ = NODE(ECHO, @$, $1); };
echoes: echo { $$ = LIST(STMT_LIST, $1, @1); } | echoes "," echo { $$ = APPEND($1, $3, @3); };

global: simple_variable { $$ = NODE(GLOBAL, @$, $1); };
globals: global { $$ = LIST(STMT_LIST, $1, @1); } | globals "," global { $$ = APPEND($1, $3, @3); };

static: VARIABLE initial_value { $$ = NODE(STATIC, @$, jb_build_variable(parser, @1), $2); };
statics: static { $$ = LIST(STMT_LIST, $1, @1); } | statics "," static { $$ = APPEND($1, $3, @3); };

unset: variable { $$ = NODE(UNSET, @$, $1); };
unsets: unset { $$ = LIST(STMT_LIST, $1, @1); } | unsets "," unset { $$ = APPEND($1, $3, @3); };

initial_value: %empty { $$ = 0; } | "=" expr { $$ = $2; };

branches:
	IF grouped body { $$ = LIST(IF, NODE(IF_ELEM, @$, $2, $3), @$); }
	| branches ELSEIF grouped body { $$ = APPEND($1, NODE(IF_ELEM, FROM(@2, @4), $3, $4), @4); }
	;

colon_branches:
	IF grouped colon_body { $$ = LIST(IF, NODE(IF_ELEM, @$, $2, $3), @$); }
	| colon_branches ELSEIF grouped colon_body { $$ = APPEND($1, NODE(IF_ELEM, FROM(@2, @4), $3, $4), @4); }
	;

while_body: body | colon_body ENDWHILE ";";
for_body: body | colon_body ENDFOR ";";
foreach_body: body | colon_body ENDFOREACH ";";
declare_body: statement { $$ = $1 ? BODY($1, @1) : 0; } | colon_body ENDDECLARE ";";

step: expr | discarded;
some_steps: step { $$ = LIST(EXPR_LIST, $1, @1); } | some_steps "," step { $$ = APPEND($1, $3, @3); };
steps: %empty { $$ = 0; } | some_steps;

conditions:
	%empty { $$ = 0; }
	| expr { $$ = LIST(EXPR_LIST, $1, @1); }
	| some_steps "," expr { $$ = APPEND($1, $3, @3); }
	;

target: variable | short_array | list | ampersand variable { $$ = NODE(REF, @$, $2); };

cases:
	%empty { $$ = LEAF(SWITCH_LIST, 0, @$); }
	| ";" { $$ = LEAF(SWITCH_LIST, 0, @$); }
	| cases case { $$ = APPEND($1, $2, @2); }
	;

case:
	CASE expr case_mark statements { $$ = NODE(SWITCH_CASE, @$, $2, BARE_BODY($4)); }
	| DEFAULT case_mark statements { $$ = NODE(SWITCH_CASE, @$, 0, BARE_BODY($3)); }
	;

case_mark: ":" | ";";

catches: %empty { $$ = LEAF(CATCH_LIST, 0, @$); } | catches catch { $$ = APPEND($1, $2, @2); };

catch:
	CATCH "(" caught VARIABLE ")" block { $$ = NODE(CATCH, @$, $3, jb_build_variable(parser, @4), $6); }
	| CATCH "(" caught ")" block {
		SINCE(8_0, FROM(@1, @4), "A catch without a variable");
		$$ = NODE(CATCH, @$, $3, 0, $5);
	}
	;

caught: fixed_class { $$ = LIST(NAME_LIST, $1, @1); } | caught "|" fixed_class { $$ = APPEND($1, $3, @3); };

/* Attributes */

attribute: class_name { $$ = NODE(ATTRIBUTE, @$, $1); } | class_name arguments { $$ = NODE(ATTRIBUTE, @$, $1, $2); };

attribute_items:
	attribute { $$ = LIST(ATTRIBUTE_GROUP, $1, @1); }
	| attribute_items "," attribute { $$ = APPEND($1, $3, @3); }
	;

attribute_group: "#[" doc_set_aside attribute_items comma "]" {
	if (parser->version >= JB_PHP_8_5) {
		jb_take_doc_comment(parser);
		parser->returned_doc_comment = $2;
	}
	$$ = SPAN($3, @$);
};

/* A comment. Since attributes may hold closures, a doc comment waits outside them, and one inside them is lost. */
doc_set_aside: %empty { $$ = parser->version >= JB_PHP_8_5 ? jb_take_doc_comment(parser) : 0; };

attributes:
	attribute_group { $$ = LIST(ATTRIBUTE_LIST, $1, @1); }
	| attributes attribute_group { $$ = APPEND($1, $2, @2); }
	;

/* Functions */

declaration: bare_declaration | attributes bare_declaration { $$ = ATTRIBUTED($2, $1); };

bare_declaration:
	FUNCTION by_reference function_name doc parameters return_type outer_yields block {
		$$ = FLAGGED(FUNC_DECL, $2 | generator_flag(parser, $7), @$, $3, $4, $5, $8, $6);
	}
	| class
	| class_modifiers class { $$ = SPAN(MODIFIED($2, CLASS, $1, @1), @$); }
	| INTERFACE NAME interface_parents doc members {
		$$ = FLAGGED(CLASS, ZEND_ACC_INTERFACE, @$, WORD(@2), $4, 0, $3, $5);
	}
	| TRAIT NAME doc members { $$ = FLAGGED(CLASS, ZEND_ACC_TRAIT, @$, WORD(@2), $3, 0, 0, $4); }
	| ENUM NAME return_type interfaces doc members {
		$$ = FLAGGED(CLASS, ZEND_ACC_ENUM | ZEND_ACC_FINAL, @$, WORD(@2), $5, 0, $4, $6, 0, $3);
	}
	;

function_name: NAME { $$ = WORD(@1); } | READONLY { SINCE(8_2, @1, "This name for a function"); $$ = WORD(@1); };

/* A flag. */
by_reference: %empty { $$ = 0; } | ampersand { $$ = ZEND_ACC_RETURN_REFERENCE; };

/* Starts a function's body, and is what generator_flag() needs at its end. */
outer_yields: %empty { $$ = parser->yields; parser->yields = false; };

closure:
	FUNCTION by_reference doc parameters captures return_type outer_yields block {
		jb_node_id name = LEAF(ZVAL, JB_VALUE_CLOSURE, BEFORE(@4));

		$$ = FLAGGED(CLOSURE, $2 | generator_flag(parser, $7), @$, name, $3, $4, $5, $8, $6);
	}
	| FN by_reference doc parameters return_type "=>" outer_yields expr %prec ARROW_BODY {
		jb_node_id name = LEAF(ZVAL, JB_VALUE_CLOSURE, BEFORE(@4));

		$$ = FLAGGED(ARROW_FUNC, $2 | generator_flag(parser, $7), @$, name, $3, $4, NODE(RETURN, @8, $8), $5);
	}
	;

any_closure: closure | STATIC closure { $$ = SPAN(FLAG($2, ZEND_ACC_STATIC), @$); };

captures:
	%empty { $$ = 0; }
	| USE "(" some_captures ")" { $$ = SPAN($3, @$); }
	| USE "(" some_captures "," ")" { SINCE(8_0, @4, "A comma after the last variable"); $$ = SPAN($3, @$); }
	;

some_captures: capture { $$ = LIST(CLOSURE_USES, $1, @1); } | some_captures "," capture { $$ = APPEND($1, $3, @3); };

capture:
	variable_name { $$ = ANY_NODE(JB_AST_CLOSURE_VAR, 0, @$, $1); }
	| ampersand variable_name { $$ = ANY_NODE(JB_AST_CLOSURE_VAR, ZEND_BIND_REF, @$, $2); }
	;

variable_name: VARIABLE { $$ = jb_build_variable_name(parser, @1); };

parameters:
	"(" ")" { $$ = LEAF(PARAM_LIST, 0, @$); }
	| "(" some_parameters ")" { $$ = SPAN($2, @$); }
	| "(" some_parameters "," ")" { SINCE(8_0, @3, "A comma after the last parameter"); $$ = SPAN($2, @$); }
	;

some_parameters:
	parameter { $$ = LIST(PARAM_LIST, $1, @1); }
	| some_parameters "," parameter { $$ = APPEND($1, $3, @3); }
	;

/* From here to named_parameter, each rule adds what may stand before the next. */
parameter: promoted_parameter | attributes promoted_parameter { $$ = ATTRIBUTED($2, $1); };
promoted_parameter: typed_parameter | modifiers typed_parameter { $$ = SPAN(MODIFIED($2, PARAMETER, $1, @1), @$); };

typed_parameter:
	passed_parameter
	| value_type passed_parameter { $$ = SPAN(jb_build_prefix(parser, $2, "type", $1), @$); }
	;

passed_parameter:
	named_parameter
	| REFERENCE named_parameter { $$ = SPAN(FLAG($2, ZEND_PARAM_REF), @$); }
	| "..." named_parameter { $$ = SPAN(FLAG($2, ZEND_PARAM_VARIADIC), @$); }
	| REFERENCE "..." named_parameter { $$ = SPAN(FLAG($3, ZEND_PARAM_REF | ZEND_PARAM_VARIADIC), @$); }
	;

named_parameter:
	variable_name doc initial_value { $$ = NODE(PARAM, @$, 0, $1, $3, 0, $2); }
	| variable_name doc hooks { $$ = NODE(PARAM, @$, 0, $1, 0, 0, $2, $3); }
	| variable_name doc "=" expr new_hooks { $$ = NODE(PARAM, @$, 0, $1, $4, 0, $2, $5); }
	;

/* Types. That of a parameter or a property cannot start with `static`, which would be a modifier. */

first_type:
	NAME { $$ = jb_build_type(parser, @1); }
	| long_name
	| ARRAY { $$ = LEAF(TYPE, IS_ARRAY, @1); }
	| CALLABLE { $$ = LEAF(TYPE, IS_CALLABLE, @1); }
	;

static_type: STATIC {
	SINCE(8_0, @1, "The type \"static\"");
	parser->static_type = @1;
	$$ = LEAF(TYPE, IS_STATIC, @1);
};

single_type: first_type | static_type;

grouped_types: "(" single_type intersected ")" {
	SINCE(8_2, @$, "An intersection within a union");
	$$ = PREPEND($3, $2, @2);
};

alternative: single_type | grouped_types;

alternatives:
	"|" alternative { SINCE(8_0, @1, "A union type"); $$ = LIST(TYPE_UNION, $2, @2); }
	| alternatives "|" alternative { $$ = APPEND($1, $3, @3); }
	;

intersected:
	AMPERSAND single_type { SINCE(8_1, @1, "An intersection type"); $$ = LIST(TYPE_INTERSECTION, $2, @2); }
	| intersected AMPERSAND single_type { $$ = APPEND($1, $3, @3); }
	;

more_types: alternatives | intersected;

plain_type:
	first_type
	| "?" single_type { $$ = ANY_NODE(JB_AST_NULLABLE_TYPE, 0, @$, $2); }
	| first_type more_types { $$ = PREPEND($2, $1, @1); }
	| grouped_types alternatives { $$ = PREPEND($2, $1, @1); }
	;

value_type: plain_type {
	if (parser->static_type.start > @1.start) {
		jb_parser_error(parser, parser->static_type, "A parameter or a property cannot have the type \"static\"");
	}
};

type: plain_type | static_type | static_type more_types { $$ = PREPEND($2, $1, @1); };
return_type: %empty { $$ = 0; } | ":" type { $$ = $2; };

/* Classes */

class: CLASS NAME parent interfaces doc members { $$ = NODE(CLASS, @$, WORD(@2), $5, $3, $4, $6); };
parent: %empty { $$ = 0; } | EXTENDS fixed_class { $$ = $2; };
interfaces: %empty { $$ = 0; } | IMPLEMENTS fixed_classes { $$ = $2; };
interface_parents: %empty { $$ = 0; } | EXTENDS fixed_classes { $$ = $2; };

/* These three are flags. */
class_modifier: INHERITANCE | READONLY;
class_modifiers: class_modifier | class_modifiers class_modifier { $$ = jb_modifiers_add(parser, $1, $2, @2); };
modifiers: modifier | modifiers modifier { $$ = jb_modifiers_add(parser, $1, $2, @2); };

members: open some_members "}" { $$ = SPAN($2, @$); };

some_members:
	%empty { $$ = LEAF(STMT_LIST, 0, @$); }
	| some_members member { $$ = APPEND($1, $2, @2); }
	| some_members attributes member { $$ = APPEND($1, ATTRIBUTED($3, $2), @3); }
	| some_members trait_use { $$ = APPEND($1, $2, @2); }
	;

member:
	method { $$ = FLAG($1, ZEND_ACC_PUBLIC); }
	| modifiers method { $$ = SPAN(MODIFIED($2, METHOD, $1, @1), @$); }
	| constant_group { $$ = FLAG($1, ZEND_ACC_PUBLIC); }
	| modifiers constant_group { $$ = SPAN(MODIFIED($2, CONSTANT, $1, @1), @$); }
	| VAR property_group { $$ = SPAN(FLAG($2, ZEND_ACC_PUBLIC), @$); }
	| modifiers property_group { $$ = SPAN(MODIFIED($2, PROPERTY, $1, @1), @$); }
	| CASE doc identifier initial_value ";" {
		SINCE(8_1, @1, "An enum's case");
		$$ = NODE(ENUM_CASE, @$, $3, $4, $2);
	}
	;

method: FUNCTION by_reference identifier doc parameters return_type outer_yields method_body {
	$$ = FLAGGED(METHOD, $2 | generator_flag(parser, $7), @$, $3, $4, $5, $8, $6);
};

method_body: ";" { $$ = 0; } | block;

constant_group:
	CONST class_constants ";" { $$ = NODE(CLASS_CONST_GROUP, @$, $2); }
	| CONST type class_constants ";" {
		SINCE(8_3, @2, "A constant's type");
		$$ = NODE(CLASS_CONST_GROUP, @$, $3, 0, $2);
	}
	;

class_constant: identifier "=" expr doc { $$ = NODE(CONST_ELEM, @$, $1, $3, $4); };

class_constants:
	class_constant { $$ = LIST(CLASS_CONST_DECL, $1, @1); }
	| class_constants "," class_constant { $$ = APPEND($1, $3, @3); }
	;

property_group:
	ended_properties { $$ = NODE(PROP_GROUP, @$, 0, $1); }
	| value_type ended_properties { $$ = NODE(PROP_GROUP, @$, $1, $2); }
	;

ended_properties: properties ";" | hooked_property { $$ = LIST(PROP_DECL, $1, @1); };
properties: property { $$ = LIST(PROP_DECL, $1, @1); } | properties "," property { $$ = APPEND($1, $3, @3); };

property:
	variable_name doc { $$ = NODE(PROP_ELEM, @$, $1, 0, $2); }
	| variable_name "=" expr doc { $$ = NODE(PROP_ELEM, @$, $1, $3, $4); }
	;

hooked_property:
	variable_name doc hooks { $$ = NODE(PROP_ELEM, @$, $1, 0, $2, $3); }
	| variable_name "=" expr doc new_hooks { $$ = NODE(PROP_ELEM, @$, $1, $3, $4, $5); }
	;

/* After a default value, the brace of an older version would index it. */
hooks: new_hooks | OLD_BRACE some_hooks "}" { SINCE(8_4, @1, "A property hook"); $$ = SPAN($2, @$); };
new_hooks: "{" some_hooks "}" { SINCE(8_4, @1, "A property hook"); $$ = SPAN($2, @$); };

some_hooks:
	%empty { $$ = LEAF(STMT_LIST, 0, @$); }
	| some_hooks modified_hook { $$ = APPEND($1, $2, @2); }
	| some_hooks attributes modified_hook { $$ = APPEND($1, ATTRIBUTED($3, $2), @3); }
	;

modified_hook: referring_hook | modifiers referring_hook { $$ = SPAN(MODIFIED($2, HOOK, $1, @1), @$); };
referring_hook: hook | ampersand hook { $$ = SPAN(FLAG($2, ZEND_ACC_RETURN_REFERENCE), @$); };

hook: NAME doc hook_parameters outer_yields hook_body {
	$$ = ANY_NODE(JB_AST_PROPERTY_HOOK, generator_flag(parser, $4), @$, WORD(@1), $2, $3, $5);
};

hook_parameters: %empty { $$ = 0; } | parameters;
hook_body: method_body | "=>" expr ";" { $$ = ANY_NODE(JB_AST_PROPERTY_HOOK_SHORT_BODY, 0, @$, $2); };

trait_use:
	USE fixed_classes ";" { $$ = NODE(USE_TRAIT, @$, $2); }
	| USE fixed_classes open "}" { $$ = NODE(USE_TRAIT, @$, $2); }
	| USE fixed_classes open adaptations "}" { $$ = NODE(USE_TRAIT, @$, $2, SPAN($4, FROM(@3, @5))); }
	;

adaptations: adaptation { $$ = LIST(TRAIT_ADAPTATIONS, $1, @1); } | adaptations adaptation { $$ = APPEND($1, $2, @2); };

adaptation:
	trait_method INSTEADOF fixed_classes ";" { $$ = NODE(TRAIT_PRECEDENCE, @$, $1, $3); }
	| any_method AS NAME ";" { $$ = NODE(TRAIT_ALIAS, @$, $1, WORD(@3)); }
	| any_method AS keyword ";" { $$ = NODE(TRAIT_ALIAS, @$, $1, WORD(@3)); }
	| any_method AS alias_modifier ";" { $$ = FLAGGED(TRAIT_ALIAS, $3, @$, $1); }
	| any_method AS alias_modifier identifier ";" { $$ = FLAGGED(TRAIT_ALIAS, $3, @$, $1, $4); }
	;

/* A flag. */
alias_modifier: modifier { jb_modifiers_on(parser, JB_ON_METHOD, $1, @1); };

trait_method: fixed_class "::" identifier { $$ = NODE(METHOD_REFERENCE, @$, $1, $3); };
any_method: trait_method | identifier { $$ = NODE(METHOD_REFERENCE, @$, 0, $1); };

/* Expressions */

expr:
	variable
	| value
	| construction
	| grouped {
		if (jb_built(parser, $1)->kind == ZEND_AST_CONDITIONAL) {
			FLAG($1, ZEND_PARENTHESIZED_CONDITIONAL);
		}
	}
	| STRING { $$ = jb_build_quoted(parser, @1); }
	| NUMBER { $$ = jb_build_number(parser, @1); }
	| HEREDOC string_parts HEREDOC_END { $$ = jb_build_heredoc(parser, $2, @$); }
	| "`" string_parts "`" { $$ = jb_build_command(parser, $2, @$); }
	| NEW class_reference no_arguments { $$ = NODE(NEW, @$, $2, $3); }
	| any_closure
	| attributes any_closure { $$ = ATTRIBUTED($2, $1); }
	| MATCH grouped open arms "}" { $$ = NODE(MATCH, @$, $2, SPAN($4, FROM(@3, @5))); }
	| ISSET "(" tested comma ")" { $$ = SPAN($3, @$); }
	| EMPTY grouped { $$ = NODE(EMPTY, @$, $2); }
	| EVAL grouped { $$ = FLAGGED(INCLUDE_OR_EVAL, ZEND_EVAL, @$, $2); }
	| EXIT { $$ = jb_build_exit(parser, @1, 0, @$); }
	| EXIT arguments { $$ = jb_build_exit(parser, @1, $2, @$); }
	| CLONE clone_arguments { $$ = jb_build_clone_call(parser, @1, $2); }

	| variable "=" expr { $$ = NODE(ASSIGN, @$, $1, $3); }
	| short_array "=" expr { $$ = NODE(ASSIGN, @$, $1, $3); }
	| list "=" expr { $$ = NODE(ASSIGN, @$, $1, $3); }
	| variable "=" ampersand variable { $$ = NODE(ASSIGN_REF, @$, $1, $4); }
	| variable ASSIGN_OP expr { $$ = FLAGGED(ASSIGN_OP, $2, @$, $1, $3); }
	| variable "++" { $$ = NODE(POST_INC, @$, $1); }
	| variable "--" { $$ = NODE(POST_DEC, @$, $1); }
	| "++" variable { $$ = NODE(PRE_INC, @$, $2); }
	| "--" variable { $$ = NODE(PRE_DEC, @$, $2); }

	| "!" expr { $$ = FLAGGED(UNARY_OP, $1, @$, $2); }
	| PREFIX expr { $$ = FLAGGED(UNARY_OP, $1, @$, $2); }
	| "+" expr %prec PREFIX { $$ = FLAGGED(UNARY_OP, JB_UNARY_PLUS, @$, $2); }
	| "-" expr %prec PREFIX { $$ = FLAGGED(UNARY_OP, JB_UNARY_MINUS, @$, $2); }
	| CAST expr { $$ = jb_build_cast(parser, $1, @1, $2, @$); }
	| CLONE expr { $$ = jb_build_clone(parser, @1, $2, @2); }
	| INCLUDE expr { $$ = FLAGGED(INCLUDE_OR_EVAL, $1, @$, $2); }
	| PRINT expr { $$ = NODE(PRINT, @$, $2); }
	| THROW expr { $$ = NODE(THROW, @$, $2); }
	| YIELD { parser->yields = true; $$ = LEAF(YIELD, 0, @$); }
	| YIELD expr { parser->yields = true; $$ = NODE(YIELD, @$, $2); }
	| YIELD expr "=>" expr { parser->yields = true; $$ = NODE(YIELD, @$, $4, $2); }
	| YIELD_FROM expr { parser->yields = true; $$ = NODE(YIELD_FROM, @$, $2); }

	| expr WORD_OR expr { $$ = BINARY($2, @$, $1, $3); }
	| expr WORD_XOR expr { $$ = BINARY($2, @$, $1, $3); }
	| expr WORD_AND expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "??" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "||" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "&&" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "|" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "^" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr AMPERSAND expr { $$ = BINARY($2, @$, $1, $3); }
	| expr REFERENCE expr { $$ = BINARY($2, @$, $1, $3); }
	| expr EQUALITY expr { $$ = BINARY($2, @$, $1, $3); }
	| expr ORDER expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "|>" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "." expr { $$ = BINARY($2, @$, $1, $3); }
	| expr OLD_DOT expr { $$ = BINARY($2, @$, $1, $3); }
	| expr SHIFT expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "+" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "-" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr PRODUCT expr { $$ = BINARY($2, @$, $1, $3); }
	| expr "**" expr { $$ = BINARY($2, @$, $1, $3); }
	| expr INSTANCEOF class_reference { $$ = NODE(INSTANCEOF, @$, $1, $3); }
	| expr "?" optional_expr ":" expr { $$ = NODE(CONDITIONAL, @$, $1, $3, $5); }
	;

grouped: "(" expr ")" { $$ = $2; };

tested:
	expr { $$ = NODE(ISSET, @$, $1); }
	| tested "," expr { $$ = BINARY(JB_BINARY_AND, @$, $1, NODE(ISSET, @3, $3)); }
	;

arms: %empty { $$ = LEAF(MATCH_ARM_LIST, 0, @$); } | some_arms comma;
some_arms: arm { $$ = LIST(MATCH_ARM_LIST, $1, @1); } | some_arms "," arm { $$ = APPEND($1, $3, @3); };

arm:
	arm_conditions comma "=>" expr { $$ = NODE(MATCH_ARM, @$, $1, $4); }
	| DEFAULT comma "=>" expr { $$ = NODE(MATCH_ARM, @$, 0, $4); }
	;

arm_conditions: expr { $$ = LIST(EXPR_LIST, $1, @1); } | arm_conditions "," expr { $$ = APPEND($1, $3, @3); };

/* What may be indexed, called, or asked for a member. Of these only a variable may be assigned to. */

operand:
	variable
	| value
	| grouped
	| STRING { $$ = jb_build_quoted(parser, @1); }
	| construction { SINCE(8_4, @1, "Using \"new\" without parentheses around it"); }
	;

scope: name "::" | static_name "::" | operand "::" { $$ = jb_build_string_as_name(parser, OPERAND(CALL, $1, @1)); };

variable:
	VARIABLE { $$ = jb_build_variable(parser, @1); }
	| indirect_variable
	| operand "[" optional_expr "]" { $$ = NODE(DIM, @$, OPERAND(INDEX, $1, @1), $3); }
	| operand OLD_BRACE expr "}" { $$ = FLAGGED(DIM, ZEND_DIM_ALTERNATIVE_SYNTAX, @$, OPERAND(ARROW, $1, @1), $3); }
	| operand "->" member_name %prec ALONE { $$ = BY_ARROW($2, @2, PROP, @$, OPERAND(ARROW, $1, @1), $3); }
	| operand "->" member_name arguments { $$ = BY_ARROW($2, @2, METHOD_CALL, @$, OPERAND(ARROW, $1, @1), $3, $4); }
	| operand arguments { $$ = NODE(CALL, @$, jb_build_string_as_name(parser, OPERAND(CALL, $1, @1)), $2); }
	| name arguments { $$ = NODE(CALL, @$, $1, $2); }
	| READONLY arguments {
		SINCE(8_2, @1, "This name for a function");
		$$ = NODE(CALL, @$, ANY_NODE(JB_AST_NAME, ZEND_NAME_FQ, @1, WORD(@1)), $2);
	}
	| scope simple_variable %prec ALONE { $$ = jb_build_static_property(parser, $1, $2, @$); }
	| scope simple_variable arguments { $$ = NODE(STATIC_CALL, @$, $1, $2, $3); }
	| scope identifier arguments { $$ = NODE(STATIC_CALL, @$, $1, $2, $3); }
	| scope braced arguments { $$ = NODE(STATIC_CALL, @$, $1, $2, $3); }
	;

value:
	"\"" string_parts "\"" { $$ = jb_build_interpolated(parser, $2, @$); }
	| short_array
	| ARRAY "(" items ")" { $$ = SPAN(FLAG($3, ZEND_ARRAY_SYNTAX_LONG), @$); }
	| name %prec ALONE { $$ = jb_build_constant(parser, $1); }
	| MAGIC { $$ = LEAF(MAGIC_CONST, $1, @1); }
	| scope identifier %prec ALONE { $$ = jb_build_class_constant(parser, $1, $2, @$); }
	| scope braced %prec ALONE {
		SINCE(8_3, @2, "A constant's name in braces");
		$$ = NODE(CLASS_CONST, @$, $1, $2);
	}
	;

braced: open expr "}" { $$ = $2; };
member_name: NAME { $$ = WORD(@1); } | simple_variable | braced;
simple_variable: VARIABLE { $$ = jb_build_variable(parser, @1); } | indirect_variable;
indirect_variable: "$" simple_variable { $$ = NODE(VAR, @$, $2); } | "$" braced { $$ = NODE(VAR, @$, $2); };

/* `new` */

construction: NEW class_reference arguments { $$ = NODE(NEW, @$, $2, $3); } | NEW anonymous { $$ = SPAN($2, @$); };

/* These are the AST_NEW, whose first child is the class. */
anonymous:
	modified_anonymous
	| attributes modified_anonymous { ATTRIBUTED(jb_built(parser, $2)->first_child, $1); $$ = $2; }
	;

modified_anonymous:
	bare_anonymous
	| class_modifiers bare_anonymous {
		SPAN(MODIFIED(jb_built(parser, $2)->first_child, ANONYMOUS_CLASS, $1, @1), @$);
		$$ = $2;
	}
	;

bare_anonymous: CLASS optional_arguments parent interfaces doc members {
	$$ = NODE(NEW, @$, FLAGGED(CLASS, ZEND_ACC_ANON_CLASS, @$, 0, $5, $3, $4, $6), $2);
};

class_reference:
	class_name
	| class_variable
	| grouped { SINCE(8_0, @1, "An expression as the class"); $$ = jb_build_string_as_name(parser, $1); }
	;

/* A variable without calls, since the arguments that follow are the constructor's. */
class_variable:
	simple_variable
	| class_variable "[" optional_expr "]" { $$ = NODE(DIM, @$, $1, $3); }
	| class_variable OLD_BRACE expr "}" { $$ = FLAGGED(DIM, ZEND_DIM_ALTERNATIVE_SYNTAX, @$, $1, $3); }
	| class_variable "->" member_name { $$ = BY_ARROW($2, @2, PROP, @$, $1, $3); }
	| class_variable "::" simple_variable { $$ = jb_build_static_property(parser, $1, $3, @$); }
	| class_name "::" simple_variable { $$ = jb_build_static_property(parser, $1, $3, @$); }
	;

/* Arguments */

no_arguments: %empty { $$ = LEAF(ARG_LIST, 0, @$); };
optional_arguments: no_arguments | arguments;

arguments:
	short_arguments
	| "(" some_arguments ")" { $$ = SPAN($2, @$); }
	| "(" some_arguments "," ")" { $$ = SPAN(FLAG($2, JB_HAS_TRAILING_COMMA), @$); }
	;

short_arguments:
	"(" ")" { $$ = LEAF(ARG_LIST, 0, @$); }
	| "(" "..." ")" { SINCE(8_1, @$, "\"(...)\""); $$ = LEAF(CALLABLE_CONVERT, 0, @$); }
	;

some_arguments:
	expr { $$ = LIST(ARG_LIST, $1, @1); }
	| special_argument { $$ = LIST(ARG_LIST, $1, @1); }
	| some_arguments "," expr { $$ = APPEND($1, $3, @3); }
	| some_arguments "," special_argument { $$ = APPEND($1, $3, @3); }
	;

special_argument:
	identifier ":" expr { SINCE(8_0, FROM(@1, @2), "A named argument"); $$ = NODE(NAMED_ARG, @$, $1, $3); }
	| "..." expr { $$ = NODE(UNPACK, @$, $2); }
	;

/* Any but `(expr)`, which starts an operand of `clone`. */
clone_arguments:
	short_arguments
	| "(" expr further_arguments ")" { $$ = SPAN(PREPEND($3, $2, @2), @$); }
	| "(" special_argument further_arguments ")" { $$ = SPAN(PREPEND($3, $2, @2), @$); }
	| "(" special_argument ")" { $$ = LIST(ARG_LIST, $2, @$); }
	;

further_arguments: "," { $$ = LEAF(ARG_LIST, 0, @$); } | "," some_arguments comma { $$ = $2; };

/* Arrays */

short_array: "[" items "]" { $$ = SPAN(FLAG($2, ZEND_ARRAY_SYNTAX_SHORT), @$); };
list: LIST "(" items ")" { $$ = SPAN(FLAG($3, ZEND_ARRAY_SYNTAX_LIST), @$); };
items: ended_items | ended_items item { $$ = APPEND($1, $2, @2); };

ended_items:
	%empty { $$ = LEAF(ARRAY, 0, @$); }
	| ended_items item "," { $$ = APPEND($1, $2, @2); }
	| ended_items "," { $$ = APPEND($1, jb_build_leaf(parser, JB_AST_GAP, 0, BEFORE(@2)), @2); }
	;

item:
	expr { $$ = NODE(ARRAY_ELEM, @$, $1); }
	| list { $$ = NODE(ARRAY_ELEM, @$, $1); }
	| ampersand variable { $$ = FLAGGED(ARRAY_ELEM, ZEND_ARRAY_ELEMENT_REF, @$, $2); }
	| expr "=>" expr { $$ = NODE(ARRAY_ELEM, @$, $3, $1); }
	| expr "=>" list { $$ = NODE(ARRAY_ELEM, @$, $3, $1); }
	| expr "=>" ampersand variable { $$ = FLAGGED(ARRAY_ELEM, ZEND_ARRAY_ELEMENT_REF, @$, $4, $1); }
	| "..." expr { $$ = NODE(UNPACK, @$, $2); }
	;

/* Inside strings */

string_parts:
	%empty { $$ = LEAF(ENCAPS_LIST, 0, @$); }
	| string_parts TEXT { $$ = APPEND($1, LEAF(ZVAL, JB_VALUE_TEXT, @2), @2); }
	| string_parts interpolation { $$ = APPEND($1, $2, @2); }
	;

interpolation:
	string_variable
	| string_variable "[" string_index "]" { $$ = NODE(DIM, @$, $1, $3); }
	| string_variable "->" NAME { $$ = BY_ARROW($2, @2, PROP, @$, $1, WORD(@3)); }
	| "{$" variable "}" { $$ = $2; }
	| "${" expr "}" { $$ = FLAGGED(VAR, ZEND_ENCAPS_VAR_DOLLAR_CURLY_VAR_VAR, @$, $2); }
	| "${" BRACED_NAME "}" { $$ = FLAGGED(VAR, ZEND_ENCAPS_VAR_DOLLAR_CURLY, @$, WORD(@2)); }
	| "${" BRACED_NAME "[" expr "]" "}" {
		$$ = FLAGGED(DIM, ZEND_ENCAPS_VAR_DOLLAR_CURLY, @$, NODE(VAR, @2, WORD(@2)), $4);
	}
	;

string_variable: VARIABLE { $$ = jb_build_variable(parser, @1); };

string_index:
	NAME { $$ = WORD(@1); }
	| INDEX { $$ = jb_build_index(parser, @1, @$); }
	| "-" INDEX { $$ = jb_build_index(parser, @2, @$); }
	| string_variable
	;

%%

/* What trial.c needs of Bison's tables, which only this file can see. They are read as yyparse() reads them. */

int jb_grammar_action(int state, int symbol)
{
	int row = yypact[state], place = row + symbol;

	if (yypact_value_is_default(row) || place < 0 || place > YYLAST || yycheck[place] != symbol) {
		return -yydefact[state];
	}
	return yytable_value_is_error(yytable[place]) ? 0 : yytable[place];
}

int jb_grammar_rule_length(int rule)
{
	return yyr2[rule];
}

int jb_grammar_state_after(int rule, int state)
{
	int left_side = yyr1[rule] - YYNTOKENS, place = yypgoto[left_side] + state;

	return place >= 0 && place <= YYLAST && yycheck[place] == state ? yytable[place] : yydefgoto[left_side];
}

/*
 * Java's declarations, and javap's listing of them. It accepts more than javac does: a method needs no body and a
 * parameter no name, and several files may follow one another. The scanner drops annotations.
 *
 * An action that skips code follows a token that needs no lookahead, so the scanner stands just past that token.
 */

%require "3.6"
%define api.pure full
%define api.prefix {jb_declaration_}
%define api.token.prefix {JB_TOKEN_}
%define parse.error custom
%define parse.lac full
%param {jb_java_scanner *scanner}
%expect 0

%code requires {
#include "java/declaration/scanner.h"
}

%code provides {
int jb_declaration_lex(JB_DECLARATION_STYPE *value, jb_java_scanner *scanner);
}

%code {
#include "java/bytes.h"

/* Type arguments take three entries a level, and a class about six. */
#define YYMAXDEPTH 2000
#define YYINITDEPTH 40

#define SOURCE (scanner->source)
#define CURRENT (scanner->source->current)
#define CHECK(success) do { if (!(success)) { YYABORT; } } while (0)

/* `default` until the member is added. */
#define FLAG_DEFAULT 0x10000

static void jb_declaration_error(jb_java_scanner *scanner, const char *message);
static void add_fields(jb_source *source, uint32_t flags, jb_written_type type, jb_list variables);
}

%union {
	struct {
		const char *text;
		jb_place place;
	} word;
	uint32_t flags;
	uint32_t count;
	bool present;
	jb_class_kind kind;
	jb_place place;
	jb_written_type type;
	jb_written_member *member;
	jb_list list;
}

%token END 0 "the end"
%token PACKAGE "'package'" IMPORT "'import'" CLASS "'class'" INTERFACE "'interface'" ENUM "'enum'" RECORD "'record'"
%token ANNOTATION "'@interface'" EXTENDS "'extends'" IMPLEMENTS "'implements'" PERMITS "'permits'" SUPER "'super'"
%token THROWS "'throws'" DEFAULT "'default'" STATIC "'static'" ELLIPSIS "'...'" LISTING "javap's heading"
%token <word> NAME "a name" DESCRIPTOR "a descriptor"
%token <flags> MODIFIER "a modifier"
%token <type> PRIMITIVE "a primitive type"

%type <flags> modifiers
%type <count> dimensions
%type <present> static wildcard method_body
%type <kind> class_kind
%type <place> initializer
%type <type> name type class_type generic_name parameter parameter_type bound
%type <member> variable
%type <list> class_types type_parameters optional_type_parameters type_variables parameters parameter_list variables

%%

source:
	  %empty
	| source PACKAGE name ';' { jb_tree_start_unit(SOURCE, $name.name); }
	| source LISTING { jb_tree_start_unit(SOURCE, NULL); SOURCE->listing = true; }
	| source import
	| source class
	| source ';'
	;

import:
	  IMPORT static name wildcard ';' {
		CHECK(jb_tree_add_import(SOURCE, $name.place, (jb_import){$name.name, $static, $wildcard, false}));
	}
	| IMPORT static NAME name ';' {
		CHECK(strcmp($NAME.text, "module") == 0 || jb_source_fail(SOURCE, $name.place, "an import has two names"));
		CHECK(jb_tree_add_import(SOURCE, $name.place, (jb_import){$name.name, $static, true, true}));
	}
	;

wildcard:
	  %empty { $$ = false; }
	| '.' '*' { $$ = true; }
	;

static:
	  %empty { $$ = false; }
	| STATIC { $$ = true; }
	;

name:
	  NAME { $$ = (jb_written_type){.name = $NAME.text, .place = $NAME.place, .parts = 1}; }
	| name '.' NAME { $$ = $1; CHECK(jb_tree_extend_name(SOURCE, &$$, $NAME.text)); }
	;

modifiers:
	  %empty { $$ = 0; }
	| modifiers MODIFIER { $$ = $1 | $MODIFIER; }
	| modifiers STATIC { $$ = $1 | JB_ACC_STATIC; }
	| modifiers DEFAULT { $$ = $1 | FLAG_DEFAULT; }
	;

/* Classes */

class:
	  class_head components supertypes '{' members '}' { CURRENT = CURRENT->outer; }
	| enum_head supertypes '{' enum_constants enum_members '}' { CURRENT = CURRENT->outer; }
	;

class_head:
	  modifiers class_kind name optional_type_parameters {
		CHECK(jb_tree_open_class(SOURCE, $class_kind, $modifiers, $name));
		CURRENT->type_variables = $optional_type_parameters;
	}
	;

enum_head:
	  modifiers ENUM name { CHECK(jb_tree_open_class(SOURCE, JB_WRITTEN_ENUM, $modifiers, $name)); }
	;

class_kind:
	  CLASS { $$ = JB_WRITTEN_CLASS; }
	| INTERFACE { $$ = JB_WRITTEN_INTERFACE; }
	| ANNOTATION { $$ = JB_WRITTEN_ANNOTATION; }
	| RECORD { $$ = JB_WRITTEN_RECORD; }
	;

components:
	  %empty
	| parameters {
		CHECK(CURRENT->kind == JB_WRITTEN_RECORD
			|| jb_source_fail(SOURCE, CURRENT->place, "only a record has components"));
		CURRENT->components = $parameters;
	}
	;

supertypes: extends implements permits;

extends:
	  %empty
	| EXTENDS class_types { CHECK(jb_tree_extend_class(SOURCE, $class_types)); }
	;

implements:
	  %empty
	| IMPLEMENTS class_types { CURRENT->interfaces = $class_types; }
	;

permits: %empty | PERMITS class_types;

enum_constants: %empty | ',' | enum_constant_list | enum_constant_list ',';

enum_constant_list: enum_constant | enum_constant_list ',' enum_constant;

enum_constant:
	  NAME arguments enum_constant_body { jb_tree_add_enum_constant(SOURCE, $NAME.text, $NAME.place); }
	;

arguments:
	  %empty
	| '(' { CHECK(jb_skip_brackets(scanner)); }
	;

enum_constant_body:
	  %empty
	| block { CURRENT->has_subclasses = true; }
	;

enum_members: %empty | ';' members;

/* Members */

members: %empty | members member;

member:
	  class
	| ';'
	| modifiers block
	| DESCRIPTOR {
		/* The static initialiser has one too, but is no member here. */
		jb_written_member *last = CURRENT->members.last ? CURRENT->members.last->item : NULL;
		if (last && !last->descriptor) {
			last->descriptor = $DESCRIPTOR.text;
		}
	}
	| modifiers optional_type_parameters type variables ';' { add_fields(SOURCE, $modifiers, $type, $variables); }
	| modifiers optional_type_parameters type NAME parameters dimensions throws method_body {
		$type.dimensions += $dimensions;
		jb_tree_add_member(SOURCE, (jb_written_member){
			.kind = JB_WRITTEN_METHOD,
			.name = $NAME.text,
			.place = $NAME.place,
			.flags = $modifiers,
			.type = $type,
			.parameters = $parameters,
			.type_variables = $optional_type_parameters,
			.has_body = $method_body || $modifiers & FLAG_DEFAULT,
		});
	}
	| modifiers optional_type_parameters type parameters throws method_body {
		CHECK(jb_tree_add_constructor(SOURCE, (jb_written_member){
			.place = $type.place,
			.flags = $modifiers,
			.type = $type,
			.parameters = $parameters,
			.type_variables = $optional_type_parameters,
		}));
	}
	| modifiers optional_type_parameters type block {
		CHECK(CURRENT->kind == JB_WRITTEN_RECORD
			|| jb_source_fail(SOURCE, $type.place, "only a record has a constructor with no parameter list"));
		CHECK(jb_tree_add_constructor(SOURCE, (jb_written_member){
			.place = $type.place,
			.flags = $modifiers,
			.type = $type,
			.parameters = CURRENT->components,
		}));
	}
	;

variables:
	  variable { $$ = (jb_list){0}; jb_list_add(&SOURCE->arena, &$$, $variable); }
	| variables ',' variable { $$ = $1; jb_list_add(&SOURCE->arena, &$$, $variable); }
	;

variable:
	  NAME dimensions initializer {
		$$ = JB_ARENA_NEW(&SOURCE->arena, jb_written_member, 1);
		$$->name = $NAME.text;
		$$->place = $NAME.place;
		$$->type.dimensions = $dimensions;
		$$->initializer = $initializer;
	}
	;

initializer:
	  %empty { $$ = NULL; }
	| '=' { $$ = scanner->cursor; CHECK(jb_skip_expression(scanner)); }
	;

parameters:
	  '(' ')' { $$ = (jb_list){0}; }
	| '(' parameter_list ')' { $$ = $parameter_list; }
	;

parameter_list:
	  parameter { $$ = (jb_list){0}; jb_tree_add_parameter(SOURCE, &$$, $parameter); }
	| parameter_list ',' parameter { $$ = $1; jb_tree_add_parameter(SOURCE, &$$, $parameter); }
	;

parameter:
	  parameter_type
	| parameter_type NAME dimensions { $$ = $1; $$.variable = $NAME.text; $$.dimensions += $dimensions; }
	| parameter_type NAME '.' NAME[this] { $$ = $1; $$.variable = $this.text; }
	;

parameter_type:
	  modifiers type { $$ = $type; }
	| modifiers type ELLIPSIS { $$ = $type; $$.dimensions++; $$.variadic = true; }
	;

throws: %empty | THROWS class_types;

method_body:
	  block { $$ = true; }
	| ';' { $$ = false; }
	| DEFAULT { CHECK(jb_skip_expression(scanner)); } ';' { $$ = false; }
	;

block: '{' { CHECK(jb_skip_brackets(scanner)); };

/* Types */

type:
	  PRIMITIVE dimensions { $$ = $PRIMITIVE; $$.dimensions = $dimensions; }
	| class_type dimensions { $$ = $class_type; $$.dimensions = $dimensions; }
	;

dimensions:
	  %empty { $$ = 0; }
	| dimensions '[' ']' { $$ = $1 + ($1 <= JB_MAX_DIMENSIONS); }
	;

class_types:
	  class_type { $$ = (jb_list){0}; jb_tree_add_type(SOURCE, &$$, $class_type); }
	| class_types ',' class_type { $$ = $1; jb_tree_add_type(SOURCE, &$$, $class_type); }
	;

class_type:
	  generic_name
	| generic_name '<' type_arguments '>' {
		$$ = $1;
		$$.outer_length = $$.outer_length ? $$.outer_length : (uint32_t) strlen($$.name);
	}
	;

generic_name:
	  NAME { $$ = (jb_written_type){.name = $NAME.text, .place = $NAME.place, .parts = 1}; }
	| class_type '.' NAME { $$ = $1; CHECK(jb_tree_extend_name(SOURCE, &$$, $NAME.text)); }
	;

type_arguments: type_argument | type_arguments ',' type_argument;

type_argument: type | '?' | '?' EXTENDS type | '?' SUPER type;

optional_type_parameters:
	  %empty { $$ = (jb_list){0}; }
	| type_parameters
	;

type_parameters: '<' type_variables '>' { $$ = $type_variables; };

type_variables:
	  NAME bound { $$ = (jb_list){0}; jb_tree_add_type_variable(SOURCE, &$$, $NAME.text, $bound); }
	| type_variables ',' NAME bound { $$ = $1; jb_tree_add_type_variable(SOURCE, &$$, $NAME.text, $bound); }
	;

bound:
	  %empty { $$ = (jb_written_type){0}; }
	| EXTENDS type more_bounds { $$ = $type; }
	;

more_bounds: %empty | more_bounds '&' class_type;

%%

static void add_fields(jb_source *source, uint32_t flags, jb_written_type type, jb_list variables)
{
	for (const jb_cell *cell = variables.first; cell; cell = cell->next) {
		jb_written_member field = *(jb_written_member *) cell->item;
		uint32_t own_dimensions = field.type.dimensions;

		field.kind = JB_WRITTEN_FIELD;
		field.flags = flags;
		field.type = type;
		field.type.dimensions += own_dimensions;
		jb_tree_add_member(source, field);
	}
}

/* Bison calls this only when its stack is full. */
static void jb_declaration_error(jb_java_scanner *scanner, const char *message)
{
	jb_source_fail(SOURCE, scanner->start, "type arguments nest too deeply");
}

static int yyreport_syntax_error(const yypcontext_t *context, jb_java_scanner *scanner)
{
	yysymbol_kind_t expected[6];
	int count = yypcontext_expected_tokens(context, expected, JB_COUNT(expected));
	int length = (int) MIN(scanner->cursor - scanner->start, 60);

	if (SOURCE->failed) {
		return 0;
	}
	if (yypcontext_token(context) == YYSYMBOL_YYEOF && CURRENT) {
		jb_source_fail(SOURCE, CURRENT->place, "the text ends before this class does");
		return 0;
	}
	if (yypcontext_token(context) == YYSYMBOL_YYEOF) {
		jb_source_fail(SOURCE, scanner->start, "the text ends too soon");
	} else if ((unsigned char) *scanner->start < ' ') {
		jb_source_fail(SOURCE, scanner->start, "unexpected byte 0x%02x", *scanner->start);
	} else {
		jb_source_fail(SOURCE, scanner->start, "unexpected '%.*s'", length, scanner->start);
	}
	if (jb_slice_ends_with((jb_slice){SOURCE->text, SOURCE->end - SOURCE->text}, JB_SLICE(".java"))) {
		jb_error_append(SOURCE->error, "; give the file's contents, not its name");
		return 0;
	}
	if (CURRENT && CURRENT->listed && *scanner->start == ':') {
		jb_error_append(SOURCE->error, "; run javap without -c, -l and -v");
		return 0;
	}
	if (count == 0 && !CURRENT) {
		jb_error_append(SOURCE->error, " outside a class");
	}
	for (int i = 0; i < count; i++) {
		const char *separator = i == 0 ? "; expected " : i == count - 1 ? " or " : ", ";
		jb_error_append(SOURCE->error, "%s%s", separator, yysymbol_name(expected[i]));
	}
	return 0;
}

bool jb_source_parse(jb_source *source)
{
	jb_java_scanner scanner = {source, source->text, source->text};

	jb_tree_start_unit(source, NULL);
	return jb_declaration_parse(&scanner) == 0 && !source->failed;
}

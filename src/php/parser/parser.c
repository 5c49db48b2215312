#include "php/parser/parser.h"

#include "php/parser/errors.h"
#include "php/parser/expressions.h"
#include "php/parser/newer_tokens.h"
#include "php/parser/open_string.h"
#include "php/parser/recovery.h"
#include "php/parser/tokens.h"

/* Starts again from the scan, which takes a fraction of the time that recovery does. */
static void parse_with_recovery(jb_parser *parser)
{
	uint32_t fault = parser->position - 1;

	parser->position = 0;
	parser->taken_doc_comment = parser->returned_doc_comment = 0;
	parser->yields = false;
	parser->static_type = (jb_range){0};

	jb_scan_around_open_string(parser, fault);
	jb_find_newer_tokens(parser);
	jb_recovery_start(parser);
	jb_grammar_parse(parser);
	jb_recovery_end(parser);
}

jb_tree *jb_parse(zend_string *code, int version)
{
	jb_parser parser = {.tree = jb_tree_new(code, version), .version = version};
	jb_tree *tree = parser.tree;

	jb_ast_kinds_prepare();
	jb_parser_scan(&parser, code);
	if (jb_grammar_parse(&parser) != 0) {
		parse_with_recovery(&parser);
	}
	jb_build_body(&parser, tree->root, (jb_range){0, (uint32_t) ZSTR_LEN(code)});
	jb_check_throws(&parser);
	jb_parser_sort_errors(&parser);
	efree(parser.tokens);
	tree->nodes = erealloc(tree->nodes, tree->node_count * sizeof(jb_node));
	return tree;
}

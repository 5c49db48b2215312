#include "php/parser/parser.h"

#include "php/parser/build.h"
#include "php/parser/errors.h"
#include "php/parser/recovery.h"
#include "php/parser/tokens.h"

/* Keeps what the scan made: the comments' nodes, and its errors. */
static void parse_again_with_recovery(jb_parser *parser, uint32_t scan_errors)
{
	jb_parser_drop_errors(parser, scan_errors);
	parser->tree->node_count = parser->tree->comment_count + 1;
	parser->tree->root = 0;
	parser->position = 0;
	parser->taken_doc_comment = parser->returned_doc_comment = 0;
	parser->yields = false;
	parser->static_type = (jb_range){0};

	jb_recovery_start(parser);
	jb_grammar_parse(parser);
	jb_recovery_end(parser);
}

jb_tree *jb_parse(zend_string *code, int version)
{
	jb_parser parser = {.tree = jb_tree_new(code, version), .version = version};
	jb_tree *tree = parser.tree;

	jb_ast_kinds_prepare();
	jb_parser_scan(&parser);

	uint32_t scan_errors = tree->error_count;

	if (jb_grammar_parse(&parser) != 0) {
		parse_again_with_recovery(&parser, scan_errors);
	}
	jb_build_body(&parser, tree->root, (jb_range){0, (uint32_t) ZSTR_LEN(code)});
	jb_parser_sort_errors(&parser);
	efree(parser.tokens);
	tree->nodes = erealloc(tree->nodes, tree->node_count * sizeof(jb_node));
	return tree;
}

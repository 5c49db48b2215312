/* Makes the nodes of numbers and strings, and reports those that PHP's scanner refuses. */

#ifndef JB_PHP_PARSER_LITERALS_H
#define JB_PHP_PARSER_LITERALS_H

#include "php/parser/build.h"

jb_node_id jb_build_number(jb_parser *parser, jb_range range);

/* A number in "$a[...]". `range` includes its sign. */
jb_node_id jb_build_index(jb_parser *parser, jb_range digits, jb_range range);

jb_node_id jb_build_quoted(jb_parser *parser, jb_range range);

/* Finishes a string from the AST_ENCAPS_LIST of its parts. One without variables is an AST_ZVAL. */
jb_node_id jb_build_interpolated(jb_parser *parser, jb_node_id parts, jb_range range);
jb_node_id jb_build_command(jb_parser *parser, jb_node_id parts, jb_range range);
jb_node_id jb_build_heredoc(jb_parser *parser, jb_node_id parts, jb_range range);

#endif

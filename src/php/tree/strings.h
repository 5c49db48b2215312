/* The text of quoted strings and heredocs: escapes, and the indentation that a closing label takes away. */

#ifndef JB_PHP_TREE_STRINGS_H
#define JB_PHP_TREE_STRINGS_H

#include "php/tree/tree.h"

/* Where a heredoc's parts are. If it is not closed, all after its first line is its body. */
typedef struct {
	jb_range body; /* without the line end before the closing label */
	jb_range indentation; /* of the closing label */
	bool is_nowdoc;
} jb_heredoc_layout;

/* Where the quote or `<<<` is in the string that starts at this offset, which may be with a `b`. */
static zend_always_inline uint32_t jb_opening_quote(const jb_tree *tree, uint32_t start)
{
	return start + ((ZSTR_VAL(tree->source)[start] | 0x20) == 'b');
}

/* The label of the heredoc that starts at this offset. */
jb_range jb_heredoc_label(const jb_tree *tree, uint32_t start);

jb_heredoc_layout jb_heredoc_lay_out(const jb_tree *tree, jb_range whole);

/* Where the line after the one that holds `offset` starts; past `limit` if that is the last. */
uint32_t jb_next_line(const jb_tree *tree, uint32_t offset, uint32_t limit);

static zend_always_inline bool jb_is_line_end(char byte)
{
	return byte == '\n' || byte == '\r';
}

/* The value of a string, or of a part of one. */
zend_string *jb_string_value(const jb_tree *tree, const jb_node *node);

#endif

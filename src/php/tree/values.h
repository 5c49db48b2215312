/* What a name, a string or a number in the source stands for. */

#ifndef JB_PHP_TREE_VALUES_H
#define JB_PHP_TREE_VALUES_H

#include "php/tree/tree.h"

/* How an AST_ZVAL's text becomes its value. */
typedef enum {
	JB_VALUE_TEXT,
	JB_VALUE_SPACED_NAME, /* a whole name, with the spaces and comments that PHP 7.4 allows around a backslash */
	JB_VALUE_NUMBER,
	JB_VALUE_INDEX, /* as in "$a[-1]" */
	JB_VALUE_QUOTED,
	JB_VALUE_HEREDOC, /* a whole heredoc or nowdoc */
	JB_VALUE_QUOTED_PART,
	JB_VALUE_COMMAND_PART,
	JB_VALUE_HEREDOC_PART, /* its parent's flags are the width of the indentation */
	JB_VALUE_END_OFFSET, /* of `__halt_compiler();` */

	/* Words that the engine supplies. */
	JB_VALUE_CLOSURE,
	JB_VALUE_STATIC,
	JB_VALUE_EXIT,
	JB_VALUE_CLONE,
} jb_value_form;

/* Any string that is written out. */
static zend_always_inline bool jb_is_string_form(uint32_t form)
{
	return form == JB_VALUE_QUOTED || form == JB_VALUE_HEREDOC;
}

void jb_tree_value(const jb_tree *tree, jb_node_id id, zval *value);

/* The value of an AST_ZVAL that is no number. What is missing is the empty string. */
zend_string *jb_tree_string(const jb_tree *tree, jb_node_id id);

#endif

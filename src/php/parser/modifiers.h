/* Which modifiers PHP's parser lets stand together, and on what. Before 8.3 it left most of that to the compiler. */

#ifndef JB_PHP_PARSER_MODIFIERS_H
#define JB_PHP_PARSER_MODIFIERS_H

#include "php/parser/parser.h"

typedef enum {
	JB_ON_CLASS,
	JB_ON_ANONYMOUS_CLASS,
	JB_ON_METHOD,
	JB_ON_CONSTANT,
	JB_ON_PROPERTY,
	JB_ON_PARAMETER,
	JB_ON_HOOK,
} jb_modifier_target;

/* Returns the modifiers with one more, which stands at `range`. */
uint32_t jb_modifiers_add(jb_parser *parser, uint32_t modifiers, uint32_t added, jb_range range);

/* Returns the flags of the node that has these modifiers. */
uint32_t jb_modifiers_on(jb_parser *parser, jb_modifier_target target, uint32_t modifiers, jb_range range);

#endif

#include "php/parser/modifiers.h"

#include "php/parser/errors.h"

#define SET_VISIBILITY (ZEND_ACC_PUBLIC_SET | ZEND_ACC_PROTECTED_SET | ZEND_ACC_PRIVATE_SET)
#define INHERITANCE (ZEND_ACC_ABSTRACT | ZEND_ACC_FINAL)
#define ANY_MEMBER (ZEND_ACC_PPP_MASK | ZEND_ACC_STATIC | INHERITANCE | ZEND_ACC_READONLY)

/* clang-format off */
static const struct {
	uint32_t flag;
	const char *word;
} words[] = {
	{ZEND_ACC_PUBLIC, "public"}, {ZEND_ACC_PROTECTED, "protected"}, {ZEND_ACC_PRIVATE, "private"},
	{ZEND_ACC_STATIC, "static"}, {ZEND_ACC_ABSTRACT, "abstract"}, {ZEND_ACC_FINAL, "final"},
	{ZEND_ACC_READONLY, "readonly"}, {ZEND_ACC_PUBLIC_SET, "public(set)"}, {ZEND_ACC_PROTECTED_SET, "protected(set)"},
	{ZEND_ACC_PRIVATE_SET, "private(set)"},
};

static const struct {
	const char *noun;
	uint32_t always;
	uint32_t before_8_3;
	struct {
		int version;
		uint32_t modifiers;
	} since[3];
} targets[] = {
	[JB_ON_CLASS] = {"a class", INHERITANCE, 0, {{JB_PHP_8_2, ZEND_ACC_READONLY}}},
	[JB_ON_ANONYMOUS_CLASS] = {"an anonymous class", 0, 0, {{JB_PHP_8_3, ZEND_ACC_READONLY}}},
	[JB_ON_METHOD] = {"a method", ZEND_ACC_PPP_MASK | ZEND_ACC_STATIC | INHERITANCE, ANY_MEMBER, {{0}}},
	[JB_ON_CONSTANT] = {"a constant", ZEND_ACC_PPP_MASK | ZEND_ACC_FINAL, ANY_MEMBER, {{0}}},
	[JB_ON_PROPERTY] = {"a property", ZEND_ACC_PPP_MASK | ZEND_ACC_STATIC | ZEND_ACC_READONLY, ANY_MEMBER,
		{{JB_PHP_8_4, INHERITANCE | SET_VISIBILITY}}},
	[JB_ON_PARAMETER] = {"a parameter", ZEND_ACC_READONLY, 0,
		{{JB_PHP_8_0, ZEND_ACC_PPP_MASK}, {JB_PHP_8_4, SET_VISIBILITY}, {JB_PHP_8_5, ZEND_ACC_FINAL}}},
	[JB_ON_HOOK] = {"a property hook", ZEND_ACC_FINAL, 0, {{0}}},
};
/* clang-format on */

/* The first of some modifiers. */
static const char *word_of(uint32_t modifiers)
{
	size_t i = 0;

	while (!(words[i].flag & modifiers)) {
		i++;
	}
	return words[i].word;
}

uint32_t jb_modifiers_add(jb_parser *parser, uint32_t modifiers, uint32_t added, jb_range range)
{
	static const uint32_t exclusive[] = {ZEND_ACC_PPP_MASK, SET_VISIBILITY, INHERITANCE};

	if (modifiers & added) {
		jb_parser_error(parser, range, "The modifier \"%s\" is repeated", word_of(added));
		return modifiers;
	}
	for (size_t i = 0; i < JB_COUNT(exclusive); i++) {
		if ((modifiers & exclusive[i]) && (added & exclusive[i])) {
			jb_parser_error(
				parser, range, "\"%s\" cannot stand with \"%s\"", word_of(added), word_of(modifiers & exclusive[i]));
			return modifiers;
		}
	}
	return modifiers | added;
}

static void check(jb_parser *parser, jb_modifier_target target, uint32_t modifiers, jb_range range)
{
	const char *noun = targets[target].noun;

	modifiers &= ~(targets[target].always | (parser->version < JB_PHP_8_3 ? targets[target].before_8_3 : 0));
	for (size_t i = 0; i < JB_COUNT(targets[target].since) && modifiers; i++) {
		uint32_t later = modifiers & targets[target].since[i].modifiers;
		char syntax[64];

		if (later && parser->version < targets[target].since[i].version) {
			snprintf(syntax, sizeof(syntax), "\"%s\" on %s", word_of(later), noun);
			jb_parser_since(parser, targets[target].since[i].version, range, syntax);
		}
		modifiers &= ~later;
	}
	if (modifiers) {
		jb_parser_error(parser, range, "\"%s\" cannot stand on %s", word_of(modifiers), noun);
	}
}

uint32_t jb_modifiers_on(jb_parser *parser, jb_modifier_target target, uint32_t modifiers, jb_range range)
{
	check(parser, target, modifiers, range);
	switch (target) {
		case JB_ON_CLASS:
		case JB_ON_ANONYMOUS_CLASS:
			return (modifiers & INHERITANCE) | (modifiers & ZEND_ACC_READONLY ? ZEND_ACC_READONLY_CLASS : 0);
		case JB_ON_METHOD:
		case JB_ON_CONSTANT:
			return modifiers & ZEND_ACC_PPP_MASK ? modifiers : modifiers | ZEND_ACC_PUBLIC;
		case JB_ON_PARAMETER:
			/* This bit means something else there. */
			return modifiers & ~ZEND_ACC_STATIC;
		default:
			return modifiers;
	}
}

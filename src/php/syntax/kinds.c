#include "php/syntax/kinds.h"

#include "php/engine.h"

/* clang-format off */
#define KIND(engine, name, set, ...) \
	{.engine_kind = (engine), .spelling = "AST_" #name, .flag_set = JB_FLAGS_##set, __VA_ARGS__},
#define NODE(name, set, ...) KIND(ZEND_AST_##name, name, set, .roles = {__VA_ARGS__})
#define LEAF(name, set) KIND(ZEND_AST_##name, name, set, )
#define LIST(name, set, form) KIND(ZEND_AST_##name, name, set, .item_form = JB_AS_##form)
#define ADDED(name, set, ...) KIND(JB_AST_##name, name, set, .roles = {__VA_ARGS__})
#define DECLARATION(kind, set, ...) NODE(kind, set, AT(0, name), AT(0, docComment), __VA_ARGS__)

/* An operator that has a kind of its own in the engine. */
#define UNARY(kind, flag) KIND(ZEND_AST_##kind, UNARY_OP, UNARY, .fixed_flag = (flag), .roles = {AT(0, expr)})
#define BINARY(kind, flag) \
	KIND(ZEND_AST_##kind, BINARY_OP, BINARY, .fixed_flag = (flag), .roles = {AT(0, left), AT(1, right)})

#define SINCE(version, index, role, form) {#role, (index), JB_AS_##form, JB_PHP_##version}
#define AS(index, role, form) {#role, (index), JB_AS_##form, 0}
#define AT(index, role) {#role, (index), JB_AS_IT_IS, 0}

static jb_ast_kind kinds[] = {
	LEAF(ZVAL, NONE)
	KIND(JB_AST_ERROR, ERROR, NONE, )
	KIND(JB_AST_COMMENT, COMMENT, NONE, )
	KIND(JB_AST_DOC_COMMENT, DOC_COMMENT, NONE, )
	ADDED(NAME, NAME, AT(0, name))
	ADDED(CLOSURE_VAR, CLOSURE_USE, AT(0, name))
	ADDED(NULLABLE_TYPE, NONE, AT(0, type))

	DECLARATION(FUNC_DECL, FUNCTION, AT(0, params), AT(2, stmts), AS(3, returnType, TYPE), AT(4, attributes))
	DECLARATION(METHOD, FUNCTION, AT(0, params), AT(2, stmts), AS(3, returnType, TYPE), AT(4, attributes))
	DECLARATION(CLOSURE, FUNCTION,
		AT(0, params), AT(1, uses), AT(2, stmts), AS(3, returnType, TYPE), AT(4, attributes))
	DECLARATION(ARROW_FUNC, FUNCTION,
		AT(0, params), AS(2, stmts, RETURNED), AS(3, returnType, TYPE), AT(4, attributes))
	DECLARATION(CLASS, CLASS,
		AS(0, extends, NAME), AT(1, implements), AT(2, stmts), AT(3, attributes), AS(4, type, TYPE))

	LIST(ARG_LIST, NONE, IT_IS)
	LIST(ARRAY, ARRAY, IT_IS)
	LIST(ATTRIBUTE_GROUP, NONE, IT_IS)
	LIST(ATTRIBUTE_LIST, NONE, IT_IS)
	LIST(CATCH_LIST, NONE, IT_IS)
	LIST(CLASS_CONST_DECL, MEMBER, IT_IS)
	LIST(CLOSURE_USES, NONE, CLOSURE_VARIABLE)
	LIST(CONST_DECL, NONE, IT_IS)
	LIST(ENCAPS_LIST, NONE, IT_IS)
	LIST(EXPR_LIST, NONE, IT_IS)
	LIST(IF, NONE, IT_IS)
	LIST(MATCH_ARM_LIST, NONE, IT_IS)
	LIST(NAME_LIST, NONE, NAME)
	LIST(PARAM_LIST, NONE, IT_IS)
	LIST(PROP_DECL, MEMBER, IT_IS)
	LIST(STMT_LIST, NONE, IT_IS)
	LIST(SWITCH_LIST, NONE, IT_IS)
	LIST(TRAIT_ADAPTATIONS, NONE, IT_IS)
	LIST(TYPE_INTERSECTION, NONE, TYPE)
	LIST(TYPE_UNION, NONE, TYPE)
	LIST(USE, USE, IT_IS)

	LEAF(CALLABLE_CONVERT, NONE)
	LEAF(MAGIC_CONST, MAGIC)
	LEAF(TYPE, TYPE)

	NODE(UNARY_OP, UNARY, AT(0, expr))
	UNARY(UNARY_PLUS, JB_UNARY_PLUS)
	UNARY(UNARY_MINUS, JB_UNARY_MINUS)
	UNARY(SILENCE, JB_UNARY_SILENCE)
	NODE(BINARY_OP, BINARY, AT(0, left), AT(1, right))
	BINARY(AND, JB_BINARY_AND)
	BINARY(OR, JB_BINARY_OR)
	BINARY(GREATER, JB_BINARY_GREATER)
	BINARY(GREATER_EQUAL, JB_BINARY_GREATER_OR_EQUAL)
	BINARY(COALESCE, JB_BINARY_COALESCE)
	NODE(ASSIGN_OP, BINARY, AT(0, var), AT(1, expr))
	KIND(ZEND_AST_ASSIGN_COALESCE, ASSIGN_OP, BINARY,
		.fixed_flag = JB_BINARY_COALESCE, .roles = {AT(0, var), AT(1, expr)})

	NODE(ARRAY_ELEM, ARRAY_ELEMENT, AT(0, value), AT(1, key))
	NODE(ASSIGN, NONE, AT(0, var), AT(1, expr))
	NODE(ASSIGN_REF, NONE, AT(0, var), AT(1, expr))
	NODE(ATTRIBUTE, NONE, AS(0, class, NAME), AT(1, args))
	NODE(BREAK, NONE, AT(0, depth))
	NODE(CALL, NONE, AS(0, expr, NAME), AT(1, args))
	NODE(CAST, TYPE, AT(0, expr))
	NODE(CATCH, NONE, AS(0, class, NAME), AS(1, var, VARIABLE), AS(2, stmts, BODY))
	NODE(CLASS_CONST, NONE, AS(0, class, NAME), AT(1, const))
	NODE(CLASS_CONST_GROUP, MEMBER, AT(0, const), AT(1, attributes), SINCE(8_3, 2, type, TYPE))
	NODE(CLASS_NAME, NONE, AS(0, class, NAME))
	NODE(CONDITIONAL, CONDITIONAL, AT(0, cond), AT(1, true), AT(2, false))
	NODE(CONST, NONE, AS(0, name, NAME))
	NODE(CONST_ELEM, NONE, AT(0, name), AT(1, value), AT(2, docComment))
	NODE(CONTINUE, NONE, AT(0, depth))
	NODE(DECLARE, NONE, AT(0, declares), AS(1, stmts, OPTIONAL_BODY))
	NODE(DIM, DIMENSION, AT(0, expr), AT(1, dim))
	NODE(DO_WHILE, NONE, AS(0, stmts, BODY), AT(1, cond))
	NODE(ECHO, NONE, AT(0, expr))
	NODE(EMPTY, NONE, AT(0, expr))
	NODE(ENUM_CASE, NONE, AT(0, name), AT(1, expr), AT(2, docComment), AT(3, attributes))
	NODE(FOR, NONE, AT(0, init), AT(1, cond), AT(2, loop), AS(3, stmts, BODY))
	NODE(FOREACH, NONE, AT(0, expr), AT(1, value), AT(2, key), AS(3, stmts, BODY))
	NODE(GLOBAL, NONE, AT(0, var))
	NODE(GOTO, NONE, AT(0, label))
	NODE(GROUP_USE, USE, AT(0, prefix), AT(1, uses))
	NODE(HALT_COMPILER, NONE, AT(0, offset))
	NODE(IF_ELEM, NONE, AT(0, cond), AS(1, stmts, BODY))
	NODE(INCLUDE_OR_EVAL, EXEC, AT(0, expr))
	NODE(INSTANCEOF, NONE, AT(0, expr), AS(1, class, NAME))
	NODE(ISSET, NONE, AT(0, var))
	NODE(LABEL, NONE, AT(0, name))
	NODE(MATCH, NONE, AT(0, cond), AT(1, stmts))
	NODE(MATCH_ARM, NONE, AT(0, cond), AT(1, expr))
	NODE(METHOD_CALL, NONE, AT(0, expr), AT(1, method), AT(2, args))
	NODE(METHOD_REFERENCE, NONE, AS(0, class, NAME), AT(1, method))
	NODE(NAMED_ARG, NONE, AT(0, name), AT(1, expr))
	NODE(NAMESPACE, NONE, AT(0, name), AT(1, stmts))
	NODE(NEW, NONE, AS(0, class, NAME), AT(1, args))
	NODE(NULLSAFE_METHOD_CALL, NONE, AT(0, expr), AT(1, method), AT(2, args))
	NODE(NULLSAFE_PROP, NONE, AT(0, expr), AT(1, prop))
	NODE(PARAM, PARAMETER, AS(0, type, TYPE), AT(1, name), AT(2, default), AT(3, attributes), AT(4, docComment),
		SINCE(8_4, 5, hooks, IT_IS))
	NODE(POST_DEC, NONE, AT(0, var))
	NODE(POST_INC, NONE, AT(0, var))
	NODE(PRE_DEC, NONE, AT(0, var))
	NODE(PRE_INC, NONE, AT(0, var))
	NODE(PRINT, NONE, AT(0, expr))
	NODE(PROP, NONE, AT(0, expr), AT(1, prop))
	NODE(PROP_ELEM, NONE, AT(0, name), AT(1, default), AT(2, docComment), SINCE(8_4, 3, hooks, IT_IS))
	NODE(PROP_GROUP, MEMBER, AS(0, type, TYPE), AT(1, props), AT(2, attributes))
	NODE(REF, NONE, AT(0, var))
	NODE(RETURN, NONE, AT(0, expr))
	NODE(SHELL_EXEC, NONE, AT(0, expr))
	NODE(STATIC, NONE, AS(0, var, VARIABLE), AT(1, default))
	NODE(STATIC_CALL, NONE, AS(0, class, NAME), AT(1, method), AT(2, args))
	NODE(STATIC_PROP, NONE, AS(0, class, NAME), AT(1, prop))
	NODE(SWITCH, NONE, AT(0, cond), AT(1, stmts))
	NODE(SWITCH_CASE, NONE, AT(0, cond), AT(1, stmts))
	NODE(THROW, NONE, AT(0, expr))
	NODE(TRAIT_ALIAS, MEMBER, AT(0, method), AT(1, alias))
	NODE(TRAIT_PRECEDENCE, NONE, AT(0, method), AT(1, insteadof))
	NODE(TRY, NONE, AT(0, try), AT(1, catches), AT(2, finally))
	NODE(UNPACK, NONE, AT(0, expr))
	NODE(UNSET, NONE, AT(0, var))
	NODE(USE_ELEM, USE, AT(0, name), AT(1, alias))
	NODE(USE_TRAIT, NONE, AT(0, traits), AT(1, adaptations))
	NODE(VAR, VARIABLE, AT(0, name))
	NODE(WHILE, NONE, AT(0, cond), AS(1, stmts, BODY))
	NODE(YIELD, NONE, AT(0, value), AT(1, key))
	NODE(YIELD_FROM, NONE, AT(0, expr))

	ADDED(EXIT, NONE, AT(0, expr))
	ADDED(CLONE, NONE, AT(0, expr))
	ADDED(PROPERTY_HOOK, FUNCTION, AT(0, name), AT(0, docComment), AT(0, params), AT(2, stmts), AT(4, attributes))
	ADDED(PROPERTY_HOOK_SHORT_BODY, NONE, AT(0, expr))
	JB_SINCE_8_5(BINARY(PIPE, JB_BINARY_PIPE))
	JB_SINCE_8_5(KIND(ZEND_AST_CAST_VOID, CAST, TYPE, .fixed_flag = IS_VOID, .roles = {AT(0, expr)}))
};
/* clang-format on */

const jb_ast_kind *jb_ast_kinds[JB_AST_KIND_LIMIT];

static void make_shapes(jb_ast_kind *kind)
{
	const char *keys[JB_COUNT(kind->roles)] = {0};
	size_t count = 0;

	for (; kind->roles[count].name; count++) {
		keys[count] = kind->roles[count].name;
		kind->last_role_since = kind->roles[count].since;
	}
	jb_shape_init(&kind->children, keys);
	if (kind->last_role_since) {
		keys[count - 1] = NULL;
		jb_shape_init(&kind->older_children, keys);
	}
}

static void make_kinds(void)
{
	jb_ast_flags_make();
	for (jb_ast_kind *kind = kinds; kind < kinds + JB_COUNT(kinds); kind++) {
		make_shapes(kind);
		kind->name = jb_word(kind->spelling);
		jb_ast_kinds[kind->engine_kind] = kind;
	}
}

void jb_ast_kinds_prepare(void)
{
	static zend_atomic_bool made;

	jb_make_once(&made, make_kinds);
}

/* Where several of the engine's kinds share a name, the first has no fixed flag. */
const jb_ast_kind *jb_ast_kind_named(zend_string *name)
{
	zend_ulong hash = zend_string_hash_val(name);

	for (const jb_ast_kind *kind = kinds; kind < kinds + JB_COUNT(kinds); kind++) {
		if (ZSTR_H(kind->name) == hash && zend_string_equals(kind->name, name)) {
			return kind;
		}
	}
	return NULL;
}

void jb_ast_kinds_offer(jb_suggestion *suggestion)
{
	for (const jb_ast_kind *kind = kinds; kind < kinds + JB_COUNT(kinds); kind++) {
		jb_suggestion_offer(suggestion, ZSTR_VAL(kind->name), ZSTR_LEN(kind->name));
	}
}

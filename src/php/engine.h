/*
 * What differs in the compiler of PHP 8.2, 8.3, 8.4 and 8.5; versions.h has what differs in their syntax. The JB_SINCE_
 * macros keep their arguments from that version on, and drop them before.
 */

#ifndef JB_PHP_ENGINE_H
#define JB_PHP_ENGINE_H

#include "support/zend.h"

#include "zend_vm_opcodes.h"

#if PHP_VERSION_ID >= 80400
#define JB_SINCE_8_4(...) __VA_ARGS__
#define JB_BEFORE_8_4(...)
#else
#define JB_SINCE_8_4(...)
#define JB_BEFORE_8_4(...) __VA_ARGS__
#endif

#if PHP_VERSION_ID >= 80500
#define JB_SINCE_8_5(...) __VA_ARGS__
#else
#define JB_SINCE_8_5(...)
#endif

/* How opcache_compile_file() compiles. */
#define JB_OPCACHE_COMPILER_OPTIONS \
	(ZEND_COMPILE_WITHOUT_EXECUTION | ZEND_COMPILE_DELAYED_BINDING | ZEND_COMPILE_NO_CONSTANT_SUBSTITUTION \
		| ZEND_COMPILE_IGNORE_OTHER_FILES JB_BEFORE_8_4(| ZEND_COMPILE_IGNORE_INTERNAL_CLASSES))

/* What follows the usual parameters of a heap's custom handlers. */
#define JB_ALLOCATOR_PARAMETERS JB_SINCE_8_4(ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC)

/* Patch releases of 8.4 and 8.5 added this meaning of an unused operand. */
#ifndef ZEND_VM_OP_LOOP_END
#define ZEND_VM_OP_LOOP_END 0x40
#endif

/* The fields of the executor's globals that only some versions have, and that compiling reads or writes. */
#define JB_VERSIONED_EXECUTOR_FIELDS(X) \
	JB_SINCE_8_5(X(bool, fatal_error_backtrace_on) X(zval, last_fatal_error_backtrace))

/* The function that a frameless call stands for, or NULL for any other opcode. */
static inline const zend_function *jb_frameless_function(const zend_op *opline)
{
#if PHP_VERSION_ID >= 80400
	return ZEND_OP_IS_FRAMELESS_ICALL(opline->opcode) ? ZEND_FLF_FUNC(opline) : NULL;
#else
	return NULL;
#endif
}

static inline bool jb_throws_or_exits(const zend_op *opline)
{
	return opline->opcode == ZEND_THROW
		|| opline->opcode == ZEND_MATCH_ERROR JB_BEFORE_8_4(|| opline->opcode == ZEND_EXIT);
}

static inline bool jb_is_return(const zend_op *opline)
{
	return opline->opcode == ZEND_RETURN || opline->opcode == ZEND_RETURN_BY_REF
		|| opline->opcode == ZEND_GENERATOR_RETURN;
}

/* Whether it starts the frame of a call, which the instructions after it fill with arguments. */
static inline bool jb_opens_call(const zend_op *opline)
{
	switch (opline->opcode) {
		case ZEND_INIT_FCALL:
		case ZEND_INIT_FCALL_BY_NAME:
		case ZEND_INIT_NS_FCALL_BY_NAME:
		case ZEND_INIT_METHOD_CALL:
		case ZEND_INIT_STATIC_METHOD_CALL:
		case ZEND_INIT_USER_CALL:
		case ZEND_INIT_DYNAMIC_CALL:
#if PHP_VERSION_ID >= 80400
		case ZEND_INIT_PARENT_PROPERTY_HOOK_CALL:
#endif
		case ZEND_NEW:
			return true;
		default:
			return false;
	}
}

static inline bool jb_makes_call(const zend_op *opline)
{
	return opline->opcode == ZEND_DO_FCALL || opline->opcode == ZEND_DO_ICALL || opline->opcode == ZEND_DO_UCALL
		|| opline->opcode == ZEND_DO_FCALL_BY_NAME;
}

/* A property's hook number `index` (get, then set), or NULL. */
#define JB_HOOKS_PER_PROPERTY 2
static inline zend_function *jb_property_hook(const zend_property_info *property, size_t index)
{
#if PHP_VERSION_ID >= 80400
	return property->hooks ? property->hooks[index] : NULL;
#else
	return NULL;
#endif
}

/* The closure that a node of a constant expression holds, or NULL. */
static inline zend_op_array *jb_constant_closure(zend_ast *ast)
{
#if PHP_VERSION_ID >= 80500
	return ast->kind == ZEND_AST_OP_ARRAY ? zend_ast_get_op_array(ast)->op_array : NULL;
#else
	return NULL;
#endif
}

/* Whether it was written as a closure. The engine also flags a named function that `f(...)` has wrapped. */
static inline bool jb_is_closure(const zend_op_array *op_array)
{
	return (op_array->fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE;
}

static inline bool jb_is_method(const zend_op_array *op_array)
{
	return op_array->scope && !jb_is_closure(op_array);
}

static inline bool jb_ast_is_declaration(const zend_ast *ast)
{
	return ast->kind >= ZEND_AST_FUNC_DECL && ast->kind < (1 << ZEND_AST_IS_LIST_SHIFT);
}

/* The children of any node, some of which may be NULL. */
static inline zend_ast **jb_ast_children(zend_ast *ast, uint32_t *count)
{
	if (zend_ast_is_list(ast)) {
		*count = zend_ast_get_list(ast)->children;
		return zend_ast_get_list(ast)->child;
	}
	if (jb_ast_is_declaration(ast)) {
		*count = JB_COUNT(((zend_ast_decl *) ast)->child);
		return ((zend_ast_decl *) ast)->child;
	}
	*count = zend_ast_is_special(ast) ? 0 : zend_ast_get_num_children(ast);
	return ast->child;
}

#endif

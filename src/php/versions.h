/*
 * The versions of PHP whose syntax jnibridge reads, whichever PHP is running. A version is a number such as 80200.
 * Tokens, kinds and flags have the running engine's values; those that it lacks get values that it leaves free.
 */

#ifndef JB_PHP_VERSIONS_H
#define JB_PHP_VERSIONS_H

#include "support/zend.h"

#include "zend_language_parser.h"

enum {
	JB_PHP_7_4 = 70400,
	JB_PHP_8_0 = 80000,
	JB_PHP_8_1 = 80100,
	JB_PHP_8_2 = 80200,
	JB_PHP_8_3 = 80300,
	JB_PHP_8_4 = 80400,
	JB_PHP_8_5 = 80500,
};

#define JB_PHP_RUNNING MIN(PHP_VERSION_ID / 100 * 100, JB_PHP_8_5)

/* For printf: JB_VERSION_PARTS fills JB_VERSION_FORMAT. */
#define JB_VERSION_FORMAT "%d.%d"
#define JB_VERSION_PARTS(version) (version) / 10000, (version) / 100 % 100

#define JB_TOKEN_LIMIT (T_ERROR + 7)

#if PHP_VERSION_ID < 80400
#define T_PROPERTY_C (T_ERROR + 1)
#define T_PUBLIC_SET (T_ERROR + 2)
#define T_PROTECTED_SET (T_ERROR + 3)
#define T_PRIVATE_SET (T_ERROR + 4)
#define ZEND_ACC_PUBLIC_SET (1 << 10)
#define ZEND_ACC_PROTECTED_SET (1 << 11)
#define ZEND_ACC_PRIVATE_SET (1 << 12)
#define JB_AST_PROPERTY_HOOK 50
#define JB_AST_PROPERTY_HOOK_SHORT_BODY 51
#define JB_AST_EXIT ZEND_AST_EXIT
#else
#define ZEND_DIM_ALTERNATIVE_SYNTAX (1 << 1)
#define JB_AST_PROPERTY_HOOK ZEND_AST_PROPERTY_HOOK
#define JB_AST_PROPERTY_HOOK_SHORT_BODY ZEND_AST_PROPERTY_HOOK_SHORT_BODY
#define JB_AST_EXIT 52
#endif

#if PHP_VERSION_ID < 80500
#define T_PIPE (T_ERROR + 5)
#define T_VOID_CAST (T_ERROR + 6)
#define JB_AST_CLONE ZEND_AST_CLONE
#else
#define JB_AST_CLONE 53
#endif

#endif

<?php

/** Which of our nodes answers to each of PHP-Parser's, and why some on either side have no counterpart. */

declare(strict_types=1);

use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** Our kinds, without `AST_`, and a pattern for the node types of PHP-Parser 4 and 5 that each stands for. */
const COUNTERPARTS = [
    'ARRAY' => 'Expr_Array|Expr_List',
    'ARRAY_ELEM' => '(Expr_)?ArrayItem',
    'ARROW_FUNC' => 'Expr_ArrowFunction',
    'ASSIGN' => 'Expr_Assign',
    'ASSIGN_OP' => 'Expr_AssignOp_\w+',
    'ASSIGN_REF' => 'Expr_AssignRef',
    'ATTRIBUTE' => 'Attribute',
    'ATTRIBUTE_GROUP' => 'AttributeGroup',
    'BINARY_OP' => 'Expr_BinaryOp_\w+',
    'BREAK' => 'Stmt_Break',
    'CALL' => 'Expr_FuncCall',
    'CALLABLE_CONVERT' => 'VariadicPlaceholder',
    'CAST' => 'Expr_Cast_\w+',
    'CATCH' => 'Stmt_Catch',
    'CLASS' => 'Stmt_(Class|Interface|Trait|Enum)',
    'CLASS_CONST' => 'Expr_ClassConstFetch',
    'CLASS_CONST_GROUP' => 'Stmt_ClassConst',
    'CLONE' => 'Expr_Clone',
    'CLOSURE' => 'Expr_Closure',
    'CLOSURE_VAR' => '(Expr_)?ClosureUse',
    'CONDITIONAL' => 'Expr_Ternary',
    'CONST' => 'Expr_ConstFetch',
    'CONST_DECL' => 'Stmt_Const',
    'CONST_ELEM' => 'Const|DeclareItem|Stmt_DeclareDeclare',
    'CONTINUE' => 'Stmt_Continue',
    'DECLARE' => 'Stmt_Declare',
    'DIM' => 'Expr_ArrayDimFetch',
    'DO_WHILE' => 'Stmt_Do',
    'ECHO' => 'Stmt_Echo|Stmt_InlineHTML',
    'EMPTY' => 'Expr_Empty',
    'ENCAPS_LIST' => 'Scalar_Encapsed|Scalar_InterpolatedString',
    'ENUM_CASE' => 'Stmt_EnumCase',
    'EXIT' => 'Expr_Exit',
    'FOR' => 'Stmt_For',
    'FOREACH' => 'Stmt_Foreach',
    'FUNC_DECL' => 'Stmt_Function',
    'GLOBAL' => 'Stmt_Global',
    'GOTO' => 'Stmt_Goto',
    'GROUP_USE' => 'Stmt_GroupUse',
    'HALT_COMPILER' => 'Stmt_HaltCompiler',
    'IF' => 'Stmt_If',
    'IF_ELEM' => 'Stmt_ElseIf|Stmt_Else',
    'INCLUDE_OR_EVAL' => 'Expr_Include|Expr_Eval',
    'INSTANCEOF' => 'Expr_Instanceof',
    'ISSET' => 'Expr_Isset',
    'LABEL' => 'Stmt_Label',
    'MAGIC_CONST' => 'Scalar_MagicConst_\w+',
    'MATCH' => 'Expr_Match',
    'MATCH_ARM' => 'MatchArm',
    'METHOD' => 'Stmt_ClassMethod',
    'METHOD_CALL' => 'Expr_MethodCall',
    'NAME' => 'Name(_\w+)?',
    'NAMESPACE' => 'Stmt_Namespace',
    'NAMED_ARG' => 'Arg',
    'NEW' => 'Expr_New',
    'NULLABLE_TYPE' => 'NullableType',
    'NULLSAFE_METHOD_CALL' => 'Expr_NullsafeMethodCall',
    'NULLSAFE_PROP' => 'Expr_NullsafePropertyFetch',
    'PARAM' => 'Param',
    'POST_DEC' => 'Expr_PostDec',
    'POST_INC' => 'Expr_PostInc',
    'PRE_DEC' => 'Expr_PreDec',
    'PRE_INC' => 'Expr_PreInc',
    'PRINT' => 'Expr_Print',
    'PROP' => 'Expr_PropertyFetch',
    'PROP_ELEM' => 'PropertyItem|Stmt_PropertyProperty',
    'PROP_GROUP' => 'Stmt_Property',
    'PROPERTY_HOOK' => 'PropertyHook',
    'RETURN' => 'Stmt_Return',
    'SHELL_EXEC' => 'Expr_ShellExec',
    'STATIC' => 'Stmt_Static',
    'STATIC_CALL' => 'Expr_StaticCall',
    'STATIC_PROP' => 'Expr_StaticPropertyFetch',
    'SWITCH' => 'Stmt_Switch',
    'SWITCH_CASE' => 'Stmt_Case',
    'THROW' => 'Expr_Throw|Stmt_Throw',
    'TRAIT_ALIAS' => 'Stmt_TraitUseAdaptation_Alias',
    'TRAIT_PRECEDENCE' => 'Stmt_TraitUseAdaptation_Precedence',
    'TRY' => 'Stmt_TryCatch',
    'TYPE_INTERSECTION' => 'IntersectionType',
    'TYPE_UNION' => 'UnionType',
    'UNARY_OP' => 'Expr_(UnaryMinus|UnaryPlus|BooleanNot|BitwiseNot|ErrorSuppress)',
    'UNSET' => 'Stmt_Unset',
    'USE' => 'Stmt_Use',
    'USE_ELEM' => 'UseItem|Stmt_UseUse',
    'USE_TRAIT' => 'Stmt_TraitUse',
    'VAR' => 'Expr_Variable',
    'WHILE' => 'Stmt_While',
    'YIELD' => 'Expr_Yield',
    'YIELD_FROM' => 'Expr_YieldFrom',
    'ZVAL' => '(VarLike)?Identifier|Scalar_(String|Int|Float|[LD]Number|EncapsedStringPart)|InterpolatedStringPart',
];

/** Why PHP-Parser has no node for one of ours, and a pattern for `PARENT.role KIND`, without `AST_`. */
const ONLY_OURS = [
    'a list, which is an array there' => '.* (\w+_LIST|CLOSURE_USES|TRAIT_ADAPTATIONS|PROP_DECL|CLASS_CONST_DECL)'
        . '|DECLARE.declares CONST_DECL|GROUP_USE.uses USE',
    'the text of a name or a variable, which is a string there' => '(NAME|VAR).name ZVAL',
    'a doc comment, which is an attribute there' => '\w+.docComment ZVAL',
    'the first branch, which is the `if` itself there' => 'IF.0 IF_ELEM',
    'implied, with no text of its own' => '(CLOSURE|ARROW_FUNC).name ZVAL|ARROW_FUNC.stmts RETURN'
        . '|HALT_COMPILER.offset ZVAL',
    'one operand of an `isset` that has several' => 'BINARY_OP.\w+ (ISSET|BINARY_OP within isset)',
    "a heredoc's indentation or last line ending, which is dropped there" => 'ENCAPS_LIST.\d+ ZVAL empty',
    'a name in quotes, which is only a string there' => '.* NAME in quotes',
    'a flag or a string of its parent there' => 'FOREACH.value REF|TRAIT_\w+.method METHOD_REFERENCE'
        . '|ECHO.expr ZVAL|PROPERTY_HOOK.stmts PROPERTY_HOOK_SHORT_BODY',
];

/** Why we have no node for this one, or null if we must have. */
function why_only_theirs(Node $node, ?Node $parent): ?string
{
    $isPlainArgument = $node instanceof Node\Arg && $node->name === null && !$node->unpack;
    $type = $node->getType();

    return match (true) {
        $node instanceof Stmt\Expression => 'an expression statement, which is its expression here',
        $isPlainArgument => 'a plain argument, which is its expression here',
        $node instanceof Stmt\Nop => 'the place of a trailing comment',
        $type === 'Stmt_Block' => 'a bare block, whose statements join those around it here',
        $node instanceof Stmt\Finally_ => 'a `finally`, which is its list of statements here',
        str_ends_with($type, 'StaticVar') => 'one variable of `static`, compared as part of the statement',
        $node instanceof Node\Identifier && is_class_name_fetch($parent) => 'the `class` of `::class`, a kind here',
        default => null,
    };
}

/** Our kind for the node, without `AST_`. */
function counterpart(Node $node, ?Node $parent): string
{
    static $byType = [];
    $type = $node->getType();
    $byType[$type] ??= key(array_filter(COUNTERPARTS, fn ($pattern) => preg_match("/^($pattern)$/", $type)));

    return match (true) {
        $node->unpack ?? false => 'UNPACK',
        is_class_name_fetch($node) => 'CLASS_NAME',
        $node instanceof Expr\Isset_ && count($node->vars) > 1 => 'BINARY_OP',
        is_built_in_type($node, $parent) => 'TYPE',
        is_bare_name($node, $parent) => 'ZVAL',
        default => $byType[$type] ?? throw new LogicException("No kind is known for $type"),
    };
}

/** Whether we have only a scalar for a name or a variable, which leaves out a leading `$` or `\`. */
function is_bare_name(Node $node, ?Node $parent): bool
{
    $holders = '/^(Stmt_(Namespace|GroupUse|UseUse)|UseItem)$/';

    return match (true) {
        $node instanceof Node\VarLikeIdentifier => true,
        $node instanceof Node\Name => preg_match($holders, $parent->getType()) === 1,
        $node instanceof Expr\Variable => preg_match('/^Param$|ClosureUse$/', $parent->getType()) === 1,
        default => false,
    };
}

function is_class_name_fetch(?Node $node): bool
{
    return $node instanceof Expr\ClassConstFetch
        && $node->name instanceof Node\Identifier
        && $node->name->toLowerString() === 'class';
}

function is_built_in_type(Node $node, ?Node $parent): bool
{
    $isStatic = $node instanceof Node\Name && $node->toLowerString() === 'static';
    $types = [$parent->type ?? null, $parent->returnType ?? null, $parent->scalarType ?? null, ...$parent->types ?? []];

    return ($isStatic || $node instanceof Node\Identifier) && in_array($node, $types, true);
}

/** Why the node rightly has another range than ours, or null. */
function why_ranges_differ(Node $node, ?Node $parent): ?string
{
    $isUnbraced = $node instanceof Stmt\Namespace_ && $node->getAttribute('kind') === Stmt\Namespace_::KIND_SEMICOLON;
    $stopsShort = php_parser_major_version() === 4
        && ($node instanceof Stmt\GroupUse || $node instanceof Stmt\HaltCompiler);
    $isInMixedGroup = $parent instanceof Stmt\GroupUse && ($node->type ?? 0) > Stmt\Use_::TYPE_NORMAL;

    return match (true) {
        $isUnbraced => '`namespace A;`, which there holds the statements after it',
        $stopsShort => 'a group of imports or `__halt_compiler();`, which PHP-Parser 4 ends before the `;`',
        $node->getType() === 'Stmt_Throw' => '`throw`, which in PHP-Parser 4 is a statement with its `;`',
        $isInMixedGroup => 'an import in a group, which here includes its own `function` or `const`',
        $node instanceof Node\VariadicPlaceholder => '`(...)`, which here has its brackets, like any list of arguments',
        default => null,
    };
}

/** Where one of our nodes stands, in the form that ONLY_OURS has. */
function place_of(JniBridge\Syntax\Node $node): string
{
    $role = array_search($node, $node->parent->children ?? [], true);
    $remark = match (true) {
        $node->kind === 'AST_BINARY_OP' && $node->children['right']->kind === 'AST_ISSET' => ' within isset',
        $node->kind === 'AST_NAME' && strpbrk($node->text, '\'"') !== false => ' in quotes',
        $node->parent?->kind === 'AST_ENCAPS_LIST' && $node->value === '' => ' empty',
        default => '',
    };

    return str_replace('AST_', '', "{$node->parent?->kind}.$role $node->kind$remark");
}

--TEST--
A syntax tree has php-ast's names, doc comments and lines
--FILE--
<?php
function show(mixed $node, string $role = 'root', int $depth = 0): void
{
    if ($node === null) {
        return;
    }
    echo str_repeat('  ', $depth), "$role: ";
    if (!is_array($node)) {
        echo json_encode($node), "\n";
        return;
    }
    echo implode(' ', [$node['kind'], ...$node['flags'], $node['line'], ...array_slice($node, 4)]), "\n";
    foreach ($node['children'] as $key => $child) {
        show($child, $key, $depth + 1);
    }
}

show(jnibridge_ast('<?php
/** Doc. */
final class A extends \B {
    private static function &f(?int $a = 1.5) {
        if ($a >= 2) [, $b] = g();
    }
}'));
var_dump(jnibridge_ast('') === ['kind' => 'AST_STMT_LIST', 'flags' => [], 'line' => 1, 'children' => []]);
?>
--EXPECT--
root: AST_STMT_LIST 1
  0: AST_CLASS CLASS_FINAL 3 7
    name: "A"
    docComment: "\/** Doc. *\/"
    extends: AST_NAME NAME_FQ 3
      name: "B"
    stmts: AST_STMT_LIST 3
      0: AST_METHOD MODIFIER_PRIVATE MODIFIER_STATIC FUNC_RETURNS_REF 4 6
        name: "f"
        params: AST_PARAM_LIST 4
          0: AST_PARAM 4
            type: AST_NULLABLE_TYPE 4
              type: AST_TYPE TYPE_LONG 4
            name: "a"
            default: 1.5
        stmts: AST_STMT_LIST 4
          0: AST_IF 5
            0: AST_IF_ELEM 5
              cond: AST_BINARY_OP BINARY_IS_GREATER_OR_EQUAL 5
                left: AST_VAR 5
                  name: "a"
                right: 2
              stmts: AST_STMT_LIST 5
                0: AST_ASSIGN 5
                  var: AST_ARRAY ARRAY_SYNTAX_SHORT 5
                    1: AST_ARRAY_ELEM 5
                      value: AST_VAR 5
                        name: "b"
                  expr: AST_CALL 5
                    expr: AST_NAME NAME_NOT_FQ 5
                      name: "g"
                    args: AST_ARG_LIST 5
bool(true)

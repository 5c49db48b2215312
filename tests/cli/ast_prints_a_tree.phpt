--TEST--
The ast command prints a tree, or JSON
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

show_command(['ast', '-'], "<?php\r\nfunction f(&\$a)\r\n{\r\n    echo \"\e[2J\xE9\" . -\$a;\r\n}\r\n");
show_command(['ast', '--json', '-'], '<?php echo 1.0;');
show_command(['ast', '-'], "<?php\nf(;");
show_command(['ast', 'missing.php']);
?>
--EXPECT--
AST_STMT_LIST @1
  0: AST_FUNC_DECL @2-5
    name: "f"
    params: AST_PARAM_LIST @2
      0: AST_PARAM PARAM_REF @2
        name: "a"
    stmts: AST_STMT_LIST @3
      0: AST_ECHO @4
        expr: AST_BINARY_OP BINARY_CONCAT @4
          left: "\e[2J\xE9"
          right: AST_UNARY_OP UNARY_MINUS @4
            expr: AST_VAR @4
              name: "a"
exit 0
{"kind":"AST_STMT_LIST","flags":[],"line":1,"children":[{"kind":"AST_ECHO","flags":[],"line":1,"children":{"expr":1.0}}]}
exit 0
! jnibridge ast: standard input:2: syntax error, unexpected token ";"
exit 1
! jnibridge ast: cannot read missing.php: No such file or directory
exit 1

--TEST--
The ast command prints a tree, or JSON
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

show_command(['ast', '-'], "<?php\r\nfunction f(&\$a)\r\n{\r\n    echo \"\e[2J\xE9\" . -\$a;\r\n}\r\n");
show_command(['ast', '--json', '-'], '<?php echo 1.0;');
show_command(['ast', '-'], '<?php namespace A; use B\C; f(new C);');
show_command(['ast', '--php', '7.4', '-'], '<?php match(1);');
show_command(['ast', '-'], "<?php\n\$a = ;\necho 1;");
show_command(['ast', '--json', '--php', '7.4', '-'], '<?php $a' . str_repeat(' . $a', 5000) . ';');
show_command(['ast', 'missing.php']);
?>
--EXPECT--
AST_STMT_LIST @1:1-6:1
  0: AST_FUNC_DECL @2:1-5:2 = f
    name: "f" @2:10-11
    params: AST_PARAM_LIST @2:11-16
      0: AST_PARAM PARAM_REF @2:12-15
        name: "a" @2:14-15
    stmts: AST_STMT_LIST @3:1-5:2
      0: AST_ECHO @4:5-24
        expr: AST_BINARY_OP BINARY_CONCAT @4:10-23
          left: "\e[2J\xE9" @4:10-17
          right: AST_UNARY_OP UNARY_MINUS @4:20-23
            expr: AST_VAR @4:21-23
              name: "a" @4:22-23
exit 0
{"kind":"AST_STMT_LIST","flags":[],"line":1,"children":[{"kind":"AST_ECHO","flags":[],"line":1,"children":{"expr":1.0},"range":{"start":6,"end":15,"line":1,"column":7,"end_line":1,"end_column":16}}],"range":{"start":0,"end":15,"line":1,"column":1,"end_line":1,"end_column":16}}
exit 0
AST_STMT_LIST @1:1-38
  0: AST_NAMESPACE @1:7-19
    name: "A" @1:17-18
  1: AST_USE USE_NORMAL @1:20-28
    0: AST_USE_ELEM @1:24-27 = B\C
      name: "B\\C" @1:24-27
  2: AST_CALL @1:29-37
    expr: AST_NAME NAME_NOT_FQ @1:29-30 = A\f or f
      name: "f" @1:29-30
    args: AST_ARG_LIST @1:30-37
      0: AST_NEW @1:31-36
        class: AST_NAME NAME_NOT_FQ @1:35-36 = B\C
          name: "C" @1:35-36
        args: AST_ARG_LIST @1:36-36
exit 0
AST_STMT_LIST @1:1-16
  0: AST_CALL @1:7-15
    expr: AST_NAME NAME_NOT_FQ @1:7-12 = match
      name: "match" @1:7-12
    args: AST_ARG_LIST @1:12-15
      0: 1 @1:13-14
exit 0
AST_STMT_LIST @1:1-3:8
  0: AST_ASSIGN @2:1-5
    var: AST_VAR @2:1-3
      name: "a" @2:2-3
    expr: AST_ERROR @2:5-5
  1: AST_ECHO @3:1-8
    expr: 1 @3:6-7
! standard input:2:6: error: Unexpected ";"; expected an expression
!       1 | <?php
!       2 | $a = ;
!         |      ^
exit 1
! jnibridge ast: standard input:1: Code is nested more than 4000 levels deep
exit 1
! jnibridge ast: cannot read missing.php: No such file or directory
exit 1

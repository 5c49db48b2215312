--TEST--
What is missing is supplied, and the code around it is kept
--FILE--
<?php
require __DIR__ . '/outline.inc';


$codes = [
    '$a = ; b();', '$a->', 'A::', 'f($a, g($b->); h();', "\$a = 1\n\$b = 2;", '[1 2];', 'new', 'use A\\', 'function f(',
    "\$a->\nreturn 1;", 'if ($a { b(); } c();', 'class A extends { function f() {} }', '"a {$b->',
    "class A {\n  function f() {\n    if (\$a->\n      b();\n    }\n  }\n  function g() {}\n}",
    "class A {\n  function f() {\n    if (\$a) {\n      b();\n  }\n  function g() {}\n}",
    "class A {\n  function f() {\n    a();\n  public function g() {}\n}",
    "interface I\n{\nfinal class A {\n  function f() {}\n}", "use A\\{B\nuse C;\nfunction f() {}",
    "A::\nforeach (\$a as \$b) {}", "function f() {\n  a(<<<A\n}\nb();", "function f() {\n  a('b\n}\nc('d');",
    "function f() {\n  a(\"b \$c\n}\nd(\"e\");", "function f() {\n  a('b\nc' 1);\n}\nd('e');",
    "namespace\nuse A;", "class A {\n  public function\n  public function g() {}\n}",
    "\$a->\n  use(\$b);\n1 2;", "if (\$a) {\nfunction f() {}\n}\nfunction g() {\n  b();",
    "function f() {\n  a('b\nc', 'd\n}\ne('f');", "function f() {\n  a('b, 'c');\n}\nfunction g() {}",
    "class A {\n  public functi\n  public function g() {}\n}",
];
foreach ($codes as $code) {
    $tree = jnibridge_parse("<?php\n$code", '8.2');
    echo json_encode($code), ' ', count($tree->errors), "\n    ", outline($tree->root), "\n";
}
?>
--EXPECT--
"$a = ; b();" 1
    stmt_list(assign("a" ?) call("b" arg_list()))
"$a->" 1
    stmt_list(prop("a" ?))
"A::" 1
    stmt_list(class_const("A" ?))
"f($a, g($b->); h();" 1
    stmt_list(call("f" arg_list("a" call("g" arg_list(prop("b" ?))))) call("h" arg_list()))
"$a = 1\n$b = 2;" 1
    stmt_list(assign("a" 1) assign("b" 2))
"[1 2];" 1
    stmt_list(array(array_elem(1) array_elem(2)))
"new" 1
    stmt_list(new(? arg_list()))
"use A\\" 1
    stmt_list(group_use("A" use(use_elem(?))))
"function f(" 1
    stmt_list(func_decl("f" param_list() stmt_list()))
"$a->\nreturn 1;" 1
    stmt_list(prop("a" ?) return(1))
"if ($a { b(); } c();" 1
    stmt_list(if(if_elem("a" stmt_list(call("b" arg_list())))) call("c" arg_list()))
"class A extends { function f() {} }" 1
    stmt_list(class("A" ? stmt_list(method("f" param_list() stmt_list()))))
"\"a {$b->" 1
    stmt_list(encaps_list("a " prop("b" ?)))
"class A {\n  function f() {\n    if ($a->\n      b();\n    }\n  }\n  function g() {}\n}" 1
    stmt_list(class("A" stmt_list(method("f" param_list() stmt_list(if(if_elem(method_call("a" "b" arg_list()) stmt_list())))) method("g" param_list() stmt_list()))))
"class A {\n  function f() {\n    if ($a) {\n      b();\n  }\n  function g() {}\n}" 1
    stmt_list(class("A" stmt_list(method("f" param_list() stmt_list(if(if_elem("a" stmt_list(call("b" arg_list())))))) method("g" param_list() stmt_list()))))
"class A {\n  function f() {\n    a();\n  public function g() {}\n}" 1
    stmt_list(class("A" stmt_list(method("f" param_list() stmt_list(call("a" arg_list()))) method("g" param_list() stmt_list()))))
"interface I\n{\nfinal class A {\n  function f() {}\n}" 1
    stmt_list(class("I" stmt_list()) class("A" stmt_list(method("f" param_list() stmt_list()))))
"use A\\{B\nuse C;\nfunction f() {}" 1
    stmt_list(group_use("A" use(use_elem("B"))) use(use_elem("C")) func_decl("f" param_list() stmt_list()))
"A::\nforeach ($a as $b) {}" 1
    stmt_list(class_const("A" ?) foreach("a" "b" stmt_list()))
"function f() {\n  a(<<<A\n}\nb();" 1
    stmt_list(func_decl("f" param_list() stmt_list(call("a" arg_list("")))) call("b" arg_list()))
"function f() {\n  a('b\n}\nc('d');" 1
    stmt_list(func_decl("f" param_list() stmt_list(call("a" arg_list("b")))) call("c" arg_list("d")))
"function f() {\n  a(\"b $c\n}\nd(\"e\");" 1
    stmt_list(func_decl("f" param_list() stmt_list(call("a" arg_list("b $c")))) call("d" arg_list("e")))
"function f() {\n  a('b\nc' 1);\n}\nd('e');" 1
    stmt_list(func_decl("f" param_list() stmt_list(call("a" arg_list("b\nc" 1)))) call("d" arg_list("e")))
"namespace\nuse A;" 1
    stmt_list(namespace(?) use(use_elem("A")))
"class A {\n  public function\n  public function g() {}\n}" 1
    stmt_list(class("A" stmt_list(method(? param_list()) method("g" param_list() stmt_list()))))
"$a->\n  use($b);\n1 2;" 1
    stmt_list(method_call("a" "use" arg_list("b")) 1 2)
"if ($a) {\nfunction f() {}\n}\nfunction g() {\n  b();" 1
    stmt_list(if(if_elem("a" stmt_list(func_decl("f" param_list() stmt_list())))) func_decl("g" param_list() stmt_list(call("b" arg_list()))))
"function f() {\n  a('b\nc', 'd\n}\ne('f');" 1
    stmt_list(func_decl("f" param_list() stmt_list(call("a" arg_list("b\nc" "d")))) call("e" arg_list("f")))
"function f() {\n  a('b, 'c');\n}\nfunction g() {}" 2
    stmt_list(func_decl("f" param_list() stmt_list(call("a" arg_list("b, ")) const("c") ");")) func_decl("g" param_list() stmt_list()))
"class A {\n  public functi\n  public function g() {}\n}" 1
    stmt_list(class("A" stmt_list(prop_group("functi" prop_decl(prop_elem(?))) method("g" param_list() stmt_list()))))

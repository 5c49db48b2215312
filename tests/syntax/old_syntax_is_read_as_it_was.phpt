--TEST--
What PHP has removed or changed is read as the chosen version reads it
--FILE--
<?php
require __DIR__ . '/outline.inc';


$codes = [
    'class Match {} function enum() {} #[comment', 'function readonly() {}', 'echo $a{0};', '(real) $a;',
    'echo 1 . 2 + 3;', 'new A \ /* c */ B; new\C; namespace \ d();', 'function f(A & /* c */ $a, mixed $b): never {}',
    '$a-> /* c */ list;', "a(\x01);", 'exit(1); clone $a;', '/* open',
];
foreach ($codes as $code) {
    echo json_encode($code), "\n";
    $readings = [];
    foreach (['7.4', '8.0', '8.1', '8.2', '8.3', '8.4', '8.5'] as $version) {
        $tree = jnibridge_parse("<?php $code", $version);
        $readings[$tree->errors ? 'refused' : outline($tree->root)][] = $tree->version;
    }
    foreach ($readings as $reading => $versions) {
        echo '    ', implode(' ', $versions), ": $reading\n";
    }
}
?>
--EXPECT--
"class Match {} function enum() {} #[comment"
    7.4: stmt_list(class("Match" stmt_list()) func_decl("enum" param_list() stmt_list()))
    8.0 8.1 8.2 8.3 8.4 8.5: refused
"function readonly() {}"
    7.4 8.0 8.1 8.2 8.3 8.4 8.5: stmt_list(func_decl("readonly" param_list() stmt_list()))
"echo $a{0};"
    7.4 8.0 8.1 8.2 8.3: stmt_list(echo(dim("a" 0)))
    8.4 8.5: refused
"(real) $a;"
    7.4: stmt_list(cast("a"))
    8.0 8.1 8.2 8.3 8.4 8.5: refused
"echo 1 . 2 + 3;"
    7.4: stmt_list(echo(binary_op(binary_op(1 2) 3)))
    8.0 8.1 8.2 8.3 8.4 8.5: stmt_list(echo(binary_op(1 binary_op(2 3))))
"new A \\ \/* c *\/ B; new\\C; namespace \\ d();"
    7.4: stmt_list(new("A\\B" arg_list()) new("C" arg_list()) call("d" arg_list()))
    8.0 8.1 8.2 8.3 8.4 8.5: refused
"function f(A & \/* c *\/ $a, mixed $b): never {}"
    7.4: stmt_list(func_decl("f" param_list(param("A" "a") param("mixed" "b")) stmt_list() "never"))
    8.0: stmt_list(func_decl("f" param_list(param("A" "a") param(type() "b")) stmt_list() "never"))
    8.1 8.2: refused
    8.3 8.4 8.5: stmt_list(func_decl("f" param_list(param("A" "a") param(type() "b")) stmt_list() type()))
"$a-> \/* c *\/ list;"
    7.4 8.0 8.1: refused
    8.2 8.3 8.4 8.5: stmt_list(prop("a" "list"))
"a(\u0001);"
    7.4: stmt_list(call("a" arg_list()))
    8.0 8.1 8.2 8.3 8.4 8.5: refused
"exit(1); clone $a;"
    7.4 8.0 8.1 8.2 8.3: stmt_list(exit(1) clone("a"))
    8.4: stmt_list(call("exit" arg_list(1)) clone("a"))
    8.5: stmt_list(call("exit" arg_list(1)) call("clone" arg_list("a")))
"\/* open"
    7.4: stmt_list()
    8.0 8.1 8.2 8.3 8.4 8.5: refused

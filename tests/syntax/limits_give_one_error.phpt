--TEST--
Nesting past the limit is one error, long chains have no limit, and errors are capped
--FILE--
<?php
require __DIR__ . '/outline.inc';


$last_error = function (string $code): void {
    $tree = jnibridge_parse("<?php first(); $code", '8.5');
    $errors = $tree->errors;
    echo count($errors), ' ', end($errors)['message'] ?? 'errors', '; ', $tree->root->children[0]->text, "\n";
};
foreach (['(', '[', '{', '!', 'f(', 'if (1) ', 'fn() => ', '"{$a(', "<<<A\n{\$a(", 'new class { function f() {'] as $opening) {
    $last_error(str_repeat($opening, 30000));
}
$last_error(str_repeat('if (1) {', 4000) . str_repeat('}', 4000));
$last_error(str_repeat('[', 9000) . str_repeat(']', 9000) . ';');
$last_error(str_repeat('$a = ;', 2000));
$last_error(str_repeat('!', 15000) . '$a' . str_repeat(' \\ ', 5000));
$last_error(str_repeat('enum #?><?php ', 50000));

$tree = jnibridge_parse('<?php $a' . str_repeat('->b()', 100000) . ';');
echo count($tree->errors), ' ', count($tree->find('AST_METHOD_CALL')), ' ', $tree->at(6)->kind, "\n";
show_thrown(fn () => json_encode($tree, depth: 1000000));
(new Fiber(fn () => show_thrown(fn () => json_encode($tree, depth: 1000000))))->start();
?>
--EXPECT--
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
1 The code is nested too deeply: over 20000 parts are open; first()
0 errors; first()
0 errors; first()
1001 There are more than 1000 errors; the rest are left out; first()
2 The code is too broken to read further; first()
0 errors; first()
0 100000 AST_VAR
Error: Cannot show a node that is nested more than 2000 levels deep
Error: Cannot show a node that is nested more than 2000 levels deep

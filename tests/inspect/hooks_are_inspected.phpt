--TEST--
Property hooks, typed constants and asymmetric visibility are inspected
--SKIPIF--
<?php if (PHP_VERSION_ID < 80400) die('skip only on PHP 8.4 and later'); ?>
--FILE--
<?php
$code = file_get_contents(__DIR__ . '/fixtures/syntax_8_4.inc');
echo implode(' ', array_column(jnibridge_opcodes($code, true, true), 'name')), "\n";

[$constants, $properties] = jnibridge_ast($code)['children'][0]['children']['stmts']['children'];
echo $constants['children']['type']['kind'], ' ', implode(' ', $properties['flags']), "\n";
foreach ($properties['children']['props']['children'][0]['children']['hooks']['children'] as $hook) {
    ['name' => $name, 'docComment' => $comment, 'stmts' => $body] = $hook['children'];
    echo json_encode([$hook['kind'], $hook['flags'], $name, $comment, $body['kind']], JSON_UNESCAPED_SLASHES), "\n";
}

eval('class Loaded { public int $size { get => 7; } }');
echo jnibridge_function_opcodes('Loaded::$size::get')['opcodes'][0]['op1']['value'], "\n";
?>
--EXPECT--
{main} Box::__construct Box::$size::get Box::$size::set Box::$name::set
AST_NULLABLE_TYPE MODIFIER_PUBLIC MODIFIER_PRIVATE_SET
["AST_PROPERTY_HOOK",[],"get",null,"AST_PROPERTY_HOOK_SHORT_BODY"]
["AST_PROPERTY_HOOK",["MODIFIER_FINAL"],"set","/** Checks. */","AST_STMT_LIST"]
7

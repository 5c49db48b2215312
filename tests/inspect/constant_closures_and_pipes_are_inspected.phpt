--TEST--
Pipes, (void) and closures in constant expressions are inspected
--SKIPIF--
<?php if (PHP_VERSION_ID < 80500) die('skip only on PHP 8.5 and later'); ?>
--FILE--
<?php
$cast = jnibridge_ast('<?php (void) ($a |> f(...));')['children'][0];
echo json_encode([$cast['kind'], $cast['flags'], $cast['children']['expr']['flags']]), "\n";

$code = '<?php
    #[A(static function () {})]
    const C = [static function () {}];
    function f($a = static function () {}) {}
    #[A(static function () {})]
    abstract class B {
        const D = static function () {};
        public $p = static function () {};
        public static $s = static function () {};
        #[A(static function () {})]
        abstract function m();
    }';
foreach ([false, true] as $optimize) {
    $functions = jnibridge_opcodes($code, $optimize, true);
    $closures = array_filter($functions, fn ($each) => str_contains($each['name'], 'closure'));
    $lines = array_column($closures, 'line');
    sort($lines);
    echo implode(' ', $lines), "\n";
}
?>
--EXPECT--
["AST_CAST",["TYPE_VOID"],["BINARY_PIPE"]]
2 3 4 5 7 8 9 10
2 3 4 5 7 8 9 10

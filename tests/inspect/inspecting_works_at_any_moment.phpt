--TEST--
Inspection works inside another compilation, a Fiber, a generator and at shutdown
--FILE--
<?php
function inspect(string $moment): void
{
    $code = '<?php class A { function f($a) { foreach ($a as $b) { continue; } } }';
    $results = [jnibridge_opcodes($code, true, true), jnibridge_lint("$code break;"), jnibridge_ast($code)];
    echo $moment, ' ', implode(' ', array_map(count(...), $results)), "\n";
}

set_error_handler(fn () => inspect('compiling'));
eval('namespace N; use ArrayObject as Items;
    class Late extends Items { function count() {} function sum($a = 1, $b) {
        foreach ([1, 2] as $item) { $list[$item]["${a}"] ??= 1; if ($item) break; }
        return Items::class . " " . __METHOD__ . "\n";
    } }');
echo (new N\Late())->sum(1, 2);

$fiber = new Fiber(function () {
    inspect('fiber');
    Fiber::suspend();
    inspect('resumed');
});
$fiber->start();
$fiber->resume();
(function () {
    yield inspect('generator');
})()->current();

register_shutdown_function(inspect(...), 'shutdown');
$object = new class {
    function __destruct()
    {
        inspect('destructor');
    }
};
?>
--EXPECT--
compiling 2 1 4
compiling 2 1 4
compiling 2 1 4
ArrayObject N\Late::sum
fiber 2 1 4
resumed 2 1 4
generator 2 1 4
shutdown 2 1 4
destructor 2 1 4

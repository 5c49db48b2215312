--TEST--
A loaded function shows what it declares, never the values that it holds, and keeps those
--FILE--
<?php
function counter() { static $count = 10; return ++$count; }
function make(string $secret) { return function () use ($secret) { static $count = 20; return ++$count; }; }
class Box
{
    private static function count(int $step = 1): int { static $count = 30; return $count += $step; }
    static function wrapped() { return self::count(...); }
    function make() { return fn () => function () { static $count = 40; return ++$count; }; }
}

$used = make('hidden');
$used();
$functions = [
    'function' => counter(...),
    'closure' => make('hidden'),
    'clone of a used closure' => clone $used,
    'private method' => Box::wrapped(),
    'closure of a method' => (new Box())->make()(),
    'closure of the running script' => function () { static $count = 50; return ++$count; },
    'closure of a script that has ended' => eval('return function () { static $count = 60; return ++$count; };'),
];
foreach ($functions as $name => $function) {
    $before = jnibridge_function_opcodes($function, true);
    $function();
    $after = jnibridge_function_opcodes($function, true);
    echo "$name: ", json_encode([
        $after['static_variables'][0]['initial']['value'] ?? null,
        $function(),
        $before === $after,
        str_contains(serialize($after), 'hidden'),
        $after['flags'],
        array_column($after['bound_variables'], 'name'),
    ]), "\n";
}

$compiled = array_column(jnibridge_opcodes(file_get_contents(__FILE__)), null, 'name')['Box::count'];
$loaded = jnibridge_function_opcodes('Box::count');
foreach (['flags', 'parameters', 'declared_return_type', 'static_variables'] as $key) {
    var_dump($loaded[$key] === $compiled[$key]);
}
?>
--EXPECT--
function: [10,12,true,false,[],[]]
closure: [20,22,true,false,[],["secret"]]
clone of a used closure: [20,23,true,false,[],["secret"]]
private method: [30,32,true,false,["private","static"],[]]
closure of a method: [40,42,true,false,[],[]]
closure of the running script: [50,52,true,false,[],[]]
closure of a script that has ended: [null,62,true,false,[],[]]
bool(true)
bool(true)
bool(true)
bool(true)

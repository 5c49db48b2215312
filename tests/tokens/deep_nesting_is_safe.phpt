--TEST--
Deep nesting overflows no stack, even in a Fiber, and memory comes back
--INI--
memory_limit=512M
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$count = fn (string $code, int $flags = 0) => count(jnibridge_tokens("<?php $code", $flags));
$scan = function () use ($count): array {
    return [
        $count(str_repeat('{', 100000)),
        $count(str_repeat('"{$a(', 20000)),
        $count(str_repeat("<<<A\n{\$a(", 300)),
        $count(str_repeat('$a+', 50000) . '1;', 1),
        $count(str_repeat('[', 4000) . str_repeat(']', 4000) . ';', 1),
        thrown(fn () => $count(str_repeat('[', 100000) . str_repeat(']', 100000) . ';', 1))::class,
    ];
};
(new Fiber(fn () => print json_encode($scan()) . "\n"))->start();

$scan();
$before = memory_get_usage();
$scan();
var_dump(memory_get_usage() - $before);
?>
--EXPECT--
[100001,80001,1201,100003,8002,"ParseError"]
int(0)

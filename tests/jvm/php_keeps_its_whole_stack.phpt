--TEST--
The JVM leaves PHP its whole stack, whatever -Xss says
--SKIPIF--
<?php if (getenv("SKIP_ASAN")) die("skip not under the sanitizers"); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

function descend(int $levels): int
{
    return $levels === 0 ? java('java.lang.Math')->abs(0) : array_map(fn () => descend($levels - 1) + 1, [0])[0];
}

jnibridge_jvm_start([], ['-Xss512k']);
show(descend(3000));
?>
--EXPECT--
3000

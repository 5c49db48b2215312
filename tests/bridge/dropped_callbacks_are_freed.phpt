--TEST--
Closures that Java or native code has dropped are freed, within the memory limit
--INI--
memory_limit=32M
--FILE--
<?php

require __DIR__ . '/bridge.inc';

foreach ([fn ($task) => relay()->perform($task, 0), java('bridge.Callers')->supply(...)] as $run) {
    $freed = new WeakMap();
    for ($i = 0; $i < 600; $i++) {
        $ballast = str_repeat('x', 200000);
        $task = fn () => strlen($ballast);
        $freed[$task] = true;
        $run($task);
    }
    show(count($freed) < 600);
}
unset($task);
$kept = java('java.lang.ThreadLocal')->withInitial(fn () => 'still here');
java('java.lang.System')->gc();
gc_collect_cycles();
show(count($freed), $kept->get());
--EXPECT--
true
true
0 "still here"

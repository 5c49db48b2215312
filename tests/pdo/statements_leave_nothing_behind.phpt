--TEST--
Connections and statements free their references, descriptors and memory as they go
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

function work(): void
{
    $pdo = h2([], 'work');
    $pdo->query('SELECT "X", SPACE(1000) FROM SYSTEM_RANGE(1, 700)')->fetch();
    for ($i = 0; $i < 20; $i++) {
        run($pdo, 'SELECT :a, ARRAY[1]', ['a' => $i])->getColumnMeta(0);
        thrown(fn () => $pdo->query('SELECT 1 / 0'));
    }
    $cycle = new stdClass();
    $cycle->parts = [$cycle, $pdo, $pdo->prepare('SELECT 1')];
}

function usage(): array
{
    gc_collect_cycles();
    $jvm = jnibridge_jvm_info();
    return [$jvm['references'], count(scandir("/proc/{$jvm['pid']}/fd")), memory_get_usage() >> 10];
}

work();
work();
$before = usage();
for ($i = 0; $i < 60; $i++) {
    work();
}
show(array_map(fn ($now, $then) => $now - $then < 30, usage(), $before));
show(value(h2([], 'work'), 'SELECT COUNT(*) FROM information_schema.sessions'));
?>
--EXPECT--
[true,true,true]
1

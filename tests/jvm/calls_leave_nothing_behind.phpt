--TEST--
Many calls of every kind leave no references and no memory behind
--FILE--
<?php
require __DIR__ . '/jvm.inc';

// The JIT holds references of its own while it compiles.
jnibridge_jvm_start([], ['-Xint']);
$math = java('java.lang.Math');
$builder = java('java.lang.StringBuilder');
$list = java('java.util.ArrayList')->new(['b', 'a']);
$long = str_repeat('é', 200);
$work = function (int $rounds) use ($math, $builder, $list, $long): array {
    for ($i = 0; $i < $rounds; $i++) {
        $math->max($i, 1);
        $builder->new('text')->append($long)->toString();
        foreach ($list as $item) {
            $list->contains($item);
        }
        if ($i % 50 === 0) {
            java('java.lang.Class')->forName('java.lang.Math');
            thrown(fn () => $list->get(9));
            jnibridge_to_php($list);
        }
    }
    java('java.lang.System')->gc();
    $info = jnibridge_jvm_info();
    return [memory_get_usage(), $info['heap']['used'], $info['references']];
};

$work(1000);
[$php, $java, $references] = $work(1000);
[$phpAfter, $javaAfter, $referencesAfter] = $work(30_000);
show([$phpAfter - $php < 4096, $javaAfter - $java < 4 << 20, $referencesAfter - $references]);

$kept = array_map(fn () => $builder->new(), range(1, 100));
show(jnibridge_jvm_info()['references'] - $references);
?>
--EXPECT--
[true,true,0]
100

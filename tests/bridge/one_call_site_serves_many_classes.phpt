--TEST--
A cached call site, and a first-class callable, follow their receiver
--EXTENSIONS--
opcache
--INI--
opcache.enable_cli=1
opcache.jit=tracing
opcache.jit_buffer_size=16M
opcache.file_update_protection=0
--FILE--
<?php

require __DIR__ . '/bridge.inc';

function size_of(object $container): int
{
    return $container->size();
}

jnibridge_declare('class Box { native int size(); }');
jnibridge_register_natives('Box', ['size' => fn () => 100]);
$containers = [
    java('java.util.ArrayList')->new([1]),
    java('java.util.HashMap')->new(['a' => 1, 'b' => 2]),
    jnibridge_alloc('Box'),
];
$total = 0;
for ($i = 0; $i < 3000; $i++) {
    $total += size_of($containers[$i < 300 ? 0 : $i % 3]);
}
$size = $containers[1]->size(...);
show($total, $size(), array_map(java('java.lang.Math')->abs(...), [-1, -2.5]), call_user_func([$containers[0], 'size']));
show_thrown(fn () => size_of(java('java.lang.Object')->new()));
--EXPECT--
93000 2 [1,2.5] 1
JniBridge\LinkError: java.lang.Object has no method size

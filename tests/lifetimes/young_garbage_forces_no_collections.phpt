--TEST--
Garbage that Java frees by itself causes few full collections, beside a large cache and a listener
--FILE--
<?php

require __DIR__ . '/lifetimes.inc';

jnibridge_jvm_start([], ['-Xmx256m']);
$cache = java('java.util.ArrayList')->new();
for ($i = 0; $i < 1100; $i++) {
    $cache->add(java('byte[]')->new(100000));
}
$listener = (function () {
    $own = java('java.util.ArrayList')->new();
    return java('java.lang.ThreadLocal')->withInitial(fn () => $own->size());
})();
$one = java('java.util.List')->of(1);
$before = full_collections();
for ($job = 0; $job < 20000; $job++) {
    $one->forEach(fn () => java('byte[]')->new(100000));
}
show(full_collections() - $before < 30, $listener->get());
--EXPECT--
true 0

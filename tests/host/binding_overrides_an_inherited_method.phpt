--TEST--
Binding an inherited method changes that class alone, also for calls that have run before
--FILE--
<?php
require __DIR__ . '/host.inc';

jnibridge_load_library(fixture_library('host_first'), [fixture_classes('host')]);
$registry = jnibridge_class('host.Registry');
$objects = [jnibridge_alloc($registry), jnibridge_alloc('host.Registry.Heir')];
$show = function () use ($registry, $objects) {
    foreach ([...$objects, ...$objects] as $object) {
        echo $object->virtual(), $registry->callVirtual($object), ' ';
    }
    echo "|\n";
};
$show();
jnibridge_register_natives('host.Registry.Heir', ['virtual()I' => fn () => 2]);
$show();
jnibridge_register_natives($registry, ['virtual()I' => fn () => 3]);
$show();
jnibridge_unregister_natives('host.Registry.Heir');
$show();
jnibridge_unregister_natives($registry);
$show();
?>
--EXPECT--
11 11 11 11 |
11 22 11 22 |
33 22 33 22 |
33 33 33 33 |
11 11 11 11 |

--TEST--
A later registration replaces an earlier one, under a layer of PHP bindings
--FILE--
<?php
require __DIR__ . '/host.inc';

jnibridge_load_library(fixture_library('host_first'), [fixture_classes('host')]);
$registry = jnibridge_class('host.Registry');
$show = fn (string $step) => print("$step: {$registry->exported()} {$registry->registered()}\n");
$show('loaded');
$registry->register('exported');
$show('registered over a symbol');
jnibridge_register_natives($registry, ['exported' => fn () => 1]);
jnibridge_register_natives($registry, ['registered' => fn () => 2]);
$show('bound twice');
$registry->unregister();
$show('UnregisterNatives leaves the bindings');
show_thrown(fn () => jnibridge_register_natives($registry, ['exported' => fn () => 3, 'exportd()I' => fn () => 4]));
$show('all or nothing');
jnibridge_unregister_natives($registry);
$show('back to the symbols');
show_thrown(fn () => $registry->register('absent'));
show_thrown(fn () => $registry->register('bytecode'));
?>
--EXPECT--
loaded: 101 131
registered over a symbol: 131 131
bound twice: 1 2
UnregisterNatives leaves the bindings: 1 2
JniBridge\LinkError: The class host.Registry has no method exportd()I; did you mean exported()I?
all or nothing: 1 2
back to the symbols: 101 102
Jni\java\lang\NoSuchMethodError: host.Registry.absent()I
Jni\java\lang\NoSuchMethodError: host.Registry.bytecode()I is not declared as native

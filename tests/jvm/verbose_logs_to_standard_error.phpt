--TEST--
What -verbose logs stays out of the script's output, and does not hide why a dry run failed
--SKIPIF--
<?php require __DIR__ . '/../support/helpers.inc'; skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$run = fn (string $options) => run_php("jnibridge_jvm_start([], $options); jnibridge_jvm_class('java.util.BitSet');");
$mentions = fn (array $result) => [str_contains($result['output'], 'BitSet'), str_contains($result['errors'], 'BitSet')];
show($mentions($run('["-verbose"]')));
show($mentions($run('["-Xlog:class+load:stdout"]')));
show(str_contains(thrown(fn () => jnibridge_jvm_start([], ['-verbose', '--add-modules=absent']))->getMessage(), 'not found'));
?>
--EXPECT--
[false,true]
[true,false]
true

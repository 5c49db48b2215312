--TEST--
max_execution_time ends loops that have no backward goto
--FILE--
<?php
require __DIR__ . '/damage.inc';

$loops = [
    'handler' => 'aconst_null, top: athrow, end:, catch top end top',
    'subroutine' => 'jsr keep, ret 0, keep: astore_0, ret 0',
    'choice' => 'top: iconst_0, lookupswitch top',
];
specimen('Endless', $loops)->save(class_folder());

// They run side by side, since each takes a second.
$code = 'jnibridge_load_library($argv[1], [$argv[2]]); jnibridge_class("Endless")->{$argv[3]}();';
$children = [];
foreach (array_keys($loops) as $name) {
    $command = [...php_command(['max_execution_time' => 1]), '-r', $code, fixture_library('empty'), class_folder(), $name];
    $children[$name] = [proc_open($command, [1 => ['pipe', 'w']], $pipes), $pipes[1]];
}
foreach ($children as $name => [$process, $output]) {
    $has_timed_out = str_contains(stream_get_contents($output), 'Maximum execution time of 1 second exceeded');
    echo "$name: ", $has_timed_out ? 'timed out' : 'ended otherwise', ', status ', proc_close($process), "\n";
}
?>
--EXPECT--
handler: timed out, status 255
subroutine: timed out, status 255
choice: timed out, status 255

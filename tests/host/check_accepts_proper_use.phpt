--TEST--
jnibridge.check changes nothing for a correct library, and can be switched while a script runs
--INI--
jnibridge.check=0
--FILE--
<?php
require __DIR__ . '/host.inc';

$check = scenarios('Check');
foreach (['0', '1', '0'] as $setting) {
    ini_set('jnibridge.check', $setting);
    $array = bytes('abcd');
    $proper = [
        'write_elements', 'write_region', 'one_array_critical_twice', 'hold_elements', 'release_held_elements',
        'reserved_locals', 'deleted_references',
    ];
    foreach ($proper as $scenario) {
        $check->run($scenario, $array);
    }
    echo "$array ";
    show_failures($check, ['wrong_field_type']);
}

foreach ([['1', '0'], ['0', '1']] as [$before, $after]) {
    ini_set('jnibridge.check', $before);
    $check->run('hold_elements', $array = bytes('abcd'));
    $check->run('hold_text', 'text');
    ini_set('jnibridge.check', $after);
    $check->run('release_held_text', null);
    $check->run('release_held_elements', null);
    echo "held from $before to $after: $array\n";
}
?>
--EXPECT--
XYXZ wrong_field_type: nothing thrown
XYXZ wrong_field_type: GetLongField: the field host.Check.number holds int, not long
XYXZ wrong_field_type: nothing thrown
held from 1 to 0: abcZ
held from 0 to 1: abcZ

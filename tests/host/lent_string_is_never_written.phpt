--TEST--
A byte[] made from a PHP string copies it before a write, and when native code keeps it
--FILE--
<?php
require __DIR__ . '/host.inc';

$memory = scenarios('Memory');
foreach ([4, 256, 257, 3 << 20] as $length) {
    $string = str_repeat('a', $length);
    $written = $memory->run('overwrite', jnibridge_cast($string, 'byte[]'));
    $region = $memory->run('overwrite_region', jnibridge_cast($string, 'byte[]'));
    $memory->run('keep', jnibridge_cast($string, 'byte[]'));
    echo substr($string, 0, 3), ' ', $written->slice(0, 3), ' ', $region->slice(0, 3), ' ';
    $string[0] = 'b';
    unset($string);
    var_dump((string) $memory->run('get_kept', null) === str_repeat('a', $length));
}
?>
--EXPECT--
aaa XYa aYa bool(true)
aaa XYa aYa bool(true)
aaa XYa aYa bool(true)
aaa XYa aYa bool(true)

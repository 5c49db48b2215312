--TEST--
The exported Java_ symbols are those that nm lists
--FILE--
<?php
require __DIR__ . '/binaries.inc';

foreach (['lz4-java', 'z3java', 'zstd-jni'] as $name) {
    $row = jnibridge_load_library($name);
    $listed = preg_match_all('/ Java_/', run_program(['nm', '-D', '--defined-only', $row['path']])['output']);
    var_dump($listed > 0 && $listed === $row['exported']);
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)

--TEST--
The module loads ahead of PDO, after it, or with none, and needs none of its symbols
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$report = 'echo json_encode(in_array("jdbc", PDO::getAvailableDrivers()));';
$file = PHP_EXTENSION_DIR . '/pdo.so';
$late = is_file($file) ? ['-d', "extension=$file"] : [];

echo run_php($report, [], ['pdo'])['output'], "\n";
echo run_program([...php_command(), ...$late, '-r', $report])['output'], "\n";
show(run_php('echo phpversion("jnibridge") ? "loaded" : "";')['output'], preg_match('/ U (php_)?pdo_/', run_program(['nm', '-D', module_under_test()])['output']));
?>
--EXPECT--
true
true
"loaded" 0

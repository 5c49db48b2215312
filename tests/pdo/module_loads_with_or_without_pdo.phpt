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

$alone = run_php('echo phpversion("jnibridge") ? "loaded" : "";')['output'];
$symbols = run_program(['nm', '-D', module_under_test()])['output'];
show($alone, preg_match('/ U (php_)?pdo_/', $symbols));
?>
--EXPECT--
true
true
"loaded" 0

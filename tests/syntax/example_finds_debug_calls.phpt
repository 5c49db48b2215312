--TEST--
The example of a lint rule finds calls by their resolved names, and frames them
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$folder = temporary_folder();
write_file("$folder/clean.php", '<?php namespace App; function var_dump() {} var_dump(1); $a->print_r(); $print_r();');
write_file("$folder/debug.php", implode("\r\n", [
    '<?php namespace App;',
    'use function print_r as show;',
    "\techo 'é', show(\$a);",
    'VAR_DUMP(',
    '    Other\var_dump(1));',
    '$half = ;',
]));
foreach (['clean.php', 'debug.php'] as $file) {
    $result = run_program([...php_command(), PROJECT_ROOT . '/examples/inspect/debug_calls.php', $file], '', $folder);
    echo strtr($result['output'], ["\t" => '<tab>']), $result['errors'], "exit {$result['status']}\n";
}
?>
--EXPECT--
exit 0
debug.php:3:13: print_r() is for debugging
    3 | <tab>echo 'é', show($a);
      | <tab>          ^^^^^^^^
debug.php:4:1: var_dump() is for debugging
    4 | VAR_DUMP(
      | ^^^^^^^^^
exit 1

--TEST--
The opcodes command shows the start of a minified file's one line above each function
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$code = '<?php ' . implode(array_map(fn ($i) => "function f$i() { return '$i'; }\t", range(1, 5000)));
$lines = explode("\n", run_command(['opcodes', '-'], $code)['output']);
print_r(array_count_values(preg_grep('/ \| /', $lines)));
echo implode("\n", array_slice($lines, -3));
?>
--EXPECTF--
Array
(
    [     1 | <?php function f1() { return '1'; } function f2() %s...] => 5001
)
            0  RETURN "5000"
            1  RETURN null (implicit)

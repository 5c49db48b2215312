--TEST--
Each listed command describes itself
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

preg_match_all('/^  (\w+)  +\S/m', run_command(['--help'])['output'], $listed);
var_dump(count($listed[1]) === count(glob(__DIR__ . '/../../src/cli/Command/*Command.php')));
foreach ($listed[1] as $name) {
    $help = run_command([$name, '--help']);
    if ($help['status'] !== 0 || !preg_match("/^Usage: jnibridge $name .*--json.*Examples:/s", $help['output'])) {
        echo "$name has no proper help\n";
    }
}
show_command(['help', 'tokens']);
show_command(['--version']);
?>
--EXPECTF--
bool(true)
Usage: jnibridge tokens [OPTION...] FILE

List the tokens of a PHP file.

FILE may be - for standard input.

Options:
      --parse          Parse too: fail on a syntax error, and show a keyword used as a name as T_STRING
      --no-whitespace  Leave out T_WHITESPACE
      --json           Print the result as JSON
  -h, --help           Show this help

Examples:
  jnibridge tokens index.php
  jnibridge tokens --json --no-whitespace - < index.php
exit 0
jnibridge %s on PHP 8.%s
exit 0

--TEST--
Lint reports what php -l reports
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

const SEVERITIES = [
    'Parse error' => 'error', 'Fatal error' => 'error', 'Warning' => 'warning', 'Deprecated' => 'deprecation',
];

$sources = [
    'clean' => "<?php\nfunction show_thrown() {} echo \$undefined;",
    'empty' => '',
    'syntax' => "<?php\n\necho 1 +;",
    'scanner' => "<?php\necho 089;",
    'modifiers' => "<?php\nfinal final class A {}",
    'twice' => "<?php function f() {}\nfunction f() {}",
    'built in' => "<?php\nfunction strlen() {}",
    'several' => "<?php\nuse Foo;\necho \"\\400\";\nfunction f(\$a = 1, \$b) {}\nbreak;\nbreak;",
    'inheritance' => "<?php class A { function f(int \$a) {} }\nclass B extends A {\nfunction f(array \$a) {} }",
    'final' => "<?php\nclass A extends Closure {}",
    'tentative' => "<?php class A extends ArrayObject {\nfunction count() {} }",
    'goto' => "<?php\ngoto nowhere;",
    'shebang' => "#!/usr/bin/env php\n<?php declare(strict_types=1);\nnamespace A;",
    'byte order mark' => "\u{FEFF}<?php\nnamespace A;",
    'CRLF and Latin-1' => "<?php\r\n// caf\xE9\r\nfunction f(\$\xE9, \$\xE9) {}\r\n",
];
$file = temporary_folder() . '/é b.php';
foreach ($sources as $name => $code) {
    $output = run_program([...php_command(['display_errors' => 1]), '-l', write_file($file, $code)])['output'];
    $pattern = '/^([\w ]+): +(.*) in ' . preg_quote($file, '/') . ' on line (\d+)$/m';
    preg_match_all($pattern, $output, $matches, PREG_SET_ORDER);
    $expected = array_map(
        fn ($match) => ['severity' => SEVERITIES[$match[1]], 'line' => (int) $match[3], 'message' => $match[2]],
        $matches,
    );
    $rows = jnibridge_lint($code, $file);
    echo rtrim("$name: " . implode(', ', array_map(fn ($row) => "{$row['severity']} {$row['line']}", $rows))), "\n";
    if ($rows !== $expected) {
        var_dump($rows, $output);
    }
}
var_dump(jnibridge_lint(file_get_contents(__FILE__), __FILE__));
?>
--EXPECT--
clean:
empty:
syntax: error 3
scanner: error 2
modifiers: error 2
twice: error 2
built in: error 2
several: warning 3, warning 2, deprecation 4, error 5
inheritance: error 3
final: error 2
tentative: deprecation 2
goto: error 2
shebang:
byte order mark: error 2
CRLF and Latin-1: error 3
array(0) {
}

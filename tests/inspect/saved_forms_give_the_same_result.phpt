--TEST--
CRLF, Latin-1 comments and a byte order mark change only what they change for PHP
--FILE--
<?php
$clean = "<?php\n// cafe\nfunction f(\$a)\n{\n    return \$a ? 1 : 2;\n}\n";
$inspect = fn ($code) => [jnibridge_ast($code), jnibridge_opcodes($code, true, true), jnibridge_lint($code)];

var_dump($inspect(str_replace("\n", "\r\n", $clean)) === $inspect($clean));
var_dump($inspect(str_replace('cafe', "caf\xE9", $clean)) === $inspect($clean));

[$tree, $functions, $findings] = $inspect("\u{FEFF}$clean");
echo bin2hex($tree['children'][0]['children']['expr']), ' ', $functions[0]['opcodes'][0]['name'], "\n";
var_dump($tree['children'][1] === $inspect($clean)[0]['children'][0]);
var_dump($functions[1] === $inspect($clean)[1][1], $findings);
?>
--EXPECT--
bool(true)
bool(true)
efbbbf ECHO
bool(true)
bool(true)
array(0) {
}

--TEST--
An error has a range, and says what was expected
--FILE--
<?php
require __DIR__ . '/outline.inc';


$codes = [
    '$a = ;', 'f(1, 2;', "\$a = 1\n\$b = 2;", '$a = ; $b = ;', 'A::', 'function f(int $a $b) {}', 'function f(?) {}',
    'class { }', 'class A { f(); }', 'class A { public }', "class A {\n function f() {\n", 'if ($a) {} }', 'if ($a): b();',
    "class A {\n function f() {\n  if (1) {\n }\n}",
    'foreach ($a) {}', 'do {} ;', '"a $b', "'a", "<<<A\na", '/* a', "a(\x01);", '09; "\u{x}"; (real) $a; __LINE__();',
    "<<<A\n a\n  A;", "<<<A\n\ta\n A;", 'function f(?static $a) { __halt_compiler(); }',
    'class A { public public $a; final abstract function f(); readonly const B = 1; }',
];
foreach ($codes as $code) {
    show_errors($code, '8.5');
}
show_errors('$a?->b(c: 0o7, d: f(...)); readonly class A { const int B = 1; public $c { get; } }', '7.4');
show_errors('readonly class A { const int B = 1; public $c { get; } } new A()->b;', '8.1');
show_errors('enum A {} class B { public readonly ?int $c; } match ($d) { 1 => throw $e }; throw $f;', '7.4');
show_errors('class A { readonly final public $b; }', '8.0');
show_errors('class A { private(set) int $b; } (void) $c |> d(...); A::private(set); "$e[\'f\']";', '8.2');
echo json_encode(array_column(jnibridge_parse("<?php 1 café; 1 caf\xE9;")->errors, 'message')), "\n";
?>
--EXPECT--
"$a = ;"
    1:12 ";" Unexpected ";"; expected an expression
"f(1, 2;"
    1:13 ";" Unexpected ";"; expected ",", ")" or an operator
"$a = 1\n$b = 2;"
    2:1 "$b" Unexpected "$b"; expected ";" or an operator
"$a = ; $b = ;"
    1:12 ";" Unexpected ";"; expected an expression
    1:19 ";" Unexpected ";"; expected an expression
"A::"
    1:10 "" Unexpected end of file; expected a name or a variable
"function f(int $a $b) {}"
    1:25 "$b" Unexpected "$b"; expected "=", "," or ")"
"function f(?) {}"
    1:19 ")" Unexpected ")"; expected a name
"class { }"
    1:13 "{" Unexpected "{"; expected a name
"class A { f(); }"
    1:17 "f" Unexpected "f"; expected a member or "}"
"class A { public }"
    1:24 "}" Unexpected "}"; expected a type, a variable, "function" or "const"
"class A {\n function f() {\n"
    3:1 "" Unexpected end of file; expected a "}" for the "{" on line 2
"if ($a) {} }"
    1:18 "}" Unexpected "}"; expected a "{" before it
"if ($a): b();"
    1:20 "" Unexpected end of file; expected a statement or "endif"
"class A {\n function f() {\n  if (1) {\n }\n}"
    4:2 "}" This "}" lines up with an outer block; expected a "}" for the "{" on line 3
"foreach ($a) {}"
    1:18 ")" Unexpected ")"; expected "as" or an operator
"do {} ;"
    1:13 ";" Unexpected ";"; expected "while"
"\"a $b"
    1:12 "" Unexpected end of file; expected the closing quote
"'a"
    1:7 "'a" Unexpected string that is never closed; expected a statement
"<<<A\na"
    1:7 "<<<A" The string is never closed
"/* a"
    1:7 "\/*" The comment is never closed
"a(\u0001);"
    1:9 "\u0001" Unexpected byte 0x01; expected an expression or ")"
"09; \"\\u{x}\"; (real) $a; __LINE__();"
    1:7 "09" A number that starts with 0 is octal, and cannot have an 8 or a 9
    1:12 "\\u{" Expected a hexadecimal code point up to 10FFFF, and then "}", after "\u{"
    1:20 "(real)" PHP 8.0 removed the cast (real); write (float)
    1:31 "__LINE__" A magic constant needs parentheses to be called, or to name a class
"<<<A\n a\n  A;"
    2:2 "a" A heredoc's line cannot be indented less than its closing label
"<<<A\n\ta\n A;"
    2:1 "\t" A heredoc's indentation cannot mix tabs and spaces
"function f(?static $a) { __halt_compiler(); }"
    1:19 "static" A parameter or a property cannot have the type "static"
    1:32 "__halt_compiler();" __halt_compiler() cannot stand inside a block
    1:52 "" Unexpected end of file; expected a "}" for the "{" on line 1
"class A { public public $a; final abstract function f(); readonly const B = 1; }"
    1:24 "public" The modifier "public" is repeated
    1:41 "abstract" "abstract" cannot stand with "final"
    1:64 "readonly" "readonly" cannot stand on a constant
"$a?->b(c: 0o7, d: f(...)); readonly class A { const int B = 1; public $c { get; } }"
    1:9 "?->" "?->" needs PHP 8.0 or later
    1:14 "c:" A named argument needs PHP 8.0 or later
    1:17 "0o7" The prefix 0o needs PHP 8.1 or later
    1:22 "d:" A named argument needs PHP 8.0 or later
    1:26 "(...)" "(...)" needs PHP 8.1 or later
    1:34 "readonly" "readonly" on a class needs PHP 8.2 or later
    1:59 "int" A constant's type needs PHP 8.3 or later
    1:80 "{" A property hook needs PHP 8.4 or later
"readonly class A { const int B = 1; public $c { get; } } new A()->b;"
    1:7 "readonly" "readonly" on a class needs PHP 8.2 or later
    1:32 "int" A constant's type needs PHP 8.3 or later
    1:53 "{" A property hook needs PHP 8.4 or later
    1:64 "new A()" Using "new" without parentheses around it needs PHP 8.4 or later
"enum A {} class B { public readonly ?int $c; } match ($d) { 1 => throw $e }; throw $f;"
    1:7 "enum" An enum needs PHP 8.1 or later
    1:34 "readonly" "readonly" needs PHP 8.1 or later
    1:54 "match" "match" needs PHP 8.0 or later
    1:72 "throw $e" "throw" within an expression needs PHP 8.0 or later
"class A { readonly final public $b; }"
    1:17 "readonly" "readonly" needs PHP 8.1 or later
"class A { private(set) int $b; } (void) $c |> d(...); A::private(set); \"$e['f']\";"
    1:17 "private(set)" "private(set)" on a property needs PHP 8.4 or later
    1:40 "(void)" "(void)" needs PHP 8.5 or later
    1:50 "|>" "|>" needs PHP 8.5 or later
    1:82 "" Unexpected character in a string's index; expected a name, a variable or a number
["Unexpected \"caf\u00e9\"; expected \";\" or an operator","Unexpected word; expected \";\" or an operator"]

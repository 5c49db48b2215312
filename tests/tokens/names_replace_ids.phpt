--TEST--
With $names, each id is what token_name() calls it
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/differential.inc';

echo json_encode(jnibridge_tokens('<?php $str="hello world";', names: true)), "\n";

$seen = [];
$words = str_replace('T_', '', array_keys(get_defined_constants(true)['tokenizer']));
$magic = '__line__ __file__ __dir__ __class__ __trait__ __method__ __function__ __namespace__ __property__';
$operators = '+= -= *= /= .= %= &= |= ^= <<= >>= ??= || && == != === !== <= >= <=> << >> ++ -- ** **= |> ?? => a\b';
$rest = 'and or xor yield from (int) (float) (string) (array) (object) (bool) (unset) (void) namespace\a'
    . ' public(set) protected(set) private(set)';
foreach (['<?php ' . implode(' ', $words) . " $magic $operators $rest", ...mutations(3000, 1)] as $code) {
    $named = jnibridge_tokens($code, names: true);
    foreach (array_filter(@token_get_all($code), 'is_array') as $index => [$id]) {
        $seen[$id] = $named[$index][0] === token_name($id);
    }
}
$ids = array_diff(get_defined_constants(true)['tokenizer'], [TOKEN_PARSE]);
echo 'misnamed or unseen: ', json_encode(array_map('token_name', array_diff($ids, array_keys(array_filter($seen)))));
?>
--EXPECT--
[["T_OPEN_TAG","<?php ",1],["T_VARIABLE","$str",1],"=",["T_CONSTANT_ENCAPSED_STRING","\"hello world\"",1],";"]
misnamed or unseen: []

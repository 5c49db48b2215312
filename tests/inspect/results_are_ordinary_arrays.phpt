--TEST--
Results can be changed, sorted and serialized like any array
--FILE--
<?php
$code = '<?php class A { public static function f($a) { return $a + $a; } }';
foreach (['jnibridge_ast', 'jnibridge_ast_table', fn ($code) => jnibridge_opcodes($code, flow: true)] as $inspect) {
    $original = serialize($inspect($code));
    $scramble = function (array &$array) use (&$scramble) {
        foreach ($array as &$item) {
            is_array($item) ? $scramble($item) : $item .= '!';
        }
        unset($item);
        for ($i = 0; $i < 20; $i++) {
            $array["key$i"] = $array[] = $i;
        }
        ksort($array);
        array_shift($array);
    };
    $result = $inspect($code);
    $plain = unserialize($original);
    $scramble($result);
    $scramble($plain);
    var_dump($result === $plain, serialize($inspect($code)) === $original);
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)

--TEST--
An array with gaps in its int keys is a list of its values, unless a map will do
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $letters = array_filter(['a', '', 'c']);
    show($take->list($letters), $take->texts($letters), $class('java.lang.String')->join(',', $letters));
    show($take->ints([5 => 1, 2 => 2]), $take->list([1 => 1, 2 => 1 << 40]), $take->decimalArray([1 => '1.0']));
    show($take->any($letters), $class('bridge.Adapted.Pick')->gaps($letters), $take->list([1 => [1 => 'a']]));
    show($take->nested(['UP' => [3 => ['a' => 1]]]), jnibridge_to_php($class('int[][]')->new([1 => [1 => 7]])));
    show(jnibridge_to_php($class('java.lang.String[]')->new(array_fill(5, 10, 'a'))) === array_fill(0, 10, 'a'));

    show_cause(fn () => $take->list([1 => 'a', 'key' => 'b']));
    show_cause(fn () => $take->ints([1 => 1 << 40]));
});
--EXPECT--
"[String a, String c]" "String[](String a, String c)" "a,c"
"[1, 2]" "[Long 1, Long 1099511627776]" "BigDecimal[](BigDecimal 1.0)"
"{Integer 0 => String a, Integer 2 => String c}" "Map" "[{Integer 1 => String a}]"
"{Suit UP => [{String a => BigDecimal 1}]}" [[7]]
true
TypeError: bridge.Adapted.list(array) matches no method
ValueError: bridge.Adapted.ints(array): argument #1 is out of range for int[]

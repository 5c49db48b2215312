--TEST--
Java arrays are made, indexed, sliced and written alike when hosted and on the JVM
--FILE--
<?php

require __DIR__ . '/bridge.inc';

function exercise(Closure $class): string
{
    ob_start();
    $bytes = $class('byte[]')->new("a\0\xffd");
    $bytes[0] = -1;
    $bytes->write(2, 'XY');
    show(bin2hex((string) $bytes), $bytes->slice(2), $bytes->slice(2, 1), count($bytes), isset($bytes[4]), $bytes['1']);
    $lists = [
        'boolean' => [true, false], 'char' => ['é', 'z'], 'short' => [-32768, 1], 'long' => [PHP_INT_MIN, 1],
        'float' => [0.5, 2], 'double' => [0.1, 2], 'java.lang.String' => ['𠮷', null], 'int[]' => [[1], []],
    ];
    foreach ($lists as $type => $list) {
        show($type, jnibridge_to_php($class("{$type}[]")->new($list)));
    }
    $numbers = $class('int[]')->new(range(1, 2000));
    $numbers->write(1998, [7, 8]);
    show(array_sum(iterator_to_array($numbers)), $numbers->slice(1997), $numbers->slice(2000), $numbers[5000] ?? 'none');
    show_thrown(fn () => $numbers[2000]);
    show_thrown(fn () => $numbers[0] = 'a');
    show_thrown(fn () => $numbers[] = 1);
    show_thrown(fn () => $numbers->slice(1, PHP_INT_MAX));
    show_thrown(fn () => $numbers->write(1999, [1, 2]));
    show_thrown(fn () => $numbers->write(0, [0, 1 << 40]));
    show_thrown(fn () => $class('int[]')->new(-1));
    show_thrown(fn () => $class('int[]')->new('abc'));
    show_thrown(fn () => $class('byte[]')->new(['a' => 1]));
    show($numbers[0]);
    return ob_get_clean();
}

echo $hosted = exercise(jnibridge_class(...));
show($hosted === exercise(java(...)));
--EXPECT--
"ff005859" "XY" "X" 4 false 0
"boolean" [true,false]
"char" ["é","z"]
"short" [-32768,1]
"long" [-9223372036854775808,1]
"float" [0.5,2.0]
"double" [0.1,2.0]
"java.lang.String" ["𠮷",null]
"int[]" [[1],[]]
1997016 [1998,7,8] [] "none"
ValueError: Index 2000 is outside this int[] of length 2000
TypeError: An element must be of type int, string given
TypeError: This int[] needs an index here
ValueError: Offset 1 and length 9223372036854775807 are outside this int[] of length 2000
ValueError: Offset 1999 and length 2 are outside this int[] of length 2000
ValueError: Element 1 is out of range for int: 1099511627776
ValueError: The length of int[] must be between 0 and 2147483647, not -1
TypeError: int[] takes a length or a list, string given
TypeError: byte[] takes a length or a list, or a string, array with keys given
1
true

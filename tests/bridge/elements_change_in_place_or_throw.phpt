--TEST--
Changing an element in place either takes effect or throws
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$map = java('java.util.LinkedHashMap')->new(['n' => 1, 'text' => 'abc', 'list' => [1], 'map' => ['k' => 1]]);
show($map['n']++, ++$map['n'], $map['n']--, --$map['n'], $map['new']++, $map['new']);
$map['list'][] = 2;
$map['list'][0]++;
$map['map']['k']++;
$map['map']['other'] ??= 'x';
$map['text'] .= 'd';
unset($map['map']['k'], $map['missing']['k'], $map['list'][9][0]);
show(jnibridge_to_php($map));

$numbers = java('long[]')->new([1, 2]);
$numbers[1]++;
[$first, $second] = $numbers;
['n' => $n, 'list' => [, $last]] = $map;
show($first, $second, $n, $last, isset($numbers['x']), $map['list']['x'] ?? 'none', empty($map['missing']['k']));

show_thrown(fn () => $map['missing'][] = 1);
show_thrown(fn () => $map['missing']['k'] = 1);
show_thrown(fn () => $map['text'][0] = 'x');
show_thrown(fn () => $map['text']++);
show_thrown(fn () => $reference = &$numbers[0]);
show_thrown(fn () => preg_match('/a/', 'a', $map['matches']));
$bytes = java('byte[]')->new([127]);
show_thrown(fn () => $bytes[0]++);
show_thrown(function () use ($map) {
    foreach ($map as &$value) {
    }
});
show(count($map));

$properties = java('java.util.Properties')->new();
$properties['n'] = 1;
show($properties['n']++, ++$properties['n'], $properties->getProperty('n'), --$map['debt'], $map['debt']);
--EXPECT--
1 3 3 1 null 1
{"n":1,"text":"abcd","list":[2,2],"map":{"other":"x"},"new":1}
1 3 1 2 false "none" true
JniBridge\JniError: An element of java.util.LinkedHashMap that is null or missing cannot be changed in place or by reference; assign to it
JniBridge\JniError: An element of java.util.LinkedHashMap that is null or missing cannot be changed in place or by reference; assign to it
JniBridge\JniError: An element of java.util.LinkedHashMap that is no object cannot be changed in place or by reference; assign to it
JniBridge\JniError: An element of java.util.LinkedHashMap that is no object cannot be changed in place or by reference; assign to it
JniBridge\JniError: An element of long[] that is no object cannot be changed in place or by reference; assign to it
JniBridge\JniError: An element of java.util.LinkedHashMap that is null or missing cannot be changed in place or by reference; assign to it
ValueError: An element is out of range for byte: 128
JniBridge\JniError: Java's elements cannot be iterated by reference
5
"1" 3 "3" -1 -1

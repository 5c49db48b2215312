--TEST--
A generic signature picks the boxes and key types of an array, at any depth
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$generics = java('bridge.Generics');
$calls = [
    ['longs', [1, null, 1 << 40]],
    ['longSet', [1, 2]],
    ['doubles', [1, 2.5]],
    ['floats', [1, 2.5]],
    ['bytes', [-128, 127]],
    ['flags', [true, false]],
    ['letters', ['a', 'é']],
    ['blobs', ["\xFF"]],
    ['rows', [[1, 2]]],
    ['nested', [[1], [], [-2]]],
    ['mixed', [[['2024' => 1]], 7 => [[5]]]],
    ['names', ['2024' => 'x', 'a' => 'y']],
    ['names', ['first']],
    ['sorted', ['b' => 1, '10' => [2]]],
    ['byLetter', ['a' => 1, '5' => 2]],
    ['below', [1]],
    ['above', [1, 'any']],
    ['numbers', [1, 0.5]],
    ['numbers', [1, 1 << 40]],
    ['bounded', [1]],
    ['lists', [[1], [2]]],
    ['longs', jnibridge_cast([1], 'java.util.LinkedList')],
    ['longs', [jnibridge_cast(1, 'long'), jnibridge_cast(2, 'java.lang.Object')]],
    ['either', [1]],
    ['either', jnibridge_cast([1], 'java.util.Set')],
];
foreach ($calls as [$method, $argument]) {
    echo $method, ': ', $generics->$method($argument), "\n";
}
echo $generics->spread([1], [2]), "\n";
echo java('bridge.Generics.Inner')->new($generics->new(), [1])->given, "\n";

$generics->sharedIds = [1];
$object = $generics->new();
$object->groups = ['7' => [1]];
echo $generics->describe([$generics->sharedIds, $object->groups]), "\n";

// Arguments of one type variable share a box, as the ints of one list do. A map's values do not.
echo $generics->describe(java('java.util.List')->of(1, 1 << 40)), "\n";
echo $generics->describe(java('java.util.Arrays')->asList(1, 1 << 40)), "\n";
echo $generics->describe(java('java.util.TreeMap')->new(java('java.util.Map')->of(1, 1 << 40, 1 << 40, 2))), "\n";
echo java('java.lang.String')->format('%d %c', 1 << 40, 65), "\n";
--EXPECT--
longs: [Long 1, null, Long 1099511627776]
longSet: Set[Long 1, Long 2]
doubles: [Double 1.0, Double 2.5]
floats: [Float 1.0, Float 2.5]
bytes: [Byte -128, Byte 127]
flags: [Boolean true, Boolean false]
letters: [Character a, Character é]
blobs: [byte[]]
rows: [int[]]
nested: [[Short 1], [], [Short -2]]
mixed: {Long 0: Set[{String 2024: Double 1.0}], Long 7: Set[{String 0: Double 5.0}]}
names: {String 2024: String x, String a: String y}
names: {String 0: String first}
sorted: {String 10: [Integer 2], String b: Integer 1}
byLetter: {Character a: Integer 1, Character 5: Integer 2}
below: [Long 1]
above: [Long 1, String any]
numbers: [Integer 1, Double 0.5]
numbers: [Long 1, Long 1099511627776]
bounded: [Long 1]
lists: List[[Long 1], [Long 2]]
longs: [Long 1]
longs: [Long 1, Long 2]
either: list [Long 1]
either: set Set[Short 1]
List[[Long 1], [Long 2]]
[Long 1]
[[Long 1], {String 7: [Short 1]}]
[Long 1, Long 1099511627776]
[Long 1, Long 1099511627776]
{Long 1: Long 1099511627776, Long 1099511627776: Integer 2}
1099511627776 A

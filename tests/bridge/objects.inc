<?php

declare(strict_types=1);

require_once __DIR__ . '/bridge.inc';

function decimal(string $digits): JniBridge\JavaObject
{
    return java('java.math.BigDecimal')->new($digits);
}

function day(string $date): JniBridge\JavaObject
{
    return java('java.time.LocalDate')->parse($date);
}

/** An instance of a class in fixtures/java/bridge/Looks.java. */
function sample(string $class, mixed ...$arguments): JniBridge\JavaObject
{
    return java("bridge.Looks.$class")->new(...$arguments);
}

/**
 * Pairs of objects, each with whether they should look alike.
 *
 * @return iterable<string, array{object, object, bool}>
 */
function pairs_to_compare(): iterable
{
    $lists = java('java.util.List');
    $maps = java('java.util.LinkedHashMap');
    $sets = java('java.util.LinkedHashSet');
    $roomySet = java('java.util.HashSet')->new(1024);
    $roomySet->addAll(range(100, 1, 7));
    $ring = function (string $last) {
        $first = sample('Node', 'first');
        return $first->link(sample('Node', $last)->link($first));
    };
    $prepend = fn ($rest) => sample('Node', '')->link($rest);
    $chain = fn (string $end) => array_reduce(range(1, 300), $prepend, sample('Node', $end));
    $mixed = ['Aa', 'BB', 1.5, decimal('1')];
    $selfish = function (int $other) {
        $list = java('java.util.ArrayList')->new([$other]);
        $list->add($list);
        return $list;
    };
    $causedBy = fn (string $text) => java('java.lang.Error')->new('same', java('java.lang.Error')->new($text));
    $shared = $lists->of(1);
    $node = sample('Node', 'a');
    $calendar = fn (int $day) => java('java.util.GregorianCalendar')->new(2020, 1, $day);
    $read = function (JniBridge\JavaObject $calendar) {
        $calendar->getTime();
        return $calendar;
    };

    yield 'decimals' => [decimal('1.00'), decimal('999.99'), false];
    yield 'scales' => [decimal('1.00'), decimal('1.0'), false];
    yield 'equal decimals' => [decimal('1.00'), decimal('1.00'), true];
    yield 'dates a millisecond apart' => [java('java.util.Date')->new(1), java('java.util.Date')->new(2), false];
    yield 'equal dates' => [day('2024-02-29'), day('2024-02-29'), true];
    yield 'constants' => [java('bridge.Looks.Size')->SMALL, java('bridge.Looks.Size')->LARGE, false];
    yield 'classes' => [$lists, $maps, false];
    yield 'class objects' => [$lists->class, $maps->class, false];
    yield 'a class and an instance' => [java('java.lang.Object'), java('java.lang.Object')->new(), false];
    yield 'bare objects' => [java('java.lang.Object')->new(), java('java.lang.Object')->new(), false];
    yield 'long arrays' => [java('int[]')->new(range(0, 99)), java('int[]')->new([...range(0, 98), 0]), false];
    yield 'equal arrays' => [java('int[][]')->new([[1], [2]]), java('int[][]')->new([[1], [2]]), true];
    yield 'nested elements' => [$lists->of($lists->of(decimal('1'))), $lists->of($lists->of(decimal('2'))), false];
    yield 'lists in another order' => [$lists->of(1, 2), $lists->of(2, 1), false];
    yield 'lists of two classes' => [$lists->of(1, 2), java('java.util.LinkedList')->new([1, 2]), true];
    yield 'one element twice' => [$lists->of($shared, $shared), $lists->of($shared, $lists->of(1)), true];
    yield 'one object twice' => [$lists->of($node, $node), $lists->of($node, sample('Node', 'a')), true];
    yield 'a list and a set' => [$lists->of(1), $sets->new([1]), false];
    yield 'hash sets' => [java('java.util.HashSet')->new(range(100, 1, 7)), $roomySet, true];
    yield 'mixed sets' => [$sets->new($mixed), $sets->new(array_reverse($mixed)), true];
    yield 'maps in another order' => [$maps->new(['a' => 1, 'b' => 2]), $maps->new(['b' => 2, 'a' => 1]), true];
    yield 'keys that are objects' => [
        java('java.util.Map')->of(sample('Key', 'Aa'), 1),
        java('java.util.Map')->of(sample('Key', 'BB'), 1),
        false,
    ];
    yield 'optionals' => [java('java.util.Optional')->of(1), java('java.util.Optional')->empty(), false];
    yield 'buffers' => [java('java.nio.ByteBuffer')->wrap('ab'), java('java.nio.ByteBuffer')->wrap('ac'), false];
    yield 'causes' => [$causedBy('a'), $causedBy('b'), false];
    yield 'URLs' => [java('java.net.URL')->new('file:/a'), java('java.net.URL')->new('file:/b'), false];
    yield 'equal URLs' => [java('java.net.URL')->new('file:/a'), java('java.net.URL')->new('file:/a'), true];
    yield 'private state' => [sample('Node', 'a'), sample('Node', 'b'), false];
    yield 'equal private state' => [sample('Node', 'a'), sample('Node', 'a'), true];
    yield 'one hash code' => [sample('Key', 'Aa'), sample('Key', 'BB'), false];
    yield 'a filled cache' => [sample('Key', 'a'), sample('Key', 'a')->warm(), true];
    yield 'state that the string omits' => [sample('Secret', 1), sample('Secret', 2), false];
    yield 'a string with an identity' => [sample('Secret', 1), sample('Secret', 1), true];
    yield 'strings that throw' => [sample('Broken'), sample('Broken'), false];
    yield 'rings' => [$ring('a'), $ring('b'), false];
    yield 'equal rings' => [$ring('a'), $ring('a'), true];
    yield 'long chains' => [$chain('a'), $chain('b'), false];
    yield 'lists that hold themselves' => [$selfish(1), $selfish(2), false];
    yield 'calendars' => [$calendar(1), $calendar(2), false];
    yield 'a calendar that has been read' => [$calendar(1), $read($calendar(1)), true];
    yield from text_pairs_to_compare();
    yield from bulky_pairs_to_compare();
    yield from hosted_pairs_to_compare();
}

/** @return iterable<string, array{object, object, bool}> */
function text_pairs_to_compare(): iterable
{
    $text = fn (string $text) => java('java.lang.String')->new($text);
    $half = fn (string $emoji) => java('bridge.Looks.Holder')->ofLastHalf($emoji);

    yield 'the chars of two emoji' => [$text('😀')->toCharArray(), $text('😁')->toCharArray(), false];
    yield 'the chars of one emoji' => [$text('😀')->toCharArray(), $text('😀')->toCharArray(), true];
    foreach (['char', 'Character', 'String', 'map key', 'StringBuilder'] as $place => $name) {
        yield "half a pair as a $name" => [$half('😀')[$place], $half('😁')[$place], false];
        yield "half a pair or U+FFFD as a $name" => [$half('😀')[$place], $half("\u{FFFD}")[$place], false];
    }
}

/** @return iterable<string, array{object, object, bool}> */
function bulky_pairs_to_compare(): iterable
{
    $contents = [
        'text' => fn (int $last) => str_repeat('a', 5000) . $last,
        'array' => fn (int $last) => java('long[]')->new([...range(1, 5000), $last]),
        'list' => fn (int $last) => java('java.util.ArrayList')->new([...range(1, 5000), $last]),
        'map' => fn (int $last) => java('java.util.HashMap')->new(range(1, 5000) + ['last' => $last]),
        'buffer' => fn (int $last) => java('java.nio.ByteBuffer')->wrap(str_repeat('a', 5000) . $last),
    ];
    foreach ($contents as $name => $make) {
        yield "a long private $name" => [sample('Holder', $make(1)), sample('Holder', $make(2)), false];
        yield "an equal long private $name" => [sample('Holder', $make(1)), sample('Holder', $make(1)), true];
    }
    $holding = fn (string $last) => sample('Holder', [...range(1, 5000), sample('Node', $last)]);
    yield 'a long private list of objects' => [$holding('a'), $holding('b'), false];
}

/** @return iterable<string, array{object, object, bool}> */
function hosted_pairs_to_compare(): iterable
{
    jnibridge_declare('class Cell { private Object held; private Cell next; } class Opaque {}');
    $cell = function (mixed $held) {
        $cell = jnibridge_alloc('Cell');
        $cell->held = $held;
        return $cell->next = $cell;
    };
    $bytes = jnibridge_class('byte[]');

    yield 'hosted fields' => [$cell(1), $cell(2), false];
    yield 'equal hosted fields' => [$cell('a'), $cell('a'), true];
    yield 'nested hosted fields' => [$cell($cell(1)), $cell($cell(2)), false];
    yield 'hosted objects with no fields' => [jnibridge_alloc('Opaque'), jnibridge_alloc('Opaque'), false];
    yield 'hosted arrays' => [$bytes->new(str_repeat('a', 99) . 'a'), $bytes->new(str_repeat('a', 99) . 'b'), false];
    yield 'hosted class objects' => [jnibridge_class('Cell')->class, jnibridge_class('Opaque')->class, false];
    yield 'arrays of two runtimes' => [$bytes->new('a'), java('byte[]')->new('a'), false];
}

--TEST--
A stdClass becomes the map that its array would
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    lines(
        $take->any(json_decode('{"a": {"b": [1, {}]}, "2024": null}')),
        $take->map((object) ['x', 'y']),
        $take->nested(json_decode('{"UP": [{"7": "1.50"}]}')),
        $take->any($class('java.util.TreeMap')->new((object) ['a' => 1, '10' => 2])),
        $take->any($class('java.util.Arrays')->asList([new stdClass(), new stdClass()])),
    );
    $longs = $class('java.util.LinkedHashMap')->new([1 << 40 => 'big']);
    $longs->putAll((object) [1 => 'small']);
    lines($take->any($longs));

    show_cause(fn () => $take->list(new stdClass()));
    $ring = new stdClass();
    foreach ([$ring, [$ring], jnibridge_cast($ring, 'java.util.Map')] as $ring->next) {
        show_cause(fn () => $take->any($ring));
    }
});
--EXPECT--
{String a => {String b => [Integer 1, {}]}, Integer 2024 => null}
{Integer 0 => String x, Integer 1 => String y}
{Suit UP => [{String 7 => BigDecimal 1.50}]}
{String 10 => Integer 2, String a => Integer 1}
[{}, {}]
{Long 1099511627776 => String big, Long 1 => String small}
TypeError: bridge.Adapted.list(stdClass) matches no method
ValueError: The value is nested more than 256 deep, or contains itself
ValueError: The value is nested more than 256 deep, or contains itself
ValueError: The value is nested more than 256 deep, or contains itself

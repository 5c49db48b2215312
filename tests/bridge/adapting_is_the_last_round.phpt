--TEST--
Adapting comes after every other round, prefers what loses least, and is remembered only while it is right
--FILE--
<?php

require __DIR__ . '/adapted.inc';

enum Suit
{
    case CLUBS;
    case SPADES;
}

/** Calls one method with each value, and again in the opposite order, when the first calls have been remembered. */
function show_choices(Closure $method, array $values): void
{
    $choose = function (mixed $value) use ($method) {
        try {
            return $method($value);
        } catch (TypeError | ValueError $error) {
            return $error::class;
        }
    };
    $first = array_map($choose, $values);
    $again = array_reverse(array_map($choose, array_reverse($values)));
    echo implode(' | ', $first), $again === $first ? "\n" : " but then differently\n";
}

$now = new DateTimeImmutable();
in_both_runtimes(function (Closure $class) use ($now) {
    $pick = $class('bridge.Adapted.Pick');
    show_choices($pick->number(...), [1, 1 << 40, '1', '1.5', 'one', 1.5]);
    show_choices($pick->name(...), ['CLUBS', 'DOWN', 'UP', 'NONE', Suit::CLUBS, Suit::SPADES]);
    show_choices($pick->spread(...), ['1.5', 1]);
    show_choices($pick->bytes(...), ['name']);
    show_choices($class('bridge.Adapted')->suit(...), ['UP', 'NONE', 'CLUBS', Suit::CLUBS, Suit::SPADES, $now]);
    show_choices($class('bridge.Adapted')->decimal(...), ['1', 'x', '2.0', 3, $class('java.math.BigDecimal')->ONE]);
    $objects = [stringable('a'), $now, Suit::CLUBS, generate(), new ArrayObject(), new stdClass(), 'a'];
    show_choices($pick->object(...), $objects);
});

// The host lacks java.time and Path, and lets PHP call private methods.
foreach ([java('bridge.Adapted.Pick'), hosted('bridge.Adapted.Pick')] as $pick) {
    show_choices($pick->word(...), ['name', 'UP', '1.5', 7]);
    show_choices($pick->hidden(...), ['1', 1]);
    show($pick->instant($now), $pick->legacy($now));
}
$pick = java('bridge.Adapted.Pick');
show($pick->finest($now), $pick->local($now));
--EXPECT--
int | BigDecimal | BigDecimal | BigDecimal | ValueError | TypeError
Suit | RoundingMode | TypeError | ValueError | Suit | ValueError
Object... | Object...
byte[]
Suit UP | ValueError | Suit CLUBS | Suit CLUBS | ValueError | TypeError
BigDecimal 1 | ValueError | BigDecimal 2.0 | BigDecimal 3 | BigDecimal 1
String | Date | Suit | Iterator | Iterable | Map | String
Path | Suit | BigDecimal | BigDecimal
public | public
"Instant" "Timestamp"
File | Suit | BigDecimal | BigDecimal
public | private
"Date" "Date"
"ZonedDateTime" "LocalDateTime"

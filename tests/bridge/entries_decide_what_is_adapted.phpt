--TEST--
With no signature, a value is adapted to the class of what a collection holds
--FILE--
<?php

require __DIR__ . '/adapted.inc';

enum Suit
{
    case HEARTS;
    case UP;
}

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $suit = $class('bridge.Adapted.Suit');
    $as = fn (mixed $value, string $type) => $take->same(jnibridge_cast($value, $type));
    $new = fn (string $name, mixed ...$arguments) => $class("java.util.$name")->new(...$arguments);

    // HEARTS has a body, and so a class of its own. The second round repeats each call by its plan.
    for ($round = 0; $round < 2; $round++) {
        $set = $new('LinkedHashSet', [$suit->HEARTS]);
        $found = [$set->contains('HEARTS'), $set->contains(Suit::HEARTS), $set->contains('UP'), $set->contains('X')];
        show($found, $set->add('HEARTS'), $set->add('UP'), $set->containsAll(['UP', Suit::HEARTS]), $set->remove('UP'));
        show($new('LinkedHashSet', ['HEARTS'])->contains('HEARTS'), $class('java.util.Set')->of($suit->UP)->contains('UP'));
    }

    // It is empty when it is first asked.
    $map = $new('LinkedHashMap');
    show($map['UP'], $map->get('UP'));
    $map->put($suit->UP, $suit->CLUBS);
    show($map->containsValue('CLUBS'), isset($map[Suit::UP]));
    $map['UP'] = 1;
    $map->putAll(['UP' => 2, 'CLUBS' => 3]);
    $map->merge('CLUBS', 1, fn ($left, $right) => $left + $right);
    lines($take->any($map));

    $suits = $take->same($class('java.util.EnumSet')->of($suit->UP));
    show($suits->contains('UP'), $suits->contains('X'), $suits->add('CLUBS'), $suits->remove(Suit::UP));

    $numbers = $new('TreeMap');
    $numbers->put($as('1.5', 'java.math.BigDecimal'), 'a');
    $numbers[2] = 'b';
    $numbers['2'] = 'c';
    show($numbers['1.5'], $numbers->get(2), (string) $numbers->floorKey(9), count($numbers));
    show($new('HashSet', [$as(7, 'java.math.BigInteger')])->contains(7));
    show($new('HashSet', [$as('a', 'java.io.File')])->contains('a'));

    $dates = $new('HashMap');
    $dates->put($as(new DateTime('@1'), 'java.util.Date'), 'a');
    $dates[new DateTime('@1')] = 'b';
    show($dates[new DateTime('@1')], count($dates));

    $texts = $new('HashMap', ['abc' => 1]);
    $texts[stringable('abc')] = $texts['abc'] + $texts[stringable('abc')];
    show($texts, $texts->keySet()->containsAll([stringable('abc')]));

    // A row keeps its unlike values, and finds them again.
    $row = $new('ArrayList', [$as('1.5', 'java.math.BigDecimal')]);
    $row->add('01234');
    $row[] = 5;
    lines($take->any($row));
    show($row->indexOf('1.5'), $row->indexOf('01234'), $row->indexOf(5), $row->containsAll(['01234', 5]));
    $hand = $new('ArrayList', [$suit->UP]);
    $hand[] = 'CLUBS';
    $class('java.util.Collections')->addAll($hand, 'HEARTS', 'joker');
    lines($take->any($hand));
});

$day = new DateTime('2024-01-01 12:00');
$days = java('java.util.Map')->of(java('java.time.LocalDate')->from($day), 'holiday');
show($days[$days->keySet()->iterator()->next()], $days[$day], $days['other']);
show_cause(fn () => $days['2024-01-01']);
show(java('java.util.List')->of(java('java.nio.file.Path')->of('/a'))->contains('/a'));
--EXPECT--
[true,true,false,false] false true true true
true true
[true,true,false,false] false true true true
true true
null null
true true
{Suit UP => Integer 2, Suit CLUBS => Integer 4}
true false true true
"a" "c" "2" 2
true
true
"b" 1
{"abc":2} true
[BigDecimal 1.5, String 01234, Integer 5]
0 1 2 true
[Suit UP, Suit CLUBS, Suit HEARTS, String joker]
"holiday" "holiday" null
TypeError: A key must be of type java.time.LocalDate, string given (a date is not read from text, so pass a DateTimeImmutable)
true

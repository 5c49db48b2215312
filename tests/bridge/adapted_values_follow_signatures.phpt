--TEST--
Values are adapted in fields, elements, brackets and results, as generic signatures say
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $holder = $take->new();
    $holder->price = '1.10';
    $holder->suit = 'UP';
    $holder->since = new DateTime('@1');
    $holder->prices = ['1.10', 2, null];
    $holder->prices[] = '3.30';
    $holder->prices->addAll(['4']);
    $holder->stakes['HEARTS'] = '0.50';
    $holder->stakes->put('CLUBS', 1);
    $holder->stamps = ['2024' => new DateTime('@2')];
    $holder->stamps['b'] = new DateTime('@3');
    $holder->suits->removeAll(['CLUBS', 'NONE']);
    foreach (['price', 'suit', 'since', 'prices', 'stakes', 'stamps', 'suits'] as $field) {
        // A shared JVM gets each file's absolute name.
        lines(str_replace(getcwd() . '/', '', $take->any($holder->$field)));
    }

    $stakes = $holder->stakes;
    unset($stakes['CLUBS']);
    show((string) $stakes['HEARTS'], $stakes['CLUBS'], isset($stakes['NONE']), $stakes->containsKey('HEARTS'));
    show($holder->prices->indexOf('3.30'), $holder->prices->contains('none'), $holder->suits->containsAll(['UP']));
    show(isset($holder->stamps[2024]), $take->noFile()->orElse('none'));

    $holder->tasks[] = fn () => print "ran\n";
    $holder->tasks[0]->run();

    $suits = $class('bridge.Adapted.Suit[]')->new(['UP', null]);
    $suits[1] = 'CLUBS';
    $bySuit = $class('java.util.EnumMap')->new($class('bridge.Adapted.Suit'));
    $bySuit['UP'] = 1;
    $bySuit->put('CLUBS', 2);
    lines($take->any($suits), $take->any($bySuit), $take->nested(['UP' => [['a' => '1.0']]]));
    lines($take->supplyDecimal(fn () => '9.90'), $take->supplySuits(fn () => ['UP', 'UP']));

    show_cause(fn () => $holder->price = 'free');
    show_cause(fn () => $holder->prices[] = 0.5);
    show_cause(fn () => $stakes['HEART'] = 1);
    show_cause(fn () => $bySuit['HEART'] = 1);
    show_cause(fn () => $class('java.util.EnumSet')->noneOf($class('bridge.Adapted.Suit'))[] = 'HEART');
    show(thrown(fn () => $holder->suits->add('HEART'))::class);
    show_cause(fn () => $suits[0] = 'DOWN');
    show_cause(fn () => $take->decimals(['1', 'x']));
    show_cause(fn () => $take->decimalArray(['1', 'x']));
    show_cause(fn () => $take->nested(['up' => []]));
    show_cause(fn () => $take->supplyDecimal(fn () => 'x'));
    show_cause(fn () => $take->any(jnibridge_cast('x', 'java.math.BigDecimal')));
});

$take = java('bridge.Adapted');
$when = new DateTimeImmutable('2024-02-29 23:00 -05:00');
lines($take->days(['UP' => $when]), $take->supplyInstant(fn () => $when), $take->any([['at' => $when]]));
lines($take->any(java('java.util.List')->of([$when, $when])));
--EXPECT--
BigDecimal 1.10
Suit UP
Date 1000
[BigDecimal 1.10, BigDecimal 2, null, BigDecimal 3.30, BigDecimal 4]
{Suit HEARTS => BigDecimal 0.50, Suit CLUBS => BigDecimal 1}
{File 2024 => Date 2000, File b => Date 3000}
[Suit HEARTS, Suit UP]
"0.50" null false true
3 false true
true "none"
ran
Suit[](Suit UP, Suit CLUBS)
{Suit CLUBS => Integer 2, Suit UP => Integer 1}
{Suit UP => [{String a => BigDecimal 1.0}]}
BigDecimal 9.90
[Suit UP]
ValueError: bridge.Adapted.price must be a decimal number to fit java.math.BigDecimal, not "free"
TypeError: An element must be of type java.math.BigDecimal, float given (a float has no exact digits, so pass a decimal string)
ValueError: A key must name a constant of bridge.Adapted$Suit, not "HEART" (did you mean HEARTS?)
ValueError: A key must name a constant of bridge.Adapted$Suit, not "HEART" (did you mean HEARTS?)
ValueError: An element must name a constant of bridge.Adapted$Suit, not "HEART" (did you mean HEARTS?)
"ValueError"
ValueError: An element must name a constant of bridge.Adapted$Suit, not "DOWN" (it has CLUBS, HEARTS, UP)
ValueError: An element of java.util.List<java.math.BigDecimal> must be a decimal number to fit java.math.BigDecimal, not "x"
ValueError: bridge.Adapted.decimalArray(array): argument #1 has an element that must be a decimal number to fit java.math.BigDecimal, not "x"
ValueError: A key of java.util.Map<bridge.Adapted$Suit, java.util.List<java.util.Map<java.lang.String, java.math.BigDecimal>>> must name a constant of bridge.Adapted$Suit, not "up" (did you mean UP?)
ValueError: The result of java.util.function.Supplier.get() must be a decimal number to fit java.math.BigDecimal, not "x"
ValueError: The value to cast must be a decimal number to fit java.math.BigDecimal, not "x"
{Suit UP => LocalDate 2024-02-29}
Instant 2024-03-01T04:00:00Z
[{String at => OffsetDateTime 2024-02-29T23:00-05:00}]
[OffsetDateTime 2024-02-29T23:00-05:00, OffsetDateTime 2024-02-29T23:00-05:00]

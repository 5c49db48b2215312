--TEST--
A Java object among the arguments settles a bounded variable, and a misspelt name is never kept as text
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $suit = $class('bridge.Adapted.Suit');
    $span = $class('bridge.Adapted.Span');
    $sets = $class('java.util.EnumSet');
    $ten = $class('java.math.BigDecimal')->TEN;

    show($span->from($ten)->contains(11), $span->from($ten)->contains('9.5'), $span->new($ten)->contains(10));
    show($span->from($suit->HEARTS)->contains('UP'), $sets->of($suit->UP)->add('CLUBS'));
    lines($take->any($sets->of($suit->HEARTS, 'UP')), $take->constantOf($suit, 'UP'));
    lines($take->any($sets->of('UP', $suit->CLUBS, 'UP', 'UP', 'UP', 'HEARTS')));
    lines($take->any($class('java.util.List')->of($ten, '01234', 5)));
    show(thrown(fn () => $sets->of($suit->UP, 'DOWN'))::class);
    show_cause(fn () => $take->anyConstant('UP'));

    $box = $take->suitBox();
    show($box->orElse('none'), $take->decimalBox()->orElse('none'));
    show_cause(fn () => $box->set('UPP'));
    show_cause(fn () => $box->value = 'UPP');
    show_cause(fn () => $take->decimalBox()->set('1,50'));
    show_cause(fn () => $take->byInteger(['1' => 'a', '01' => 'b']));
    show_cause(fn () => $take->byDecimal(['1.0' => 'a', '1.00' => 'b']));
});

$day = java('java.time.LocalDate')->of(2024, 1, 1);
show(java('bridge.Adapted.Span')->from($day)->contains(new DateTime('2024-01-05')));
show_cause(fn () => $day->plus(1, 'DAYS'));
show_cause(fn () => java('java.nio.file.Files')->writeString(temporary_folder() . '/a', 'text', 'APPEND'));
--EXPECT--
true false true
true true
[Suit HEARTS, Suit UP]
Suit UP
[Suit CLUBS, Suit HEARTS, Suit UP]
[BigDecimal 10, String 01234, Integer 5]
"ValueError"
TypeError: Nothing says which enum has the constant "UP"; pass Java's constant itself
"none" "none"
ValueError: An argument of bridge.Adapted$Box.set(java.lang.Object) must name a constant of bridge.Adapted$Suit, not "UPP" (did you mean UP?)
ValueError: bridge.Adapted$Box.value must name a constant of bridge.Adapted$Suit, not "UPP" (did you mean UP?)
ValueError: An argument of bridge.Adapted$Box.set(java.lang.Object) must be a decimal number to fit java.math.BigDecimal, not "1,50"
ValueError: Two of the array's keys are one key in Java: 1
ValueError: Two of the array's keys are one key in Java: 1.00
true
TypeError: java.time.LocalDate.plus(int, string) matches no method (argument #2: a name fits an enum but not an interface, so pass Java's constant itself)
TypeError: java.nio.file.Files.writeString(string, string, string) matches no method (argument #3: a name fits an enum but not an interface, so pass Java's constant itself)

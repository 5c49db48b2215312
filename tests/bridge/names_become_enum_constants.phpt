--TEST--
A string or a case of a PHP enum becomes the Java constant of that name
--FILE--
<?php

require __DIR__ . '/adapted.inc';

enum Suit: string
{
    case HEARTS = 'CLUBS';
    case Clubs = 'clubs';
}

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    show($take->suit('CLUBS'), $take->suit('HEARTS'), $take->suit(Suit::HEARTS));
    show($take->spreadSuits(2, 'UP', Suit::HEARTS), $take->spreadSuits(1, ['UP']));
    show($take->same(jnibridge_cast('UP', 'bridge.Adapted.Suit')) === $class('bridge.Adapted.Suit')->UP);
    show($class('bridge.Adapted.Suit')->UP->compareTo('CLUBS'));

    foreach (['HARTS', Suit::Clubs, 'SPADES', '$VALUES', "UP\0", 0] as $bad) {
        show_cause(fn () => $take->suit($bad));
    }
    show_cause(fn () => $take->spreadSuits(2, 'UP', 'DOWN'));
});
show_cause(fn () => java('java.lang.Object')->class->cast(jnibridge_cast('?', 'java.time.temporal.ChronoField')));

jnibridge_declare('enum Colour { RED } class Pen { static native int use(Colour colour); }');
jnibridge_register_natives('Pen', ['use' => fn ($class, $colour) => 1]);
show_cause(fn () => jnibridge_class('Pen')->use('GREEN'));
--EXPECT--
"Suit CLUBS" "Suit HEARTS" "Suit HEARTS"
"Suit[](Suit UP, Suit HEARTS)" "Suit[](Suit UP)"
true
2
ValueError: bridge.Adapted.suit(string): argument #1 must name a constant of bridge.Adapted$Suit, not "HARTS" (did you mean HEARTS?)
ValueError: bridge.Adapted.suit(Suit): argument #1 must name a constant of bridge.Adapted$Suit, not "Clubs" (did you mean CLUBS?)
ValueError: bridge.Adapted.suit(string): argument #1 must name a constant of bridge.Adapted$Suit, not "SPADES" (it has CLUBS, HEARTS, UP)
ValueError: bridge.Adapted.suit(string): argument #1 must name a constant of bridge.Adapted$Suit, not "$VALUES" (it has CLUBS, HEARTS, UP)
ValueError: bridge.Adapted.suit(string): argument #1 must name a constant of bridge.Adapted$Suit, not "UP\x00" (it has CLUBS, HEARTS, UP)
TypeError: bridge.Adapted.suit(int) matches no method
ValueError: bridge.Adapted.spreadSuits(int, string, string): argument #3 must name a constant of bridge.Adapted$Suit, not "DOWN" (it has CLUBS, HEARTS, UP)
ValueError: The value to cast must name a constant of java.time.temporal.ChronoField, not "?" (it has NANO_OF_SECOND, NANO_OF_DAY, MICRO_OF_SECOND, MICRO_OF_DAY, MILLI_OF_SECOND, MILLI_OF_DAY, SECOND_OF_MINUTE, SECOND_OF_DAY, MINUTE_OF_HOUR, MINUTE_OF_DAY, HOUR_OF_AMPM, CLOCK_HOUR_OF_AMPM, HOUR_OF_DAY, CLOCK_HOUR_OF_DAY, AMPM_OF_DAY, DAY_OF_WEEK, ALIGNED_DAY_OF_WEEK_IN_MONTH, ALIGNED_DAY_OF_WEEK_IN_YEAR, DAY_OF_MONTH, DAY_OF_YEAR and 10 more)
ValueError: Pen.use(string): argument #1 must name a constant of Colour, not "GREEN" (it has RED)

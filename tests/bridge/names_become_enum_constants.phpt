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
show_cause(fn () => java('java.lang.Character')->class->cast(jnibridge_cast('?', 'java.lang.Character.UnicodeScript')));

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
ValueError: The value to cast must name a constant of java.lang.Character$UnicodeScript, not "?" (it has COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, HEBREW, ARABIC, SYRIAC, THAANA, DEVANAGARI, BENGALI, GURMUKHI, GUJARATI, ORIYA, TAMIL, TELUGU, KANNADA, MALAYALAM, SINHALA, THAI and 137 more)
ValueError: Pen.use(string): argument #1 must name a constant of Colour, not "GREEN" (it has RED)

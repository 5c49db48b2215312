<?php

/** The forms that an expression may take. Expressions::fill() says what each `$word` stands for. */

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

const PLACES = [
    'static$Name', 'state.field$Name', 'state($int).field$Name', 'state.volatile$Name', 'state.array$Name[$index]',
    'state($int).array$Name[$index]', 'state.grid$Name[$index][$index]',
];

const FORMS_OF_ANY_TYPE = [
    '$place', '$place = $same', '$place = $place = $same', 'trace($same)', '$boolean ? $same : $same',
    '$boolean && $boolean ? $same : $same', 'state.box$Name = $same', '($type) (Object) $same',
    'state.swap$Name($same)', 'Support.<$Box>second($any, $same)', 'new $type[] {$same, $same}[$int & 1]',
];

const LAMBDAS = [
    '((Of$Name) $lambda).apply($same)', '((UnaryOperator<$Box>) $lambda).apply($same)',
    '((Of$Name & Marker) $lambda).apply($same)',
    '((Function<$Box, $Box>) $lambda).andThen(Support::trace).apply($same)',
    '((Of$Name) Support::trace).apply($same)', '((Of$Name) Support::identity).apply($same)',
    '((Of$Name) state($int)::swap$Name).apply($same)', '((UnaryOperator<$Box>) state::swap$Name).apply($same)',
    '((BiFunction<State, $Box, $Box>) State::swap$Name).apply(state, $same)',
    '((Supplier<State>) State::new).get().swap$Name($same)',
    '((IntFunction<$type[]>) $type[]::new).apply(2).length > $index ? $same : $same',
    'new Of$Name() { public $type apply($type $new) { return trace($new) == $new ? $captured : $new; } }.apply($same)',
];

const COLLECTIONS = [
    'Arrays.<$Box>asList($same, $same, $same, $same).get($index)', 'Optional.<$Box>of($same).map($lambda).get()',
    'new TreeSet<$Box>(Arrays.<$Box>asList($same, $same, $same)).last()',
    'Collections.<$Box>min(Arrays.<$Box>asList($same, $same))',
];

const NUMERIC_FORMS = [
    '$same + $same', '$same - $same', '$same * $same', '$same / $same', '$same % $same', '$same + $number',
    '$number * $number', '$number - $same', '$number / $number', '-$same', '$number', '$number', '$place++', '$place--',
    '++$place', '--$place', '$place += $number', '$place -= $same', '$place *= $number', '$place /= $number',
    '$place %= $same', '$local + $local++', '$local-- - --$local', '$local * ($local = $same) + $local',
    '$local += $local += $same', 'state.array$Name[(int) $local++ & 3] = $local', 'state.box$Name++',
    '--state.box$Name', '$boolean ? $number : $number', 'Math.max($same, $same)', 'Math.min($same, $same)',
    'Math.abs($same)', '$Box.compare($same, $same)', '$Box.hashCode($same)',
    '((ToDoubleFunction<$Box>) Support::identity).applyAsDouble($same)',
    '((Function<$Box, Double>) Support::widen).apply($same).doubleValue()',
];

const INTEGRAL_FORMS = [
    '$same & $integral', '$same | $integral', '$same ^ $integral', '~$same', '$same << $integral', '$same >> $integral',
    '$same >>> $integral', '$place &= $integral', '$place |= $integral', '$place ^= $integral', '$place <<= $integral',
    '$place >>= $integral', '$place >>>= $integral', '$local += 127', '$local -= 129', '$local += 32767', '$float',
    '$double', '$String.hashCode()', '$String.length()', 'color($int).weigh($int)', 'Math.round($double)',
    '((LongBinaryOperator) Support::sum).applyAsLong($long, $long)', 'sum($integral, $integral, $integral)',
    'counts.merge($int & 15, $long, Long::sum).longValue()', 'Math.floorMod($long, $long)',
    '((ToIntFunction<String>) String::length).applyAsInt($String)',
];

const BOOLEAN_FORMS = [
    '$number < $number', '$number <= $number', '$number > $number', '$number >= $number', '$number == $number',
    '$number != $number', '!($float < $float)', '!($double >= $double)', '$int < 0', '$int >= 0', '$int > 0',
    '$int <= 0', '$int == $int', '$long > $long', '$same && $same', '$same || $same', '$same && $same || !$same',
    '($same || $same) && ($same || $same)', '$same ^ $same', '$same & $same', '$same | $same', '$same == $same',
    '$place &= $same', '$place |= $same', '$place ^= $same', '$String.equals($String)', 'color($int) == color($int)',
    '(Object) $any instanceof Number', 'object($int) instanceof Object[]', 'object($int) instanceof Comparable',
    'object($int) instanceof Cloneable', 'object($int) == null', '(Object) $byte == (Object) $byte',
];

const STRING_FORMS = [
    'clip($same + $printable)', 'clip($printable + $same + $printable)', 'clip($printable + ($printable + $same))',
    'clip("<" + $printable + "\1" + $printable + $printable + null + $printable + \'>\')', 'clip($same + color($int))',
    'clip($place += clip($same))', 'clip($place += tame($number))', 'clip($same + (Object) $printable)',
    'clip(new StringBuilder($same).append($printable).reverse().toString())', 'String.valueOf($printable)',
    '((Function<String, StringBuilder>) StringBuilder::new).apply($same).toString()', 'Long.toHexString($long)',
    '$same.substring($index & 1)', 'String.valueOf((Comparable<?>) object($int & 3))',
];

/** By the release that first has them. */
const NEWER_FORMS = [
    14 => [
        'switch ($int & 3) { case 0 -> $same; case 1, 2 -> { trace($any); yield $same; } default -> $same; }',
        'switch (color($int)) { case RED -> $same; case GREEN, BLUE -> $same; case BLACK -> $same; }',
        'switch ($String) { case "Aa": trace($any); case "BB": yield $same; default: yield $same; }',
    ],
    16 => [
        'new Pair$Name($same, $long).first()',
        'new Pair$Name($same, 1).equals(new Pair$Name($same, 1)) ? $same : $same',
        'new Pair$Name($same, $long).hashCode() % 3 == 0 ? $same : $same',
    ],
    21 => [
        // Java 16 has this, but JDK 17's javac fails an assertion on some nestings of it.
        '(Object) $any instanceof $Box $new ? $new : $same',
        'switch ((Object) $any) { case $Box $new when $new.hashCode() > 0 -> $new; case Number $new -> $same; '
            . 'default -> $same; }',
        'switch (object($int)) { case null -> $same; case int[] $new -> $same; case Color $new -> $same; '
            . 'default -> $same; }',
        '(Object) new Pair$Name($same, $long) instanceof Pair$Name($type $new, long second$new) ? $new : $same',
    ],
];

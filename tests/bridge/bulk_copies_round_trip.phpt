--TEST--
Seeded PHP arrays come back from Java as they went
--FILE--
<?php

require __DIR__ . '/bridge.inc';

function random_value(Random\Randomizer $random, int $depth): mixed
{
    $children = fn () => array_map(fn () => random_value($random, $depth + 1), range(0, $random->getInt(0, 6)));
    $text = fn () => str_repeat(['a', "\0", 'é', '€', '😂'][$random->getInt(0, 4)], $random->getInt(0, 1) ? 3 : 3000);
    return match ($random->getInt(0, $depth < 4 ? 8 : 5)) {
        0 => null,
        1 => (bool) $random->getInt(0, 1),
        2 => $random->getInt(-5, 5),
        3 => $random->getInt(PHP_INT_MIN, PHP_INT_MAX),
        4 => $random->getInt(-999, 999) / 7.0,
        5 => $text(),
        6 => [],
        7 => $children(),
        8 => [$text() => $children(), -1 => null, 1 << 40 => random_value($random, $depth + 1)],
    };
}

$random = new Random\Randomizer(new Random\Engine\Mt19937(1));
$values = array_map(fn () => random_value($random, 0), range(1, 300));
$identity = java('java.util.Objects')->requireNonNull(...);
show(jnibridge_to_php($identity($values)) === $values);
show(jnibridge_to_php(java('java.lang.Object[]')->new($values)) === $values);
$words = array_map(fn ($number) => "word $number", range(1, 50000));
show(jnibridge_to_php(java('java.lang.String[]')->new($words)) === $words);
--EXPECT--
true
true
true

--TEST--
A Java date compares with a DateTimeInterface by its instant, on either side
--INI--
date.timezone=Europe/Paris
--FILE--
<?php

require __DIR__ . '/objects.inc';

class Deadline extends DateTimeImmutable
{
}

$date = java('java.util.Date')->new(100000);
foreach ([new DateTime('@0'), new DateTimeImmutable('@100'), new Deadline('@100.000001')] as $other) {
    show($date > $other, $other < $date, $date == $other, $other == $date, $date <=> $other, $other <=> $date);
}
show(day('2024-02-29') == new DateTime('2024-02-28 23:00 UTC'), new DateTime('2024-02-28 23:59') < day('2024-02-29'));
show(max(new DateTime('@0'), $date) === $date, in_array(new DateTime('@100'), [decimal('100'), $date]));

echo "Other objects\n";
show(new DateTime('@1') == decimal('1'), new DateTime('@1') < new Deadline('@2'), new DateTimeImmutable('@1') == new DateTime('@1'));
show_thrown(fn () => new DateTime() < java('java.time.Duration')->ZERO);
--EXPECT--
true true false false 1 -1
false false true true 0 0
false false false false -1 1
true true
true true
Other objects
false true true
TypeError: Cannot order DateTime and java.time.Duration: convert one to the other's type

--TEST--
A date fits java.sql.Date as the day on its own clock, and a DateTimeZone fits ZoneId
--FILE--
<?php

require __DIR__ . '/adapted.inc';

$take = java('bridge.Adapted');
$zones = java('java.util.TimeZone');
foreach (['Pacific/Kiritimati', 'Pacific/Pago_Pago'] as $zone) {
    $zones->setDefault($zones->getTimeZone($zone));
    lines($take->sqlDate(new DateTime('2024-01-01 Europe/Berlin')), $take->sqlDate(new DateTime('2024-01-01 23:59 -09:00')));
}
show_cause(fn () => $take->sqlDate(new DateTime('1582-10-10')));

$epoch = java('java.time.Instant')->EPOCH;
foreach (['Europe/Berlin', 'UTC', '+05:30', 'EDT'] as $name) {
    lines($epoch->atZone(new DateTimeZone($name))->getZone());
}
show_cause(fn () => $epoch->atZone(new DateTimeZone('+19:00')));
show_cause(fn () => $epoch->atZone((new ReflectionClass(DateTimeZone::class))->newInstanceWithoutConstructor()));
--EXPECT--
Date 2024-01-01
Date 2024-01-01
Date 2024-01-01
Date 2024-01-01
ValueError: The calendar of java.sql.Date has no such day; pass a java.time.LocalDate
Europe/Berlin
UTC
+05:30
-04:00
ValueError: Java has no time zone with an offset of more than 18 hours
ValueError: This DateTimeZone holds no zone: its constructor has not called its parent's

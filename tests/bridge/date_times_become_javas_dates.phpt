--TEST--
A DateTimeInterface becomes whichever of Java's dates is declared
--FILE--
<?php

require __DIR__ . '/adapted.inc';

$take = java('bridge.Adapted');
$as = fn (DateTimeInterface $date, string $class) => $take->same(jnibridge_cast($date, $class));
$when = new DateTimeImmutable('2021-06-07 23:09:10.123987 America/New_York');
foreach (['Instant', 'ZonedDateTime', 'OffsetDateTime', 'LocalDateTime', 'LocalDate'] as $class) {
    lines($take->any($as($when, "java.time.$class")));
}
lines($take->any($when), $take->temporal(DateTime::createFromInterface($when)));
lines($as($when, 'java.sql.Timestamp')->toInstant(), $take->date($when), $take->date(new DateTime('@-0.0005')));
lines(java('java.util.Date')->from($when)->getTime(), java('java.time.LocalDate')->from($when));
show(java('java.time.LocalDate')->of(2021, 6, 7)->isEqual($when), $as($when, 'java.time.Instant')->compareTo($when));

$summer = new DateTimeImmutable('2024-10-27 02:30 +02:00');
$paris = new DateTimeZone('Europe/Paris');
$dates = [
    $summer->setTimezone($paris),
    $summer->modify('+1 hour')->setTimezone($paris),
    $summer->setTimezone($paris)->add(new DateInterval('PT1H')),
    $summer->setTimezone(new DateTimeZone('asia/tokyo')),
    new DateTimeImmutable('2024-07-01 12:00 EDT'),
    new DateTimeImmutable('2024-07-01 12:00 CET'),
    new DateTimeImmutable('2024-07-01 12:00 UTC'),
    new DateTimeImmutable('1900-01-01 12:00 +00:19:32'),
    $summer->setDate(-43, 3, 15),
    $summer->setDate(123456, 7, 8),
    new class ('2024-07-01 12:00 +05:45') extends DateTime {
        public function getOffset(): int
        {
            return 0;
        }
    },
];
lines(...array_map($take->zoned(...), $dates));

show_cause(fn () => $take->date($summer->setDate(300000000, 1, 1)));
show_cause(fn () => $take->zoned($summer->setTimezone(new DateTimeZone('+19:00'))));
show_cause(fn () => $take->date((new ReflectionClass(DateTime::class))->newInstanceWithoutConstructor()));
show_cause(fn () => $take->date('2024-01-01'));

$host = hosted('bridge.Adapted');
lines($host->date($when), $host->any(jnibridge_cast($when, 'java.util.Date')));
show_cause(fn () => $host->temporal($when));
show_cause(fn () => $host->any($when));
--EXPECT--
Instant 2021-06-08T03:09:10.123987Z
ZonedDateTime 2021-06-07T23:09:10.123987-04:00[America/New_York]
OffsetDateTime 2021-06-07T23:09:10.123987-04:00
LocalDateTime 2021-06-07T23:09:10.123987
LocalDate 2021-06-07
OffsetDateTime 2021-06-07T23:09:10.123987-04:00
ZonedDateTime 2021-06-07T23:09:10.123987-04:00[America/New_York]
2021-06-08T03:09:10.123987Z
Date 1623121750123
Date -1
1623121750123
2021-06-07
true 0
2024-10-27T02:30+02:00[Europe/Paris]
2024-10-27T02:30+01:00[Europe/Paris]
2024-10-27T02:30+01:00[Europe/Paris]
2024-10-27T09:30+09:00[Asia/Tokyo]
2024-07-01T12:00-04:00
2024-07-01T12:00+01:00
2024-07-01T12:00Z[UTC]
1900-01-01T12:00+00:19:32
-0043-03-15T02:30+02:00
+123456-07-08T02:30+02:00
2024-07-01T12:00+05:45
ValueError: The year 300000000 is out of range for Java
ValueError: An offset of more than 18 hours is out of range for java.time.ZonedDateTime
ValueError: This DateTime holds no date: its constructor has not called its parent's
TypeError: bridge.Adapted.date(string) matches no method (argument #1: a date is not read from text, so pass a DateTimeImmutable)
Date 1623121750123
Date 1623121750123
JniBridge\LinkError: This DateTimeImmutable would become a java.time.ZonedDateTime, which the hosted runtime lacks. It has only java.util.Date; a JVM has both
JniBridge\LinkError: This DateTimeImmutable would become a java.time.OffsetDateTime, which the hosted runtime lacks. It has only java.util.Date; a JVM has both

--TEST--
A plain copy of a date keeps its instant and its clock, and JSON has it in ISO 8601
--FILE--
<?php

require __DIR__ . '/objects.inc';

date_default_timezone_set('America/New_York');
$parse = fn (string $class, string $text) => java("java.time.$class")->parse($text);
$calendar = java('java.util.Calendar')->getInstance(java('java.util.TimeZone')->getTimeZone('Asia/Tokyo'));
$calendar->setTimeInMillis(0);
$dates = [
    $parse('Instant', '2024-02-29T10:30:00.123456789Z'),
    $parse('Instant', '1969-12-31T23:59:59.25Z'),
    $parse('Instant', '+12345-01-01T00:00:00Z'),
    $parse('OffsetDateTime', '2024-02-29T10:30-03:30'),
    $parse('OffsetDateTime', '1900-01-01T00:00+00:19:32'),
    $parse('ZonedDateTime', '2024-07-01T10:30+02:00[Europe/Paris]'),
    $parse('ZonedDateTime', '2024-10-27T02:30+02:00[Europe/Paris]'),
    $parse('ZonedDateTime', '2024-10-27T02:30+02:00[Europe/Paris]')->plusHours(1),
    $parse('ZonedDateTime', '2024-07-01T10:30+02:00[CET]'),
    $parse('ZonedDateTime', '2024-07-01T10:30+01:00[UT+01:00]'),
    $parse('LocalDate', '2024-02-29'),
    $parse('LocalDate', '-0043-03-15'),
    $parse('LocalDateTime', '2024-07-01T10:30'),
    $parse('LocalDateTime', '2024-03-10T02:30:00.5'),
    java('java.time.chrono.JapaneseDate')->of(2024, 2, 29),
    java('java.util.Date')->new(1500),
    java('java.sql.Date')->valueOf('2024-02-29'),
    java('java.sql.Timestamp')->from($parse('Instant', '2024-02-29T10:30:00.000001Z')),
    $calendar,
];
foreach (jnibridge_to_php(java('java.util.ArrayList')->new($dates), plain: true) as $i => $date) {
    $zone = $date->getTimezone()->getLocation() ? $date->format('e') : 'fixed';
    echo $date::class, $date->format(' x-m-d H:i:s.u Z '), "$zone ", json_encode($dates[$i]), "\n";
}
show(jnibridge_to_php(day('2024-02-29'), plain: true) == new DateTimeImmutable('2024-02-29'));
show(get_debug_type(jnibridge_to_php(java('java.sql.Time')->new(0), plain: true)));
--EXPECT--
DateTimeImmutable 2024-02-29 10:30:00.123456 0 UTC "2024-02-29T10:30:00.123456789Z"
DateTimeImmutable 1969-12-31 23:59:59.250000 0 UTC "1969-12-31T23:59:59.250Z"
DateTimeImmutable +12345-01-01 00:00:00.000000 0 UTC "+12345-01-01T00:00:00Z"
DateTimeImmutable 2024-02-29 10:30:00.000000 -12600 fixed "2024-02-29T10:30:00-03:30"
DateTimeImmutable 1900-01-01 00:00:00.000000 1172 fixed "1900-01-01T00:00:00+00:19:32"
DateTimeImmutable 2024-07-01 10:30:00.000000 7200 Europe/Paris "2024-07-01T10:30:00+02:00"
DateTimeImmutable 2024-10-27 02:30:00.000000 7200 Europe/Paris "2024-10-27T02:30:00+02:00"
DateTimeImmutable 2024-10-27 02:30:00.000000 3600 Europe/Paris "2024-10-27T02:30:00+01:00"
DateTimeImmutable 2024-07-01 10:30:00.000000 7200 fixed "2024-07-01T10:30:00+02:00"
DateTimeImmutable 2024-07-01 10:30:00.000000 3600 fixed "2024-07-01T10:30:00+01:00"
DateTimeImmutable 2024-02-29 00:00:00.000000 -18000 America/New_York "2024-02-29"
DateTimeImmutable -0043-03-15 00:00:00.000000 -17762 America/New_York "-0043-03-15"
DateTimeImmutable 2024-07-01 10:30:00.000000 -14400 America/New_York "2024-07-01T10:30:00"
DateTimeImmutable 2024-03-10 02:30:00.500000 -18000 fixed "2024-03-10T02:30:00.5"
DateTimeImmutable 2024-02-29 00:00:00.000000 -18000 America/New_York "2024-02-29"
DateTimeImmutable 1970-01-01 00:00:01.500000 0 UTC "1970-01-01T00:00:01.500Z"
DateTimeImmutable 2024-02-29 00:00:00.000000 -18000 America/New_York "2024-02-29"
DateTimeImmutable 2024-02-29 10:30:00.000001 0 UTC "2024-02-29T10:30:00.000001Z"
DateTimeImmutable 1970-01-01 09:00:00.000000 32400 Asia/Tokyo "1970-01-01T09:00:00+09:00"
true
"Java\\java\\sql\\Time"

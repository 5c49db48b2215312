--TEST--
Any date comes back from Java with its instant, its clock and, where both know it alike, its zone
--FILE--
<?php

require __DIR__ . '/adapted.inc';

mt_srand(20240229);
$take = java('bridge.Adapted');
$back = fn (DateTimeInterface $date, string $class) => jnibridge_to_php(
    $take->same(jnibridge_cast($date, $class)),
    plain: true,
);
$javaZones = array_flip(jnibridge_to_php(java('java.time.ZoneId')->getAvailableZoneIds()));
$zones = [...DateTimeZone::listIdentifiers(), '+05:45', '-00:00:01', '-18:00', 'EDT', 'CEST', 'Z'];
$year = 31556952;
$spans = [[0, 70 * $year], [-170 * $year, 0], [-9000 * $year, -1900 * $year], [8000 * $year, 90000 * $year]];
$faults = [];
$keptZones = 0;

for ($i = 0; $i < 3000; $i++) {
    $zone = new DateTimeZone($zones[mt_rand(0, count($zones) - 1)]);
    $seconds = mt_rand(...$spans[$i % count($spans)]);
    // Half of the recent dates lie within an hour of a change of the clocks.
    $changes = $i % 8 === 0 ? $zone->getTransitions($seconds, $seconds + $year) : false;
    $seconds = isset($changes[1]) ? $changes[1]['ts'] + mt_rand(-3600, 3600) : $seconds;
    $date = DateTimeImmutable::createFromFormat('U u', sprintf('%d %06d', $seconds, mt_rand(0, 999999)))
        ->setTimezone($zone);

    $formats = [
        'java.time.ZonedDateTime' => 'U u Z x-m-d H:i:s',
        'java.time.OffsetDateTime' => 'U u Z x-m-d H:i:s',
        'java.time.Instant' => 'U u',
        'java.sql.Timestamp' => 'U u',
        'java.util.Date' => 'U v',
        'java.time.LocalDateTime' => 'x-m-d H:i:s u',
        'java.time.LocalDate' => 'x-m-d',
    ];
    foreach ($formats as $class => $format) {
        if ($back($date, $class)->format($format) !== $date->format($format)) {
            $faults[] = "$class of {$date->format('U u e')}";
        }
    }

    $name = $zone->getName();
    $rules = $zone->getLocation() && isset($javaZones[$name]) ? java('java.time.ZoneId')->of($name)->getRules() : null;
    if ($rules?->getOffset(jnibridge_cast($date, 'java.time.Instant'))->getTotalSeconds() === $date->getOffset()) {
        $keptZones++;
        if ($back($date, 'java.time.ZonedDateTime')->format('e') !== $name) {
            $faults[] = "the zone of {$date->format('U u e')}";
        }
    }
}
show(array_slice($faults, 0, 10), $keptZones > 1500);
--EXPECT--
[] true

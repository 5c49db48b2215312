<?php

/** What the tests of result sets share. */

declare(strict_types=1);

use JniBridge\JavaObject;

require_once __DIR__ . '/../bridge/bridge.inc';
require_once __DIR__ . '/server.inc';

/** With a gap in summer time, at midnight too; with half an hour of it; and with a day left out. */
const ZONES = ['UTC', 'Europe/Berlin', 'America/Sao_Paulo', 'Australia/Lord_Howe', 'Pacific/Apia'];

/** The rows of each statement, from PDO. The PHP under test may have been built without its drivers. */
function ask_pdo(array $connection, array $statements): array
{
    $command = ['/usr/bin/php', '-n'];
    $driver = strstr($connection[0], ':', true);
    foreach (['pdo', ...($driver === 'mysql' ? ['mysqlnd'] : []), "pdo_$driver"] as $extension) {
        array_push($command, '-d', "extension=$extension");
    }
    $input = serialize([$connection, $statements]);
    $result = run_program([...$command, __DIR__ . '/pdo.inc'], $input, null, ['LD_PRELOAD' => null]);
    if ($result['status'] !== 0) {
        throw new RuntimeException("PDO failed:\n{$result['output']}{$result['errors']}");
    }
    return unserialize($result['output']);
}

function set_java_zone(string $zone): void
{
    $zones = jnibridge_jvm_class('java.util.TimeZone');
    $zones->setDefault($zones->getTimeZone($zone));
}

function plain_rows(JavaObject $connection, string $query): array
{
    return jnibridge_to_php($connection->createStatement()->executeQuery($query));
}

function prepared_rows(JavaObject $connection, string $query): array
{
    return jnibridge_to_php($connection->prepareStatement($query)->executeQuery());
}

/** Prints each cell that differs, and returns how many there are in all. Both arrays hold results by name. */
function compare_results(string $title, array $expected, array $actual): int
{
    $cells = 0;
    foreach ($expected as $name => $rows) {
        if (array_map('array_keys', $rows) !== array_map('array_keys', $actual[$name])) {
            echo "$title, $name: the rows or their keys differ\n";
            continue;
        }
        foreach ($rows as $number => $row) {
            foreach ($row as $key => $value) {
                // Unlike ===, this tells -0.0 from 0.0, and takes NAN for itself.
                [$wanted, $found] = [var_export($value, true), var_export($actual[$name][$number][$key], true)];
                echo $wanted === $found ? '' : "$title, $name, $key: $found instead of $wanted\n";
                $cells++;
            }
        }
    }
    return $cells;
}

/** The result of a query behind a wrapper, in which the named methods fail. */
function wrapped_result(JavaObject $connection, string $query, string ...$refused): JavaObject
{
    jnibridge_jvm_start([fixture_classes('jdbc')]);
    $rows = $connection->prepareStatement($query)->executeQuery();
    return jnibridge_jvm_class('jdbc.Wrappers')->refusing($rows, ...$refused);
}

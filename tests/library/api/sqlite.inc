<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $configuration = $class('org.sqlite.SQLiteConfig')->new();
    $configuration->enforceForeignKeys(true);
    $configuration->setJournalMode($class('org.sqlite.SQLiteConfig.JournalMode')->MEMORY);
    $connection = $configuration->createConnection('jdbc:sqlite::memory:');
    $statement = $connection->createStatement();
    $statement->executeUpdate('CREATE TABLE bridge (name TEXT UNIQUE, span REAL, opened INTEGER)');

    $connection->addUpdateListener(fn ($type, $database, $table, $row) => report('changed', $type, $table, $row));
    $connection->setAutoCommit(false);
    $insert = $connection->prepareStatement('INSERT INTO bridge VALUES (?, ?, ?)');
    foreach ([['Øresund', 490.0, 2000], ['Rialto', 28.8, 1591]] as [$name, $span, $year]) {
        $insert->setString(1, $name);
        $insert->setDouble(2, $span);
        $insert->setInt(3, $year);
        $insert->addBatch();
    }
    report('batch', $insert->executeBatch());
    $connection->commit();

    $rows = $statement->executeQuery('SELECT * FROM bridge ORDER BY opened');
    report('columns', $rows->getMetaData()->getColumnCount(), $rows->getMetaData()->getColumnName(2));
    while ($rows->next()) {
        report('row', $rows->getString('name'), $rows->getDouble(2), $rows->getObject('opened'));
    }

    $error = failure(fn () => $statement->executeUpdate("INSERT INTO bridge (name) VALUES ('Rialto')"));
    report('duplicate', $error->javaClass, $error->throwable->getResultCode()->name());
    $connection->close();
};

// The driver makes a format for dates as it connects, which takes time zones.
$closures = [
    'org.sqlite.date.FastDateFormat' => [
        'getInstance(Ljava/lang/String;)Lorg/sqlite/date/FastDateFormat;' => fn () => null,
    ],
];

return new Job('sqlitejdbc', [debian_jar('sqlite-jdbc')], $work, closures: $closures);

<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $db = fn (string $name) => $class("com.sleepycat.db.$name");
    $entry = fn (string $bytes) => $db('DatabaseEntry')->new($bytes);
    $text = fn ($entry) => $entry->getData()->slice(0, $entry->getSize());
    $success = $db('OperationStatus')->SUCCESS;

    $configuration = $db('DatabaseConfig')->new();
    $configuration->setType($db('DatabaseType')->BTREE);
    $configuration->setAllowCreate(true);
    $configuration->setBtreeComparator(fn ($a, $b) => count($a) <=> count($b) ?: strcmp("$a", "$b"));
    $database = $db('Database')->new("$folder/rivers.db", null, $configuration);
    foreach (['Danube' => '2850', 'Po' => '652', 'Rhine' => '1233'] as $river => $length) {
        $database->put(null, $entry($river), $entry($length));
    }
    report('again', $database->putNoOverwrite(null, $entry('Po'), $entry('0')));
    report('missing', $database->get(null, $entry('Nile'), $db('DatabaseEntry')->new(), $db('LockMode')->DEFAULT));

    $cursor = $database->openCursor(null, null);
    [$key, $value] = [$db('DatabaseEntry')->new(), $db('DatabaseEntry')->new()];
    while ($cursor->getNext($key, $value, null) == $success) {
        report('shortest name first', $text($key), $text($value));
    }
    $cursor->close();
    report('keys', $database->getStats(null, null)->getNumKeys());

    $class('com.sleepycat.bind.tuple.IntegerBinding')->intToEntry(258, $value);
    report('binding', bin2hex($text($value)));
    $database->close();
    report_failure('no such file', fn () => $db('Database')->new("$folder/none.db", null, null));
};

return new Job('db_java-5.3', [debian_jar('db')], $work);

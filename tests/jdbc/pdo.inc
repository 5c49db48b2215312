<?php

/** Run by Debian's own PHP, which has the PDO drivers: reads a connection and statements, and writes their rows. */

declare(strict_types=1);

[$connection, $statements] = unserialize(stream_get_contents(STDIN));
$pdo = new PDO(...$connection);
$results = [];
foreach ($statements as $name => $statement) {
    $result = $pdo->query($statement);
    $results[$name] = $result->columnCount() > 0 ? $result->fetchAll(PDO::FETCH_ASSOC) : [];
}
array_walk_recursive($results, static function (mixed &$value): void {
    $value = is_resource($value) ? stream_get_contents($value) : $value;
});
echo serialize($results);

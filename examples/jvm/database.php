<?php

/**
 * Queries an H2 database through JDBC.
 * On Debian: apt install libh2-java
 */

declare(strict_types=1);

use Java\java\sql\DriverManager;
use Java\java\sql\SQLIntegrityConstraintViolationException;

jnibridge_jvm_start(['/usr/share/java/h2.jar']);

$connection = DriverManager::getConnection('jdbc:h2:mem:shop;DATABASE_TO_LOWER=TRUE');

// The JVM outlives a web request, so make sure that the connection does not, however the request ends.
jnibridge_auto_close($connection, $connection);

$statement = $connection->createStatement();
$statement->execute('CREATE TABLE sale (id INT PRIMARY KEY, product VARCHAR, price DECIMAL(8, 2), sold DATE)');

$insert = $connection->prepareStatement('INSERT INTO sale VALUES (?, ?, ?, ?)');
$sales = [[1, 'Café', '2.50', '2024-03-01'], [2, 'Tea', '1.75', '2024-03-01'], [3, 'Café', '2.60', null]];
foreach ($sales as $sale) {
    foreach ($sale as $position => $value) {
        $insert->setObject($position + 1, $value);
    }
    $insert->addBatch();
}
echo array_sum(jnibridge_to_php($insert->executeBatch())), " rows inserted\n";

$result = $statement->executeQuery(
    'SELECT product, COUNT(*) AS sales, SUM(price) AS total, MIN(sold) AS since FROM sale GROUP BY product ORDER BY 1',
);
foreach (jnibridge_to_php($result) as $row) {
    echo json_encode($row, JSON_UNESCAPED_UNICODE), "\n";
}

try {
    $statement->execute("INSERT INTO sale (id) VALUES (1)");
} catch (SQLIntegrityConstraintViolationException $exception) {
    echo 'Refused, with SQLSTATE ', $exception->getSQLState(), "\n";
}

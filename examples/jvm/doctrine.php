<?php

/**
 * Runs Doctrine DBAL over the PDO driver, on H2.
 * On Debian: apt install libh2-java php-doctrine-dbal
 */

declare(strict_types=1);

use Doctrine\DBAL\Connection;
use Doctrine\DBAL\Driver;
use Doctrine\DBAL\DriverManager;
use Doctrine\DBAL\Exception\UniqueConstraintViolationException;

require '/usr/share/php/Doctrine/DBAL/autoload.php';

/** The parent gives the SQL dialect, and H2 can speak PostgreSQL's. For Db2 it would be AbstractDB2Driver. */
final class JdbcDriver extends Driver\AbstractPostgreSQLDriver
{
    /** @param array{jdbc: string, user?: string, password?: string} $params */
    public function connect(#[SensitiveParameter] array $params): Driver\Connection
    {
        return new Driver\PDO\Connection(new PDO($params['jdbc'], $params['user'] ?? null, $params['password'] ?? null));
    }
}

jnibridge_jvm_start(['/usr/share/java/h2.jar']);
$database = DriverManager::getConnection([
    'driverClass' => JdbcDriver::class,
    'jdbc' => 'jdbc:h2:mem:;MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE',
]);

$database->executeStatement('CREATE TABLE sale (id SERIAL, product VARCHAR UNIQUE, price NUMERIC(8, 2), sold DATE)');
$database->transactional(function (Connection $database): void {
    foreach (['Café' => '2.50', 'Tea' => '1.75', 'Water' => '0.90'] as $product => $price) {
        $row = ['product' => $product, 'price' => $price, 'sold' => new DateTimeImmutable('2024-03-01')];
        $database->insert('sale', $row, ['sold' => 'date_immutable']);
    }
    echo 'The last id is ', $database->lastInsertId(), "\n";
});

try {
    $database->transactional(function (Connection $database): void {
        $database->update('sale', ['price' => '9.99'], ['product' => 'Tea']);
        $database->insert('sale', ['product' => 'Tea']);
    });
} catch (UniqueConstraintViolationException $exception) {
    echo 'Rolled back, after SQLSTATE ', $exception->getSQLState(), "\n";
}

$query = $database->createQueryBuilder()
    ->select('product', 'price', 'sold')
    ->from('sale')
    ->where('price > :least')
    ->setParameter('least', 1)
    ->orderBy('price', 'DESC')
    ->setMaxResults(5);
foreach ($query->executeQuery()->iterateAssociative() as $row) {
    echo json_encode($row, JSON_UNESCAPED_UNICODE), "\n";
}

<?php

/** The PDO driver beside pdo_pgsql and JPype's dbapi2, on one PostgreSQL server. JNIBRIDGE_JVM=shared times that kind. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use JniBridge\Tests\Jdbc\Server;
use PDO;

require_once __DIR__ . '/../jvm/peers.inc';
require_once __DIR__ . '/../../tests/jdbc/server.inc';

const ALL_ROWS = 'SELECT id, name, price, sold, is_new FROM sale';
const TEXT_ROWS = 'SELECT id, note FROM sale';
const ONE_ROW = ALL_ROWS . ' WHERE id = ?';
const INSERT = 'INSERT INTO log VALUES (?, ?, ?)';

/** A request meets a JVM that earlier ones have warmed. */
const WARMING_NANOSECONDS = 1_500_000_000;

function fill(PDO $pdo): void
{
    $pdo->exec("CREATE TABLE sale AS SELECT n AS id, 'product ' || n AS name, (n / 7.0)::numeric(10, 2) AS price,
        timestamp '2024-01-01' + n * interval '1 minute' AS sold, n % 2 = 0 AS is_new,
        repeat('Größe – ', n % 20) || md5(n::text) AS note FROM generate_series(1, 100000) n");
    $pdo->exec('ALTER TABLE sale ADD PRIMARY KEY (id); CREATE TABLE log (id int, name text, amount float8)');
    $pdo->exec('VACUUM ANALYZE');
}

/** @return array<string, Closure(PDO, int): void> */
function jobs(): array
{
    $fetchAll = static fn (string $sql): Closure => static function (PDO $pdo, int $count) use ($sql): void {
        for ($i = 0; $i < $count; $i++) {
            $pdo->query($sql)->fetchAll(PDO::FETCH_ASSOC);
        }
    };
    return [
        'Fetching 100,000 rows of five types' => $fetchAll(ALL_ROWS),
        'The same with `foreach`' => static function (PDO $pdo, int $count): void {
            for ($i = 0; $i < $count; $i++) {
                iterator_count($pdo->query(ALL_ROWS, PDO::FETCH_NUM));
            }
        },
        'Fetching 100,000 rows of text that is not ASCII' => $fetchAll(TEXT_ROWS),
        'Fetching 100 rows' => $fetchAll(ALL_ROWS . ' LIMIT 100'),
        'A prepared query for one row' => static function (PDO $pdo, int $count): void {
            $statement = $pdo->prepare(ONE_ROW);
            for ($i = 0; $i < $count; $i++) {
                $statement->execute([$i % 1000 + 1]);
                $statement->fetch(PDO::FETCH_ASSOC);
            }
        },
        'Preparing and running a query for one row' => static function (PDO $pdo, int $count): void {
            for ($i = 0; $i < $count; $i++) {
                $statement = $pdo->prepare(ONE_ROW);
                $statement->execute([$i % 1000 + 1]);
                $statement->fetch(PDO::FETCH_ASSOC);
            }
        },
        'A prepared insert, in a transaction' => static function (PDO $pdo, int $count): void {
            $pdo->beginTransaction();
            $statement = $pdo->prepare(INSERT);
            for ($i = 0; $i < $count; $i++) {
                $statement->execute([$i, 'name', 2.5]);
            }
            $pdo->rollBack();
        },
    ];
}

/** @return array<string, float> by job */
function jpype_times(Server $server): array
{
    $python = trim(output_of(__DIR__ . '/../jvm/peers/provide-python'));
    $arguments = [debian_jar('postgresql'), ...$server->login(), ALL_ROWS, ONE_ROW, INSERT];
    $times = json_decode(output_of($python, __DIR__ . '/dbapi.py', ...$arguments), true, flags: JSON_THROW_ON_ERROR);
    return [
        'Fetching 100,000 rows of five types' => $times['all'],
        'A prepared query for one row' => $times['one'],
        'A prepared insert, in a transaction' => $times['insert'],
    ];
}

only_without_jit();
ini_set('jnibridge.jvm', getenv('JNIBRIDGE_JVM') ?: 'embedded');
$server = Server::postgres();
[$ours, $native] = [$server->pdo(), new PDO(...$server->nativeLogin())];
fill($native);
$jpype = jpype_times($server);

foreach (jobs() as $name => $job) {
    for ($start = hrtime(true); hrtime(true) - $start < WARMING_NANOSECONDS;) {
        $job($ours, 3);
    }
    $isTarget = str_contains($name, '100,000');
    [$time, $nativeTime] = best_times(fn (int $count) => $job($ours, $count), fn (int $count) => $job($native, $count));
    report($name, $time, 'pdo_pgsql', $nativeTime, $isTarget ? 0.667 : null);
    if (isset($jpype[$name])) {
        report($name, $time, 'JPype', $jpype[$name], $isTarget ? 10.0 : null);
    }
}

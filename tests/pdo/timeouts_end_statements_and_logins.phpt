--TEST--
PDO::ATTR_TIMEOUT ends a slow statement and a slow login, and the connection goes on
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$slow = 'SELECT COUNT(*) FROM SYSTEM_RANGE(1, 1000000) a, SYSTEM_RANGE(1, 1000000) b WHERE a."X" + b."X" = 0';
$isTimeout = fn (Closure $work) => in_array(state($work), ['57014', 'HYT00']);

$pdo = h2();
show($isTimeout(fn () => run($pdo, $slow, null, [PDO::ATTR_TIMEOUT => 1])));
show(value($pdo, "SELECT setting_value FROM information_schema.settings WHERE setting_name = 'QUERY_TIMEOUT'"));

$pdo = $server->pdo();
$pdo->setAttribute(PDO::ATTR_TIMEOUT, 1);
show($isTimeout(fn () => $pdo->exec('SELECT pg_sleep(600)')));
show_thrown(fn () => $pdo->query('SELECT pg_sleep(n / 1000 * 600) FROM generate_series(1, 1000) n'));
show(value($pdo, 'SELECT 1'), $pdo->inTransaction());

// It accepts, and never answers.
$silent = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($silent, false);
show_thrown(fn () => new PDO("jdbc:postgresql://$address/test?sslmode=disable", 'test', '', [PDO::ATTR_TIMEOUT => 1]));
?>
--EXPECT--
true
"0"
true
PDOException: SQLSTATE[HYT00]: Timeout expired: The statement ran for longer than its timeout of 1 s
1 false
PDOException: SQLSTATE[HYT00] [0] The connection was not made within 1 s

--TEST--
With a shared JVM, the statement of a killed process is cancelled and its locks are freed; a dead JVM is a lost connection
--EXTENSIONS--
pdo
--INI--
jnibridge.jvm=shared
--FILE--
<?php

require __DIR__ . '/../shared/shared.inc';
require __DIR__ . '/../jdbc/server.inc';

$server = JniBridge\Tests\Jdbc\Server::postgres();
$other = $server->pdo();
$other->exec('CREATE TABLE item (id int)');
$count = fn (string $rows) => $other->query("SELECT count(*) FROM $rows")->fetchColumn();
$waits = ['idle in transaction' => 'fgets(STDIN);', 'active' => '$pdo->exec("SELECT pg_sleep(600)");'];

foreach ([false, true] as $isPersistent) {
    foreach ($waits as $state => $wait) {
        $code = sprintf(
            'jnibridge_jvm_start([%s]); $pdo = new PDO(...%s); $pdo->beginTransaction();',
            var_export(debian_jar('postgresql'), true),
            var_export([...$server->login(), [PDO::ATTR_PERSISTENT => $isPersistent]], true),
        );
        $code .= '$pdo->exec("SELECT pg_advisory_lock(1); INSERT INTO item VALUES (1)"); echo "locked\n";';
        $command = [...php_command(peer_settings(), ['pdo']), '-r', $code . $wait];
        $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes);
        echo fgets($pipes[1]);
        eventually(fn () => $count("pg_stat_activity WHERE state = '$state' AND pid <> pg_backend_pid()") === 1);
        proc_terminate($process, 9);
        proc_close($process);
        $isFree = eventually(fn () => $count("pg_locks WHERE locktype = 'advisory' OR relation = 'item'::regclass") === 0);
        echo json_encode([$isFree, $count('item')]), "\n";
    }
}

$other->beginTransaction();
$statement = $other->prepare('SELECT 1');
kill(jnibridge_jvm_info()['pid']);
echo thrown($statement->execute(...))->getCode(), "\n";
show_thrown($other->commit(...));
echo $server->pdo()->query('SELECT 2')->fetchColumn(), "\n";
?>
--EXPECT--
locked
[true,0]
locked
[true,0]
locked
[true,0]
locked
[true,0]
08S01
PDOException: SQLSTATE[08003]: Connection does not exist: the connection's JVM has ended, or is the parent's of this forked process
2

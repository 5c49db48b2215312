--TEST--
A process that is killed while it waits for a lock of a database within the shared JVM blocks no other
--EXTENSIONS--
pdo
--INI--
jnibridge.jvm=shared
--FILE--
<?php

require __DIR__ . '/../shared/shared.inc';

$jars = [debian_jar('hsqldb')];
jnibridge_jvm_start($jars);
$pdo = new PDO('jdbc:hsqldb:mem:test');
$pdo->exec('CREATE TABLE item (id INT)');
$pdo->exec('INSERT INTO item VALUES (1)');
$pdo->beginTransaction();
$pdo->exec('UPDATE item SET id = 2');
$watcher = new PDO('jdbc:hsqldb:mem:test');
$count = fn (string $which) => $watcher->query("SELECT COUNT(*) FROM information_schema.system_sessions $which")->fetchColumn();

$code = sprintf('jnibridge_jvm_start(%s);', var_export($jars, true))
    . '(new PDO("jdbc:hsqldb:mem:test"))->exec("UPDATE item SET id = 3");';
$process = proc_open([...php_command(peer_settings(), ['pdo']), '-r', $code], [], $pipes);
var_dump(eventually(fn () => $count('WHERE latch_count > 0') === 1));
proc_terminate($process, 9);
proc_close($process);
var_dump(eventually(fn () => $count('') === 2));

$pdo->rollBack();
var_dump($watcher->exec('UPDATE item SET id = id + 10'), $pdo->query('SELECT id FROM item')->fetchColumn());
?>
--EXPECT--
bool(true)
bool(true)
int(1)
int(11)

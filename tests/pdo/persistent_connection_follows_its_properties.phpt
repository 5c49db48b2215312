--TEST--
A persistent connection with other JDBC properties is another connection, though PDO has one key for both
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

function schema(string $name): PDO
{
    return h2([PDO::ATTR_PERSISTENT => true, 'SCHEMA' => $name], 'tenants');
}

h2([], 'tenants')->exec('CREATE SCHEMA a; CREATE SCHEMA b');
$identify = fn (PDO $pdo) => rows($pdo, 'SELECT CURRENT_SCHEMA, SESSION_ID()')[0];
$sessions = array_map(fn ($name) => $identify(schema($name)), ['a', 'b', 'a', 'b']);
show(array_column($sessions, 0), $sessions[0] === $sessions[2], $sessions[1] === $sessions[3]);

$held = schema('a');
show_thrown(fn () => schema('b'));
show($identify($held) === $sessions[0], $identify(schema('a')) === $sessions[0]);
?>
--EXPECT--
["a","b","a","b"] true true
PDOException: SQLSTATE[08002] [0] This persistent connection is in use with other properties; give each set a name, as PDO::ATTR_PERSISTENT
true true

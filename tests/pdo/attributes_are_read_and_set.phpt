--TEST--
The connection's attributes can be read, and options with names are the JDBC driver's properties
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2(['MODE' => 'MySQL', 'IGNORECASE' => true, 'LOCK_TIMEOUT' => 1234, PDO::ATTR_EMULATE_PREPARES => false]);
show(value($pdo, 'SELECT LOCK_TIMEOUT()'), value($pdo, "SELECT CAST('a' AS VARCHAR) = 'A'"));
foreach (['SERVER_VERSION', 'CLIENT_VERSION', 'SERVER_INFO', 'CONNECTION_STATUS'] as $name) {
    show($name, preg_replace('/\d.*/', 'N', $pdo->getAttribute(constant("PDO::ATTR_$name"))));
}
$attributes = [PDO::ATTR_AUTOCOMMIT, PDO::ATTR_TIMEOUT, PDO::ATTR_PREFETCH, PDO::ATTR_EMULATE_PREPARES];
show(array_map($pdo->getAttribute(...), $attributes));
show(array_map($pdo->setAttribute(...), $attributes, [false, 7, false, true]), $pdo->setAttribute(9999, 1));
show(array_map($pdo->getAttribute(...), $attributes));

$statement = $pdo->prepare('SELECT 1', [PDO::ATTR_PREFETCH => 1]);
show($statement->getAttribute(PDO::ATTR_TIMEOUT), $statement->getAttribute(PDO::ATTR_PREFETCH));
show($statement->setAttribute(PDO::ATTR_TIMEOUT, 3), $statement->getAttribute(PDO::ATTR_TIMEOUT));
show($statement->getAttribute(PDO::ATTR_CURSOR), state(fn () => $pdo->setAttribute(PDO::ATTR_TIMEOUT, 'soon')));
?>
--EXPECT--
1234 true
"SERVER_VERSION" "N"
"CLIENT_VERSION" "HN"
"SERVER_INFO" "HN"
"CONNECTION_STATUS" "Connection OK"
[true,0,true,false]
[true,true,true,false] false
[false,7,false,false]
7 true
true 3
0 "TypeError"

--TEST--
With no temporary folder, a long result is a clear error, and a lazy one still works
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

jnibridge_jvm_start([], ['-Djava.io.tmpdir=/dev/null/none']);
$pdo = h2();
$query = 'SELECT "X", SPACE(1000) FROM SYSTEM_RANGE(1, 2000)';
show_thrown(fn () => $pdo->query($query));
show(iterator_count(run($pdo, $query, null, [PDO::ATTR_PREFETCH => false])), count(rows($pdo, "$query LIMIT 100")));
?>
--EXPECTF--
%APDOException: SQLSTATE[HY000]: General error: java.io.IOException: A long result needs room in java.io.tmpdir, which is /dev/null/none (%s)
2000 100

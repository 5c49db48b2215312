--TEST--
A failure has its SQLSTATE, code and message in each error mode, and does not linger
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
$pdo->exec('CREATE TABLE item (id INT PRIMARY KEY)');
$pdo->exec('INSERT INTO item VALUES (1)');
$short = fn (array $info) => [$info[0], $info[1], strtok((string) $info[2], ':;') ?: null];
set_error_handler(fn ($level, $message) => print('Warning: ' . substr($message, 0, 60) . "\n"));

$error = thrown(fn () => $pdo->exec('INSERT INTO item VALUES (1)'));
show($error::class, $error->getCode(), $short($error->errorInfo), substr($error->getMessage(), 0, 60));

foreach ([PDO::ERRMODE_WARNING, PDO::ERRMODE_SILENT] as $mode) {
    $pdo->setAttribute(PDO::ATTR_ERRMODE, $mode);
    show($pdo->exec('SELECT missing'), $short($pdo->errorInfo()));
    show($pdo->prepare('SELECT * FROM missing'), $short($pdo->errorInfo()));
    show($pdo->query('INSERT INTO item VALUES (1)'), $short($pdo->errorInfo()));

    $statement = run($pdo, 'SELECT 1 / ?', [1]);
    show($statement->execute([0]), $short($statement->errorInfo()), $pdo->errorCode(), $statement->fetch());
    show($statement->execute([1]), $short($statement->errorInfo()));
}

echo "PDO's own failure does not show the driver's last message\n";
$pdo->exec('SELECT missing');
show($pdo->getAttribute(9999), $short($pdo->errorInfo()));
?>
--EXPECT--
"PDOException" "23505" ["23505",23505,"Unique index or primary key violation"] "SQLSTATE[23505]: Unique violation: 23505 Unique index or pri"
Warning: PDO::exec(): SQLSTATE[42S22]: Column not found: 42122 Column
false ["42S22",42122,"Column \"missing\" not found"]
Warning: PDO::prepare(): SQLSTATE[42S02]: Base table or view not foun
false ["42S02",42102,"Table \"missing\" not found"]
Warning: PDO::query(): SQLSTATE[23505]: Unique violation: 23505 Uniqu
false ["23505",23505,"Unique index or primary key violation"]
Warning: PDOStatement::execute(): SQLSTATE[22012]: Division by zero: 
false ["22012",22012,"Division by zero"] "00000" false
true ["00000",null,null]
false ["42S22",42122,"Column \"missing\" not found"]
false ["42S02",42102,"Table \"missing\" not found"]
false ["23505",23505,"Unique index or primary key violation"]
false ["22012",22012,"Division by zero"] "00000" false
true ["00000",null,null]
PDO's own failure does not show the driver's last message
Warning: PDO::getAttribute(): SQLSTATE[IM001]: Driver does not suppor
false ["IM001",null,null]

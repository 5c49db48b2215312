--TEST--
Placeholders are found outside quotes and comments, and each must have exactly one value
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

$pdo = h2();
show(rows($pdo, 'SELECT :a, :b, :a', ['a' => 'x', ':b' => null]), rows($pdo, 'SELECT ?, ?', [1, 'é😀']));

$tricky = <<<'SQL'
    SELECT 'C:\', :a, 'it''s :b ?', $$ :c ' ? $$, 1 AS ":d?", '7'::int -- :e ' ?
    /* :f " ? */, (:g)
    SQL;
show(rows($pdo, $tricky, ['a' => 'a', 'g' => 'g']));

foreach ([['SELECT ?, ?', [1]], ['SELECT ?', [1, 2]], ['SELECT ?', [5 => 1]], ['SELECT ?', ['a' => 1]]] as $wrong) {
    show_thrown(fn () => rows($pdo, ...$wrong));
}
foreach ([['SELECT :a, :b', ['a' => 1]], ['SELECT :a', ['b' => 1]], ['SELECT :a, ?', []], ['SELECT 1', [1]]] as $wrong) {
    show_thrown(fn () => rows($pdo, ...$wrong));
}

echo "A value is not kept from the last execution\n";
$statement = run($pdo, 'SELECT ?, ?', [1, 2]);
show(state(fn () => $statement->execute([3])), $statement->fetch());

echo "A variable is read at each execution, and a name may be bound by its position\n";
$statement = $pdo->prepare('SELECT :a, :b');
$statement->bindParam('a', $number, PDO::PARAM_INT);
$statement->bindValue(2, true, PDO::PARAM_BOOL);
foreach ([1, PHP_INT_MIN, '12', 1.5, true, null, 'twelve'] as $number) {
    $statement->execute();
    show($statement->fetch(PDO::FETCH_NUM));
}
$number = [];
show_thrown($statement->execute(...));
?>
--EXPECT--
[["x",null,"x"]] [["1","é😀"]]
[["C:\\","a","it's :b ?"," :c ' ? ",1,7,"g"]]
PDOException: SQLSTATE[HY093]: Invalid parameter number: parameter 2 was not bound
PDOException: SQLSTATE[HY093]: Invalid parameter number: number of bound variables does not match number of tokens
PDOException: SQLSTATE[HY093]: Invalid parameter number: parameter 1 was not bound
PDOException: SQLSTATE[HY093]: Invalid parameter number: parameter 1 was not bound
PDOException: SQLSTATE[HY093]: Invalid parameter number: parameter :b was not bound
PDOException: SQLSTATE[HY093]: Invalid parameter number: parameter was not defined
PDOException: SQLSTATE[HY093]: Invalid parameter number: mixed named and positional parameters
PDOException: SQLSTATE[HY093]: Invalid parameter number: number of bound variables does not match number of tokens
A value is not kept from the last execution
"HY093" false
A variable is read at each execution, and a name may be bound by its position
[1,true]
[-9223372036854775808,true]
[12,true]
[1.5,true]
[1,true]
[null,true]
["twelve",true]
PDOException: SQLSTATE[HY105]: Invalid parameter type: parameter 1 is an array

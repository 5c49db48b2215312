--TEST--
Each of PDO's fetch modes and fetch attributes gives its usual shape
--EXTENSIONS--
pdo
--FILE--
<?php

require __DIR__ . '/pdo.inc';

class Item
{
    public $id;
    public $name;
}

$pdo = h2();
$query = fn () => $pdo->query("SELECT * FROM (VALUES (1, 'a'), (2, '')) AS item (id, name)");
foreach (['ASSOC', 'NUM', 'BOTH', 'OBJ', 'NAMED', 'KEY_PAIR', 'COLUMN'] as $mode) {
    show($mode, $query()->fetchAll(constant("PDO::FETCH_$mode")));
}
show($query()->fetchAll(PDO::FETCH_GROUP | PDO::FETCH_COLUMN), $query()->fetchAll(PDO::FETCH_UNIQUE | PDO::FETCH_ASSOC));
show($query()->fetchAll(PDO::FETCH_FUNC, fn ($id, $name) => "$id$name"), $query()->fetch(PDO::FETCH_LAZY)->name);
show($query()->fetchAll(PDO::FETCH_CLASS, Item::class)[1]::class, $query()->fetchObject(Item::class));

$statement = $query();
$statement->setFetchMode(PDO::FETCH_INTO, $item = new Item());
show($statement->fetch() === $item, $item);
$statement->bindColumn('id', $id, PDO::PARAM_INT);
show($statement->fetch(PDO::FETCH_BOUND), $id, $statement->fetch(), $statement->fetch());

show($pdo->query('SELECT 1 AS a, 2 AS a')->fetch(PDO::FETCH_NAMED));
$mixed = "SELECT 1 AS a, 1.50 AS b, FALSE AS c, ARRAY['é/', NULL] AS d, ROW(1, X'61') AS e, '' AS f";
show($pdo->query($mixed)->fetch(PDO::FETCH_ASSOC));
$pdo->setAttribute(PDO::ATTR_STRINGIFY_FETCHES, true);
$pdo->setAttribute(PDO::ATTR_CASE, PDO::CASE_UPPER);
$pdo->setAttribute(PDO::ATTR_ORACLE_NULLS, PDO::NULL_EMPTY_STRING);
show($pdo->query($mixed)->fetch(PDO::FETCH_ASSOC));
?>
--EXPECT--
"ASSOC" [{"id":1,"name":"a"},{"id":2,"name":""}]
"NUM" [[1,"a"],[2,""]]
"BOTH" [{"id":1,"0":1,"name":"a","1":"a"},{"id":2,"0":2,"name":"","1":""}]
"OBJ" [{"id":1,"name":"a"},{"id":2,"name":""}]
"NAMED" [{"id":1,"name":"a"},{"id":2,"name":""}]
"KEY_PAIR" {"1":"a","2":""}
"COLUMN" [1,2]
{"1":["a"],"2":[""]} {"1":{"name":"a"},"2":{"name":""}}
["1a","2"] "a"
"Item" {"id":1,"name":"a"}
true {"id":1,"name":"a"}
true 2 false false
{"a":[1,2]}
{"a":1,"b":"1.50","c":false,"d":["é/",null],"e":[{"C1":1,"C2":"a"}],"f":""}
{"A":"1","B":"1.50","C":"0","D":"[\"é/\",null]","E":"[{\"C1\":1,\"C2\":\"a\"}]","F":null}

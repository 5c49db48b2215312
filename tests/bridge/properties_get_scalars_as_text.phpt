--TEST--
An array's numbers and booleans are text in a Properties, and stay as they are in a Hashtable
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$values = ['text' => 'a', 'int' => 5, 'float' => 0.5, 'bool' => true, 7 => 'seven', 'null' => null];
$properties = java('java.util.Properties')->new($values);
show(array_map(fn ($key) => $properties->getProperty((string) $key), array_keys($values)));

$unchanged = fn (array $array, string $type) => java('java.util.Objects')->requireNonNull(jnibridge_cast($array, $type));
show(jnibridge_to_php($unchanged(['list' => [1]], 'java.util.Properties')));
show(jnibridge_to_php($unchanged(['int' => 5], 'java.util.Hashtable')));

jnibridge_jvm_start([debian_jar('h2')]);
$connection = java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:', ['LOCK_TIMEOUT' => 1234]);
show(jnibridge_to_php($connection->createStatement()->executeQuery('select lock_timeout() t')));
--EXPECT--
["a","5","0.5","true","seven",null]
{"list":[1]}
{"int":5}
[{"T":1234}]

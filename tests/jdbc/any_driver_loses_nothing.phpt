--TEST--
With any driver, a value that has no typed read is the driver's text, and no column is lost to another's label
--FILE--
<?php

require __DIR__ . '/jdbc.inc';

jnibridge_jvm_start([debian_jar('h2')]);
set_java_zone('Europe/Berlin');
$connection = java('java.sql.DriverManager')->getConnection('jdbc:h2:mem:;DATABASE_TO_LOWER=TRUE');
$showRows = fn (string $query) => show(plain_rows($connection, $query));

$showRows('SELECT 1 a, 2 a, 3 b, 4 a');
$showRows('SELECT 1 a, 2 "a:1", 3 a, 4 "7", 5 "7"');

$showRows("SELECT 'NaN'::decfloat a, '-Infinity'::decfloat b, 1.5e3::decfloat c, 3e10::real d, 123456792::real e");
$showRows("SELECT INTERVAL '30:15' HOUR TO MINUTE a, TIME WITH TIME ZONE '10:30:00.000000001-03:30' b, JSON '[1]' c");
$showRows("SELECT 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid a, 'b'::enum('a', 'b') b, ROW(1, DATE '1582-10-10') c");
$showRows("SELECT ARRAY[TIMESTAMP '2024-03-31 02:30:00', NULL] a, ARRAY[ARRAY[TIME '10:30:00.25']] b");
$showRows("SELECT ARRAY['NaN'::decfloat] a, ARRAY[0.1::real] b, ARRAY[x'41'] c, ARRAY['a'::clob] d, ARRAY[] e");

// An object that the driver has no text for stays what it is.
$statement = $connection->prepareStatement('SELECT CAST(? AS JAVA_OBJECT) a');
$statement->setObject(1, java('java.awt.Point')->new(3, 4));
show(jnibridge_to_php($statement->executeQuery())[0]['a']->y);

show(jnibridge_to_php(wrapped_result($connection, 'SELECT 1.50 a', 'getObject')));
$unreadable = wrapped_result($connection, 'SELECT 1', 'getObject', 'getString');
echo thrown(fn () => jnibridge_to_php($unreadable))->getMessage(), "\n";
?>
--EXPECT--
[{"a:1":1,"a:2":2,"b":3,"a":4}]
[{"a:1:1":1,"a:1":2,"a":3,"7:4":4,"7":5}]
[{"a":"NaN","b":"-Infinity","c":"1500","d":30000000000.0,"e":123456790.0}]
[{"a":"INTERVAL '30:15' HOUR TO MINUTE","b":"10:30:00.000000001-03:30","c":"[1]"}]
[{"a":"a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11","b":"b","c":[{"C1":1,"C2":"1582-10-10"}]}]
[{"a":["2024-03-31 02:30:00",null],"b":[["10:30:00.25"]]}]
[{"a":["NaN"],"b":[0.1],"c":["A"],"d":["a"],"e":[]}]
4
[{"a":"1.50"}]
getObject is refused

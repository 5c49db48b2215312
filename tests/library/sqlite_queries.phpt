--TEST--
sqlite queries
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$db = sqlite();
$db->_exec_utf8("create table t(a,b,c); insert into t values(42,'hé',x'00ff')");
$row = $db->prepare_utf8('select a, b, c, a * ? from t');
$db->bind_double($row, 1, 0.25);
show($db->step($row), $db->column_long($row, 0), jnibridge_to_php($db->column_text_utf8($row, 1)));
show(bin2hex((string) $db->column_blob($row, 2)), $db->column_double($row, 3), $db->step($row));
$db->finalize($row);
$db->_close();
?>
--EXPECT--
[100,42,"hé"]
["00ff",10.5,101]

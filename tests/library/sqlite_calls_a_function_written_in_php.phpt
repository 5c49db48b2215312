--TEST--
sqlite calls a function written in PHP
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$db = sqlite();
jnibridge_declare('package demo; class Twice extends org.sqlite.Function { protected void xFunc() {} }');
jnibridge_register_natives('demo.Twice', [
    'xFunc()V' => fn ($self) => $db->result_int($self->context, 2 * $db->value_int($self, 0)),
]);
$db->create_function_utf8('twice', jnibridge_alloc('demo.Twice'), 1, 0);
$db->step($row = $db->prepare_utf8('select twice(21)'));
show($db->column_int($row, 0));
$db->finalize($row);
$db->_close();
?>
--EXPECT--
[42]

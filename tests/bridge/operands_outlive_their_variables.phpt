--TEST--
A callback may overwrite the variables that an operation is working on
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$forget = function () {
    $GLOBALS['map'] = $GLOBALS['key'] = $GLOBALS['value'] = null;
    return false;
};
$map = jnibridge_jvm_extend('java.util.HashMap', ['containsKey' => $forget, 'put' => fn ($self, $key, $value) => show(
    $key,
    jnibridge_to_php($value),
)]);
$key = 1;
$value = range(1, 3);
$map[$key] = $value;
show($map);
--EXPECT--
1 [1,2,3]
null

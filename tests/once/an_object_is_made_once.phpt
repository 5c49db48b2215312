--TEST--
jnibridge_jvm_once() makes one object for each key, and keys nest
--FILE--
<?php

use Java\java\util\ArrayList;

require __DIR__ . '/../bridge/bridge.inc';

$never = fn () => throw new LogicException('made again');
$list = jnibridge_jvm_once('list', fn () => new ArrayList([1]));
show($list::class, jnibridge_jvm_once('list', $never) === $list);
unset($list);
show(jnibridge_jvm_once('list', $never));

// Any bytes are a key, and no two are taken for one.
$keys = ['', '0', '00', "\xFF", "\xFE", "\u{FF}", "a\0b", "a\0c", 'LIST'];
foreach ($keys as $number => $key) {
    jnibridge_jvm_once($key, fn () => new ArrayList([$number]));
}
show(array_map(fn (string $key) => jnibridge_jvm_once($key, $never)[0], $keys));

show(jnibridge_jvm_once('outer', fn () => new ArrayList([jnibridge_jvm_once('inner', fn () => new ArrayList([2]))])));
show(jnibridge_jvm_once('inner', $never));

$variable = new ArrayList([3]);
$byReference = jnibridge_jvm_once('reference', function &() use (&$variable) {
    return $variable;
});
$variable = null;
show($byReference, jnibridge_jvm_once('reference', $never));

register_shutdown_function(fn () => show(
    jnibridge_jvm_once('list', $never),
    jnibridge_jvm_once('late', fn () => new ArrayList([4])),
    jnibridge_jvm_once('late', $never),
));
?>
--EXPECT--
"Java\\java\\util\\ArrayList" true
[1]
[0,1,2,3,4,5,6,7,8]
[[2]]
[2]
[3] [3]
[1] [4] [4]

--TEST--
Overloads lose no precision, and varargs box their arguments
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show(java('java.lang.Math')->max(1, 1 << 40));
show(java('java.lang.Math')->abs(0.1));
show(java('java.lang.StringBuilder')->new()->append(1 << 40)->append(true)->append(0.1)->append('x')->toString());

$list = java('java.util.ArrayList')->new([10, 20, 1]);
$list->remove(1);
show(jnibridge_to_php($list));
$list->remove(jnibridge_cast(1, 'java.lang.Object'));
show(jnibridge_to_php($list));

show((string) java('java.util.Arrays')->asList(1, 2));
show(count(java('java.util.Arrays')->asList([1.0, 2.0])));
show(java('java.lang.String')->format('%d %s', 1, 'a'));
show(java('java.lang.String')->format('hi'));

$map = java('java.util.HashMap')->new();
show([$map->get('missing'), $map->isEmpty()]);

$error = thrown(fn () => java('java.lang.Integer')->parseInt('x'));
show([$error->javaClass, $error->getMessage()]);
?>
--EXPECT--
1099511627776
0.1
"1099511627776true0.1x"
[10,1]
[10]
"[1, 2]"
2
"1 a"
"hi"
[null,true]
["java.lang.NumberFormatException","For input string: \"x\""]

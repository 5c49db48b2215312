--TEST--
Bridge methods and non-public implementations can be called, and internals cannot
--FILE--
<?php
require __DIR__ . '/jvm.inc';

show(java('java.lang.StringBuilder')->new('abc')->append('d')->length());
show(java('java.util.List')->of(1, 2)->iterator()->next());
show(java('java.nio.file.Path')->of('/a/b')->getFileName()->toString());
show(java('java.util.Comparator')->naturalOrder()->reversed()->compare(1, 2));
show(thrown(fn () => java('jdk.internal.misc.VM')->isBooted()) instanceof Error);
?>
--EXPECT--
4
1
"b"
1
true

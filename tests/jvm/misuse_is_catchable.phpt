--TEST--
Unknown methods, unfit arguments and hosted objects are errors, and the script goes on
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$list = java('java.util.ArrayList')->new();
show_thrown(fn () => $list->ad(1));
show_thrown(fn () => java('java.lang.Math')->max('a', 'b'));
show_thrown(fn () => java('java.lang.StringBuilder')->new()->append(null));
show_thrown(fn () => $list->add(jnibridge_class('byte[]')->new(1)));
show($list->size());
?>
--EXPECTF--
JniBridge\LinkError: %sad%sdid you mean add%s
TypeError: java.lang.Math.max(string, string) matches no method.%a  max(int, int)%a
TypeError: java.lang.StringBuilder.append(null) is ambiguous%a  append(java.lang.String)%a
TypeError: %shosted%a
0

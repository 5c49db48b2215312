--TEST--
A method inherited from a package-private class keeps its varargs and its signature
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$query = java('bridge.Query')->new();
show($query->columns('a', 'b'), $query->columns(), $query->columns(['c']), $query->columns(2), $query->where([1]));
--EXPECT--
"a+b" "" "c" "2 columns" "[Long 1]"

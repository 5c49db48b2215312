--TEST--
Link Grammar parses a sentence into links and phrases
--FILE--
<?php
require __DIR__ . '/job.inc';

// The library first prints a line of its own if the system lacks the dictionary's locale.
LibraryApi\compare_runtimes('link_grammar');
?>
--EXPECTF--
%Awords: ["LEFT-WALL","the","bridge.n","crosses.v","a","river.n",".","RIGHT-WALL"]
Xp: "LEFT-WALL" "."
WV: "LEFT-WALL" "crosses.v"
Wd: "LEFT-WALL" "bridge.n"
Ss*s: "bridge.n" "crosses.v"
Ds**c: "the" "bridge.n"
Os: "crosses.v" "river.n"
Ds**c: "a" "river.n"
RW: "." "RIGHT-WALL"
phrases: "(S (NP the bridge.n) (VP crosses.v (NP a river.n)) .)"
skipped in nonsense: 1
no such word: "java.lang.ArrayIndexOutOfBoundsException"
same on the JVM

--TEST--
An unreachable FREE that the optimizer leaves at the end has no successor
--FILE--
<?php
$function = jnibridge_opcodes('<?php switch ($a > 0) { default: return; B; }', true, true)[0];
$last = end($function['blocks']);
var_dump(end($function['opcodes'])['name'], $last['reachable'], $last['successors']);
?>
--EXPECT--
string(4) "FREE"
bool(false)
array(0) {
}

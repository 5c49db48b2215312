--TEST--
The engine's scanner keeps no error for each unmatched bracket
--INI--
zend.multibyte=1
memory_limit=16M
--FILE--
<?php
echo count(jnibridge_tokens('<?php ' . str_repeat(')', 50000))), "\n";
?>
--EXPECT--
50001

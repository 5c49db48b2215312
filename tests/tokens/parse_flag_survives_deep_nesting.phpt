--TEST--
TOKEN_PARSE takes deep code in a small Fiber, and names the cause when the parser refuses it
--INI--
fiber.stack_size=64K
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

(new Fiber(function () {
    echo count(jnibridge_tokens('<?php ' . str_repeat('$a=', 4000) . '1;', 1)), "\n";
    show_thrown(fn () => jnibridge_tokens('<?php ' . str_repeat('(', 100000), 1));
}))->start();
?>
--EXPECT--
8003
ParseError: Code is nested too deeply for PHP's parser

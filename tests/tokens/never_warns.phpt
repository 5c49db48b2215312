--TEST--
Scanning reports nothing to the output, a handler or error_get_last()
--FILE--
<?php
@$undefined;
set_error_handler(fn ($type, $message) => print "handler: $message\n");
foreach ([0, 1] as $flags) {
    echo count(jnibridge_tokens('<?php "\400";', $flags)), "\n";
    echo count(jnibridge_tokens('<?php declare(encoding="UTF-8"); (integer) 1;', $flags)), "\n";
}
echo count(jnibridge_token_table('<?php "\400";')['id']), "\n";
echo error_get_last()['message'], "\n";
trigger_error('still installed');
?>
--EXPECT--
3
13
3
13
3
Undefined variable $undefined
handler: still installed

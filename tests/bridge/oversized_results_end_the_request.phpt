--TEST--
A result that passes memory_limit is PHP's usual fatal error
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$results = [
    '(string) jnibridge_class("byte[]")->new(100000000)',
    'jnibridge_class("int[]")->new(10000000)->slice()',
    'jnibridge_to_php(jnibridge_class("java.nio.ByteBuffer")->allocateDirect(100000000))',
    'jnibridge_to_php(jnibridge_jvm_class("java.util.Collections")->nCopies(100000, str_repeat("x", 1000)))',
    '[...jnibridge_jvm_class("java.util.Collections")->nCopies(200, str_repeat("x", 500000))]',
    '$type = jnibridge_jvm_class("java.lang.Exception");
    for ($i = 0, $last = null; $i < 100; $i++) { $last = $type->new(str_repeat("x", 500000), $last); }
    new JniBridge\JavaException($last)',
];
foreach ($results as $result) {
    $code = "register_shutdown_function(fn () => print error_get_last()['message']); $result;";
    $run = run_php($code, ['memory_limit' => '16M', 'display_errors' => 0], [], ['USE_ZEND_ALLOC' => '1']);
    show($run['status'], substr($run['output'], 0, 37));
}
--EXPECT--
255 "Allowed memory size of 16777216 bytes"
255 "Allowed memory size of 16777216 bytes"
255 "Allowed memory size of 16777216 bytes"
255 "Allowed memory size of 16777216 bytes"
255 "Allowed memory size of 16777216 bytes"
255 "Allowed memory size of 16777216 bytes"

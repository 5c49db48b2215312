--TEST--
jffi allocates memory and calls the C library
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('JffiPeer', 'jffi', function (string $folder) {
    $foreign = jnibridge_alloc(hosted('jffi-1.2', 'jffi', 'com.kenai.jffi.Foreign'));
    $memory = $foreign->allocateMemory(16, true);
    $foreign->putZeroTerminatedByteArray($memory, 'bridge', 0, 6);
    $types = [$foreign->lookupBuiltinType($foreign->TYPE_POINTER)];
    $context = $foreign->newCallContext($foreign->lookupBuiltinType($foreign->TYPE_UINT64), $types, 0);
    $strlen = $foreign->dlsym($foreign->dlopen('libc.so.6', $foreign->RTLD_LAZY), 'strlen');
    echo $foreign->invokeL1($context, $strlen, $memory), "\n";
    echo $foreign->getZeroTerminatedByteArray($memory + 1), "\n";
    echo $foreign->newDirectByteBuffer($memory, 4)->getInt(), "\n";
    $foreign->freeMemory($memory);
});
?>
--EXPECT--
6
ridge
1651665252
same as java

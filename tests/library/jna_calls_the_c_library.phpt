--TEST--
JNA's dispatcher calls the C library with boxed arguments
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('JnaPeer', 'jna', function (string $folder) {
    $native = hosted('jnidispatch.system', 'jna', 'com.sun.jna.Native');
    jnibridge_register_natives('com.sun.jna.Pointer', ['<init>(J)V' => fn ($self, int $peer) => $self->peer = $peer]);
    $native->initIDs();
    $libc = $native->open('libc.so.6', -1);
    echo $native->invokeInt(null, $native->findSymbol($libc, 'abs'), 0, [-42]), "\n";
    $text = bytes(32);
    $arguments = [$text, bytes("%d %.2f\0"), 7, 0.5];
    $length = $native->invokeInt(null, $native->findSymbol($libc, 'sprintf'), 2 << 7, $arguments);
    echo $text->slice(0, $length), "\n";
    echo thrown(fn () => $native->findSymbol($libc, 'no_such_function'))->javaClass, "\n";
});
?>
--EXPECT--
42
7 0.50
java.lang.UnsatisfiedLinkError
same as java

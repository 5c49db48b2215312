--TEST--
JNI-InChI derives a key, in an object that a closure constructs
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('InchiPeer', 'jni-inchi', function (string $folder) {
    $inchi = jnibridge_alloc(hosted('jniinchi', 'jni-inchi', 'net.sf.jniinchi.JniInchiWrapper'));
    $inchi->init();
    jnibridge_register_natives('net.sf.jniinchi.JniInchiOutputKey', [
        '<init>(ILjava/lang/String;)V' => function ($self, int $status, string $key) {
            $self->key = $key;
        },
    ]);
    echo $inchi->GetINCHIKeyFromINCHI('InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3')->key, "\n";
});
?>
--EXPECT--
LFQSCWFLJHTTHZ-UHFFFAOYSA-N
same as java

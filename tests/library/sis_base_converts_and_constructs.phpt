--TEST--
sis-base's two libraries convert arrays, and construct an object with 16 arguments
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('SisBasePeer', 'sis-base', function (string $folder) {
    $data = hosted('cisd_nativedata', 'sis-base', 'ch.systemsx.cisd.base.convert.NativeData');
    $bigEndian = 2;
    jnibridge_call($data, 'copyIntToByte([II[BIII)V', [1, -2], 0, $bytes = bytes(8), 0, 2, $bigEndian);
    echo '[', implode(', ', unpack('c*', (string) $bytes)), "]\n";

    $unix = hosted('cisd_unix', 'sis-base', 'ch.systemsx.cisd.base.unix.Unix');
    $unix->init();
    jnibridge_register_natives('ch.systemsx.cisd.base.unix.Unix.Stat', [
        '<init>(JJSBIIIJJJJJJJJI)V' => function ($self, ...$fields) {
            [$self->permissions, $self->size] = [$fields[2], $fields[13]];
        },
    ]);
    $unix->chmod(write_file("$folder/file", 'seven b'), 0640);
    $status = $unix->stat("$folder/file");
    echo $status->permissions, ' ', $status->size, ' ', $unix->getuser(0), "\n";
});
?>
--EXPECT--
[0, 0, 0, 1, -1, -1, -1, -2]
416 7 root
same as java

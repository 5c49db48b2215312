--TEST--
HDF5 writes and reads a dataset, throws, and iterates through a closure
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('Hdf5Peer', 'jarhdf5', function (string $folder) {
    $h5 = hosted('hdf5_java', 'jarhdf5', 'hdf.hdf5lib.H5');
    $h5->H5error_off();
    $constants = jnibridge_class('hdf.hdf5lib.HDF5Constants');
    $int = $constants->H5T_NATIVE_INT();
    $file = $h5->_H5Fcreate("$folder/a.h5", $constants->H5F_ACC_TRUNC(), 0, 0);
    $space = $h5->_H5Screate_simple(1, [3], null);
    foreach (['primes', 'copy'] as $name) {
        $dataset = $h5->_H5Dcreate2($file, $name, $int, $space, 0, 0, 0);
        $h5->H5Dwrite_int($dataset, $int, 0, 0, 0, [2, 3, 5], true);
    }
    $h5->H5Dread_int($dataset, $int, 0, 0, 0, $numbers = jnibridge_class('int[]')->new(3), false);
    echo '[', implode(', ', jnibridge_to_php($numbers)), "]\n";

    jnibridge_declare('class NoData implements hdf.hdf5lib.callbacks.H5L_iterate_t {}');
    jnibridge_register_natives('hdf.hdf5lib.structs.H5L_info_t', [
        '<init>' => function ($self, int $type) {
            $self->type = $type;
        },
    ]);
    $visit = function (int $group, string $name, $info) {
        echo "$name $info->type\n";
        return 0;
    };
    $h5->H5Literate($file, 0, 0, 0, $visit, jnibridge_alloc('NoData'));
    echo thrown(fn () => $h5->_H5Dopen2($file, 'missing', 0))->javaClass, "\n";
});
?>
--EXPECT--
[2, 3, 5]
copy 0
primes 0
hdf.hdf5lib.exceptions.HDF5SymbolTableException
same as java

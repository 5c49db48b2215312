<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    [$h5, $constants] = [$class('hdf.hdf5lib.H5'), $class('hdf.hdf5lib.HDF5Constants')];
    [$default, $all, $double] = [$constants->H5P_DEFAULT, $constants->H5S_ALL, $constants->H5T_NATIVE_DOUBLE];
    $file = $h5->H5Fcreate("$folder/tides.h5", $constants->H5F_ACC_TRUNC, $default, $default);
    $space = $h5->H5Screate_simple(2, [2, 3], null);
    $layout = $h5->H5Pcreate($constants->H5P_DATASET_CREATE);
    $h5->H5Pset_chunk($layout, 2, $class('long[]')->new([1, 3]));
    $h5->H5Pset_deflate($layout, 6);
    $dataset = $h5->H5Dcreate($file, 'heights', $double, $space, $default, $layout, $default);
    $rows = $class('double[][]')->new([[0.5, 1.5, 2.5], [3.0, 2.0, 1.0]]);
    $h5->H5Dwrite($dataset, $double, $all, $all, $default, $rows);

    $h5->H5Dread_double($dataset, $double, $all, $all, $default, $heights = $class('double[]')->new(6));
    $h5->H5Sget_simple_extent_dims($space, $shape = $class('long[]')->new(2), null);
    report('read', $shape, $heights);

    $h5->H5Lcreate_soft('/heights', $file, 'latest', $default, $default);
    report('links', $h5->H5Gget_info($file)->nlinks);
    report('soft', $h5->H5Lget_info($file, 'latest', $default)->type === $constants->H5L_TYPE_SOFT);
    report('no such dataset', failure(fn () => $h5->H5Dopen($file, 'depths', $default))->javaClass);
    $h5->H5Dclose($dataset);
    $h5->H5Pclose($layout);
    $h5->H5Sclose($space);
    $h5->H5Fclose($file);
    report('left open', $h5->getOpenIDCount());
};

return new Job('hdf5_java', [debian_jar('jarhdf5'), debian_jar('slf4j-api'), debian_jar('slf4j-nop')], $work);

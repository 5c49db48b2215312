<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $files = $class('org.nexusformat.NexusFile');
    $file = $files->new("$folder/run.nxs", $files->NXACC_CREATE5);
    $file->makegroup('entry', 'NXentry');
    $file->opengroup('entry', 'NXentry');
    $file->makedata('counts', $files->NX_INT32, 2, $class('int[]')->new([2, 3]));
    $file->opendata('counts');
    $file->putdata($class('int[][]')->new([[1, 2, 3], [40, 50, 60]]));
    $file->putattr('units', $class('byte[]')->new('neutrons'), $files->NX_CHAR);
    $file->close();

    $file = $files->new("$folder/run.nxs", $files->NXACC_READ);
    report('groups', $file->groupdir());
    $file->openpath('/entry/counts');
    $file->getdata($counts = $class('int[][]')->new([[0, 0, 0], [0, 0, 0]]));
    report($file->getpath(), $counts);
    report('attribute', $file->attrdir()['units']->type === $files->NX_CHAR);
    report('no such group', failure(fn () => $file->openpath('/sample'))->javaClass);
    $file->close();
};

return new Job('jnexus', [debian_jar('jnexus')], $work);

<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $aligner = $class('ssw.Aligner');
    $bases = fn (string $letters) => array_map(fn ($letter) => strpos('ACGT', $letter), str_split($letters));
    $scores = array_map(fn ($row) => array_map(fn ($column) => $row === $column ? 2 : -2, range(0, 3)), range(0, 3));

    $reference = $bases('TTGACCGATAGCTAGGCTTACGGATCCATGCAAGT');
    foreach (['exact' => 'GATAGCTAGGCTTACG', 'gapped' => 'CCGATAGCTAGTTACGGATCCATG'] as $name => $read) {
        $alignment = $aligner->align($bases($read), $reference, $scores, 3, 1, true);
        report($name, $alignment->score1, $alignment->ref_begin1, $alignment->ref_end1, $alignment->cigar);
    }
    report('as text', $alignment);
    report_failure('gap too dear', fn () => $aligner->align($bases('ACGT'), $reference, $scores, 300, 1, true));
};

return new Job('sswjni', [debian_jar('ssw')], $work, loadedByCaller: true);

<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    [$mats, $core] = [$class('org.opencv.core.Mat'), $class('org.opencv.core.Core')];
    [$imgproc, $types] = [$class('org.opencv.imgproc.Imgproc'), $class('org.opencv.core.CvType')];
    [$points, $scalars] = [$class('org.opencv.core.Point'), $class('org.opencv.core.Scalar')];

    $picture = $mats->new(60, 120, $types->CV_8UC3, $scalars->all(0));
    $red = $scalars->new(0, 0, 255);
    $imgproc->rectangle($picture, $points->new(10, 10), $points->new(39, 29), $red, $imgproc->FILLED);
    $imgproc->circle($picture, $points->new(85, 30), 15, $scalars->new(0, 0, 200), $imgproc->FILLED);
    report('picture', $picture->size(), $types->typeToString($picture->type()), $picture->get(20, 20));

    $core->split($picture, $planes = $class('java.util.ArrayList')->new());
    $imgproc->threshold($planes[2], $mask = $mats->new(), 100, 255, $imgproc->THRESH_BINARY);
    report('red', count($planes), $core->countNonZero($mask), $core->minMaxLoc($planes[2])->maxLoc);
    $outlines = $class('java.util.ArrayList')->new();
    $imgproc->findContours($mask, $outlines, $mats->new(), $imgproc->RETR_LIST, $imgproc->CHAIN_APPROX_SIMPLE);
    foreach ($outlines as $outline) {
        report('shape', $imgproc->boundingRect($outline), $imgproc->contourArea($outline), count($outline->toList()));
    }

    $codecs = $class('org.opencv.imgcodecs.Imgcodecs');
    $codecs->imencode('.png', $picture, $encoded = $class('org.opencv.core.MatOfByte')->new());
    report('difference after PNG', $core->norm($picture, $codecs->imdecode($encoded, $codecs->IMREAD_COLOR)));

    $matrix = $mats->new(2, 2, $types->CV_64F);
    $matrix->put(0, 0, 2.0, 0.0, 0.0, 4.0);
    report('inverse', $matrix->inv()->dump());
    report('sizes differ', failure(fn () => $core->add($picture, $matrix, $mats->new()))->javaClass);
    report_failure('wrong element type', fn () => $matrix->get(0, 0, $class('int[]')->new(1)));
};

return new Job('opencv_java460', [debian_jar('opencv')], $work, loadedByCaller: true);

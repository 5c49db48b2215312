<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $plot = $class('plplot.core.PLStream')->new();
    $plot->sdev('svg');
    $plot->sfnam("$folder/plot.svg");
    $plot->init();
    $plot->slabelfunc(fn (int $axis, float $value) => ($axis === $plot->PL_X_AXIS ? 'day ' : 'm ') . $value);
    $plot->env(0, 4, 0, 16, 0, 70);
    $plot->line([0, 1, 2, 3, 4], [0, 1, 4, 9, 16]);

    $cells = fn (int $count) => array_map(fn () => $class('double[]')->new(1), range(1, $count));
    $plot->gvpw(...$window = $cells(4));
    report('window', array_map(fn ($cell) => round($cell[0], 2), $window));
    $plot->hlsrgb(120, 0.5, 1, ...$colour = $cells(3));
    report('green', ...$colour);
    $plot->gdev($device = $class('java.lang.StringBuffer')->new(80));
    report('device', $device);
    $plot->end();

    $text = html_entity_decode(strip_tags(file_get_contents("$folder/plot.svg")));
    report('labels', preg_match_all('/day \d/', $text, $labels) ? $labels[0] : []);
};

return new Job('plplotjavac_wrap', [debian_jar('plplot')], $work);

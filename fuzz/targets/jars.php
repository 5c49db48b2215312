<?php

declare(strict_types=1);

use JniBridge\ClassPath;
use JniBridge\FormatException;
use JniBridge\Fuzz\Target;
use JniBridge\Fuzz\Workshop;

$workshop = new Workshop();

return new Target(
    function () use ($workshop): array {
        $workshop->compile('--release', '8', '-g:none');
        return [$workshop->pack(), $workshop->pack('--no-compress')];
    },
    function (string $input) use ($workshop): void {
        $workshop->fill(['in.jar' => $input]);
        $classes = new ClassPath(["$workshop->folder/in.jar"]);
        array_map($classes->read(...), $classes->names());
        jnibridge_inline_accessors(["$workshop->folder/in.jar" => "$workshop->folder/out.jar"]);
    },
    [FormatException::class],
);

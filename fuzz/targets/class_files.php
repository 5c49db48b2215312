<?php

declare(strict_types=1);

use JniBridge\FormatException;
use JniBridge\Fuzz\Target;
use JniBridge\Fuzz\Workshop;

return new Target(
    fn () => (new Workshop())->compile('--release', '17', '-g', '-parameters'),
    jnibridge_class_file(...),
    [FormatException::class],
);

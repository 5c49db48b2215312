<?php

declare(strict_types=1);

use JniBridge\Fuzz\Target;

return new Target(
    fn () => ['()V', '(IJ)D', '([[Ljava/lang/String;ZBCSF)[B', '(La/b/C$D;)La/É;'],
    jnibridge_parse_descriptor(...),
    [ValueError::class],
);

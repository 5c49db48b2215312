<?php

declare(strict_types=1);

use JniBridge\Fuzz\Target;

// An input is a symbol, or a class and a method with a space between them.
return new Target(
    fn () => [
        'Java_a_B_run',
        'Java_a_b_1c_D_00024E_f_000e9__I_3Ljava_lang_String_2',
        'a.b_c.D$É add(I[Ljava/lang/String;)V',
        "a/B \u{1D4B3}",
    ],
    function (string $input): void {
        $parts = explode(' ', $input, 2);
        jnibridge_demangle(count($parts) === 2 ? jnibridge_mangle(...$parts) : $input);
    },
    [ValueError::class],
);

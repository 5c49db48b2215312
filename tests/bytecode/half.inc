<?php

/** Hosts the fixtures of the package half. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

function half(string $name): JniBridge\JavaClass
{
    jnibridge_load_library(fixture_library('half'), [fixture_classes('bytecode')]);
    return jnibridge_class("half.$name");
}

function show(mixed ...$values): void
{
    echo implode(' ', array_map(json_encode(...), $values)), "\n";
}

/** Prints what $work throws, without the advice that ends a LinkError. */
function show_cause(Closure $work): void
{
    $error = thrown($work);
    echo $error?->javaClass ?? $error::class, ': ', explode('. Supply', $error->getMessage())[0], "\n";
}

<?php

/** Runs methods that are assembled by hand, each in a class of its own. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';
require_once __DIR__ . '/specimens.inc';

/** A folder that is on the host's class path. */
function class_folder(): string
{
    static $folder = null;
    if ($folder === null) {
        jnibridge_load_library(fixture_library('empty'), [$folder = temporary_folder()]);
    }
    return $folder;
}

/** Prints what a piece of work returns or throws. Offsets in the file are left out. */
function show_outcome(string $label, Closure $work): void
{
    try {
        $text = 'returns ' . json_encode($work());
    } catch (JniBridge\JavaException | JniBridge\JniError | JniBridge\FormatException $thrown) {
        $kind = preg_replace('/.*\W/', '', $thrown->javaClass ?? $thrown::class);
        $text = "$kind: "
            . preg_replace('/Bad class file.* at offset \d+: |(?<=Lambda\$)\d+/', '', $thrown->getMessage());
    }
    echo "$label: $text\n";
}

/**
 * Makes the code the body of `$class.bad()I`, and shows how that ends. It must end alike when it is called again, and
 * leave the class's other method working. `$limits` are named arguments of Assembly::method().
 */
function show_damage(string $class, string $code, int $version = 49, int ...$limits): void
{
    specimen($class, ['good' => 'bipush 42, ireturn'], $version)
        ->method('bad()I', $code, ...$limits)
        ->save(class_folder());
    $call = static fn () => jnibridge_class($class)->bad();
    $first = thrown($call);
    show_outcome($class, $call);
    if (($first === null) !== (thrown($call) === null) || jnibridge_class($class)->good() !== 42) {
        echo "$class is left in disorder\n";
    }
}

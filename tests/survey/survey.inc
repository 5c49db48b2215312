<?php

/** What the tests of jnibridge_survey() and of the check command share. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';
require_once __DIR__ . '/../class_file/assembler.inc';

/** A copy of the classes of the package `mill`, without `mill.spare`. */
function mill_without_spares(): string
{
    $folder = temporary_folder();
    foreach (glob(fixture_classes('survey') . '/mill/*.class') as $file) {
        write_file("$folder/mill/" . basename($file), file_get_contents($file));
    }
    return $folder;
}

/** A class whose one method, `m`, is public. `$attributes` is the table of the class's own. */
function public_class_bytes(string $name, string $code, array $constants = [], string $attributes = "\0\0"): string
{
    $bytes = class_bytes($name, 52, $code, '()V', $constants);
    return substr(str_replace(pack('n*', 8, 5, 6, 1, 7), pack('n*', 9, 5, 6, 1, 7), $bytes), 0, -2) . $attributes;
}

/** Prints each static method's verdict, and what comes of calling it. The methods take nothing. */
function show_verdicts_and_calls(array $methods): void
{
    foreach ($methods as $method) {
        ['class' => $class, 'name' => $name, 'lack' => $lack] = $method;
        if (!$method['static'] || !str_starts_with($method['descriptor'], '()')) {
            continue;
        }
        $failure = thrown(fn () => jnibridge_class($class)->$name());
        $verdict = $lack === null ? 'hosted' : ($lack['always'] ? 'lacks' : 'may lack') . " $lack[kind] "
            . strtok($lack['name'], '(') . ' in ' . strtok($lack['needed_by'], '(');
        echo "$name: $verdict; ", $failure === null ? 'ran' : $failure->javaClass ?? $failure::class, "\n";
    }
}

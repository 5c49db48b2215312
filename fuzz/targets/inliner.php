<?php

declare(strict_types=1);

use JniBridge\FormatException;
use JniBridge\Fuzz\Target;
use JniBridge\Fuzz\Workshop;

const CLASS_MAGIC = "\xCA\xFE\xBA\xBE";

$workshop = new Workshop();

/** An input is the files of a class folder, one after the other. The folder is rewritten in place. */
return new Target(
    fn () => [implode('', $workshop->compile('--release', '8', '-g'))],
    function (string $input) use ($workshop): void {
        $classes = [];
        foreach (array_slice(explode(CLASS_MAGIC, $input, 9), 1) as $rest) {
            $name = jnibridge_class_file(CLASS_MAGIC . $rest, false)['name'];
            $classes[preg_replace('/[^\w$]/', '_', substr($name, 0, 100)) . '.class'] = CLASS_MAGIC . $rest;
        }
        $workshop->fill($classes);
        jnibridge_inline_accessors([$workshop->folder => $workshop->folder]);
    },
    [FormatException::class],
);

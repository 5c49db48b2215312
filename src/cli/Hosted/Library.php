<?php

declare(strict_types=1);

namespace JniBridge\Cli\Hosted;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Files;
use JniBridge\Cli\Option;
use JniBridge\FormatException;

/** What `natives` and `call` share: loading the library that is their first operand. */
final class Library
{
    /** @return list<Option> */
    public static function options(): array
    {
        return [
            Option::classpath("Jars and class folders that hold the library's classes"),
            new Option('declare', 'Java source or javap output that declares classes; - for standard input', 'FILE'),
        ];
    }

    /** @return array{name: string, path: string, ...} */
    public static function load(Arguments $arguments): array
    {
        foreach ($arguments->values('declare') as $path) {
            try {
                jnibridge_declare(Files::read($path));
            } catch (FormatException $error) {
                throw new FormatException(Files::label($path) . ": {$error->getMessage()}");
            }
        }

        return jnibridge_load_library($arguments->operands[0], $arguments->paths('classpath'));
    }
}

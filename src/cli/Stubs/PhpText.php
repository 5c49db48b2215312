<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** Lays out the PHP of a stub. */
final class PhpText
{
    /**
     * A class or interface, in a namespace block of its own.
     *
     * @param list<string> $comment the lines of its doc comment
     * @param string $kind such as `final class`
     * @param string $name fully qualified
     * @param string $parents its `extends` and `implements` clauses
     * @param list<string> $members each from member()
     */
    public static function type(array $comment, string $kind, string $name, string $parents, array $members): string
    {
        $cut = (int) strrpos($name, '\\');
        $namespace = substr($name, 1, $cut - 1);
        $shortName = substr($name, $cut + 1);

        return "namespace $namespace {\n"
            . self::comment($comment, '    ')
            . "    $kind $shortName $parents\n"
            . "    {\n" . implode("\n", $members) . "    }\n"
            . "}\n";
    }

    /**
     * @param list<string> $comment
     * @param string ...$code its lines
     */
    public static function member(array $comment, string ...$code): string
    {
        $indentation = '        ';

        return self::comment($comment, $indentation) . $indentation . implode("\n$indentation", $code) . "\n";
    }

    /**
     * @param list<string> ...$paragraphs
     * @return list<string> their lines, with an empty one between any two
     */
    public static function paragraphs(array ...$paragraphs): array
    {
        $lines = [];
        foreach (array_filter($paragraphs) as $paragraph) {
            array_push($lines, '', ...$paragraph);
        }

        return array_slice($lines, 1);
    }

    /** @param list<string> $lines */
    private static function comment(array $lines, string $indentation): string
    {
        $body = array_map(static fn (string $line): string => rtrim("$indentation * $line") . "\n", $lines);

        return match (count($lines)) {
            0 => '',
            1 => "$indentation/** $lines[0] */\n",
            default => "$indentation/**\n" . implode($body) . "$indentation */\n",
        };
    }
}

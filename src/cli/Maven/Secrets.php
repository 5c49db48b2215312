<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** Keeps credentials out of messages. */
final class Secrets
{
    private const REPLACEMENTS = [
        // The user and password of a URL.
        '~://[^/\s]*@~' => '://***@',
        // Maven's XML parsers quote the text before a fault, which in settings.xml may be a password.
        '~\(position: .* @(\d+):\d+\)~s' => '(line $1)',
    ];

    public static function hide(string $text): string
    {
        return (string) preg_replace(array_keys(self::REPLACEMENTS), self::REPLACEMENTS, $text);
    }
}

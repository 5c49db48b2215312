<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** The two runtimes. Each has a hierarchy of its own, and the stubs of the two differ only in their namespaces. */
enum Runtime: string
{
    case Jvm = 'jvm';
    case Host = 'host';

    /** Stands for the runtime's part of a namespace until a stub is written. No name in a stub can hold a brace. */
    public const PLACEHOLDER = '{runtime}';

    /** The namespace of the runtime's classes. */
    public function prefix(): string
    {
        return match ($this) {
            self::Jvm => 'Java',
            self::Host => 'Jni',
        };
    }

    public function fill(string $text): string
    {
        return str_replace(self::PLACEHOLDER, $this->prefix(), $text);
    }
}

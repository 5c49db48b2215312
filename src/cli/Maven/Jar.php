<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** An artifact with known bytes. */
final class Jar
{
    private const DIGITS_IN_NAME = 12;

    public function __construct(public readonly Coordinates $coordinates, public readonly string $sha256)
    {
    }

    public static function parse(JsonValue $entry): self
    {
        $coordinates = Coordinates::parse($entry->member('artifact'));
        if (!$coordinates->isOneJar()) {
            throw $entry->member('artifact')->fault('must be one version of a jar');
        }

        return new self($coordinates, $entry->member('sha256')->textLike('/^[0-9a-f]{64}$/D', 'a SHA-256 sum'));
    }

    /** Other bytes have another name, so an install never overwrites a jar that a process is using. */
    public function fileName(): string
    {
        $name = $this->coordinates;
        $classifier = $name->classifier === '' ? '' : "-$name->classifier";

        return "$name->artifact-$name->version$classifier-" . substr($this->sha256, 0, self::DIGITS_IN_NAME) . '.jar';
    }

    public function isAt(string $file): bool
    {
        return @hash_file('sha256', $file) === $this->sha256;
    }
}

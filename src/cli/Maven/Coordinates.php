<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/**
 * An artifact's name: GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE].
 *
 * All coordinates come through tryFrom(), whether from composer.json, the lock or Maven. So no part can hold a
 * slash, a quote or `${`, or start with a dot.
 */
final class Coordinates implements \Stringable
{
    public const NAME = '\w[\w.+~-]*';
    private const RANGE = '[\[(][\w.+~,\[\]() -]*[\])]';
    /** It refuses GROUP:ARTIFACT:jar:VERSION, as Maven prints it, which would be read as the version `jar`. */
    private const PATTERN = '/^(?<group>' . self::NAME . '):(?<artifact>' . self::NAME . ')'
        . ':(?!(?:jar|pom):)(?<version>' . self::NAME . '|' . self::RANGE . ')'
        . '(?::(?<classifier>' . self::NAME . '))?(?:@(?<type>' . self::NAME . '))?$/D';

    private function __construct(
        public readonly string $group,
        public readonly string $artifact,
        public readonly string $version,
        public readonly string $classifier,
        public readonly string $type,
    ) {
    }

    public static function parse(JsonValue $text): self
    {
        return self::tryFrom($text->text()) ?? throw $text->mismatch('GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE]');
    }

    public static function tryFrom(string $text): ?self
    {
        if (preg_match(self::PATTERN, $text, $parts) !== 1) {
            return null;
        }

        return new self(
            $parts['group'],
            $parts['artifact'],
            $parts['version'],
            $parts['classifier'] ?? '',
            $parts['type'] ?? 'jar',
        );
    }

    /** All but the version. A class path has one artifact for each key. */
    public function key(): string
    {
        return "$this->group:$this->artifact:$this->classifier@$this->type";
    }

    public function isOneJar(): bool
    {
        return $this->type === 'jar' && preg_match('/^' . self::RANGE . '$/D', $this->version) !== 1;
    }

    public function __toString(): string
    {
        return "$this->group:$this->artifact:$this->version"
            . ($this->classifier === '' ? '' : ":$this->classifier")
            . ($this->type === 'jar' ? '' : "@$this->type");
    }
}

<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** An entry of `extra.jnibridge.maven`: an artifact, and which of its dependencies to leave out. */
final class Request implements \Stringable
{
    private const NAME_OR_ANY = '(?:\*|' . Coordinates::NAME . ')';
    private const EXCLUSION = '/^' . self::NAME_OR_ANY . ':' . self::NAME_OR_ANY . '$/D';

    /**
     * @param list<string> $exclusions each GROUP:ARTIFACT, sorted
     * @param ?string $package the Composer package that asks, or null for the project
     * @param bool $dev whether that package is installed only for development
     */
    public function __construct(
        public readonly Coordinates $coordinates,
        public readonly array $exclusions = [],
        public readonly ?string $package = null,
        public readonly bool $dev = false,
    ) {
    }

    /** @param JsonValue $entry coordinates, or an object with `artifact` and `exclude` */
    public static function parse(JsonValue $entry, ?string $package, bool $dev): self
    {
        $coordinates = Coordinates::parse(is_array($entry->value) ? $entry->member('artifact') : $entry);
        $exclusions = [];
        foreach ($entry->member('exclude')->items() as $exclusion) {
            $exclusions[] = $exclusion->textLike(self::EXCLUSION, 'GROUP:ARTIFACT, where either may be *');
        }
        sort($exclusions, SORT_STRING);

        return new self($coordinates, $exclusions, $package, $dev);
    }

    /**
     * One request for each artifact, since a POM may name it only once. The first decides the version. The project
     * decides the exclusions too, but one package cannot exclude what another needs.
     *
     * @param list<self> $requests the project's first
     * @param \Closure(string): void $warn
     * @return list<self>
     */
    public static function merge(array $requests, \Closure $warn): array
    {
        $merged = [];
        foreach ($requests as $request) {
            $key = $request->coordinates->key();
            $first = $merged[$key] ??= $request;
            if ($first->coordinates->version !== $request->coordinates->version) {
                $warn("$first is used in place of $request");
            }
            if ($first->package !== null) {
                $common = array_values(array_intersect($first->exclusions, $request->exclusions));
                $merged[$key] = new self($first->coordinates, $common, $first->package, $first->dev);
            }
        }

        return array_values($merged);
    }

    public function __toString(): string
    {
        return $this->coordinates
            . ($this->exclusions === [] ? '' : ' without ' . implode(', ', $this->exclusions))
            . ' (for ' . ($this->package ?? 'the project') . ')';
    }
}

<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

use Closure;
use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;

/** Every choice that shapes a program, and its new names. */
final class Dice
{
    private readonly Randomizer $random;
    private int $names = 0;

    public function __construct(int $seed)
    {
        $this->random = new Randomizer(new Xoshiro256StarStar($seed));
    }

    public function between(int $least, int $most): int
    {
        return $this->random->getInt($least, $most);
    }

    public function chance(int $percent): bool
    {
        return $this->between(1, 100) <= $percent;
    }

    /**
     * @template T
     * @param non-empty-array<T> $choices
     * @return T
     */
    public function pick(array $choices): mixed
    {
        return array_values($choices)[$this->between(0, count($choices) - 1)];
    }

    /**
     * @template T
     * @param array<T> $choices
     * @return list<T>
     */
    public function some(array $choices, int $least, int $most): array
    {
        return array_slice($this->random->shuffleArray($choices), 0, $this->between($least, $most));
    }

    /**
     * @template T
     * @param Closure(): T $make
     * @return list<T>
     */
    public function several(int $least, int $most, Closure $make): array
    {
        return array_map(static fn () => $make(), array_fill(0, $this->between($least, $most), null));
    }

    public function name(string $prefix): string
    {
        return $prefix . ++$this->names;
    }
}

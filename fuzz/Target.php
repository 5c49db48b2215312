<?php

declare(strict_types=1);

namespace JniBridge\Fuzz;

use Closure;
use LogicException;
use Throwable;

/** A parser to fuzz. Each file in targets/ returns one. */
final class Target
{
    /**
     * @param Closure(): iterable<string> $seeds gives valid inputs to start from
     * @param Closure(string): mixed $exercise
     * @param list<class-string<Throwable>> $refusals what the parser may throw at bad input
     */
    public function __construct(
        public readonly Closure $seeds,
        private readonly Closure $exercise,
        private readonly array $refusals = [],
    ) {
    }

    /** Whether the parser accepted the input. Whatever this throws is a finding. */
    public function accepts(string $input): bool
    {
        try {
            ($this->exercise)($input);
            return true;
        } catch (Throwable $thrown) {
            return in_array($thrown::class, $this->refusals, true) ? false : throw $thrown;
        }
    }

    /** States something that holds for every input. */
    public static function ensure(bool $holds, string $property): void
    {
        if (!$holds) {
            throw new LogicException("It is not so that $property");
        }
    }
}

<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

enum Access
{
    case Assignable;
    case Final;
    /** A loop's counter. Nothing else may change it, so that the loop ends. */
    case Counter;
}

final class Variable
{
    public function __construct(
        public readonly string $name,
        public readonly Type $type,
        public readonly Access $access,
    ) {
    }

    public function declaration(): string
    {
        return ($this->access === Access::Final ? 'final ' : '') . "{$this->type->value} $this->name";
    }
}

/** What the code at one point may use. */
final class Scope
{
    /**
     * @param array<string, list<string>> $calls forms that call the program's methods, by the name of their type
     * @param list<Variable> $variables
     * @param list<string> $jumps forms of the statements that may leave this point
     */
    public function __construct(
        public readonly array $calls = [],
        public readonly array $variables = [],
        public readonly array $jumps = [],
    ) {
    }

    public function with(Variable ...$variables): self
    {
        return new self($this->calls, [...$this->variables, ...$variables], $this->jumps);
    }

    public function withJumps(string ...$jumps): self
    {
        return new self($this->calls, $this->variables, [...$this->jumps, ...$jumps]);
    }

    public function withCall(Type $type, string $form): self
    {
        return new self(array_merge_recursive($this->calls, [$type->name => [$form]]), $this->variables, $this->jumps);
    }

    /** What a lambda or a local class sees. */
    public function captured(): self
    {
        $isFinal = static fn (Variable $variable): bool => $variable->access === Access::Final;
        return new self($this->calls, array_values(array_filter($this->variables, $isFinal)));
    }

    /** @return list<string> */
    public function names(Type $type, ?Access $access = null): array
    {
        $fits = static fn (Variable $each): bool => $each->type === $type
            && $each->access === ($access ?? $each->access);
        return array_column(array_filter($this->variables, $fits), 'name');
    }
}

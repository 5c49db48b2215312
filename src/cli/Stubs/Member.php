<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** A field, method or constructor. A constructor is a static method named `new`, as it is from PHP. */
final class Member
{
    /**
     * @param JavaType $type a field's type, or a method's result
     * @param list<JavaType> $parameters
     * @param list<?string> $parameterNames
     */
    public function __construct(
        public readonly string $name,
        public readonly int $flags,
        public readonly bool $deprecated,
        public readonly JavaType $type,
        public readonly array $parameters = [],
        public readonly array $parameterNames = [],
    ) {
    }

    public function is(int $flag): bool
    {
        return ($this->flags & $flag) !== 0;
    }

    /** @param array<string, JavaType> $values */
    public function substitute(array $values): self
    {
        $parameters = array_map(static fn (JavaType $type): JavaType => $type->substitute($values), $this->parameters);
        $type = $this->type->substitute($values);

        return new self($this->name, $this->flags, $this->deprecated, $type, $parameters, $this->parameterNames);
    }

    /** The same for two methods if one overrides the other. */
    public function key(): string
    {
        return $this->name . '(' . implode(',', array_column($this->parameters, 'name'));
    }

    /** A method as Java source declares it. */
    public function __toString(): string
    {
        $parameters = [];
        foreach ($this->parameters as $index => $type) {
            $isRest = $this->is(ClassModel::VARARGS) && $index === count($this->parameters) - 1;
            $spelling = $isRest ? substr("$type", 0, -2) . '...' : "$type";
            $parameters[] = rtrim("$spelling " . ($this->parameterNames[$index] ?? ''));
        }

        return "$this->type $this->name(" . implode(', ', $parameters) . ')';
    }
}

<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\ClassFile\JavaType;

/** A field, method or constructor. A constructor is a static method named `new`, as it is on a handle. */
final class Member
{
    public const CONSTRUCTOR = 'new';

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

    /** @param list<self> $overloads */
    public static function areProtected(array $overloads): bool
    {
        return array_filter($overloads, static fn (self $method): bool => !$method->is(ClassModel::PROTECTED)) === [];
    }

    /** @param list<self> $overloads */
    public static function areDeprecated(array $overloads): bool
    {
        return !in_array(false, array_column($overloads, 'deprecated'), true);
    }

    public function is(int $flag): bool
    {
        return ($this->flags & $flag) !== 0;
    }

    public function isConstructor(): bool
    {
        return $this->name === self::CONSTRUCTOR;
    }

    public function isConstant(): bool
    {
        return $this->is(ClassModel::STATIC) && $this->is(ClassModel::FINAL);
    }

    public function without(int $flag): self
    {
        $flags = $this->flags & ~$flag;

        return new self($this->name, $flags, $this->deprecated, $this->type, $this->parameters, $this->parameterNames);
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

        $modifier = $this->is(ClassModel::PROTECTED) ? 'protected ' : '';
        $start = $this->isConstructor() ? "new $this->type" : "$this->type $this->name";

        return "$modifier$start(" . implode(', ', $parameters) . ')';
    }
}

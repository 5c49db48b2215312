<?php

declare(strict_types=1);

namespace JniBridge\Cli\ClassFile;

/** A Java type with its type arguments. A wildcard stands as its upper bound. */
final class JavaType
{
    public const OBJECT = 'java.lang.Object';

    /**
     * @param 'primitive'|'class'|'array'|'variable' $kind
     * @param list<self> $arguments a class's type arguments, or an array's element type
     * @param string $written as javap writes it, wildcards included; only a Signature's own types have this
     */
    public function __construct(
        public readonly string $kind,
        public readonly string $name,
        public readonly array $arguments = [],
        public readonly string $written = '',
    ) {
    }

    public static function ofClass(string $name): self
    {
        return new self('class', $name);
    }

    public static function arrayOf(self $element): self
    {
        return new self('array', $element->name . '[]', [$element], "{$element->written}[]");
    }

    /** @param array<string, self> $values by variable; one that has no value becomes Object */
    public function substitute(array $values): self
    {
        $arguments = array_map(static fn (self $argument): self => $argument->substitute($values), $this->arguments);

        return match ($this->kind) {
            'variable' => $values[$this->name] ?? self::ofClass(self::OBJECT),
            'array' => self::arrayOf($arguments[0]),
            default => $arguments === [] ? $this : new self($this->kind, $this->name, $arguments),
        };
    }

    /** @return list<string> */
    public function classNames(): array
    {
        $inner = array_map(static fn (self $argument): array => $argument->classNames(), $this->arguments);

        return array_merge($this->kind === 'class' ? [$this->name] : [], ...$inner);
    }

    /** As Java source has it, without packages. */
    public function __toString(): string
    {
        if ($this->kind === 'array') {
            return "{$this->arguments[0]}[]";
        }
        $name = strtr(substr((string) strrchr(".$this->name", '.'), 1), '$', '.');

        return $this->arguments === [] ? $name : "$name<" . implode(', ', $this->arguments) . '>';
    }
}

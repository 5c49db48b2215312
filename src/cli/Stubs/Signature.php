<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** A descriptor or generic signature (JVMS 4.3 and 4.7.9.1) of a class, field or method. */
final class Signature
{
    private const PRIMITIVES = [
        'Z' => 'boolean', 'B' => 'byte', 'C' => 'char', 'S' => 'short', 'I' => 'int', 'J' => 'long', 'F' => 'float',
        'D' => 'double', 'V' => 'void',
    ];

    /** @var array<string, JavaType> each type variable's first bound, erased */
    public array $variables = [];

    /** @var list<JavaType> */
    public array $parameters = [];

    /** @var list<JavaType> a class's supertypes, or else the one type of a field or of a method's result */
    public array $types = [];

    private int $position = 0;

    private function __construct(private readonly string $text)
    {
    }

    /** Null for a malformed one, which obfuscators do write and the JVM tolerates. */
    public static function parse(?string $text): ?self
    {
        try {
            return $text === null ? null : (new self($text))->read();
        } catch (\UnexpectedValueException) {
            return null;
        }
    }

    private function read(): self
    {
        if ($this->accept('<')) {
            while (!$this->accept('>')) {
                $this->readVariable();
            }
        }
        if ($this->accept('(')) {
            while (!$this->accept(')')) {
                $this->parameters[] = $this->readType();
            }
        }
        do {
            $this->types[] = $this->readType();
        } while ($this->position < strlen($this->text) && !$this->accept('^'));

        return $this;
    }

    private function readVariable(): void
    {
        $name = $this->readUpTo(':');
        $bounds = [];
        while ($this->accept(':')) {
            // The class bound is left out where all bounds are interfaces.
            $this->accept(':');
            $bounds[] = $this->readType();
        }
        $this->variables[$name] = JavaType::ofClass($bounds[0]->classNames()[0] ?? JavaType::OBJECT);
    }

    private function readType(): JavaType
    {
        $letter = $this->text[$this->position++] ?? '';
        if ($letter === 'T') {
            $name = $this->readUpTo(';');
            $this->position++;

            return new JavaType('variable', $name);
        }

        return match ($letter) {
            'L' => $this->readClass(''),
            '[' => JavaType::arrayOf($this->readType()),
            default => new JavaType('primitive', self::PRIMITIVES[$letter] ?? throw new \UnexpectedValueException()),
        };
    }

    private function readClass(string $outer): JavaType
    {
        $name = $outer . strtr($this->readUpTo('<.;'), '/', '.');
        $arguments = [];
        if ($this->accept('<')) {
            while (!$this->accept('>')) {
                $arguments[] = $this->readArgument();
            }
        }
        if ($this->accept('.')) {
            return $this->readClass($name . '$');
        }

        return $this->accept(';') ? new JavaType('class', $name, $arguments) : throw new \UnexpectedValueException();
    }

    private function readArgument(): JavaType
    {
        if ($this->accept('-')) {
            $this->readType();
        } elseif (!$this->accept('*')) {
            $this->accept('+');

            return $this->readType();
        }

        return JavaType::ofClass(JavaType::OBJECT);
    }

    private function readUpTo(string $ends): string
    {
        $word = substr($this->text, $this->position, strcspn($this->text, $ends, $this->position));
        $this->position += strlen($word);

        return $this->position < strlen($this->text) ? $word : throw new \UnexpectedValueException();
    }

    /** @phpstan-impure */
    private function accept(string $character): bool
    {
        $found = ($this->text[$this->position] ?? '') === $character;
        $this->position += (int) $found;

        return $found;
    }
}

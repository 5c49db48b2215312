<?php

declare(strict_types=1);

namespace JniBridge\Cli\ClassFile;

use JniBridge\FormatException;

/** A descriptor or generic signature (JVMS 4.3 and 4.7.9.1) of a class, field or method. */
final class Signature
{
    private const MAX_DEPTH = 200;
    private const MAX_DIMENSIONS = 255;
    private const PRIMITIVES = [
        'Z' => 'boolean', 'B' => 'byte', 'C' => 'char', 'S' => 'short', 'I' => 'int', 'J' => 'long',
        'F' => 'float', 'D' => 'double', 'V' => 'void',
    ];

    /** @var array<string, list<JavaType>> each type variable's bounds */
    public array $variables = [];
    /** @var ?list<JavaType> null unless it is a method's */
    public ?array $parameters = null;
    /** @var non-empty-list<JavaType> a class's supertypes, a field's type, or a method's result and what it throws */
    public array $types;

    /** @var array<string, self> most descriptors occur many times */
    private static array $descriptors = [];

    private int $position = 0;

    private function __construct(private readonly string $text)
    {
        if ($this->accept('<')) {
            while (!$this->accept('>')) {
                $this->readVariable();
            }
        }
        if ($this->accept('(')) {
            for ($this->parameters = []; !$this->accept(')');) {
                $this->parameters[] = $this->readType();
            }
        }
        for ($this->types = [$this->readType()]; $this->position < strlen($text);) {
            $this->accept('^');
            $this->types[] = $this->readType();
        }
    }

    /** Null for a malformed one, which obfuscators do write and the JVM tolerates. */
    public static function generic(?string $text): ?self
    {
        try {
            return $text === null ? null : new self($text);
        } catch (\UnexpectedValueException) {
            return null;
        }
    }

    public static function ofDescriptor(string $descriptor): self
    {
        return self::$descriptors[$descriptor] ??= self::generic($descriptor)
            ?? throw new FormatException("bad descriptor $descriptor");
    }

    private function readVariable(): void
    {
        $name = $this->readUpTo(':');
        $this->variables[$name] = [];
        while ($this->accept(':')) {
            // The class bound is left out where all bounds are interfaces.
            $this->accept(':');
            $this->variables[$name][] = $this->readType();
        }
    }

    private function readType(int $depth = 0, int $dimensions = 0): JavaType
    {
        $letter = $this->text[$this->position++] ?? '';
        if ($letter === 'T') {
            $name = $this->readUpTo(';');
            $this->position++;
            return new JavaType('variable', $name, written: $name);
        }
        if ($letter === '[' && $dimensions < self::MAX_DIMENSIONS) {
            return JavaType::arrayOf($this->readType($depth, $dimensions + 1));
        }
        if ($letter === 'L' && $depth < self::MAX_DEPTH) {
            return $this->readClass($depth + 1);
        }
        $keyword = self::PRIMITIVES[$letter] ?? throw new \UnexpectedValueException();
        return new JavaType('primitive', $keyword, written: $keyword);
    }

    /** An inner class keeps only its own type arguments, but is written with those of its outer classes too. */
    private function readClass(int $depth): JavaType
    {
        $names = [];
        $written = [];
        do {
            $names[] = $name = strtr($this->readUpTo('<.;'), '/', '.');
            $arguments = [];
            if ($this->accept('<')) {
                while (!$this->accept('>')) {
                    $arguments[] = $this->readArgument($depth);
                }
                $name .= '<' . implode(', ', array_column($arguments, 'written')) . '>';
            }
            $written[] = $name;
        } while ($this->accept('.'));

        return $this->accept(';')
            ? new JavaType('class', implode('$', $names), $arguments, implode('.', $written))
            : throw new \UnexpectedValueException();
    }

    private function readArgument(int $depth): JavaType
    {
        if ($this->accept('*')) {
            return new JavaType('class', JavaType::OBJECT, written: '?');
        }
        if ($this->accept('-')) {
            return new JavaType('class', JavaType::OBJECT, written: '? super ' . $this->readType($depth)->written);
        }
        if ($this->accept('+')) {
            $bound = $this->readType($depth);
            return new JavaType($bound->kind, $bound->name, $bound->arguments, "? extends $bound->written");
        }
        return $this->readType($depth);
    }

    private function readUpTo(string $ends): string
    {
        $word = substr($this->text, $this->position, strcspn($this->text, $ends, $this->position));
        $this->position += strlen($word);
        return $word !== '' && $this->position < strlen($this->text) ? $word : throw new \UnexpectedValueException();
    }

    /** @phpstan-impure */
    private function accept(string $character): bool
    {
        $found = ($this->text[$this->position] ?? '') === $character;
        $this->position += (int) $found;
        return $found;
    }
}

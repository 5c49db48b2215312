<?php

declare(strict_types=1);

namespace JniBridge\Cli\ClassFile;

/** Reads a descriptor or a generic signature (JVMS 4.7.9.1) in order, giving its parts as Java writes them. */
final class Signature
{
    private const MAX_DEPTH = 200;
    private const KEYWORDS = [
        'B' => 'byte', 'C' => 'char', 'D' => 'double', 'F' => 'float', 'I' => 'int', 'J' => 'long', 'S' => 'short',
        'Z' => 'boolean', 'V' => 'void',
    ];

    private int $at = 0;

    public function __construct(private readonly string $text)
    {
    }

    /** `<K, V extends Number>`, or '' if there are none. */
    public function typeParameters(): string
    {
        if (!$this->take('<')) {
            return '';
        }
        $parameters = [];
        while (!$this->take('>')) {
            $name = $this->until(':');
            $bounds = [];
            while ($this->take(':')) {
                if ($this->next() !== ':') {
                    $bounds[] = $this->type();
                }
            }
            $bounds = array_diff($bounds, ['java.lang.Object']);
            $parameters[] = $name . ($bounds === [] ? '' : ' extends ' . implode(' & ', $bounds));
        }

        return '<' . implode(', ', $parameters) . '>';
    }

    /** @return list<string> */
    public function parameters(): array
    {
        $this->expect('(');
        $types = [];
        while (!$this->take(')')) {
            $types[] = $this->type();
        }

        return $types;
    }

    /**
     * The types that are left: a class's supertypes, or what a method throws.
     *
     * @return list<string>
     */
    public function rest(): array
    {
        $types = [];
        while ($this->next() !== '') {
            $this->take('^');
            $types[] = $this->type();
        }

        return $types;
    }

    /** @throws \UnexpectedValueException if the text is malformed, which the JVM does not mind in a signature */
    public function type(int $depth = 0): string
    {
        $dimensions = strspn($this->text, '[', $this->at);
        $this->at += $dimensions;
        $letter = $this->next();
        $this->at++;

        return match (true) {
            $letter === 'L' && $depth < self::MAX_DEPTH => $this->classType($depth),
            $letter === 'T' => $this->until(';') . $this->expect(';'),
            default => self::KEYWORDS[$letter] ?? throw new \UnexpectedValueException('no type'),
        } . str_repeat('[]', $dimensions);
    }

    private function classType(int $depth): string
    {
        $parts = [];
        do {
            $parts[] = strtr($this->until('<.;'), '/', '.') . $this->typeArguments($depth + 1);
        } while ($this->take('.'));

        return implode('.', $parts) . $this->expect(';');
    }

    private function typeArguments(int $depth): string
    {
        if (!$this->take('<')) {
            return '';
        }
        $arguments = [];
        while (!$this->take('>')) {
            $arguments[] = match (true) {
                $this->take('*') => '?',
                $this->take('+') => '? extends ' . $this->type($depth),
                $this->take('-') => '? super ' . $this->type($depth),
                default => $this->type($depth),
            };
        }

        return '<' . implode(', ', $arguments) . '>';
    }

    private function next(): string
    {
        return $this->text[$this->at] ?? '';
    }

    private function take(string $character): bool
    {
        $found = $this->next() === $character;
        $this->at += (int) $found;

        return $found;
    }

    /** Punctuation stands for no text. */
    private function expect(string $character): string
    {
        return $this->take($character) ? '' : throw new \UnexpectedValueException("no $character");
    }

    private function until(string $ends): string
    {
        $length = strcspn($this->text, $ends, $this->at) ?: throw new \UnexpectedValueException('no name');
        $this->at += $length;

        return substr($this->text, $this->at - $length, $length);
    }
}

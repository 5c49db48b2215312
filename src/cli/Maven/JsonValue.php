<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\Cli\Files;
use JniBridge\Cli\Text;

/** A part of a JSON file. It knows its place there, so that a complaint can name it. An absent part is null. */
final class JsonValue
{
    private const BYTE_ORDER_MARK = '/^\xEF\xBB\xBF/';

    private function __construct(
        public readonly mixed $value,
        private readonly string $file,
        private readonly string $place = '',
    ) {
    }

    /** @throws \UnexpectedValueException if it is no JSON */
    public static function read(string $file): self
    {
        $text = (string) preg_replace(self::BYTE_ORDER_MARK, '', Files::read($file));
        try {
            return new self(json_decode($text, true, flags: JSON_THROW_ON_ERROR), $file);
        } catch (\JsonException $error) {
            throw new \UnexpectedValueException("$file is not valid JSON: {$error->getMessage()}");
        }
    }

    public function member(string $name): self
    {
        $value = is_array($this->value) ? $this->value[$name] ?? null : null;

        return new self($value, $this->file, ltrim("$this->place.$name", '.'));
    }

    /** @return array<int|string, self> the items of a list, or the members of an object */
    public function parts(): array
    {
        if (!is_array($this->value ?? [])) {
            throw $this->fault('must be a list or an object');
        }
        $parts = [];
        foreach ($this->value ?? [] as $key => $value) {
            $parts[$key] = is_int($key) ? new self($value, $this->file, "{$this->place}[$key]") : $this->member($key);
        }

        return $parts;
    }

    /** @return list<self> */
    public function items(): array
    {
        if (!is_array($this->value ?? []) || !array_is_list($this->value ?? [])) {
            throw $this->fault('must be a list');
        }

        return array_values($this->parts());
    }

    public function text(): string
    {
        return is_string($this->value) ? $this->value : throw $this->fault('must be a string');
    }

    /** @param string $expected what the pattern stands for, in words */
    public function textLike(string $pattern, string $expected): string
    {
        return preg_match($pattern, $this->text()) === 1 ? $this->text() : throw $this->mismatch($expected);
    }

    /** Refuses a mistyped name, which would otherwise be passed over in silence. */
    public function allowOnly(string ...$names): void
    {
        foreach (array_diff(array_keys($this->parts()), $names) as $name) {
            throw $this->fault('takes only ' . implode(' and ', $names) . ', not ' . Text::quoted((string) $name));
        }
    }

    public function mismatch(string $expected): \UnexpectedValueException
    {
        return $this->fault("must be $expected, not " . Text::quoted(Secrets::hide($this->text())));
    }

    public function fault(string $complaint): \UnexpectedValueException
    {
        return new \UnexpectedValueException("$this->file: $this->place $complaint");
    }
}

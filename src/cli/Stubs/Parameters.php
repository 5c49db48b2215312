<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** The one list of PHP parameters that stands for all the overloads of a method or constructor. */
final class Parameters
{
    /** @var list<array{type: string, variable: string, default: string}> */
    private array $parameters = [];

    /** @param non-empty-list<Member> $overloads */
    public function __construct(private readonly PhpTypes $types, private readonly array $overloads)
    {
        $required = min(array_map(self::requiredCount(...), $overloads));
        $hasRest = array_filter($overloads, static fn (Member $it): bool => $it->is(ClassModel::VARARGS)) !== [];
        $names = $this->names();
        foreach ($names as $index => $name) {
            $isRest = $hasRest && $index === count($names) - 1;
            $this->parameters[] = [
                'type' => PhpTypes::union($this->acceptedAt($index)),
                'variable' => $isRest ? "...\$$name" : "\$$name",
                'default' => $index < $required || $isRest ? '' : ' = UNKNOWN',
            ];
        }
    }

    /** As a method tag has them. */
    public function withTypes(): string
    {
        return implode(', ', $this->each('%1$s %2$s%3$s'));
    }

    /** As a declaration has them, below tags(). */
    public function withoutTypes(): string
    {
        return implode(', ', $this->each('%2$s%3$s'));
    }

    /** @return list<string> */
    public function tags(): array
    {
        return $this->each('@param %1$s %2$s');
    }

    private static function requiredCount(Member $method): int
    {
        return count($method->parameters) - (int) $method->is(ClassModel::VARARGS);
    }

    /**
     * @param string $format of a parameter's type, variable and default
     * @return list<string>
     */
    private function each(string $format): array
    {
        return array_map(static fn (array $parameter): string => vsprintf($format, $parameter), $this->parameters);
    }

    /** @return list<string> those of the longest overload */
    private function names(): array
    {
        $longest = $this->overloads[0];
        foreach ($this->overloads as $method) {
            $longest = count($method->parameters) > count($longest->parameters) ? $method : $longest;
        }
        $usable = array_unique(array_filter(
            $longest->parameterNames,
            static fn (?string $name): bool => PhpNames::isMemberName($name ?? '') && $name !== 'this',
        ));
        $count = count($longest->parameters);
        $numbered = static fn (int $index): string => 'argument' . ($index + 1);

        return count($usable) === $count && count($longest->parameterNames) === $count
            ? array_values(array_map(strval(...), $usable))
            : array_map($numbered, array_keys($longest->parameters));
    }

    /** @return list<string> */
    private function acceptedAt(int $index): array
    {
        $accepted = [];
        foreach ($this->overloads as $method) {
            if (isset($method->parameters[$index])) {
                array_push($accepted, ...$this->types->accepted($method->parameters[$index]));
            }
            $rest = self::requiredCount($method);
            if ($method->is(ClassModel::VARARGS) && $index >= $rest) {
                array_push($accepted, ...$this->types->accepted($method->parameters[$rest]->arguments[0]));
            }
        }

        return $accepted;
    }
}

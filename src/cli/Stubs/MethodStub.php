<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** Writes the one PHP method that stands for all the overloads of a Java method. */
final class MethodStub
{
    public function __construct(private readonly PhpTypes $types)
    {
    }

    /** @param non-empty-list<Member> $overloads */
    public function text(array $overloads): string
    {
        $tags = array_map(static fn (Member $method): string => '- ' . PhpNames::comment("$method"), $overloads);
        $tags[] = '';

        $required = min(array_map(self::requiredCount(...), $overloads));
        $names = self::parameterNames($overloads);
        $hasRest = array_filter($overloads, static fn (Member $it): bool => $it->is(ClassModel::VARARGS)) !== [];
        $parameters = [];
        foreach ($names as $index => $name) {
            $variable = $hasRest && $index === count($names) - 1 ? "...\$$name" : "\$$name";
            $tags[] = '@param ' . PhpTypes::union($this->acceptedAt($overloads, $index)) . " $variable";
            $parameters[] = $index >= $required && $variable[0] === '$' ? "$variable = UNKNOWN" : $variable;
        }
        array_push($tags, ...$this->resultTags($overloads));
        if (!in_array(false, array_column($overloads, 'deprecated'), true)) {
            $tags[] = '@deprecated';
        }
        $tags[] = '@phpstan-impure';

        return ClassStub::comment($tags, '        ')
            . "        public function {$overloads[0]->name}(" . implode(', ', $parameters) . ");\n";
    }

    private static function requiredCount(Member $method): int
    {
        return count($method->parameters) - (int) $method->is(ClassModel::VARARGS);
    }

    /**
     * Those of the longest overload.
     *
     * @param non-empty-list<Member> $overloads
     * @return list<string>
     */
    private static function parameterNames(array $overloads): array
    {
        usort($overloads, static fn (Member $a, Member $b): int => count($b->parameters) <=> count($a->parameters));
        $given = $overloads[0]->parameterNames;
        $usable = array_unique(array_filter(
            $given,
            static fn (?string $name): bool => PhpNames::isMemberName($name ?? '') && $name !== 'this',
        ));
        $count = count($overloads[0]->parameters);
        $numbered = static fn (int $index): string => 'argument' . ($index + 1);

        return count($usable) === $count && count($given) === $count
            ? array_values(array_map(strval(...), $usable))
            : array_map($numbered, array_keys($overloads[0]->parameters));
    }

    /**
     * @param list<Member> $overloads
     * @return list<string>
     */
    private function acceptedAt(array $overloads, int $index): array
    {
        $accepted = [];
        foreach ($overloads as $method) {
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

    /**
     * @param non-empty-list<Member> $overloads
     * @return list<string>
     */
    private function resultTags(array $overloads): array
    {
        $results = array_column($overloads, 'type');
        if ($overloads[0]->name === 'new') {
            return ['@return ' . $this->types->object($results[0])];
        }
        $plain = PhpTypes::union(array_merge(...array_map($this->types->returned(...), $results)));
        $lenient = PhpTypes::lenientUnion(array_merge(...array_map($this->types->returnedOrNull(...), $results)));

        return [
            '@return ' . ($plain === 'null' ? 'void' : $plain),
            ...$lenient === $plain ? [] : ["@phpstan-return $lenient"],
        ];
    }
}

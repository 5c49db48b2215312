<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/**
 * Describes methods and fields in the tags of a class's doc comment. The real classes declare neither, so that a PHP
 * subclass may choose its own types; were the stubs to declare them, tools would hold it to Java's.
 *
 * What PHPDoc cannot say of such a member goes in a `java-` tag, which phpstan/JavaTags.php reads.
 */
final class MemberTags
{
    public function __construct(private readonly PhpTypes $types)
    {
    }

    /**
     * @param list<Member> $overloads
     * @return list<string> the lines that show them as Java does
     */
    public static function listing(array $overloads): array
    {
        return array_map(static fn (Member $method): string => '- ' . PhpNames::comment("$method"), $overloads);
    }

    /**
     * The one PHP method that stands for all the overloads of a name.
     *
     * @param list<Member> $overloads
     * @return list<string>
     */
    public function ofMethod(array $overloads): array
    {
        if ($overloads === []) {
            return [];
        }
        $statics = array_values(array_filter($overloads, static fn (Member $it): bool => $it->is(ClassModel::STATIC)));
        $others = array_values(array_filter($overloads, static fn (Member $it): bool => !$it->is(ClassModel::STATIC)));
        $tags = [...$this->methodForEditors('static ', $statics), ...$this->methodForEditors('', $others)];

        // PHPStan keeps one method a name. It lets `->` call a static one, so that kind can stand for both.
        $modifier = $statics === [] ? '' : 'static ';
        $results = array_merge(...array_map($this->lenientResult(...), $overloads));
        $method = $modifier . $this->signature(PhpTypes::lenientUnion($results), $overloads);
        if ($tags[0] !== "@method $method" || ($statics !== [] && $others !== [])) {
            $tags[] = "@phpstan-method $method";
        }

        $name = $overloads[0]->name;
        if (Member::areProtected($overloads)) {
            $tags[] = "@java-protected $name()";
        }
        if (Member::areDeprecated($overloads)) {
            $tags[] = "@java-deprecated $name()";
        }

        return $tags;
    }

    /** @return list<string> */
    public function ofField(Member $field): array
    {
        $plain = PhpTypes::union($this->types->returned($field->type));
        $lenient = PhpTypes::lenientUnion($this->types->returnedOrNull($field->type));
        $accepted = PhpTypes::union($this->types->accepted($field->type));
        $writable = !$field->is(ClassModel::FINAL);

        $tags = [($writable ? '@property' : '@property-read') . " $plain \$$field->name"];
        if ($lenient !== $plain || ($writable && $accepted !== $plain)) {
            $tags[] = "@phpstan-property-read $lenient \$$field->name";
            array_push($tags, ...$writable ? ["@phpstan-property-write $accepted \$$field->name"] : []);
        }
        if ($field->is(ClassModel::PROTECTED)) {
            $tags[] = "@java-protected \$$field->name";
        }

        return $tags;
    }

    /**
     * @param list<Member> $overloads
     * @return list<string>
     */
    private function methodForEditors(string $modifier, array $overloads): array
    {
        if ($overloads === []) {
            return [];
        }
        $results = array_merge(...array_map($this->plainResult(...), $overloads));

        return [
            "@method $modifier" . $this->signature(PhpTypes::union($results), $overloads),
            ...array_map(static fn (string $line): string => "    $line", self::listing($overloads)),
        ];
    }

    /** @param non-empty-list<Member> $overloads */
    private function signature(string $result, array $overloads): string
    {
        $parameters = (new Parameters($this->types, $overloads))->withTypes();

        return ($result === 'null' ? 'void' : $result) . " {$overloads[0]->name}($parameters)";
    }

    /** @return list<string> */
    private function plainResult(Member $method): array
    {
        return $method->isConstructor() ? [$this->types->object($method->type)] : $this->types->returned($method->type);
    }

    /** @return list<string> */
    private function lenientResult(Member $method): array
    {
        return $method->isConstructor() ? $this->plainResult($method) : $this->types->returnedOrNull($method->type);
    }
}

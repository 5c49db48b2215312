<?php

declare(strict_types=1);

namespace JniBridge\Cli\ClassFile;

/**
 * The lines that declare a class and its members, as javap writes them.
 *
 * @phpstan-type Header array{
 *     name: string, superclass: ?string, interfaces: list<string>, modifiers: list<string>, signature: ?string,
 * }
 * @phpstan-type Field array{name: string, descriptor: string, modifiers: list<string>, signature: ?string}
 * @phpstan-type Method array{
 *     name: string, descriptor: string, modifiers: list<string>, signature: ?string, exceptions: list<string>,
 * }
 * @phpstan-type Module array{
 *     name: string, modifiers: list<string>, version: ?string, uses: list<string>,
 *     requires: list<array{name: string, modifiers: list<string>}>,
 *     exports: list<array{name: string, to: list<string>}>,
 *     opens: list<array{name: string, to: list<string>}>,
 *     provides: list<array{name: string, implementations: list<string>}>,
 * }
 */
final class Declarations
{
    private const NOT_KEYWORDS = ['annotation', 'bridge', 'enum', 'interface', 'module', 'synthetic', 'varargs'];

    /** @param Header $class */
    public static function header(array $class): string
    {
        $isInterface = in_array('interface', $class['modifiers'], true);
        $generic = Signature::generic($class['signature']);
        [$parameters, $supertypes, $comma] = $generic === null || $generic->parameters !== null
            ? ['', [$class['superclass'], ...$class['interfaces']], ',']
            : [self::typeParameters($generic), array_column($generic->types, 'written'), ', '];
        $superclass = array_shift($supertypes) ?? 'java.lang.Object';

        return self::keywords(array_diff($class['modifiers'], $isInterface ? ['abstract'] : []))
            . ($isInterface ? 'interface ' : 'class ') . $class['name'] . $parameters
            . ($isInterface || $superclass === 'java.lang.Object' ? '' : " extends $superclass")
            . ($supertypes === [] ? '' : ($isInterface ? ' extends ' : ' implements ') . implode($comma, $supertypes));
    }

    /** @param Field $field */
    public static function field(array $field): string
    {
        $signature = Signature::generic($field['signature']);
        if ($signature === null || $signature->parameters !== null || $signature->variables !== []) {
            $signature = Signature::ofDescriptor($field['descriptor']);
        }

        return self::keywords($field['modifiers']) . "{$signature->types[0]->written} {$field['name']};";
    }

    /**
     * @param Header $class
     * @param Method $method
     */
    public static function method(array $class, array $method): string
    {
        if ($method['name'] === '<clinit>') {
            return self::keywords($method['modifiers']) . '{};';
        }
        $generic = Signature::generic($method['signature']);
        $signature = isset($generic->parameters) ? $generic : Signature::ofDescriptor($method['descriptor']);
        $thrown = array_column($signature->types, 'written');
        $result = array_shift($thrown);

        $list = implode(', ', array_column($signature->parameters ?? [], 'written'));
        if (in_array('varargs', $method['modifiers'], true) && str_ends_with($list, '[]')) {
            $list = substr($list, 0, -2) . '...';
        }
        $isDefault = in_array('interface', $class['modifiers'], true)
            && array_intersect($method['modifiers'], ['abstract', 'static', 'private']) === [];

        return self::keywords([...$method['modifiers'], ...($isDefault ? ['default'] : [])])
            . ltrim(self::typeParameters($signature) . ' ')
            . ($method['name'] === '<init>' ? $class['name'] : "$result {$method['name']}") . "($list)"
            . ($method['exceptions'] === [] ? '' : ' throws ' . implode(', ', $thrown ?: $method['exceptions'])) . ';';
    }

    /**
     * @param Module $module
     * @return \Generator<int, string>
     */
    public static function module(array $module): \Generator
    {
        $version = $module['version'] === null ? '' : "@{$module['version']}";
        yield self::keywords($module['modifiers']) . "module {$module['name']}$version {";
        foreach ($module['requires'] as $required) {
            yield '  requires ' . self::keywords($required['modifiers']) . "{$required['name']};";
        }
        foreach (['exports', 'opens'] as $verb) {
            foreach ($module[$verb] as $package) {
                yield from self::directive("$verb {$package['name']}", 'to', $package['to']);
            }
        }
        foreach ($module['uses'] as $service) {
            yield "  uses $service;";
        }
        foreach ($module['provides'] as $service) {
            yield from self::directive("provides  {$service['name']}", 'with', $service['implementations']);
        }
        yield '}';
    }

    /**
     * @param list<string> $names
     * @return \Generator<int, string>
     */
    private static function directive(string $start, string $preposition, array $names): \Generator
    {
        yield "  $start" . ($names === [] ? ';' : " $preposition");
        foreach ($names as $index => $name) {
            yield "    $name" . ($index === count($names) - 1 ? ';' : ',');
        }
    }

    /** @param array<string> $modifiers */
    private static function keywords(array $modifiers): string
    {
        return ltrim(implode(' ', array_diff($modifiers, self::NOT_KEYWORDS)) . ' ');
    }

    /** `<K, V extends Number>`, or '' if there are none. */
    private static function typeParameters(Signature $signature): string
    {
        $parameters = [];
        foreach ($signature->variables as $name => $bounds) {
            $bounds = array_diff(array_column($bounds, 'written'), [JavaType::OBJECT]);
            $parameters[] = $name . ($bounds === [] ? '' : ' extends ' . implode(' & ', $bounds));
        }
        return $parameters === [] ? '' : '<' . implode(', ', $parameters) . '>';
    }
}

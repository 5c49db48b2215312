<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

/** Writes the class seedN.Main. It ends: loops are counted, and each call of a method uses up fuel. */
final class Program
{
    private const METHODS = 4;
    private const STATEMENT_DEPTH = 2;
    private const FUEL = 8;

    /** Enough locals to put the later ones beyond slot 255, where an instruction needs `wide`. */
    private const PADDING = 130;

    private readonly Dice $dice;
    private readonly Expressions $expressions;
    private readonly Statements $statements;

    public function __construct(private readonly int $seed, private readonly int $release)
    {
        $this->dice = new Dice($seed);
        $this->expressions = new Expressions($this->dice, $release);
        $this->statements = new Statements($this->dice, $this->expressions);
    }

    public function source(): string
    {
        $hierarchy = new Hierarchy($this->dice, $this->expressions);
        $members = implode(array_map($this->membersFor(...), Type::cases())) . $hierarchy->source();
        $scope = $hierarchy->offer(new Scope());
        $main = "begin();\n";
        for ($i = 0; $i < self::METHODS; $i++) {
            [$name, $type] = [$this->dice->name('method'), $this->dice->pick(Type::ANY)];
            $parameters = $this->dice->several(0, 7, $this->statements->variable(...));
            $arguments = array_map(static fn (Variable $each): string => '$' . $each->type->value, $parameters);
            $call = "$name(" . implode(', ', $arguments) . ')';
            $scope = $scope->withCall($type, $call);
            $members .= $this->method($name, $type, $scope->with(...$parameters));
            $main .= $this->trial($name, $call, $type);
        }
        $statics = implode(', ', array_map(static fn (Type $type): string => "static$type->name", Type::cases()));
        return indented("package seed$this->seed;
            import static support.Support.*;
            import java.util.*;
            import java.util.function.*;
            import support.Support;
            public class Main {
            {$members}public static void main(String[] arguments) {
            {$main}show(\"statics\", $statics);
            }
            }");
    }

    private function membersFor(Type $type): string
    {
        return "private static $type->value static$type->name = {$type->literal($this->dice)};\n"
            . ($this->release >= 16 ? "record Pair$type->name($type->value first, long second) {}\n" : '');
    }

    /** $scope has the parameters. */
    private function method(string $name, Type $type, Scope $scope): string
    {
        $parameters = array_map(static fn (Variable $each): string => $each->declaration(), $scope->variables);
        $text = $this->dice->pick(['static', 'private static', 'static synchronized']);
        $text .= " $type->value $name(" . implode(', ', $parameters) . ") {\n";
        $text .= "if (--fuel < 0) return {$type->literal($this->dice)};\n";
        if ($this->dice->chance(25)) {
            $padding = array_map(static fn (int $i): string => "pad$i = $i", range(1, self::PADDING));
            $text .= 'long ' . implode(', ', $padding) . ";\n";
        }
        foreach ($this->dice->several(4, 10, $this->statements->variable(...)) as $variable) {
            $text .= $variable->declaration() . ' = ' . $this->expressions->of($variable->type, $scope, 0) . ";\n";
            $scope = $scope->with($variable);
        }
        $locals = implode(', ', array_column($scope->variables, 'name'));
        for ($left = $this->dice->between(2, 4); $left > 0; $left--) {
            $text .= $this->statements->guarded($scope->withJumps("return \$$type->value;"), self::STATEMENT_DEPTH);
            $text .= "\nshow(\"$name.$left\", $locals);\n";
        }
        return $text . 'return ' . $this->expressions->of($type, $scope, 2) . ";\n}\n";
    }

    private function trial(string $name, string $call, Type $type): string
    {
        return $this->expressions->fill('for (int round = 0; round < 3; round++) {
            fuel = ' . self::FUEL . ";
            try {
            show(\"$name\", $call);
            } catch (RuntimeException thrown) {
            caught(\"$name\", thrown);
            }
            }
            report();\n", $type, new Scope(), 1);
    }
}

/** Indents Java source by the braces that begin and end its lines. */
function indented(string $source): string
{
    [$text, $level] = ['', 0];
    foreach (array_map(trim(...), explode("\n", $source)) as $line) {
        $level -= (int) str_starts_with($line, '}');
        $text .= str_repeat('    ', $level) . "$line\n";
        $level += (int) str_ends_with($line, '{');
    }
    return $text;
}

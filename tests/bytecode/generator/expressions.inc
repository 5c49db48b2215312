<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

/** Writes expressions. Each has exactly the type asked for, and may stand as an operand. */
final class Expressions
{
    /** @var list<string> */
    private readonly array $newerForms;

    public function __construct(private readonly Dice $dice, int $release)
    {
        $allowed = static fn (int $first): bool => $first <= $release;
        $this->newerForms = array_merge(...array_filter(NEWER_FORMS, $allowed, ARRAY_FILTER_USE_KEY));
    }

    public function of(Type $type, Scope $scope, int $depth): string
    {
        if ($depth <= 0 || $this->dice->chance(12)) {
            return $this->leaf($type, $scope);
        }
        $expression = $this->fill($this->dice->pick($this->forms($type, $scope)), $type, $scope, $depth - 1);
        return "(($type->value) ($expression))";
    }

    /**
     * Replaces each `$word` of a form. A type's name stands for an expression of that type. `$local` and `$new` are
     * each one variable throughout the form.
     */
    public function fill(string $form, Type $type, Scope $scope, int $depth): string
    {
        $local = $this->dice->pick($scope->names($type, Access::Assignable) ?: ["static$type->name"]);
        $new = str_contains($form, '$new') ? $this->dice->name('n') : '';
        $word = fn (array $match): string => match ($match[1]) {
            'type' => $type->value,
            'Name' => $type->name,
            'Box' => $type->box(),
            'local' => $local,
            'new' => $new,
            'same' => $this->of($type, $scope, $depth),
            'captured' => $this->of($type, $scope->captured(), $depth),
            'any' => $this->of($this->dice->pick(Type::ANY), $scope, $depth),
            'number' => $this->of($this->dice->pick(Type::NUMERIC), $scope, $depth),
            'integral' => $this->of($this->dice->pick(Type::INTEGRAL), $scope, $depth),
            'printable' => $this->printable($scope, $depth),
            'index' => '(' . $this->of(Type::Int, $scope, $depth) . ($this->dice->chance(97) ? ' & 3)' : ' % 6)'),
            'place' => $this->place($type, $scope, $depth),
            'lambda' => $this->lambda($type, $scope, $depth),
            default => $this->of(Type::from($match[1]), $scope, $depth),
        };
        return (string) preg_replace_callback('/\$(\w+)/', $word, $form);
    }

    /** @return non-empty-list<string> */
    private function forms(Type $type, Scope $scope): array
    {
        $roll = $this->dice->between(1, 100);
        return match (true) {
            $roll <= 18 => FORMS_OF_ANY_TYPE,
            $roll <= 23 => LAMBDAS,
            $roll <= 25 => COLLECTIONS,
            $roll <= 30 && $this->newerForms !== [] => $this->newerForms,
            $roll <= 40 && isset($scope->calls[$type->name]) => $scope->calls[$type->name],
            $type === Type::Boolean => BOOLEAN_FORMS,
            $type === Type::String => STRING_FORMS,
            $roll <= 68 && in_array($type, Type::INTEGRAL, true) => INTEGRAL_FORMS,
            default => NUMERIC_FORMS,
        };
    }

    private function leaf(Type $type, Scope $scope): string
    {
        $names = $scope->names($type);
        if ($names !== [] && $this->dice->chance(55)) {
            return $this->dice->pick($names);
        }
        // javac would fold an operation on bare literals.
        $literal = $type->literal($this->dice);
        return $this->dice->pick([$literal, "trace$literal", "static$type->name", "state.field$type->name"]);
    }

    private function place(Type $type, Scope $scope, int $depth): string
    {
        $names = $scope->names($type, Access::Assignable);
        return $names !== [] && $this->dice->chance(40)
            ? $this->dice->pick($names)
            : $this->fill($this->dice->pick(PLACES), $type, $scope, $depth - 1);
    }

    private function printable(Scope $scope, int $depth): string
    {
        $type = $this->dice->pick(Type::cases());
        $expression = $this->of($type, $scope, $depth);
        return $type === Type::Float || $type === Type::Double ? "tame($expression)" : $expression;
    }

    /** Its parameter is a primitive or a box, as the context has it. */
    private function lambda(Type $type, Scope $scope, int $depth): string
    {
        $parameter = $this->dice->name('p');
        $inside = $scope->captured()->with(new Variable("(($type->value) $parameter)", $type, Access::Final));
        return "$parameter -> " . $this->of($type, $inside, max(1, $depth));
    }
}

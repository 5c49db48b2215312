<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PhpParser\Node\Expr\FuncCall;
use PHPStan\Analyser\Scope;
use PHPStan\Reflection\FunctionReflection;
use PHPStan\Reflection\ReflectionProvider;
use PHPStan\Type\DynamicFunctionReturnTypeExtension;
use PHPStan\Type\ObjectType;
use PHPStan\Type\Type;
use PHPStan\Type\TypeCombinator;

/** Gives a call such as jnibridge_jvm_class('java.util.ArrayList') the type that its first argument names. */
final class ClassNameExtension implements DynamicFunctionReturnTypeExtension
{
    /**
     * @param array<string, array{prefix: string, suffix: string}> $functions the two parts of each one's result's
     *     namespace; a PHP name brings its own prefix
     * @param array<string, string> $classes each Java class's name inside those namespaces
     */
    public function __construct(
        private readonly ReflectionProvider $reflections,
        private readonly array $functions,
        private readonly array $classes,
    ) {
    }

    public function isFunctionSupported(FunctionReflection $function): bool
    {
        return isset($this->functions[$function->getName()]);
    }

    public function getTypeFromFunctionCall(FunctionReflection $function, FuncCall $call, Scope $scope): ?Type
    {
        $argument = $call->getArgs()[0] ?? null;
        $types = [];
        foreach ($argument === null ? [] : $scope->getType($argument->value)->getConstantStrings() as $name) {
            $class = $this->resultClass($function->getName(), $name->getValue());
            if ($class === null || !$this->reflections->hasClass($class)) {
                return null;
            }
            $types[] = new ObjectType($class);
        }

        return $types === [] ? null : TypeCombinator::union(...$types);
    }

    private function resultClass(string $function, string $name): ?string
    {
        ['prefix' => $prefix, 'suffix' => $suffix] = $this->functions[$function];
        if (preg_match('/^\\\\?(Java|Jni)\\\\(.+)$/', $name, $parts) === 1) {
            return "$parts[1]$suffix\\$parts[2]";
        }
        $class = $this->classes[strtr($name, '/', '.')] ?? null;

        return $class === null ? null : "$prefix$suffix\\$class";
    }
}

<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PhpParser\Node\Expr;
use PhpParser\Node\Expr\ArrayDimFetch;
use PHPStan\Analyser\Scope;
use PHPStan\Type\ExpressionTypeResolverExtension;
use PHPStan\Type\Type;
use PHPStan\Type\TypeCombinator;

/** Gives `[]` its type on an interface such as List_, which cannot extend ArrayAccess without binding PHP classes. */
final class ElementExtension implements ExpressionTypeResolverExtension
{
    public function getType(Expr $expr, Scope $scope): ?Type
    {
        if (!$expr instanceof ArrayDimFetch || $expr->dim === null) {
            return null;
        }
        $container = TypeCombinator::removeNull($scope->getType($expr->var));
        if (!$container->isObject()->yes()) {
            return null;
        }
        $method = $scope->getMethodReflection($container, 'offsetGet');

        return $method !== null && JavaTags::isStub($method->getDeclaringClass()->getName())
            ? $method->getVariants()[0]->getReturnType()
            : null;
    }
}

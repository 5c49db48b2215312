<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PhpParser\Node\Expr;
use PhpParser\Node\Expr\ClassConstFetch;
use PhpParser\Node\Identifier;
use PhpParser\Node\Name;
use PHPStan\Analyser\Scope;
use PHPStan\Type\ExpressionTypeResolverExtension;
use PHPStan\Type\Type;

/** Gives a Java constant the type in its doc comment. PHPStan would go by its value, which the stubs cannot write. */
final class ConstantExtension implements ExpressionTypeResolverExtension
{
    public function getType(Expr $expr, Scope $scope): ?Type
    {
        if (!$expr instanceof ClassConstFetch || !$expr->name instanceof Identifier) {
            return null;
        }
        $class = $expr->class instanceof Name
            ? $scope->resolveTypeByName($expr->class)
            : $scope->getType($expr->class)->getObjectTypeOrClassStringObjectType();
        $constant = $scope->getConstantReflection($class, $expr->name->name);

        return $constant !== null && JavaTags::isStub($constant->getDeclaringClass()->getName())
            ? $constant->getValueType()
            : null;
    }
}

<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Expr\MethodCall;
use PhpParser\Node\Expr\PropertyFetch;
use PhpParser\Node\Expr\StaticCall;
use PhpParser\Node\Identifier;
use PhpParser\Node\Name;
use PHPStan\Analyser\Scope;
use PHPStan\Reflection\ClassReflection;
use PHPStan\Rules\IdentifierRuleError;
use PHPStan\Rules\Rule;
use PHPStan\Rules\RuleErrorBuilder;
use PHPStan\Type\TypeCombinator;

/**
 * Reports the use of a protected Java member outside a subclass. To PHPStan, a member that a tag describes is public.
 *
 * @implements Rule<Expr>
 */
final class AccessRule implements Rule
{
    public function getNodeType(): string
    {
        return Expr::class;
    }

    public function processNode(Node $node, Scope $scope): array
    {
        $isMember = $node instanceof MethodCall || $node instanceof StaticCall || $node instanceof PropertyFetch;
        if (!$isMember || !$node->name instanceof Identifier) {
            return [];
        }
        $name = $node->name->name;
        $target = $node instanceof StaticCall ? $node->class : $node->var;
        $type = $target instanceof Name ? $scope->resolveTypeByName($target) : $scope->getType($target);
        $type = TypeCombinator::removeNull($type);

        if ($node instanceof PropertyFetch) {
            $class = $scope->getInstancePropertyReflection($type, $name)?->getDeclaringClass();

            return self::check($scope, $class, 'property', "\$$name");
        }
        $class = $scope->getMethodReflection($type, $name)?->getDeclaringClass();

        return self::check($scope, $class, 'method', "$name()");
    }

    /** @return list<IdentifierRuleError> */
    private static function check(Scope $scope, ?ClassReflection $class, string $kind, string $member): array
    {
        if ($class === null || !JavaTags::isStub($class->getName()) || !JavaTags::isProtected($class, $member)) {
            return [];
        }
        if ($scope->getClassReflection()?->is($class->getName()) === true) {
            return [];
        }
        $message = "Access to protected $kind {$class->getName()}::$member outside a subclass.";

        return [RuleErrorBuilder::message($message)->identifier("$kind.protected")->build()];
    }
}

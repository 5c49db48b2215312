<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PhpParser\Node;
use PhpParser\Node\Expr\StaticCall;
use PhpParser\Node\Identifier;
use PhpParser\Node\Name;
use PHPStan\Analyser\Scope;
use PHPStan\Rules\Rule;
use PHPStan\Rules\RuleErrorBuilder;

/**
 * Reports a call such as `ArrayList::of()`. In Java, unlike in PHP, no type inherits an interface's static methods.
 *
 * @implements Rule<StaticCall>
 */
final class InterfaceStaticRule implements Rule
{
    public function getNodeType(): string
    {
        return StaticCall::class;
    }

    public function processNode(Node $node, Scope $scope): array
    {
        // After `parent::`, a name that is both static and not may well mean the inherited instance method.
        if (!$node->class instanceof Name || $node->class->isSpecialClassName() || !$node->name instanceof Identifier) {
            return [];
        }
        $type = $scope->resolveTypeByName($node->class);
        $method = $scope->getMethodReflection($type, $node->name->name);
        if ($method === null || !$method->isStatic() || !$method->getDeclaringClass()->isInterface()) {
            return [];
        }
        $interface = $method->getDeclaringClass()->getName();
        if (!JavaTags::isStub($interface) || strcasecmp($interface, $type->getClassName()) === 0) {
            return [];
        }
        $message = "Static method $interface::$node->name() is not inherited by {$type->getClassName()}.";

        return [RuleErrorBuilder::message($message)->identifier('staticMethod.notFound')->build()];
    }
}
